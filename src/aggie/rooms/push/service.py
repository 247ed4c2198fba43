"""What a host must offer if its players are to get Web Push notices."""

from collections.abc import Callable, Collection
from typing import Literal, NamedTuple, Protocol

from aggie.core.rules import Seat
from aggie.rooms.access.keyring import Subscription


class Notice(NamedTuple):
    """What a table owes one device. Before `held_until` a server has it in hand, or its service has asked for a wait.

    Once its news has been told, it stays for as long as a reminder may follow, or the device `is_showing` a
    notice that must be withdrawn when the turn is over.
    """

    table_id: str
    subscription: str
    seat: Seat
    moved_at: int
    due_at: float
    held_until: float = 0
    attempts: int = 0
    is_news: bool = True
    is_showing: bool = False


class Outbox(Protocol):
    """A table's commit puts notices in."""

    async def due(self, now: float, most: int) -> list[Notice]: ...

    async def hold(self, notice: Notice, until: float, attempts: int) -> Notice | None:
        """None if another server has changed its hold first."""

    async def settle(self, notice: Notice, *, is_showing: bool, remind_at: float | None = None) -> None:
        """It is no longer news. A later one that has taken its place stays as it is, and is let go."""

    async def put_off(self, table_id: str, subscriptions: Collection[str], now: float) -> None:
        """News that is overdue counts as due from now."""

    async def dismiss(self, table_id: str, subscriptions: Collection[str]) -> None:
        """Their player has seen the news."""


class Delivery(NamedTuple):
    """A subscription that is `gone` has ended for good. What is `refused` would be refused again."""

    outcome: Literal["sent", "gone", "refused", "failed"]
    retry_after: float = 0


class Push(Protocol):
    @property
    def outbox(self) -> Outbox: ...

    async def public_key(self) -> str: ...

    async def check(self, subscription: Subscription) -> None:
        """Raises `InvalidInputError` for one that nothing could or may be sent to."""

    async def send(
        self, subscription: Subscription, message: bytes, topic: str, on_posted: Callable[[], None]
    ) -> Delivery:
        """`on_posted` is called once the message has left, before the service answers."""

    async def close(self) -> None: ...
