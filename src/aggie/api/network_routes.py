"""The ways in for other devices: the Wi-Fi and the door to the internet, and the owner who opens them and quits."""

from fastapi import APIRouter, Request
from pydantic import Field

from aggie.api.callers import caller_of
from aggie.api.needs import needs
from aggie.api.network import CLOSED, TunnelStatus, WifiStatus
from aggie.api.services import rooms_of, services_of
from aggie.core.typed import TypedDict
from aggie.platform.errors import ForbiddenError
from aggie.rooms.access.permissions import Asking, Permission, Standing, allows
from aggie.tables.settings import RequestModel
from aggie.words.catalogue import say

router = APIRouter(prefix="/api", tags=["device"])


class OwnersKey(RequestModel):
    key: str = Field(description="What follows `#owner=` in the link that Aggie opened or printed.")


class WifiChoice(RequestModel):
    open: bool


class TunnelChoice(RequestModel):
    program: str | None = Field(description="One of the door's `programs`, or null to close it.")


class Door(TypedDict):
    """`url` is the address on the internet, which `lasts` or not. Only the owner is told of the `tunnel`.

    A browser `needs_owner` if the owner's link would let it see or do more.
    """

    url: str | None
    lasts: bool
    standing: Standing
    needs_owner: bool
    can_open: bool
    programs: list[str]
    tunnel: TunnelStatus


@router.post("/owner", status_code=204, dependencies=needs(Permission.LOOK))
async def become_owner(request: Request, given: OwnersKey) -> None:
    owners = services_of(request).network.owners
    browser = caller_of(request).browser
    if not (owners and browser and owners.admit(browser, given.key)):
        raise ForbiddenError("bad_owners_link", say("error.bad_owners_link"))


@router.get("/wifi", dependencies=needs(Permission.LOOK))
async def wifi_status(request: Request) -> WifiStatus:
    network = services_of(request).network
    asking = Asking(caller_of(request))
    if network.wifi and allows(Permission.RUN_THE_SERVER, asking):
        return {"can_open": True, "url": network.wifi.url}
    may_see = allows(Permission.SEE_THE_HOME_ADDRESS, asking)
    return {"can_open": False, "url": network.shared_url if may_see else None}


@router.put("/wifi", dependencies=needs(Permission.RUN_THE_SERVER))
async def share_on_wifi(request: Request, choice: WifiChoice) -> WifiStatus:
    await services_of(request).network.switch_wifi(on=choice.open)
    return await wifi_status(request)


@router.get("/door", dependencies=needs(Permission.LOOK))
async def door(request: Request) -> Door:
    network = services_of(request).network
    tunnel = network.tunnel
    asking = await rooms_of(request).asking(caller_of(request))
    owns = allows(Permission.RUN_THE_SERVER, asking)
    can_open = owns and network.is_at_home
    return {
        "url": network.public_url,
        "lasts": tunnel is None or tunnel.lasts,
        "standing": asking.standing,
        "needs_owner": network.owners is not None and not owns,
        "can_open": can_open,
        "programs": tunnel.installed() if tunnel and can_open else [],
        "tunnel": network.tunnel_status if owns else CLOSED,
    }


@router.put("/door", dependencies=needs(Permission.RUN_THE_SERVER))
async def switch_door(request: Request, choice: TunnelChoice) -> Door:
    """It answers at once, while the tunnel is still opening."""
    await services_of(request).network.switch_tunnel(choice.program)
    return await door(request)


@router.post("/quit", status_code=204, dependencies=needs(Permission.RUN_THE_SERVER))
async def quit_aggie(request: Request) -> None:
    """It answers, and then stops as it does for Ctrl-C."""
    services_of(request).network.quit()
