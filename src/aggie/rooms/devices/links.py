"""The keys in a room's links: its invitation, and those that move a role to another device or share it."""

from dataclasses import replace

from aggie.core.typed import TypedDict
from aggie.platform.errors import ForbiddenError
from aggie.platform.keys import hashed, new_key
from aggie.platform.store import EVERY_ROOM
from aggie.platform.stored import Grant
from aggie.rooms.access.caller import Caller
from aggie.rooms.access.keyring import HOST, Keyring
from aggie.rooms.access.permissions import Permission
from aggie.rooms.issuing import Issuer
from aggie.rooms.live_room import LiveRoom
from aggie.rooms.registry import RoomRegistry
from aggie.rooms.room import Room
from aggie.rooms.seating.membership import require_player
from aggie.tables.settings import RequestModel


class Claim(RequestModel):
    key: str


class ClaimPreview(TypedDict):
    """A `handover` takes the role from every other device. The host's role has no `name`.

    `as_host` says that a player's key makes its device a host too.
    """

    role: str
    name: str | None
    handover: bool
    as_host: bool


class Claimed(TypedDict):
    role: str
    token: str


async def change_invitation(live: LiveRoom, issuer: Issuer) -> None:
    """Whoever was shut out may still know the room's id, and so watch. The chat is kept from them."""

    def changed(room: Room) -> Room:
        access = replace(room.access, requests=[])
        return replace(room, invitation=issuer.token_for("invitation"), private_chat=True, access=access)

    await live.change(issuer.once(changed))


async def offer_handover(
    live: LiveRoom, caller: Caller, role: str, issuer: Issuer, *, as_host: bool | None
) -> str:
    """A one-time key that moves a role to whoever claims it."""
    live.require(Permission.DECIDE_FOR, caller, player=role)
    if role != HOST:
        require_player(live.room, role)
    is_host_too = live.room.access.passes_on_the_host(caller.key, role, wish=as_host)
    key = issuer.token_for("handover")
    await live.change(
        issuer.once(lambda room: room.with_access(room.access.offering(role, key, as_host=is_host_too)))
    )
    return key


def preview(room: Room, key: str, device: str | None) -> ClaimPreview:
    """What claiming would do. Nothing is spent."""
    grant = _grant_for(room.access, key, device)
    return {
        "role": grant.role,
        "name": room.players.get(grant.role),
        "handover": grant.handover,
        "as_host": _brings_the_host(room.access, grant),
    }


async def claim(live: LiveRoom, key: str, device: str | None) -> Claimed:
    """A handover key takes its role from everyone else; an ordinary token shares its role with the device."""
    new_token = _token_after_handover(key, device) if device else new_key()
    answer = Claimed(role="", token="")

    def claimed(access: Keyring) -> Keyring:
        grant = _grant_for(access, key, device)
        is_shared = grant.key_hash == hashed(key) and not grant.handover
        answer["role"] = grant.role
        answer["token"] = key if is_shared else new_token
        if not grant.handover:
            return access.granting(device, grant.role)
        if device and _brings_the_host(access, grant):
            access = access.unhosting(grant.role).granting(device, HOST)
        return access.revoking(grant.role).issuing(grant.role, new_token, device)

    await live.change_access(claimed)
    return answer


async def share_everywhere(rooms: RoomRegistry, key: str, device: str | None) -> None:
    def shared(access: Keyring) -> Keyring:
        return access.granting(device, *access.roles_of(hashed(key)))

    room_ids = await rooms.platform.store.rooms_of(hashed(key), EVERY_ROOM)
    if not room_ids:
        raise _link_used()
    for room_id in reversed(room_ids):
        await (await rooms.room(room_id)).change_access(shared)


def _token_after_handover(key: str, device: str) -> str:
    """It follows from two secrets, so that the device which spent a link can ask again if the answer is lost."""
    return hashed(f"{key} {device}")


def _grant_for(access: Keyring, key: str, device: str | None) -> Grant:
    tokens = [key, _token_after_handover(key, device)] if device else [key]
    key_hashes = [hashed(token) for token in tokens]
    for grant in sorted(access.grants, key=lambda grant: grant.role == HOST):
        if grant.key_hash in key_hashes:
            return grant
    raise _link_used()


def _brings_the_host(access: Keyring, grant: Grant) -> bool:
    return grant.role != HOST and Grant(grant.key_hash, HOST, handover=True) in access.grants


def _link_used() -> ForbiddenError:
    return ForbiddenError("link_used", "That link has been used or replaced. Ask for a new one.")
