"""What rooms need from storage, beyond what their tables do."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, NotRequired, Protocol

from aggie.analysis.season import GameTally
from aggie.core.typed import TypedDict
from aggie.rooms.room import Room
from aggie.tables.errors import damage
from aggie.tables.store import Event, StoredTable, TableStore

EVERY_ROOM = 1_000_000
"""For `rooms_of`."""


class ChatMessage(TypedDict):
    """`player` is a player's id, or `host` for a host who has no player and so no `name`."""

    player: str
    name: str | None
    text: str
    number: int
    at: float
    id: NotRequired[str]


class Stamp(NamedTuple):
    """How far a room has got: its revision, last chat message and latest table's version.

    `presence` changes whenever the screens that other servers have in it do.
    """

    revision: int
    chat: int
    version: int
    presence: int


Screens = Counter[str | None]
"""How many screens there are for each key's hash. `presence` marks those of hidden pages."""


@contextmanager
def reading_a_room() -> Iterator[None]:
    """A stored room of the wrong shape is damage, in any store."""
    try:
        yield
    except (LookupError, TypeError, ValueError):
        raise damage("its players and set-up cannot be read") from None


class Store(TableStore, Protocol):
    def watch(self, on_change: Callable[[Collection[str]], None]) -> None:
        """Report rooms that other servers have changed. Some reports are lost."""

    async def secret(self) -> str:
        """Known to the store's servers, and to no caller."""

    async def stamps(self, room_ids: Sequence[str]) -> dict[str, Stamp]:
        """For those of the rooms that exist."""

    async def room(self, room_id: str) -> Room | None: ...

    async def save_room(
        self,
        room: Room,
        adding: StoredTable | None = None,
        dropping: str | None = None,
        log: Sequence[Event] = (),
        duty_at: float | None = None,
    ) -> None:
        """Write revision 1 of a new room, or replace the revision before this one.

        A table may come, with the `log` that it has so far and a duty that is due now or at `duty_at`. One may go.
        """

    async def delete_room(self, room_id: str) -> None:
        """Even one whose games are damaged."""

    async def delete_idle_rooms(self, since: float, most: int) -> int:
        """Delete some rooms in which nothing has happened since that time, and say how many."""

    async def count_rooms(self) -> int: ...

    async def rooms_of(self, key_hash: str | None, most: int) -> list[str]:
        """The rooms that know a key, or with None any rooms, the most recently used first."""

    async def table(self, table_id: str) -> StoredTable | None: ...

    async def tables_in(self, room_id: str, after: int, most: int) -> list[StoredTable]:
        """A room's tables after the one with that number, the oldest first."""

    async def tallies(self, table_ids: Sequence[str]) -> dict[str, GameTally]:
        """What has been saved of those games for their room's season."""

    async def save_tally(self, table_id: str, tally: GameTally) -> None: ...

    async def rooms_with_duties(self, due_before: float) -> list[str]: ...

    async def add_chat(self, room_id: str, message: ChatMessage, keep: int) -> None:
        """Add a message, and drop all but the newest `keep`."""

    async def chat(self, room_id: str) -> list[ChatMessage]: ...

    async def screens_elsewhere(self, room_id: str) -> Screens: ...

    async def save_screens(self, room_id: str, screens: Screens) -> None:
        """This server's screens. They are forgotten unless `renew_screens` is called every few seconds."""

    async def renew_screens(self) -> None: ...
