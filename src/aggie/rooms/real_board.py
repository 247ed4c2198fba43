"""A room whose people play on their own wooden board: its set-up, and the results that they add."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import Field

from aggie.core.errors import InvalidInputError
from aggie.core.reading import quote
from aggie.core.rules import Seat
from aggie.core.typed import TypedDict
from aggie.games.registry import read_rules
from aggie.platform.errors import ConflictError, LimitError
from aggie.rooms.issuing import Issuer
from aggie.rooms.live_room import LiveRoom
from aggie.rooms.planning import GamePlan, plan_game, tokens_for
from aggie.rooms.room import MAX_PLAYERS, BoardResult, Room
from aggie.tables.settings import RequestModel

# They are kept in the room's own document, which is written whole at each change.
MAX_RESULTS = 2_000


class NewResult(RequestModel):
    id: str = Field(min_length=1, max_length=64, description="A repeat has no second effect.")
    game: str
    players: list[str] = Field(min_length=1, max_length=MAX_PLAYERS, description="Ids of the room's players.")
    winners: list[str] = Field(min_length=1, max_length=MAX_PLAYERS)


class NewPlayers(TypedDict):
    """`tokens` has one for each seat whose player is new. They are never shown again."""

    tokens: dict[Seat, str]


async def set_up(live: LiveRoom, plan: GamePlan, device: str | None, issuer: Issuer) -> NewPlayers:
    def planned(room: Room) -> Room:
        if live.table and not live.table.state.ended:
            raise ConflictError("still_playing", "Finish or abandon this game before the next.")
        return replace(plan_game(plan, room, device, issuer), real_board=True)

    await live.change(issuer.once(planned))
    return {"tokens": tokens_for(plan, issuer)}


async def add_result(live: LiveRoom, new: NewResult, at: str) -> BoardResult:
    def added(room: Room) -> Room:
        if _with_id(room.results, new.id):
            return room
        if len(room.results) >= MAX_RESULTS:
            raise LimitError(
                "too_many_games", f"A room keeps {MAX_RESULTS:,} results at most. Make a new room."
            )
        return replace(room, results=(*room.results, _checked(new, room, at)))

    await live.change(added)
    return _with_id(live.room.results, new.id)[0]


async def delete_result(live: LiveRoom, result_id: str) -> None:
    await live.change(
        lambda room: replace(room, results=tuple(one for one in room.results if one["id"] != result_id))
    )


def _with_id(results: Sequence[BoardResult], result_id: str) -> list[BoardResult]:
    return [result for result in results if result["id"] == result_id]


def _checked(new: NewResult, room: Room, at: str) -> BoardResult:
    for player in new.players:
        if player not in room.players:
            raise InvalidInputError("unknown_player", f"This room has no player {quote(player)}.")
    if any(len(set(ids)) < len(ids) for ids in (new.players, new.winners)):
        raise InvalidInputError("bad_result", "A player is named twice.")
    if not set(new.winners) <= set(new.players):
        raise InvalidInputError("bad_result", "Each winner must be one of the players.")
    return {
        "id": new.id,
        "game": read_rules(new.game, {}).game,
        "at": at,
        "players": [{"id": player, "name": room.players[player]} for player in new.players],
        "winners": new.winners,
    }
