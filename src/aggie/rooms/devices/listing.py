"""The devices that play for someone: listing them, and revoking one."""

from collections import defaultdict
from dataclasses import replace

from aggie.core.text import read_name
from aggie.core.typed import TypedDict
from aggie.platform.errors import ConflictError
from aggie.platform.keys import hashed
from aggie.platform.stored import Grant
from aggie.rooms.access.keyring import KnownDevice
from aggie.rooms.live_room import LiveRoom
from aggie.rooms.room import HOST, Room


class DeviceView(TypedDict):
    """One without a `label` stands for all of a role's keys that no browser has come with, such as programs' tokens."""

    id: str
    label: str | None
    since: str | None
    roles: list[str]
    is_this: bool
    present: bool


def labelled(room: Room, key_hash: str, label: str, at: str) -> Room:
    devices = {key_hash: KnownDevice(label=label, since=at), **room.access.devices}
    return replace(room, access=replace(room.access, devices=devices))


async def note_device(live: LiveRoom, key_hash: str | None, label: str, at: str) -> None:
    """The first time that a member's browser comes."""
    if key_hash and live.room.roles_of(key_hash) and key_hash not in live.room.access.devices:
        await live.change(lambda room: labelled(room, key_hash, read_name(label), at))


def devices_of(live: LiveRoom, key_hash: str | None) -> list[DeviceView]:
    """The host sees everyone's, and a player their own. The oldest comes first."""
    room = live.room
    listed: list[DeviceView] = []
    for device_id, grants in _managed_by(room, live.roles(key_hash)).items():
        keys = {grant.key_hash for grant in grants}
        known = room.access.devices.get(room.access.device_with(min(keys)))
        roles = {grant.role for grant in grants}
        listed.append(
            {
                "id": device_id,
                "label": known["label"] if known else None,
                "since": known["since"] if known else None,
                "roles": [role for role in (*room.players, HOST) if role in roles],
                "is_this": key_hash in keys,
                "present": not keys.isdisjoint(live.presence.screens),
            }
        )
    return sorted(listed, key=lambda device: (device["since"] is None, device["since"], device["id"]))


async def revoke(live: LiveRoom, key_hash: str | None, device_id: str) -> None:
    """From the caller's own roles, or for the host from all. Any link that would hand them over goes too."""

    def revoked(room: Room) -> Room:
        grants = _managed_by(room, live.roles(key_hash)).get(device_id, set())
        if any(grant.key_hash == key_hash for grant in grants):
            raise ConflictError("own_device", "A device cannot revoke itself. Do it from another.")
        roles = {grant.role for grant in grants}
        offers = {grant.key_hash for grant in room.grants if grant.handover and grant.role in roles}
        return room.dropping(grant for grant in room.grants if grant in grants or grant.key_hash in offers)

    await live.change(revoked)


def _managed_by(room: Room, roles: frozenset[str]) -> dict[str, set[Grant]]:
    """By the id of each device."""
    devices = defaultdict(set)
    for grant in room.grants:
        if not grant.handover and (HOST in roles or grant.role in roles):
            device = room.access.device_with(grant.key_hash)
            devices[hashed(device)[:12] if device in room.access.devices else f"others-{grant.role}"].add(
                grant
            )
    return devices
