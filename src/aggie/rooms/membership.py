"""People coming and going: joining a room, taking seats, changing devices, stand-ins."""

import secrets
from contextlib import suppress
from dataclasses import replace

from aggie.bots.levels import STAND_IN
from aggie.core.errors import InvalidInputError
from aggie.core.position import read_seat
from aggie.core.rules import Seat
from aggie.core.text import read_name
from aggie.core.typed import TypedDict
from aggie.records.entries import Draft, SitDraft, StandInDraft
from aggie.records.header import Occupant
from aggie.rooms.live_room import LiveRoom
from aggie.rooms.planning import SeatPlan, new_player_id, read_occupant
from aggie.rooms.room import HOST, Room, hashed, new_key
from aggie.tables.errors import ConflictError, ForbiddenError, NotFoundError, UnavailableError
from aggie.tables.referee import Referee, resignation
from aggie.tables.table import Table


class Joined(TypedDict):
    """`seat` is null if none was open."""

    player: str
    token: str
    seat: Seat | None


class Claimed(TypedDict):
    role: str
    token: str


async def join(live: LiveRoom, invitation: str, name: str, seat: Seat | None, device: str | None) -> Joined:
    """Become a player of the room, in the given open seat or the first one, if there is any."""
    if not secrets.compare_digest(hashed(invitation), hashed(live.room.invitation)):
        raise ForbiddenError("bad_invitation", "That is not this room's invitation. Ask for the link again.")
    name = read_name(name)
    player = new_player_id()
    token = new_key()
    if seat is not None:
        read_seat(live.room.setup.rules, seat)

    def admit(room: Room) -> Room:
        if room.locked:
            raise ForbiddenError("room_locked", "The host has locked this room.")
        if name.casefold() in map(str.casefold, room.players.values()):
            raise ConflictError(
                "name_taken", "Someone here has that name. If it is you, ask the host for your seat."
            )
        return room.with_player(player, name, hashed(token), device)

    await live.change(admit)
    return {"player": player, "token": token, "seat": await _take_open_seat(live, player, seat)}


async def _take_open_seat(live: LiveRoom, player: str, wished: Seat | None) -> Seat | None:
    occupant = live.room.occupant(player)
    table = live.table

    def sit(referee: Referee) -> list[Draft]:
        free = [seat for seat, seated in referee.state.seats.items() if seated.is_open]
        return [_sitting(wished if wished in free else free[0], occupant)] if free else []

    if table is None or table.state.ended:
        return None
    # The player is in the room by now, and must get their token whatever becomes of the seat.
    with suppress(UnavailableError, NotFoundError):
        await table.write(sit)
        for seat in table.state.seats_of(frozenset([player])):
            await _keep_for_next_game(live, table, seat, occupant)
    return next(iter(table.state.seats_of(frozenset([player]))), None)


async def _keep_for_next_game(live: LiveRoom, table: Table, seat: Seat, occupant: Occupant) -> None:
    """Unless the host has set another game up in the meantime, which may have no such seat."""
    await live.change(lambda room: room.seating(seat, occupant) if live.table is table else room)


async def fill_seat(live: LiveRoom, key_hash: str | None, seat: Seat, wish: SeatPlan) -> None:
    """The host decides any seat before play, and a bot's seat during it. A player may take an open one."""
    live.roles(key_hash)
    if wish.colour is not None or (wish.name is not None and wish.bot is None):
        raise InvalidInputError("bad_seat", "Name a `player` of the room or a `bot` for this seat.")
    occupant = read_occupant(wish, live.room)
    table = live.table
    if table is None:
        raise NotFoundError("no_table", "This room has no game just now.")
    read_seat(table.state.header.rules, seat)

    def sit(referee: Referee) -> list[Draft]:
        if not (referee.state.seats[seat].is_open and occupant.player in live.roles(key_hash)):
            live.require_host(key_hash)
        return [_sitting(seat, occupant)]

    await table.write(sit)
    await _keep_for_next_game(live, table, seat, occupant)


async def remove_player(live: LiveRoom, player: str) -> None:
    """Their seat goes to a bot if the game is on, and is open for the next."""

    def without(room: Room) -> Room:
        _require_player(room, player)
        for seat, occupant in room.setup.seats.items():
            if occupant.player == player:
                room = room.seating(seat, Occupant())
        players = {other: name for other, name in room.players.items() if other != player}
        return replace(room.revoking(player), players=players)

    def leave(referee: Referee) -> list[Draft]:
        state = referee.state
        seats = [] if state.ended else state.seats_of(frozenset([player]))
        return [resignation(seat) if state.begun else _sitting(seat, Occupant()) for seat in seats]

    if live.table:
        await live.table.write(leave)
    await live.change(without)


async def offer_handover(live: LiveRoom, key_hash: str | None, role: str) -> str:
    """A one-time key that moves a role to whoever claims it. Its holder or the host may ask for one."""
    if role not in live.roles(key_hash):
        live.require_host(key_hash)
        _require_player(live.room, role)
    key = new_key()
    await live.change(lambda room: room.offering(role, key))
    return key


async def claim(live: LiveRoom, key: str, device: str | None) -> Claimed:
    """A handover key takes its role from everyone else; an ordinary token shares its role with the device."""
    token = new_key()
    answer = Claimed(role="", token=key)

    def claimed(room: Room) -> Room:
        grants = [grant for grant in room.grants if grant.key_hash == hashed(key)]
        if not grants:
            raise ForbiddenError("link_used", "That link has been used or replaced. Ask for a new one.")
        for grant in grants:
            if grant.handover:
                room = room.revoking(grant.role).granting(grant.role, hashed(token))
            room = room.granting(grant.role, device)
            answer["role"] = grant.role
            answer["token"] = token if grant.handover else key
        return room

    await live.change(claimed)
    return answer


async def stand_in(live: LiveRoom, key_hash: str | None, seat: Seat) -> None:
    """Let a bot play for yourself, or for someone who has left. The host may do so for anyone."""
    roles = live.roles(key_hash)
    if live.table is None:
        raise NotFoundError("no_table", "This room has no game just now.")
    player = live.table.state.seats[read_seat(live.table.state.header.rules, seat)].player
    if player in live.present() and player not in roles and HOST not in roles:
        raise ForbiddenError("still_here", "That player is still at the table.")
    entry: StandInDraft = {"kind": "stand_in", "seat": seat, "bot": STAND_IN}
    await live.table.write(lambda referee: [] if referee.state.seats[seat].bot else [entry])


async def welcome_back(live: LiveRoom, key_hash: str | None) -> None:
    """Whoever opens the room gets their seats back from stand-ins."""

    def returns(referee: Referee) -> list[Draft]:
        state = referee.state
        seats = [] if state.ended else state.seats_of(live.room.roles_of(key_hash))
        return [{"kind": "return", "seat": seat} for seat in seats if state.seats[seat].bot]

    if live.table:
        await live.table.write(returns)


def speaker(live: LiveRoom, key_hash: str | None, wished: str | None) -> str:
    """The role in which a member speaks."""
    roles = live.roles(key_hash)
    if wished is not None and wished not in roles:
        raise ForbiddenError("not_your_seat", "You can speak only for your own players.")
    return wished or next((player for player in live.room.players if player in roles), HOST)


def _sitting(seat: Seat, occupant: Occupant) -> SitDraft:
    return {"kind": "sit", "seat": seat, "occupant": occupant.to_json()}


def _require_player(room: Room, player: str) -> None:
    if player not in room.players:
        raise NotFoundError("unknown_player", "This room has no such player.")
