"""Who gets into a room: its invitation, each person's devices, and a new device's “That's me”."""

from fastapi import APIRouter, Request
from pydantic import Field

from aggie.api.callers import Who, caller_of
from aggie.api.limits import REQUESTS_TO_ENTER
from aggie.api.needs import Live, checks_for_itself, needs
from aggie.api.repeats import Repeatable, issuer_for
from aggie.api.services import services_of, spend
from aggie.core.typed import TypedDict
from aggie.rooms.access.keyring import HOST
from aggie.rooms.access.permissions import Permission
from aggie.rooms.devices import asking_in, links, listing
from aggie.rooms.devices.asking_in import Asked
from aggie.rooms.devices.links import Claim, Claimed, ClaimPreview
from aggie.rooms.devices.listing import DeviceView
from aggie.tables.log import timestamp
from aggie.tables.settings import RequestModel

router = APIRouter(prefix="/api/rooms/{room_id}", tags=["rooms"])

_ROLE = f"A player's id, or `{HOST}`."
_AS_HOST = (
    "For a host's own player: whether the device is a host too. By default, if that is their only player."
)


class Handover(Repeatable):
    role: str = Field(description=_ROLE)
    as_host: bool | None = Field(default=None, description=_AS_HOST)


class AskingIn(Repeatable):
    invitation: str
    role: str = Field(description=_ROLE)
    label: str = Field(description="What kind of device this is, for whoever answers.")


class Answer(RequestModel):
    approve: bool
    as_host: bool | None = Field(default=None, description=_AS_HOST)


class Invitation(TypedDict):
    """`url` is the whole link, if the server has an address on the internet."""

    invitation: str
    url: str | None


class HandoverKey(TypedDict):
    key: str


class Devices(TypedDict):
    devices: list[DeviceView]


@router.get("/invitation", dependencies=needs(Permission.TAKE_PART))
async def invitation(request: Request, live: Live) -> Invitation:
    room = live.room
    address = services_of(request).network.public_url
    return {
        "invitation": room.invitation,
        "url": address and f"{address}/r/{room.id}#invite={room.invitation}",
    }


@router.post("/invitation", dependencies=needs(Permission.RUN_THE_ROOM))
async def change_invitation(request: Request, live: Live, wish: Repeatable | None = None) -> Invitation:
    """The old one stops working, and from then on only members are sent the chat."""
    await links.change_invitation(live, await issuer_for(request, wish or Repeatable()))
    return await invitation(request, live)


@router.post("/handovers", status_code=201, dependencies=checks_for_itself(Permission.DECIDE_FOR))
async def offer_handover(request: Request, live: Live, handover: Handover, caller: Who) -> HandoverKey:
    issuer = await issuer_for(request, handover)
    return {"key": await links.offer_handover(live, caller, handover.role, issuer, as_host=handover.as_host)}


@router.post("/claims/preview", dependencies=needs(Permission.LOOK))
async def preview_claim(request: Request, live: Live, wish: Claim) -> ClaimPreview:
    """What claiming this key would do, without spending it."""
    return links.preview(live.room, wish.key, caller_of(request).device)


@router.post("/claims", dependencies=needs(Permission.LOOK))
async def claim(request: Request, live: Live, wish: Claim) -> Claimed:
    return await links.claim(live, wish.key, caller_of(request).device)


@router.post("/requests", status_code=201, dependencies=checks_for_itself(Permission.ENTER))
async def ask_to_be_let_in(request: Request, live: Live, asking: AskingIn) -> Asked:
    spend(request, REQUESTS_TO_ENTER)
    return await asking_in.ask(
        live,
        asking.invitation,
        asking.role,
        asking.label,
        caller_of(request),
        await issuer_for(request, asking),
    )


@router.delete("/requests", status_code=204, dependencies=needs(Permission.LOOK))
async def withdraw_request(live: Live, caller: Who) -> None:
    await asking_in.withdraw(live, caller)


@router.put("/requests/{request_id}", status_code=204, dependencies=needs(Permission.TAKE_PART))
async def answer_request(request: Request, live: Live, request_id: str, answer: Answer, caller: Who) -> None:
    at = timestamp(services_of(request).platform.clock)
    await asking_in.answer(live, caller, request_id, approve=answer.approve, as_host=answer.as_host, at=at)


@router.get("/devices", dependencies=needs(Permission.TAKE_PART))
async def list_devices(live: Live, caller: Who) -> Devices:
    return {"devices": listing.devices_of(live, caller)}


@router.delete("/devices/{device_id}", status_code=204, dependencies=needs(Permission.TAKE_PART))
async def revoke_device(live: Live, device_id: str, caller: Who) -> None:
    await listing.revoke(live, caller, device_id)
