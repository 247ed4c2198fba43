"""The devices that play for someone: listing them, and revoking one."""

from collections import defaultdict
from dataclasses import replace

from aggie.core.text import read_name
from aggie.core.typed import TypedDict
from aggie.platform.errors import ConflictError
from aggie.platform.keys import hashed
from aggie.platform.stored import Grant
from aggie.rooms.access.caller import Caller
from aggie.rooms.access.keyring import HOST, Keyring, KnownDevice
from aggie.rooms.access.permissions import Permission, allows
from aggie.rooms.live_room import LiveRoom


class DeviceView(TypedDict):
    """One without a `label` stands for all of a role's keys that no browser has come with, such as programs' tokens."""

    id: str
    label: str | None
    since: str | None
    roles: list[str]
    is_this: bool
    present: bool


def labelled(access: Keyring, key_hash: str, label: str, at: str) -> Keyring:
    return replace(access, devices={key_hash: KnownDevice(label=label, since=at), **access.devices})


async def note_device(live: LiveRoom, caller: Caller, label: str, at: str) -> None:
    """The first time that a member's browser comes."""
    key_hash = caller.key
    if key_hash and live.roles(caller) and key_hash not in live.room.access.devices:
        await live.change_access(lambda access: labelled(access, key_hash, read_name(label), at))


def devices_of(live: LiveRoom, caller: Caller) -> list[DeviceView]:
    """The host sees everyone's, and a player their own. The oldest comes first."""
    room = live.room
    listed: list[DeviceView] = []
    for device_id, grants in _managed_by(live, caller).items():
        keys = {grant.key_hash for grant in grants}
        known = room.access.devices.get(room.access.device_with(min(keys)))
        roles = {grant.role for grant in grants}
        listed.append(
            {
                "id": device_id,
                "label": known["label"] if known else None,
                "since": known["since"] if known else None,
                "roles": [role for role in (*room.players, HOST) if role in roles],
                "is_this": caller.key in keys,
                "present": not keys.isdisjoint(live.presence.screens),
            }
        )
    return sorted(listed, key=lambda device: (device["since"] is None, device["since"], device["id"]))


async def revoke(live: LiveRoom, caller: Caller, device_id: str) -> None:
    """From the caller's own roles, or for the host from all. Any link that would hand them over goes too."""

    def revoked(access: Keyring) -> Keyring:
        grants = _managed_by(live, caller).get(device_id, set())
        if any(grant.key_hash == caller.key for grant in grants):
            raise ConflictError("own_device", "A device cannot revoke itself. Do it from another.")
        offers = access.offers_of({grant.role for grant in grants})
        return access.dropping(
            grant for grant in access.grants if grant in grants or grant.key_hash in offers
        )

    await live.change_access(revoked)


def _managed_by(live: LiveRoom, caller: Caller) -> dict[str, set[Grant]]:
    """By the id of each device."""
    access = live.room.access
    devices = defaultdict(set)
    for grant in access.grants:
        if not grant.handover and allows(Permission.DECIDE_FOR, live.asking(caller, player=grant.role)):
            device = access.device_with(grant.key_hash)
            device_id = hashed(device)[:12] if device in access.devices else f"others-{grant.role}"
            devices[device_id].add(grant)
    return devices
