"""What a screen is shown of a room. No key and no invitation goes in."""

from collections import Counter
from collections.abc import Collection, Sequence

from aggie.core.rules import Seat
from aggie.core.typed import TypedDict
from aggie.records.header import SeatedJson
from aggie.records.results import DepartureJson, outcomes
from aggie.rooms.room import HOST, HouseRulesOfGame, Room, SetupJson
from aggie.rooms.store import ChatMessage
from aggie.tables.settings import Settings
from aggie.tables.store import StoredTable
from aggie.tables.views import GameState, TableView

GAMES_LISTED = 100


class Viewer(TypedDict):
    host: bool
    players: list[str]


class Score(TypedDict):
    played: int
    won: int


class PlayerView(Score):
    id: str
    name: str
    present: bool


class PastResult(TypedDict):
    """`seats` is as at the end, and `departures` has the players who left on the way."""

    winners: list[Seat]
    seats: dict[Seat, SeatedJson]
    departures: list[DepartureJson]


class PastGame(TypedDict):
    id: str
    game: str
    at: str
    result: PastResult | None


class RoomView(TypedDict):
    """`table` is the latest table, and `games` has the newest first.

    `house_rules` has those last used here for each game, and `next_first` the seat that a rematch would name to begin.
    """

    id: str
    name: str | None
    you: Viewer
    locked: bool
    players: list[PlayerView]
    bots: Score
    watching: int
    hints: dict[Seat, int]
    setup: SetupJson
    house_rules: dict[str, HouseRulesOfGame]
    next_first: Seat | None
    settings: Settings
    table: str | None
    games: list[PastGame]


class RoomMessage(TypedDict):
    """What a room's socket sends. `chat` has the messages that this socket has not been sent yet."""

    room: RoomView
    chat: list[ChatMessage]


class HintedTableView(TableView):
    hints: dict[Seat, int]


class RoomOfTable(TypedDict):
    """Only a member is told the room's `id`. `current` says whether the table is its latest."""

    id: str | None
    current: bool
    settings: Settings


class DatedGameState(GameState):
    at: str


class RoomSummary(TypedDict):
    id: str
    name: str | None
    game: str
    players: list[str]
    table: DatedGameState | None


def room_view(
    room: Room,
    tables: Sequence[StoredTable],
    key_hash: str | None,
    present: Collection[str],
    watching: int,
    next_first: Seat | None,
) -> RoomView:
    played: Counter[str | None] = Counter()
    won: Counter[str | None] = Counter()
    for table in tables:
        for player, has_won in (outcomes(table.result) if table.result else {}).items():
            played[player] += 1
            won[player] += has_won
    roles = room.roles_of(key_hash)
    return {
        "id": room.id,
        "name": room.name,
        "you": {"host": HOST in roles, "players": [player for player in room.players if player in roles]},
        "locked": room.locked,
        "players": [
            {
                "id": player,
                "name": name,
                "present": player in present,
                "played": played[player],
                "won": won[player],
            }
            for player, name in room.players.items()
        ],
        "bots": {"played": played[None], "won": won[None]},
        "watching": watching,
        "hints": room.hint_counts(),
        "setup": room.setup.to_json(),
        "house_rules": room.every_games_rules(),
        "next_first": next_first,
        "settings": room.settings,
        "table": tables[-1].id if tables else None,
        "games": [
            {
                "id": table.id,
                "game": table.header["game"],
                "at": table.header["at"],
                "result": _past_result(table),
            }
            for table in reversed(tables[-GAMES_LISTED:])
        ],
    }


def _past_result(table: StoredTable) -> PastResult | None:
    if table.result is None:
        return None
    colours = table.header["colours"]
    return {
        "winners": table.result["winners"],
        "seats": {
            seat: {**occupant, "colour": colours[seat]} for seat, occupant in table.result["seats"].items()
        },
        "departures": table.result.get("departures", []),
    }
