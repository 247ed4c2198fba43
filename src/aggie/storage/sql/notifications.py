"""PostgreSQL's LISTEN and NOTIFY, by which a server tells the others which rooms to look at."""

import asyncio
import threading
from collections.abc import Callable, Collection
from contextlib import closing, suppress
from typing import Any

from sqlalchemy import Connection, Engine, bindparam, func, select

_CHANNEL = "aggie"
# A payload must be under 8,000 bytes.
_ROOMS_A_NOTICE = 300
_POLL_SECONDS = 0.5
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("payload")))


class Notifications:
    def __init__(self, engine: Engine, server_id: str) -> None:
        self._engine = engine
        self._server_id = server_id
        self._stopping = threading.Event()

    def announce(self, connection: Connection, room_ids: set[str]) -> None:
        """PostgreSQL delivers it when the transaction commits."""
        waiting = list(room_ids)
        for start in range(0, len(waiting), _ROOMS_A_NOTICE):
            payload = " ".join([self._server_id, *waiting[start : start + _ROOMS_A_NOTICE]])
            connection.execute(_NOTIFY, {"payload": payload})

    def watch(self, on_change: Callable[[Collection[str]], None]) -> None:
        arguments = (asyncio.get_running_loop(), on_change)
        threading.Thread(target=self._listen, args=arguments, name="notifications", daemon=True).start()

    def close(self) -> None:
        self._stopping.set()

    def _listen(self, loop: asyncio.AbstractEventLoop, on_change: Callable[[Collection[str]], None]) -> None:
        """Whatever goes wrong, the server's regular round finds the changes, and the workers log the outage."""
        while not self._stopping.is_set():
            with suppress(Exception), closing(self._connect()) as connection:
                connection.execute(f"LISTEN {_CHANNEL}")
                while not self._stopping.is_set():
                    for notice in connection.notifies(timeout=_POLL_SECONDS):
                        sender, *room_ids = notice.payload.split(" ")
                        if sender != self._server_id:
                            loop.call_soon_threadsafe(on_change, room_ids)
            self._stopping.wait(_POLL_SECONDS)

    def _connect(self) -> Any:
        pooled = self._engine.raw_connection()
        connection: Any = pooled.driver_connection
        pooled.detach()
        connection.autocommit = True
        return connection
