"""The computer's clock."""

import asyncio
import time


class SystemClock:
    def __init__(self) -> None:
        self._started = time.monotonic()

    def time(self) -> float:
        return time.time()

    def uptime(self) -> float:
        return time.monotonic() - self._started

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
