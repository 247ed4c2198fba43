"""What a server does unasked: it keeps up with other programs, takes over late duties and deletes idle rooms."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress

from aggie.platform.damage import report
from aggie.platform.errors import DamagedError, NotFoundError, UnavailableError
from aggie.rooms.registry import RoomRegistry

_POLL_SECONDS = 2
_RENEWAL_SECONDS = 5
_CLEARING_SECONDS = 3_600
_ROOMS_A_QUERY = 100
_ROOMS_A_DELETION = 5
_DAY = 86_400

_log = logging.getLogger(__name__)


class Maintenance:
    def __init__(self, rooms: RoomRegistry, keep_days: int | None) -> None:
        self._rooms = rooms
        self._store = rooms.platform.store
        self._clock = rooms.platform.clock
        self._keep_days = keep_days
        self._changed: set[str] = set()
        self._news = asyncio.Event()
        self._broken: set[str] = set()

    async def run(self) -> None:
        """Until it is cancelled."""
        self._store.watch(self._note_changes)
        async with asyncio.TaskGroup() as group:
            group.create_task(self._every(0, self._follow_notifications))
            group.create_task(self._every(_POLL_SECONDS, lambda: self._keep_up(self._rooms.active_rooms())))
            group.create_task(self._every(_POLL_SECONDS, self._take_over_duties))
            if self._store.is_shared:
                group.create_task(self._every(_RENEWAL_SECONDS, self._store.renew_screens))
            if self._keep_days:
                group.create_task(self._every(_CLEARING_SECONDS, self._delete_idle_rooms))

    def _note_changes(self, room_ids: Collection[str]) -> None:
        self._changed.update(room_ids)
        self._news.set()

    async def _follow_notifications(self) -> None:
        await self._news.wait()
        self._news.clear()
        changed = self._changed
        self._changed = set()
        await self._keep_up(changed)

    async def _keep_up(self, room_ids: Collection[str]) -> None:
        waiting = list(room_ids)
        for start in range(0, len(waiting), _ROOMS_A_QUERY):
            for error in await self._rooms.keep_up(waiting[start : start + _ROOMS_A_QUERY]):
                if isinstance(error, DamagedError):
                    report(error)
                elif not isinstance(error, NotFoundError | UnavailableError):
                    _log.error("A room could not be brought up to date.", exc_info=error)

    async def _take_over_duties(self) -> None:
        """An active room sees to its own. Any other was left by a server that has stopped."""
        due_before = self._clock.time() - _POLL_SECONDS if self._store.is_shared else math.inf
        late = await self._store.rooms_with_duties(due_before)
        for room_id in set(late) - self._rooms.active_rooms() - self._broken:
            try:
                if table := (await self._rooms.room(room_id)).table:
                    await table.note_duty()
            except (NotFoundError, UnavailableError):
                continue
            except DamagedError as error:
                self._broken.add(room_id)
                report(error)
            except Exception:
                self._broken.add(room_id)
                _log.exception("A room could not be resumed.")

    async def _delete_idle_rooms(self) -> None:
        since = self._clock.time() - (self._keep_days or 0) * _DAY
        total = 0
        while count := await self._store.delete_idle_rooms(since, _ROOMS_A_DELETION):
            total += count
        if total:
            _log.info("Rooms deleted after being unused for %s days: %d.", self._keep_days, total)

    async def _every(self, seconds: float, task: Callable[[], Awaitable[None]]) -> None:
        while True:
            try:
                with suppress(UnavailableError):  # The store has logged it.
                    await task()
            except DamagedError as error:
                report(error)
            except Exception:
                _log.exception("A routine task failed. It will be tried again.")
            await self._clock.sleep(seconds)
