"""Slow work on the worker's one thread."""

import asyncio
from collections.abc import Awaitable, Callable
from importlib import invalidate_caches

from aggie.platform.errors import UnavailableError
from aggie.platform.runner import Arguments, T, Work

# Long enough for the requests that are waiting to be answered between two portions of a report.
_PAUSE_SECONDS = 0.015


class OneThreadRunner:
    """The first job that misses NumPy has it fetched. A job changes nothing, so it can start again."""

    def __init__(self, fetch_numpy: Callable[[], Awaitable[bool]]) -> None:
        self._fetch_numpy = fetch_numpy
        self._reports = asyncio.Lock()

    async def run(self, work: Work, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if work is Work.REPORT:
            async with self._reports:
                await asyncio.sleep(_PAUSE_SECONDS)
        try:
            return job(*arguments)
        except ModuleNotFoundError as error:
            if error.name != "numpy":
                raise
        if not await self._fetch_numpy():
            raise UnavailableError("coach_missing", "The expert and the coach have not been downloaded yet.")
        invalidate_caches()
        return job(*arguments)
