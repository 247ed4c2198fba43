"""A room and its games as a store has them."""

from dataclasses import dataclass

from aggie.platform.stored import StoredTable
from aggie.platform.supplies import Platform
from aggie.rooms.documents import load_room
from aggie.rooms.room import Room
from aggie.rooms.score import stored_tables
from aggie.saved_games.trails import Trail
from aggie.tables.log import every_event


@dataclass(frozen=True)
class RoomWithGames:
    """Its tables and their trails are by number."""

    room: Room
    tables: dict[int, StoredTable]
    trails: dict[int, Trail]


async def stored_room(platform: Platform, room_id: str) -> RoomWithGames | None:
    room = await load_room(platform.store, room_id)
    if room is None:
        return None
    tables = {table.number: table for table in await stored_tables(platform, room_id)}
    return RoomWithGames(
        room, tables, {number: await _trail(platform, table) for number, table in tables.items()}
    )


async def _trail(platform: Platform, table: StoredTable) -> Trail:
    entries = [event.entry async for event in every_event(platform, table)]
    trail = Trail(table.number)
    for line in (table.header, *entries):
        trail.add(line)
    return trail
