"""Waits until a table's duty is due, then has it done."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from aggie.tables.duties import Duty
from aggie.tables.errors import ConflictError, UnavailableError
from aggie.tables.host import Clock

_RETRY_SECONDS = 2
_RETRY_AFTER_A_FAULT_SECONDS = 30
# A duty is left to the server that made the last move. Another takes it up only when that one is late.
_DEFERENCE_SECONDS = 1.5
# A duty that is later than this was missed because no server was running, so its clock starts again.
_FORGIVEN_AFTER_SECONDS = 30

_log = logging.getLogger(__name__)


class DutyClock:
    """`started` is when the table began to wait for whatever comes next."""

    def __init__(self, clock: Clock, perform: Callable[[Duty], Awaitable[None]], *, defers: bool) -> None:
        self.duty: Duty | None = None
        self.started = clock.time()
        self.defers = defers
        self._clock = clock
        self._perform = perform
        self._task: asyncio.Task[None] | None = None

    @property
    def due(self) -> float | None:
        return self.started + self.duty.delay if self.duty else None

    @property
    def waited(self) -> float:
        return self._clock.time() - self.started

    def start_for(self, duty: Duty, stored_due: float | None) -> float | None:
        """When the wait for a stored duty began, if that still counts."""
        now = self._clock.time()
        if stored_due is None or stored_due <= now - _FORGIVEN_AFTER_SECONDS:
            return None
        return min(now, stored_due - duty.delay)

    def set(self, duty: Duty | None, started: float) -> None:
        """Called with the table's lock held, so a duty is never cancelled in the middle of its commit."""
        if self._task and self._task is not asyncio.current_task():
            self._task.cancel()
        self.duty = duty
        self.started = started
        self._task = asyncio.create_task(self._wait_and_perform(duty)) if duty else None

    async def _wait_and_perform(self, duty: Duty) -> None:
        deference = _DEFERENCE_SECONDS if self.defers else 0
        await self._clock.sleep(duty.delay + deference - self.waited)
        while self._task is asyncio.current_task():
            try:
                await self._perform(duty)
            except (ConflictError, UnavailableError) as error:
                _log.debug("A table could not make its own move, and will try again: %s", error)
                await self._clock.sleep(_RETRY_SECONDS)
            except Exception:
                _log.exception("A fault stopped a table from making its own move. It will try again.")
                await self._clock.sleep(_RETRY_AFTER_A_FAULT_SECONDS)
