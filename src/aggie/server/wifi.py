"""Let other devices on the same network in, when the owner of this computer says so."""

import ipaddress
import re
from contextlib import suppress
from pathlib import Path

import ifaddr

from aggie.core.errors import AggieError
from aggie.platform.errors import ConflictError
from aggie.server.listening import Acceptor, Serve, listen

_VIRTUAL = re.compile("docker|br-|veth|virbr|vbox|virtual|vmnet|vmware|tun|tap|wsl|bridge", re.IGNORECASE)


def home_addresses() -> list[str]:
    """This computer's private IPv4 addresses, the likeliest to be the home network's first."""
    found = []
    for adapter in ifaddr.get_adapters():
        is_virtual = bool(_VIRTUAL.search(adapter.nice_name))
        for text in (ip.ip for ip in adapter.ips if isinstance(ip.ip, str)):
            address = ipaddress.ip_address(text)
            if address.is_private and not (address.is_loopback or address.is_link_local):
                found.append((is_virtual, not text.startswith("192.168."), text))
    return [text for *_, text in sorted(found)]


def _home_address() -> str:
    for address in home_addresses():
        return address
    raise ConflictError("no_network", "This computer is not on a home network. Connect it to the Wi-Fi.")


class Wifi:
    """A second entrance, on the home network's address.

    That address is remembered, so it opens again after a restart but not on another network.
    """

    def __init__(self, port: int, memory: Path, serve: Serve) -> None:
        self.url: str | None = None
        self._port = port
        self._memory = memory
        self._serve = serve
        self._server: Acceptor | None = None

    @staticmethod
    def open_at_start(memory: Path) -> None:
        memory.parent.mkdir(parents=True, exist_ok=True)
        memory.write_text(_home_address())

    async def open(self) -> None:
        await self._listen(_home_address())

    async def reopen(self) -> None:
        with suppress(OSError, AggieError):
            address = self._memory.read_text()
            if address in home_addresses():
                await self._listen(address)

    async def close(self) -> None:
        self._memory.unlink(missing_ok=True)
        await self.stop_listening()

    async def stop_listening(self) -> None:
        server = self._server
        self._server = self.url = None
        if server:
            await server.close()

    async def _listen(self, address: str) -> None:
        await self.stop_listening()
        self._server = self._serve(listen(address, self._port))
        self.url = f"http://{address}:{self._port}"
        self._memory.write_text(address)
