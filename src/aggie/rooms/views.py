"""What a screen is shown of a room. No key and no invitation goes in."""

from collections import Counter
from collections.abc import Collection, Sequence

from aggie.core.rules import Seat
from aggie.core.typed import TypedDict
from aggie.rooms.room import HOST, Room, SetupJson
from aggie.rooms.store import ChatMessage
from aggie.tables.settings import Settings
from aggie.tables.store import StoredTable
from aggie.tables.views import GameResult, GameState, TableView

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


class PastGame(TypedDict):
    id: str
    game: str
    at: str
    result: GameResult | None


class RoomView(TypedDict):
    """`table` is the latest table, and `games` has the newest first."""

    id: str
    you: Viewer
    locked: bool
    players: list[PlayerView]
    bots: Score
    watching: int
    hints: dict[Seat, int]
    setup: SetupJson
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
    game: str
    players: list[str]
    table: DatedGameState | None


def room_view(
    room: Room, tables: Sequence[StoredTable], key_hash: str | None, present: Collection[str], watching: int
) -> RoomView:
    played: Counter[str | None] = Counter()
    won: Counter[str | None] = Counter()
    for result in (table.result for table in tables if table.result and table.result["winners"]):
        played.update({occupant.get("player") for occupant in result["seats"].values()})
        won.update({result["seats"][seat].get("player") for seat in result["winners"]})
    roles = room.roles_of(key_hash)
    return {
        "id": room.id,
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
        "settings": room.settings,
        "table": tables[-1].id if tables else None,
        "games": [
            {"id": table.id, "game": table.header["game"], "at": table.header["at"], "result": table.result}
            for table in reversed(tables[-GAMES_LISTED:])
        ],
    }
