"""Who gets into a room: its invitation, each person's devices, and a new device's “That's me”."""

from fastapi import APIRouter, Request
from pydantic import Field

from aggie.api.callers import Key, device_of
from aggie.api.limits import REQUESTS_TO_ENTER
from aggie.api.repeats import Repeatable, issuer_for
from aggie.api.room_routes import Live
from aggie.api.services import services_of, spend
from aggie.core.typed import TypedDict
from aggie.rooms.devices import asking_in, links, listing
from aggie.rooms.devices.asking_in import Asked
from aggie.rooms.devices.links import Claim, Claimed, ClaimPreview
from aggie.rooms.devices.listing import DeviceView
from aggie.rooms.room import HOST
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


class Asking(Repeatable):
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


@router.get("/invitation")
async def invitation(request: Request, live: Live, key: Key) -> Invitation:
    live.roles(key)
    room = live.room
    address = services_of(request).network.public_url
    return {
        "invitation": room.invitation,
        "url": address and f"{address}/r/{room.id}#invite={room.invitation}",
    }


@router.post("/invitation")
async def change_invitation(
    request: Request, live: Live, key: Key, wish: Repeatable | None = None
) -> Invitation:
    """The old one stops working, and from then on only members are sent the chat."""
    await links.change_invitation(live, key, await issuer_for(request, wish or Repeatable()))
    return await invitation(request, live, key)


@router.post("/handovers", status_code=201)
async def offer_handover(request: Request, live: Live, handover: Handover, key: Key) -> HandoverKey:
    issuer = await issuer_for(request, handover)
    return {"key": await links.offer_handover(live, key, handover.role, issuer, as_host=handover.as_host)}


@router.post("/claims/preview")
async def preview_claim(request: Request, live: Live, wish: Claim) -> ClaimPreview:
    """What claiming this key would do, without spending it."""
    return links.preview(live.room, wish.key, device_of(request))


@router.post("/claims")
async def claim(request: Request, live: Live, wish: Claim) -> Claimed:
    return await links.claim(live, wish.key, device_of(request))


@router.post("/requests", status_code=201)
async def ask_to_be_let_in(request: Request, live: Live, asking: Asking) -> Asked:
    spend(request, REQUESTS_TO_ENTER)
    return await asking_in.ask(
        live,
        asking.invitation,
        asking.role,
        asking.label,
        device_of(request),
        await issuer_for(request, asking),
    )


@router.delete("/requests", status_code=204)
async def withdraw_request(live: Live, key: Key) -> None:
    await asking_in.withdraw(live, key)


@router.put("/requests/{request_id}", status_code=204)
async def answer_request(request: Request, live: Live, request_id: str, answer: Answer, key: Key) -> None:
    at = timestamp(services_of(request).platform.clock)
    await asking_in.answer(live, key, request_id, approve=answer.approve, as_host=answer.as_host, at=at)


@router.get("/devices")
async def list_devices(live: Live, key: Key) -> Devices:
    return {"devices": listing.devices_of(live, key)}


@router.delete("/devices/{device_id}", status_code=204)
async def revoke_device(live: Live, device_id: str, key: Key) -> None:
    await listing.revoke(live, key, device_id)
