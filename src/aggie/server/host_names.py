"""The names that a server answers to. Any site can point a name of its own at this computer."""

import ipaddress
import re
import socket
from contextlib import suppress
from urllib.parse import urlsplit

from aggie.api.network import Network

# No other site can have these. The last is what Fritz!Box routers call the devices at home.
_LOCAL = re.compile(r"(^|\.)(localhost|local|localdomain|lan|home|home\.arpa|internal|fritz\.box)\.?\Z")


class HostNames:
    """`listening_on` is the --host option, which may be a name."""

    def __init__(self, listening_on: str, network: Network) -> None:
        self.proxy_url = network.proxy_url
        self._public_name = network.proxy_url and urlsplit(network.proxy_url).hostname
        self._own_names = {listening_on.lower(), socket.gethostname().lower()}
        self._proxy_chooses = network.trusts_a_proxy and not network.proxy_url

    def is_direct(self, host: str) -> bool:
        """Whether this Host header names the computer itself."""
        name, _ = _name_and_port(host)
        return name is not None and (name in self._own_names or _is_local(name) or _is_address(name))

    def is_proxied(self, host: str) -> bool:
        """With no public address, a trusted proxy may bring any name. A page that goes round it has to name a port."""
        name, port = _name_and_port(host)
        return name is not None and (name == self._public_name or (self._proxy_chooses and port is None))


def _name_and_port(host: str) -> tuple[str | None, int | None]:
    with suppress(ValueError):
        parts = urlsplit(f"//{host}")
        return parts.hostname, parts.port
    return None, None


def _is_local(name: str) -> bool:
    return "." not in name or bool(_LOCAL.search(name))


def _is_address(name: str) -> bool:
    with suppress(ValueError):
        ipaddress.ip_address(name)
        return True
    return False
