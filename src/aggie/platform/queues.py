"""Where heavy work waits its turn, so that it never holds up a table with people at it."""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal

from aggie.platform.clock import Clock

Purpose = Literal["load", "download"]

_PAGES_WITHOUT_WAITING: dict[Purpose, int] = {"load": 8, "download": 1}
_LONG_REPORTS_AT_ONCE = 2
# A few, so that their moves share a flush of the disk.
_BOT_TABLES_AT_ONCE = 3
_PEOPLE_REMEMBERED_SECONDS = 5
# As shares of the time worked. Somebody is waiting for a page, and nobody for an unwatched bot.
_REST_AFTER_A_PAGE = 0.2
_REST_AFTER_A_BOT = 1


class Queues:
    """`long_reports` is held for the whole of a long game's replay or review, which keeps that game in memory."""

    def __init__(self, clock: Clock) -> None:
        self.long_reports = asyncio.Semaphore(_LONG_REPORTS_AT_ONCE)
        self._clock = clock
        self._pages = {purpose: asyncio.Lock() for purpose in _PAGES_WITHOUT_WAITING}
        self._watched_bots = asyncio.Semaphore(_BOT_TABLES_AT_ONCE)
        self._unwatched_bots = asyncio.Semaphore(_BOT_TABLES_AT_ONCE)
        self._leftovers = asyncio.Lock()
        self._people_seen_at = -math.inf

    def note_person(self) -> None:
        self._people_seen_at = self._clock.uptime()

    @asynccontextmanager
    async def page(self, purpose: Purpose, number: int) -> AsyncIterator[None]:
        """Long reads take turns, a page each. Loading a table or a room does not wait behind downloads."""
        if number < _PAGES_WITHOUT_WAITING[purpose]:
            yield
        else:
            async with self._pages[purpose], self._in_spare_time(_REST_AFTER_A_PAGE):
                yield

    @asynccontextmanager
    async def bots_only(self, is_watched: bool) -> AsyncIterator[None]:
        """For one duty of a table that has no people at it."""
        if is_watched:
            async with self._watched_bots:
                yield
        elif self.are_people_playing:
            async with self._leftovers, self._in_spare_time(_REST_AFTER_A_BOT):
                yield
        else:
            async with self._unwatched_bots:
                yield

    @property
    def are_people_playing(self) -> bool:
        return self._clock.uptime() - self._people_seen_at < _PEOPLE_REMEMBERED_SECONDS

    @asynccontextmanager
    async def _in_spare_time(self, rest: float) -> AsyncIterator[None]:
        """While people are playing, the work is followed by a rest."""
        started = self._clock.uptime()
        yield
        if self.are_people_playing:
            await self._clock.sleep(rest * (self._clock.uptime() - started))
