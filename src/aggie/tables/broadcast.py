"""A table's events, for whoever follows them. Nothing is queued: a follower that lags reads the log."""

from collections import deque
from collections.abc import AsyncIterator, Callable, Sequence

from pydantic_core import to_json

from aggie.core.rules import Rules
from aggie.platform.errors import no_table
from aggie.platform.signal import Signal
from aggie.platform.stored import Event
from aggie.platform.supplies import Platform
from aggie.tables.views import TableMessage, TableState, table_event

RECENT_MESSAGES = 4
_CATCH_UP_PAGE = 100
# Followers share the newest message, but the times in it soon go stale.
_NEWEST_SHARED_FOR_SECONDS = 0.25


class Broadcast:
    def __init__(
        self, platform: Platform, table_id: str, rules: Rules, current_state: Callable[[], TableState]
    ) -> None:
        self.followers = 0
        self._store = platform.store
        self._queues = platform.queues
        self._clock = platform.clock
        self._table_id = table_id
        self._rules = rules
        self._current_state = current_state
        self._version = 0
        self._recent: deque[str] = deque(maxlen=RECENT_MESSAGES)
        self._newest: Event | None = None
        self._newest_made_at = 0.0
        self._changed = Signal()
        self._is_closed = False

    def publish(self, events: Sequence[Event]) -> None:
        self._version = events[-1].entry["version"]
        self._recent.extend(map(self._message, events[-RECENT_MESSAGES:]))
        self._newest = events[-1]
        self._newest_made_at = self._clock.uptime()
        self._changed.notify()

    def close(self) -> None:
        self._is_closed = True
        self._changed.notify()

    async def follow(self, since: int) -> AsyncIterator[str]:
        """A `TableMessage` as JSON, for every version after `since`."""
        self.followers += 1
        try:
            while not self._is_closed:
                change = self._changed.upcoming()
                behind = self._version - since
                if behind <= 0:
                    await change.wait()
                elif behind <= len(self._recent):
                    since += 1
                    self._refresh_newest()
                    yield self._recent[-behind]
                elif page := await self._page_after(since):
                    for event in page:
                        since += 1
                        yield self._message(event)
                else:
                    break
            raise no_table()
        finally:
            self.followers -= 1

    async def _page_after(self, since: int) -> list[Event]:
        behind = self._version - since
        async with self._queues.page("download", behind // _CATCH_UP_PAGE):
            return await self._store.events(self._table_id, since, min(behind, _CATCH_UP_PAGE))

    def _refresh_newest(self) -> None:
        if self._newest and self._clock.uptime() - self._newest_made_at > _NEWEST_SHARED_FOR_SECONDS:
            self._recent[-1] = self._message(self._newest)
            self._newest_made_at = self._clock.uptime()

    def _message(self, event: Event) -> str:
        message = TableMessage(version=event.entry["version"], event=table_event(self._rules, event))
        if message["version"] == self._version:
            message["state"] = self._current_state()
        return to_json(message).decode()
