"""People joining a room, changing their names and being removed."""

import secrets

from aggie.core.position import read_seat
from aggie.core.rules import Seat
from aggie.core.text import likeness, read_name
from aggie.core.typed import TypedDict
from aggie.platform.errors import ForbiddenError, NotFoundError
from aggie.platform.keys import hashed
from aggie.platform.stored import Grant
from aggie.rooms.issuing import Issuer
from aggie.rooms.live_room import LiveRoom
from aggie.rooms.names import renamed, require_free, require_no_bots
from aggie.rooms.room import HOST, Room
from aggie.rooms.seating import seats


class Joined(TypedDict):
    """`seat` is null if none was open."""

    player: str
    token: str
    seat: Seat | None


async def join(
    live: LiveRoom, invitation: str, name: str, seat: Seat | None, device: str | None, issuer: Issuer
) -> Joined:
    """Become a player of the room, in the given open seat or the first one, if there is any.

    A device that asks again under the same name gets the same player.
    """
    require_invitation(live.room, invitation)
    name = read_name(name)
    if device:
        require_no_bots(name)
    if seat is not None:
        read_seat(live.room.setup.rules, seat)
    token = issuer.token_for("player")
    joined = Joined(player="", token=token, seat=None)

    def admit(room: Room) -> Room:
        require_invitation(room, invitation)
        for role in room.roles_of(hashed(token)):
            joined["player"] = role
            return room
        for role in room.roles_of(device):
            if likeness(room.players.get(role, "")) == likeness(name):
                joined["player"] = role
                earlier = [Grant(one, role) for one, holder in room.access.tokens.items() if holder == device]
                return room.dropping(earlier).issuing(role, token, device)
        if room.locked:
            raise ForbiddenError("room_locked", "The host has locked this room.")
        require_free(name, room.players.values())
        joined["player"] = room.id_for_a_player_named(name)
        return room.with_player(joined["player"], name, token, device)

    await live.change(admit)
    joined["seat"] = await seats.take_open_seat(live, joined["player"], seat)
    return joined


def require_invitation(room: Room, invitation: str) -> None:
    if not secrets.compare_digest(hashed(invitation), hashed(room.invitation)):
        raise ForbiddenError(
            "bad_invitation", "That invitation is incomplete, or has been changed. Ask for the link again."
        )


async def rename(live: LiveRoom, key_hash: str | None, player: str, name: str) -> None:
    """For that player or the host. Games that are over keep the name that they were played under."""
    if player not in live.roles(key_hash):
        live.require_host(key_hash)
    name = read_name(name)
    await live.change(lambda room: renamed(require_player(room, player), player, name))
    if live.table:
        await live.table.rename(player, name)


async def remove_player(live: LiveRoom, key_hash: str | None, player: str) -> None:
    await seats.unseat(live, player)
    await live.change(
        lambda room: require_player(room, player).unhosting(player, sparing=key_hash).without_player(player)
    )


def speaker(live: LiveRoom, key_hash: str | None, wished: str | None) -> str:
    """The role in which a member speaks."""
    roles = live.roles(key_hash)
    if wished is not None and wished not in roles:
        raise ForbiddenError("not_your_seat", "You can speak only for your own players.")
    return wished or next((player for player in live.room.players if player in roles), HOST)


def require_player(room: Room, player: str) -> Room:
    if player not in room.players:
        raise NotFoundError("unknown_player", "This room has no such player.")
    return room
