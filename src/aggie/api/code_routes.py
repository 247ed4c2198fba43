"""Short codes, for an invitation that has to be read aloud or from a TV."""

from ipaddress import IPv6Address, IPv6Network

from fastapi import APIRouter, Request
from pydantic import Field

from aggie.api.callers import Who
from aggie.api.limits import NEW_CODES
from aggie.api.needs import KEY_IS_OPTIONAL, checks_for_itself
from aggie.api.services import services_of
from aggie.rooms.access.permissions import Permission
from aggie.rooms.codes.exchange import CodeExchange, ShortCode, WayIn
from aggie.tables.settings import RequestModel

router = APIRouter(prefix="/api", tags=["rooms"])

_HOUSEHOLD_BITS = 64


class CodeWish(RequestModel):
    invitation: str | None = Field(default=None, description="For a caller who is no member, such as a TV.")


class TypedCode(RequestModel):
    code: str = Field(description="Capitals and spaces do not matter.")


@router.post(
    "/rooms/{room_id}/code",
    openapi_extra=KEY_IS_OPTIONAL,
    dependencies=checks_for_itself(Permission.SEE_THE_CODE),
)
async def short_code(request: Request, room_id: str, caller: Who, wish: CodeWish | None = None) -> ShortCode:
    """The same one for as long as it lasts, which is at least four hours from now."""

    def pay() -> None:
        services_of(request).limiter.spend(NEW_CODES, _household(caller.address))

    return await _exchange(request).code_for(room_id, caller, wish.invitation if wish else None, pay)


@router.post("/codes", dependencies=checks_for_itself(Permission.USE_THE_CODE))
async def use_code(request: Request, typed: TypedCode, caller: Who) -> WayIn:
    return await _exchange(request).way_in(typed.code, caller, _household(caller.address))


def _exchange(request: Request) -> CodeExchange:
    services = services_of(request)
    return CodeExchange(services.rooms, is_limited=services.limiter.enforced)


def _household(address: str) -> str:
    """With IPv6, one connection comes with a whole network of addresses."""
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), _HOUSEHOLD_BITS), strict=False))
