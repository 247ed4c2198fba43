"""“That's me”: a new device asks to play for someone in the room, and the host or that player answers."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from aggie.core.text import read_name
from aggie.core.typed import TypedDict
from aggie.platform.errors import ConflictError
from aggie.platform.keys import hashed
from aggie.rooms.access.keyring import DeviceRequest
from aggie.rooms.devices.listing import labelled
from aggie.rooms.issuing import Issuer
from aggie.rooms.live_room import LiveRoom
from aggie.rooms.room import HOST, Room
from aggie.rooms.seating.membership import require_invitation, require_player

_MOST_REQUESTS = 12


class Asked(TypedDict):
    """A caller that is no browser gets a `token`, which works once it is approved."""

    token: str | None


async def ask(
    live: LiveRoom, invitation: str, role: str, label: str, device: str | None, issuer: Issuer
) -> Asked:
    """A locked room takes these too, since they bring nobody new."""
    label = read_name(label)
    token = issuer.token_for("device")
    key_hash = device or hashed(token)

    def asked(room: Room) -> Room:
        require_invitation(room, invitation)
        if role != HOST:
            require_player(room, role)
        earlier = room.access.request_of(key_hash)
        is_repeat = earlier and earlier["role"] == role and not earlier["is_refused"]
        if is_repeat or role in room.roles_of(key_hash):
            return room
        request = DeviceRequest(
            id=secrets.token_hex(8), key_hash=key_hash, role=role, label=label, is_refused=False
        )
        return _with_requests(room, [*_all_but(room, key_hash), request][-_MOST_REQUESTS:])

    await live.change(issuer.once(asked))
    return {"token": None if device else token}


async def withdraw(live: LiveRoom, key_hash: str | None) -> None:
    if live.room.access.request_of(key_hash):
        await live.change(lambda room: _with_requests(room, _all_but(room, key_hash)))


async def answer(
    live: LiveRoom, key_hash: str | None, request_id: str, *, approve: bool, as_host: bool | None, at: str
) -> None:
    def answered(room: Room) -> Room:
        roles = live.roles(key_hash)
        request = _waiting(room, request_id)
        if request["role"] not in roles:
            live.require_host(key_hash)
        device = request["key_hash"]
        others = _all_but(room, device)
        if not approve:
            return _with_requests(room, [{**request, "is_refused": True}, *others])
        if room.passes_on_the_host(key_hash, request["role"], wish=as_host):
            room = room.granting(HOST, device)
        room = labelled(room.granting(request["role"], device), device, request["label"], at)
        return _with_requests(room, others)

    await live.change(answered)


def _waiting(room: Room, request_id: str) -> DeviceRequest:
    for request in room.access.requests:
        if request["id"] == request_id and not request["is_refused"]:
            return request
    raise ConflictError("no_request", "That request has been answered or withdrawn.")


def _all_but(room: Room, key_hash: str | None) -> list[DeviceRequest]:
    return [request for request in room.access.requests if request["key_hash"] != key_hash]


def _with_requests(room: Room, requests: Sequence[DeviceRequest]) -> Room:
    return replace(room, access=replace(room.access, requests=requests))
