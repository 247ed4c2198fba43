"""How much one visitor, and all of them, may ask of the server."""

import math
import os
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from aggie.api.limits import Limiter, Rate, TooFastError
from aggie.platform.errors import LimitError

MAX_ROOMS = 10_000
MAX_SOCKETS = 4_000
MAX_SOCKETS_PER_ADDRESS = 200
MAX_SOCKET_MESSAGE_BYTES = 1_024
_VISITORS_REMEMBERED = 50_000


class Limits(Limiter):
    def __init__(self, *, enforced: bool = True, max_rooms: int = MAX_ROOMS) -> None:
        self.enforced = enforced
        self.max_rooms = max_rooms if enforced else None
        self._buckets: OrderedDict[tuple[str, str], tuple[float, float]] = OrderedDict()
        self._sockets: Counter[str] = Counter()
        self._socket_count = 0

    @classmethod
    def from_environment(cls, max_rooms: int | None) -> "Limits":
        enforced = os.environ.get("AGGIE_RATE_LIMITS", "").lower() != "off"
        return cls(enforced=enforced, max_rooms=max_rooms or MAX_ROOMS)

    def spend(self, rate: Rate, visitor: str) -> None:
        """A token bucket for each visitor and rate."""
        if not self.enforced:
            return
        key = (rate.what, visitor)
        now = time.monotonic()
        tokens, then = self._buckets.get(key, (rate.burst, now))
        tokens = min(rate.burst, tokens + (now - then) * rate.per_second)
        if tokens < 1:
            raise TooFastError(rate, math.ceil((1 - tokens) / rate.per_second))
        self._buckets[key] = (tokens - 1, now)
        self._buckets.move_to_end(key)
        if len(self._buckets) > _VISITORS_REMEMBERED:
            self._buckets.popitem(last=False)

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self.enforced and self._sockets[address] >= MAX_SOCKETS_PER_ADDRESS:
            raise LimitError(
                "too_many_sockets", f"One address may open {MAX_SOCKETS_PER_ADDRESS} sockets at most."
            )
        if self.enforced and self._socket_count >= MAX_SOCKETS:
            raise LimitError("too_many_sockets", f"This server holds {MAX_SOCKETS} sockets at most.")
        self._sockets[address] += 1
        self._socket_count += 1
        try:
            yield
        finally:
            self._socket_count -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]
