"""“That's me”: a new device asks to play for someone in the room, and the host or that player answers."""

import secrets
from dataclasses import replace

from aggie.core.text import read_name
from aggie.core.typed import TypedDict
from aggie.platform.errors import ConflictError
from aggie.platform.keys import hashed
from aggie.rooms.access.caller import Caller
from aggie.rooms.access.keyring import HOST, DeviceRequest, Keyring
from aggie.rooms.access.permissions import Permission, require
from aggie.rooms.devices.listing import labelled
from aggie.rooms.issuing import Issuer
from aggie.rooms.live_room import LiveRoom
from aggie.rooms.room import Room
from aggie.rooms.seating.membership import require_player

_MOST_REQUESTS = 12


class Asked(TypedDict):
    """A caller that is no browser gets a `token`, which works once it is approved."""

    token: str | None


async def ask(
    live: LiveRoom, invitation: str, role: str, label: str, caller: Caller, issuer: Issuer
) -> Asked:
    """A locked room takes these too, since they bring nobody new."""
    label = read_name(label)
    token = issuer.token_for("device")
    key_hash = caller.device or hashed(token)

    def asked(room: Room) -> Room:
        require(Permission.ENTER, live.asking(caller, invitation=invitation))
        if role != HOST:
            require_player(room, role)
        earlier = room.access.request_of(key_hash)
        is_repeat = earlier and earlier["role"] == role and not earlier["is_refused"]
        if is_repeat or role in room.access.roles_of(key_hash):
            return room
        request = DeviceRequest(
            id=secrets.token_hex(8), key_hash=key_hash, role=role, label=label, is_refused=False
        )
        requests = [*_all_but(room.access, key_hash), request][-_MOST_REQUESTS:]
        return room.with_access(replace(room.access, requests=requests))

    await live.change(issuer.once(asked))
    return {"token": None if caller.device else token}


async def withdraw(live: LiveRoom, caller: Caller) -> None:
    if live.room.access.request_of(caller.key):
        await live.change_access(lambda access: replace(access, requests=_all_but(access, caller.key)))


async def answer(
    live: LiveRoom, caller: Caller, request_id: str, *, approve: bool, as_host: bool | None, at: str
) -> None:
    def answered(access: Keyring) -> Keyring:
        request = _waiting(access, request_id)
        live.require(Permission.DECIDE_FOR, caller, player=request["role"])
        device = request["key_hash"]
        others = _all_but(access, device)
        if not approve:
            return replace(access, requests=[{**request, "is_refused": True}, *others])
        if access.passes_on_the_host(caller.key, request["role"], wish=as_host):
            access = access.granting(device, HOST)
        access = labelled(access.granting(device, request["role"]), device, request["label"], at)
        return replace(access, requests=others)

    await live.change_access(answered)


def _waiting(access: Keyring, request_id: str) -> DeviceRequest:
    for request in access.requests:
        if request["id"] == request_id and not request["is_refused"]:
            return request
    raise ConflictError("no_request", "That request has been answered or withdrawn.")


def _all_but(access: Keyring, key_hash: str | None) -> list[DeviceRequest]:
    return [request for request in access.requests if request["key_hash"] != key_hash]
