"""Waits until a table's duty is due, then has it done."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from aggie.platform.clock import Clock
from aggie.platform.damage import report
from aggie.platform.errors import ConflictError, DamagedError, UnavailableError
from aggie.tables.duties import Duty

_RETRY_SECONDS = 2
_RETRY_AFTER_A_FAULT_SECONDS = 30
# A duty is left to the server that made the last move. Another takes it up only when that one is late.
_DEFERENCE_SECONDS = 1.5
# A duty is this late only if nobody was serving its table, or if the system's time has been set.
_FORGIVEN_AFTER_SECONDS = 30
_TIME_SET_IF_OUT_BY_SECONDS = 1
_LEAST_SECONDS_AFTER_A_START = 3_600
_LOOK_FOR_SLEEP_EVERY_SECONDS = 60

_log = logging.getLogger(__name__)


class DutyClock:
    """It counts in the host's uptime. The time of day is only for screens and for other servers.

    `started` is when the table began to wait for whatever comes next. `perform` does the duty, and
    `restart` is called in its place when a person's time has run out through no fault of theirs.
    """

    def __init__(
        self,
        clock: Clock,
        perform: Callable[[Duty], Awaitable[None]],
        restart: Callable[[], Awaitable[None]],
        *,
        defers: bool,
    ) -> None:
        self.duty: Duty | None = None
        self.started = clock.uptime()
        self.defers = defers
        self._clock = clock
        self._perform = perform
        self._restart = restart
        self._host_started_at = clock.time() - clock.uptime()
        self._task: asyncio.Task[None] | None = None

    @property
    def waited(self) -> float:
        self._follow_the_time_of_day()
        return self._clock.uptime() - self.started

    def time_after(self, seconds: float, started: float | None = None) -> float:
        """The time of day so long into the wait."""
        self._follow_the_time_of_day()
        return self._host_started_at + (self.started if started is None else started) + seconds

    def start_for(self, duty: Duty, stored_due: float | None) -> float | None:
        """When another server began to wait for a duty. A wait from before this one started may hold downtime."""
        if stored_due is None:
            return None
        waited = max(0, self._clock.time() - (stored_due - duty.delay))
        if duty.outlasts_a_restart:
            least_left = max(0, _LEAST_SECONDS_AFTER_A_START - self._clock.uptime())
            return self._clock.uptime() - min(waited, duty.delay - least_left)
        if waited > min(self._clock.uptime(), duty.delay + _FORGIVEN_AFTER_SECONDS):
            return None
        return self._clock.uptime() - waited

    def set(self, duty: Duty | None, started: float) -> None:
        """Called with the table's lock held, so a duty is never cancelled in the middle of its commit."""
        if self._task and self._task is not asyncio.current_task():
            self._task.cancel()
        self._follow_the_time_of_day()
        self.duty = duty
        self.started = started
        self._task = asyncio.create_task(self._wait_and_perform(duty)) if duty else None

    def _follow_the_time_of_day(self) -> None:
        """Uptime stands still while a laptop's lid is shut. A limit of days does not, and waking counts as a start."""
        uptime = self._clock.uptime()
        jump = self._clock.time() - uptime - self._host_started_at
        if abs(jump) <= _TIME_SET_IF_OUT_BY_SECONDS:
            return
        self._host_started_at += jump
        if jump > 0 and self.duty and self.duty.outlasts_a_restart:
            left = self.duty.delay - (uptime - self.started)
            self.started -= min(jump, left - _LEAST_SECONDS_AFTER_A_START)

    async def _wait_and_perform(self, duty: Duty) -> None:
        deference = _DEFERENCE_SECONDS if self.defers else 0
        while duty.outlasts_a_restart and (left := duty.delay - self.waited) > 0:
            await self._clock.sleep(min(left, _LOOK_FOR_SLEEP_EVERY_SECONDS))
        await self._clock.sleep(duty.delay + deference - self.waited)
        was_out_of_service = self.waited > duty.delay + _FORGIVEN_AFTER_SECONDS
        while self._task is asyncio.current_task():
            try:
                await (
                    self._restart() if duty.is_a_time_limit and was_out_of_service else self._perform(duty)
                )
            except (ConflictError, UnavailableError) as error:
                _log.debug("A table could not make its own move, and will try again: %s", error)
                was_out_of_service |= isinstance(error, UnavailableError)
                await self._clock.sleep(_RETRY_SECONDS)
            except DamagedError as error:
                report(error)
                return
            except Exception:
                _log.exception("A fault stopped a table from making its own move. It will try again.")
                await self._clock.sleep(_RETRY_AFTER_A_FAULT_SECONDS)
