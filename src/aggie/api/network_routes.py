"""The ways in for other devices: the Wi-Fi and the door to the internet, and the owner who opens them."""

from fastapi import APIRouter, Request
from pydantic import Field

from aggie.api.callers import browser_of
from aggie.api.network import CLOSED, TunnelStatus, WifiStatus
from aggie.api.services import services_of
from aggie.api.standing import Standing, is_from_outside, is_owner, standing_of
from aggie.core.typed import TypedDict
from aggie.platform.errors import ForbiddenError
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


@router.post("/owner", status_code=204)
async def become_owner(request: Request, given: OwnersKey) -> None:
    owners = services_of(request).network.owners
    browser = browser_of(request)
    if not (owners and browser and owners.admit(browser, given.key)):
        raise ForbiddenError("bad_owners_link", say("error.bad_owners_link"))


@router.get("/wifi")
async def wifi_status(request: Request) -> WifiStatus:
    network = services_of(request).network
    return network.wifi_status(is_owner=is_owner(request), is_from_outside=is_from_outside(request))


@router.put("/wifi")
async def share_on_wifi(request: Request, choice: WifiChoice) -> WifiStatus:
    await services_of(request).network.switch_wifi(on=choice.open, is_owner=is_owner(request))
    return await wifi_status(request)


@router.get("/door")
async def door(request: Request) -> Door:
    network = services_of(request).network
    tunnel = network.tunnel
    owns = is_owner(request)
    can_open = owns and network.is_at_home
    return {
        "url": network.public_url,
        "lasts": tunnel is None or tunnel.lasts,
        "standing": await standing_of(request),
        "needs_owner": network.owners is not None and not owns,
        "can_open": can_open,
        "programs": tunnel.installed() if tunnel and can_open else [],
        "tunnel": network.tunnel_status if owns else CLOSED,
    }


@router.put("/door")
async def switch_door(request: Request, choice: TunnelChoice) -> Door:
    """It answers at once, while the tunnel is still opening."""
    await services_of(request).network.switch_tunnel(choice.program, is_owner=is_owner(request))
    return await door(request)
