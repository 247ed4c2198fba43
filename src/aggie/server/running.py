"""Run the application on a port."""

import asyncio
import contextlib
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from pathlib import Path

import uvicorn
from fastapi import FastAPI

from aggie.api.network import Network
from aggie.server.limits import MAX_SOCKET_MESSAGE_BYTES, MAX_SOCKETS
from aggie.server.listening import BACKLOG
from aggie.server.wifi import Wifi

# The database and the bots run in threads. Python's default would let one hold the event loop up for 5 ms.
_THREAD_SWITCH_SECONDS = 0.001
# With 2,000 sockets a full collection stops every table for a third of a second, and Python would
# make one every few seconds. So garbage is collected by uvicorn's clock, which ticks ten times a second.
_TICKS_BETWEEN_FULL_COLLECTIONS = 6_000


class Server(uvicorn.Server):
    """Serves on `listener`. With `wifi_memory`, the owner's page can also open it to the home network."""

    def __init__(
        self,
        app: FastAPI,
        listener: socket.socket,
        network: Network,
        *,
        trusted_proxy: str | None,
        wifi_memory: Path | None,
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
                timeout_graceful_shutdown=3,
                backlog=BACKLOG,
            )
        )
        self._listener = listener
        self._on_ready = on_ready
        self._wifi = Wifi(listener.getsockname()[1], wifi_memory, self._also_serve) if wifi_memory else None
        network.wifi = self._wifi

    def run_until_stopped(self) -> None:
        _allow_many_sockets()
        # uvicorn closes a socket that sends broken text. Its traceback would let anyone fill the log.
        logging.getLogger("uvicorn.error").addFilter(lambda record: "Invalid UTF-8" not in str(record.msg))
        sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
        gc.freeze()
        gc.disable()
        # Once it has shut down, uvicorn raises the signal again, and the store has yet to be closed.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with contextlib.suppress(KeyboardInterrupt):
            self.run([self._listener])

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self._wifi:
            await self._wifi.reopen()
        self._on_ready(self._wifi.url if self._wifi else None)

    async def on_tick(self, counter: int) -> bool:
        gc.collect(generation=1 if counter % _TICKS_BETWEEN_FULL_COLLECTIONS else 2)
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        if self._wifi:
            self._wifi.stop_listening()
        await super().shutdown(sockets)

    async def _also_serve(self, listener: socket.socket) -> asyncio.AbstractServer:
        def connection() -> asyncio.Protocol:
            protocol: Callable[..., asyncio.Protocol] = self.config.http_protocol_class
            return protocol(config=self.config, server_state=self.server_state, app_state=self.lifespan.state)

        return await asyncio.get_running_loop().create_server(connection, sock=listener)


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 2 * MAX_SOCKETS)), hard))
