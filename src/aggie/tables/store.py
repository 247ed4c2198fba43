"""What a table needs from storage."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from aggie.core.rules import Seat
from aggie.core.typed import TypedDict
from aggie.records.entries import Entry
from aggie.records.header import HeaderLine
from aggie.records.results import GameResult
from aggie.tables.views import EventDetail


@dataclass(frozen=True)
class Event:
    """An `entry` of the record, with the `detail` that screens need in order to show it."""

    entry: Entry
    detail: EventDetail
    action_id: str | None = None


@dataclass(frozen=True)
class StoredTable:
    """`number` counts a room's games. `result` is None until the game ends."""

    id: str
    room_id: str
    number: int
    header: HeaderLine
    secret: str | None = field(repr=False)
    result: GameResult | None = None


class OwedNotice(NamedTuple):
    """About a seat's turn, or the game's end. It replaces the table's earlier one for that subscription.

    One that is not news only has the notifier look whether a reminder or a withdrawal is needed.
    A device that `has_acted` has put away whatever it was showing.
    """

    subscription: str
    seat: Seat
    moved_at: int
    due_at: float
    is_news: bool
    has_acted: bool


class TableUpdate(TypedDict, total=False):
    """What is kept beside a table's log, so that it can be found without reading it. Only changes are given."""

    result: GameResult
    duty_at: float | None
    used_at: float
    notices: Sequence[OwedNotice]


class TableStore(Protocol):
    """A method returns only once its change is durable.

    A write that loses a race raises `ConflictError`. A store that cannot be used raises `UnavailableError`,
    and then the write may or may not have been made. One that cannot read what it holds raises `DamagedError`.
    """

    is_shared: bool
    """Whether other servers may be using it."""

    async def check(self) -> None:
        """Return if a write could be made just now."""

    async def append(
        self, table: StoredTable, added: Sequence[Event], update: TableUpdate, revision: int | None = None
    ) -> None:
        """Add events, all or none. It is a conflict if the table's room has passed the `revision`."""

    async def events(self, table_id: str, after: int, most: int) -> list[Event]: ...

    async def has_action(self, table_id: str, action_id: str) -> bool: ...

    async def duty_at(self, table_id: str) -> float | None: ...
