"""The time, as a platform gives it."""

from typing import Protocol


class Clock(Protocol):
    def time(self) -> float:
        """Seconds since 1970."""

    def uptime(self) -> float:
        """Seconds since Aggie started, unmoved when the system's time is set."""

    async def sleep(self, seconds: float) -> None: ...
