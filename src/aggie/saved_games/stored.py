"""A room and its games as a store has them."""

from dataclasses import dataclass

from aggie.rooms.games import stored_tables
from aggie.rooms.host import Host
from aggie.rooms.room import Room
from aggie.saved_games.trails import Trail
from aggie.tables.log import every_event
from aggie.tables.store import StoredTable


@dataclass(frozen=True)
class StoredRoom:
    """Its tables and their trails are by number."""

    room: Room
    tables: dict[int, StoredTable]
    trails: dict[int, Trail]


async def stored_room(host: Host, room_id: str) -> StoredRoom | None:
    room = await host.store.room(room_id)
    if room is None:
        return None
    tables = {table.number: table for table in await stored_tables(host, room_id)}
    return StoredRoom(room, tables, {number: await _trail(host, table) for number, table in tables.items()})


async def _trail(host: Host, table: StoredTable) -> Trail:
    entries = [event.entry async for event in every_event(host, table)]
    trail = Trail(table.number)
    for line in (table.header, *entries):
        trail.add(line)
    return trail
