"""Run the application on a port."""

import asyncio
import contextlib
import logging
import signal
import socket
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import uvicorn
from fastapi import FastAPI

from aggie.api.network import Network
from aggie.platform.queues import Queues
from aggie.rooms.access.caller import Entrance
from aggie.server.garbage import GarbageCollector
from aggie.server.limits import MAX_SOCKET_MESSAGE_BYTES, MAX_SOCKETS
from aggie.server.listening import Acceptor
from aggie.server.tunnel import Tunnel
from aggie.server.wifi import Wifi

# The database and the bots run in threads. Python's default would let one hold the event loop up for 5 ms at a time.
_THREAD_SWITCH_SECONDS = 0.0003
_SECONDS_TO_FINISH = 2


class Server(uvicorn.Server):
    """Serves on `listener`, and through the `tunnel`. With `wifi_memory`, the page can open the Wi-Fi, and quit."""

    def __init__(
        self,
        app: FastAPI,
        listener: socket.socket,
        network: Network,
        *,
        trusted_proxy: str | None,
        wifi_memory: Path | None,
        tunnel: Tunnel,
        on_ready: Callable[[str | None], None],
    ) -> None:
        super().__init__(
            uvicorn.Config(
                app,
                ws="websockets-sansio",
                ws_max_size=MAX_SOCKET_MESSAGE_BYTES,
                ws_per_message_deflate=False,
                proxy_headers=trusted_proxy is not None,
                forwarded_allow_ips=trusted_proxy,
                log_config=None,
                access_log=logging.getLogger("uvicorn.access").isEnabledFor(logging.INFO),
                server_header=False,
                timeout_graceful_shutdown=_SECONDS_TO_FINISH + 1,
            )
        )
        self._listener = listener
        self._on_ready = on_ready
        self._queues: Queues = app.state.services.platform.queues
        self._garbage = GarbageCollector()
        on_the_wifi = partial(self._serve_on, "wifi")
        self._wifi = Wifi(listener.getsockname()[1], wifi_memory, on_the_wifi) if wifi_memory else None
        self._tunnel = tunnel
        network.wifi = self._wifi
        network.tunnel = tunnel
        network.stop_serving = self._stop if wifi_memory else None

    def run_until_stopped(self) -> None:
        _allow_many_sockets()
        logging.getLogger("uvicorn.error").addFilter(_is_worth_logging)
        sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
        # Once it has shut down, uvicorn raises the signal again, and the store has yet to be closed.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with contextlib.suppress(KeyboardInterrupt):
            self.run(sockets=[])

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._acceptor = self._serve_on("main", self._listener)
        if self._wifi:
            await self._wifi.reopen()
        self._on_ready(self._wifi.url if self._wifi else None)
        self._tunnel.start(partial(self._serve_on, "tunnel"))

    async def on_tick(self, counter: int) -> bool:
        self._garbage.tick(is_quiet=not self._queues.are_people_playing)
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self._acceptor.close()
        await self._tunnel.shut_down()
        if self._wifi:
            await self._wifi.stop_listening()
        asyncio.get_running_loop().call_later(_SECONDS_TO_FINISH, self._hang_up)
        await super().shutdown(sockets)

    def _stop(self) -> None:
        self.should_exit = True

    def _hang_up(self) -> None:
        """On callers who have stopped reading, or still wait for slow work. That work then ends by itself."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()

    def _serve_on(self, entrance: Entrance, listener: socket.socket) -> Acceptor:
        state = {**self.lifespan.state, "entrance": entrance}

        def connection() -> asyncio.Protocol:
            protocol: Callable[..., asyncio.Protocol] = self.config.http_protocol_class
            return protocol(config=self.config, server_state=self.server_state, app_state=state)

        return Acceptor(listener, connection)


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """A socket's broken text would let anyone fill the log. And a request that shutdown cancels is no fault."""
    is_cancelled = record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError)
    return not is_cancelled and "Invalid UTF-8" not in str(record.msg)


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 2 * MAX_SOCKETS)), hard))
