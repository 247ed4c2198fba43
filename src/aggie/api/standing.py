"""What a caller from outside may ask of a server that is a family's own."""

from typing import Literal

from fastapi import Depends, Request

from aggie.api.callers import browser_of, entrance_of, key_of
from aggie.api.services import rooms_of, services_of
from aggie.rooms.room import HOST
from aggie.tables.errors import ForbiddenError

Standing = Literal["family", "guest", "stranger"]


def is_owner(request: Request) -> bool:
    owners = services_of(request).network.owners
    browser = browser_of(request)
    return owners is not None and browser is not None and owners.includes(browser)


def is_from_outside(request: Request) -> bool:
    """Anything on this computer may be forwarding a stranger, so a caller's address says nothing."""
    match entrance_of(request.scope):
        case "tunnel":
            return True
        case "wifi":
            return False
        case "main":
            network = services_of(request).network
            # A header can lower a caller's standing, though its absence never raises it.
            is_relayed = "x-forwarded-for" in request.headers
            return network.is_closed or (is_relayed and network.tunnel_status["state"] != "closed")


async def standing_of(request: Request) -> Standing:
    """The owner and a room's host are family wherever they are."""
    if not is_from_outside(request) or is_owner(request):
        return "family"
    key_hash = key_of(request)
    roles = await rooms_of(request).roles_anywhere(key_hash) if key_hash else set()
    if HOST in roles:
        return "family"
    return "guest" if roles else "stranger"


async def _require_family(request: Request) -> None:
    if await standing_of(request) != "family":
        raise ForbiddenError(
            "family_only",
            "This server is private: only its owner, or the host of a room on it, can make a room.",
        )


async def require_member(request: Request) -> None:
    if await standing_of(request) == "stranger":
        raise ForbiddenError(
            "members_only", "This server is private: that is for those who belong to a room on it."
        )


FAMILY_ONLY = [Depends(_require_family)]
MEMBERS_ONLY = [Depends(require_member)]
