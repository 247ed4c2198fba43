"""Changing who has which seat, at a room's table and in its set-up alike."""

from collections.abc import Callable, Mapping

from aggie.core.rules import Seat
from aggie.platform.errors import ConflictError, NotFoundError
from aggie.platform.keys import new_id
from aggie.records.header import Occupant
from aggie.records.state import State
from aggie.rooms.head_start import played_on_from
from aggie.rooms.live_room import LiveRoom
from aggie.rooms.names import with_colours_for_names
from aggie.rooms.room import Room
from aggie.tables.table import Table

Seating = Mapping[Seat, Occupant]
Decision = Callable[[State], Seating]
"""Gives the seats that it concerns, each with who is to have it. Asked twice, it must give the same answer."""


async def reseat(live: LiveRoom, decide: Decision) -> None:
    while True:
        table = table_of(live)
        if _moves_a_head_start(live.room, table.state, decide(table.state)):
            return await lay_again(live, lambda room: _seated(room, decide(table_of(live).state)))
        try:
            await _reseat_at(live, table, decide)
        except NotFoundError:
            if live.table is table:
                raise
        # A table that was laid in its place meanwhile may not have this change.
        if live.table is table:
            return None


async def lay_again(live: LiveRoom, edit: Callable[[Room], Room]) -> None:
    """For what a record fixes in its first line: the rules, the colours and the starting position."""

    def edited(room: Room) -> Room:
        state = table_of(live).state
        if state.status != "waiting":
            raise already_begun()
        return with_colours_for_names(edit(_seated(room, state.seats)))

    while True:
        table = table_of(live)
        try:
            return await live.start_game(edited, table.id, played_on_from(table.state.header), new_id())
        except ConflictError as error:
            if error.code == "still_playing":
                raise already_begun() from None
            if error.code != "already_started":
                raise


def table_of(live: LiveRoom) -> Table:
    if live.table is None:
        raise NotFoundError("no_table", "This room has no game just now.")
    return live.table


def already_begun() -> ConflictError:
    return ConflictError("already_begun", "The game has begun.")


def _moves_a_head_start(room: Room, state: State, seating: Seating) -> bool:
    changed = [seat for seat, occupant in seating.items() if not occupant.is_same(state.seats[seat])]
    moved = {seats[seat].player for seat in changed for seats in (state.seats, seating)}
    return state.status == "waiting" and not moved.isdisjoint(room.head_starts)


async def _reseat_at(live: LiveRoom, table: Table, decide: Decision) -> None:
    concerned: list[Seat] = []

    def noted(state: State) -> Seating:
        seating = decide(state)
        concerned[:] = seating
        return seating

    def kept(room: Room) -> Room:
        """From the table as it is now, in case a later change has been kept first."""
        seating = {seat: table.state.seats[seat] for seat in concerned}
        return with_colours_for_names(_seated(room, seating)) if live.table is table else room

    await table.write(lambda referee: referee.seating(noted(referee.state)))
    if not concerned:
        return
    await live.change(kept)
    for player in filter(None, (table.state.seats[seat].player for seat in concerned)):
        if name := live.room.chosen_names.get(player):
            await table.rename(player, name)


def _seated(room: Room, seating: Seating) -> Room:
    """Under the names that they have now, and without anyone who has left the room."""
    for seat, occupant in seating.items():
        if occupant.player and occupant.player in room.players:
            room = room.moving(room.occupant(occupant.player), seat)
        elif occupant.player is None:
            room = room.seating(seat, occupant)
    return room
