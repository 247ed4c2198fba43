"""Listening sockets."""

import asyncio
import errno
import os
import socket
from collections.abc import Callable
from contextlib import suppress

from aggie.core.errors import InvalidInputError

_BACKLOG = 2_048
_NEARBY_PORTS = 10
_SECONDS_AFTER_A_FAILED_ACCEPT = 0.01


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = f"Add --port {port % 65535 + 1} to use the next."
            raise InvalidInputError(
                "port_taken", f"Port {port} is in use by another program. {advice}"
            ) from None
        is_system_error = error.errno and error.errno > 0
        reason = os.strerror(error.errno or 0) if is_system_error else "that is no address of this computer"
        raise InvalidInputError("cannot_listen", f"Cannot listen on {host}, port {port}: {reason}.") from None
    # asyncio sets this only on sockets of its own making. Without it, every answer waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def listen_near(host: str, port: int) -> socket.socket:
    """The same obstacle gives the same port each time, so links last. Windows may reserve hundreds in a row."""
    for nearby in range(port, min(port + _NEARBY_PORTS, 65536)):
        with suppress(InvalidInputError):
            return listen(host, nearby)
    return listen(host, 0)


class Acceptor:
    """Takes a listener's connections. On Windows asyncio's own server closes for good after one that is aborted.

    That is CPython's issue 93821.
    """

    def __init__(self, listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
        listener.setblocking(False)
        self._listener = listener
        self._protocol = protocol
        self._task = asyncio.create_task(self._accept())

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])
        self._listener.close()

    async def _accept(self) -> None:
        loop = asyncio.get_running_loop()
        async with asyncio.TaskGroup() as connecting:
            while True:
                try:
                    connection, _ = await loop.sock_accept(self._listener)
                except OSError:
                    await asyncio.sleep(_SECONDS_AFTER_A_FAILED_ACCEPT)  # The process may be out of files.
                else:
                    connecting.create_task(self._connect(connection))

    async def _connect(self, connection: socket.socket) -> None:
        try:
            await asyncio.get_running_loop().connect_accepted_socket(self._protocol, connection)
        except OSError:
            connection.close()


Serve = Callable[[socket.socket], Acceptor]
