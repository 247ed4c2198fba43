"""What the routes tell a host that limits its visitors."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

from aggie.platform.errors import WaitError


@dataclass(frozen=True)
class Rate:
    what: str
    burst: int
    per_second: float


REQUESTS = Rate("requests", burst=3_000, per_second=100)
NEW_GAMES = Rate("new games", burst=100, per_second=0.1)
RECORDS = Rate("requests for a whole record", burst=100, per_second=2)
LONG_WORK = Rate("reviews, printouts and simulations", burst=60, per_second=0.5)
ADVICE = Rate("questions for the coach", burst=120, per_second=2)
REQUESTS_TO_ENTER = Rate("requests to be let in", burst=10, per_second=0.05)
NEW_CODES = Rate("new codes", burst=20, per_second=1 / 1_800)
CHAT = Rate("messages", burst=10, per_second=1)


class TooFastError(WaitError):
    def __init__(self, rate: Rate, retry_after: int) -> None:
        super().__init__("too_fast", f"Too many {rate.what}. Try again in {retry_after} s.", retry_after)


class Limiter:
    """This one allows everything. A host with visitors from outside overrides it."""

    enforced = False
    max_rooms: int | None = None

    def spend(self, rate: Rate, visitor: str) -> None:
        """Raises `TooFastError` if the visitor's allowance is used up."""

    def socket(self, address: str) -> AbstractContextManager[None]:
        """Held while a socket is open. Raises `LimitError` if there are too many."""
        return nullcontext()
