"""How a room is run."""

from dataclasses import replace

from aggie.core.text import read_title
from aggie.platform.errors import ConflictError
from aggie.rooms.access.caller import Caller
from aggie.rooms.live_room import LiveRoom
from aggie.rooms.room import Pause, Room
from aggie.rooms.seating.membership import speaker
from aggie.tables.settings import Settings


async def configure(live: LiveRoom, locked: bool | None, settings: Settings | None, name: str | None) -> None:
    """What is None stays as it is. A blank name takes the room's away."""

    def configured(room: Room) -> Room:
        return replace(
            room,
            locked=room.locked if locked is None else locked,
            settings=settings or room.settings,
            pause=room.pause if (settings or room.settings).turn_seconds else None,
            name=room.name if name is None else read_title(name),
        )

    await live.change(configured)


async def pause(live: LiveRoom, caller: Caller) -> None:
    """Stop the turn timer until someone starts it again. People can still play."""
    name = live.room.players.get(speaker(live, caller, None))

    def paused(room: Room) -> Room:
        if not room.settings.turn_seconds:
            raise ConflictError("not_timed", "This table has no time limit.")
        used = live.table.time_used() if live.table else []
        return replace(room, pause=room.pause or Pause(name=name, used=used))

    await live.change(paused)


async def resume(live: LiveRoom) -> None:
    """Whoever is to move has the time that they had left."""
    await live.change(lambda room: replace(room, pause=None))
