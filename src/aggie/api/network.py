"""How other devices can reach the host, if they can."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, Protocol

from aggie.core.typed import TypedDict
from aggie.platform.errors import ForbiddenError


class Owners(Protocol):
    """The browsers of whoever runs the server, each by the hash of its cookie."""

    def includes(self, browser: str) -> bool: ...

    def admit(self, browser: str, key: str) -> bool:
        """With the key from an owner's link. Gives whether the browser is now among them."""


class WifiSwitch(Protocol):
    url: str | None

    async def open(self) -> None: ...

    async def close(self) -> None: ...


class WifiStatus(TypedDict):
    """`url` is the address for other devices, and `can_open` says whether this caller may switch it on and off."""

    can_open: bool
    url: str | None


class TunnelStatus(TypedDict):
    """It waits for `approval` at the `approval_url`. One that is `down` is tried again, and has `said` why.

    One that `has_moved` is at another address than the first that it had since Aggie started.
    """

    state: Literal["closed", "opening", "approval", "open", "down"]
    program: str | None
    url: str | None
    approval_url: str | None
    said: str
    has_moved: bool


CLOSED = TunnelStatus(state="closed", program=None, url=None, approval_url=None, said="", has_moved=False)


class TunnelSwitch(Protocol):
    status: TunnelStatus

    @property
    def lasts(self) -> bool:
        """Whether it gets the same address each time."""

    def installed(self) -> list[str]: ...

    async def open(self, program: str) -> None: ...

    async def close(self) -> None: ...


@dataclass
class Network:
    """`shared_url` is for a host that listens on every address, and `proxy_url` for one behind a proxy.

    One that `is_closed` keeps new rooms and heavy work for its family. A tunnel always does that.
    It has `owners` only if it keeps something for them.
    """

    shared_url: str | None = None
    proxy_url: str | None = None
    trusts_a_proxy: bool = False
    is_closed: bool = False
    owners: Owners | None = None
    wifi: WifiSwitch | None = None
    tunnel: TunnelSwitch | None = None
    stop_serving: Callable[[], None] | None = None

    @property
    def is_at_home(self) -> bool:
        """Only a home computer can be opened from its page."""
        return self.wifi is not None

    @property
    def tunnel_status(self) -> TunnelStatus:
        return self.tunnel.status if self.tunnel else CLOSED

    @property
    def public_url(self) -> str | None:
        return self.tunnel_status["url"] or self.proxy_url

    async def switch_wifi(self, *, on: bool) -> None:
        if not self.wifi:
            raise _not_from_the_page()
        if on:
            await self.wifi.open()
        else:
            await self.wifi.close()

    async def switch_tunnel(self, program: str | None) -> None:
        if not (self.is_at_home and self.tunnel):
            raise _not_from_the_page()
        if program:
            await self.tunnel.open(program)
        else:
            await self.tunnel.close()

    def quit(self) -> None:
        if not self.stop_serving:
            raise ForbiddenError("owner_only", "Only plain `aggie` can be stopped from the page.")
        self.stop_serving()


def _not_from_the_page() -> ForbiddenError:
    return ForbiddenError("owner_only", "Only plain `aggie` opens its ways in from the page.")
