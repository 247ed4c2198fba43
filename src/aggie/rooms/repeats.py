"""Changes to a room that happen once, however often they are asked for."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from aggie.rooms.access import Answered
from aggie.rooms.live_room import LiveRoom
from aggie.rooms.room import Room, key_from, new_key

_MOST_REMEMBERED = 50


async def change_once(
    live: LiveRoom, request_id: str | None, request: Sequence[str], edit: Callable[[Room, str], Room]
) -> str:
    """Hand `edit` a new key, and give that key. A repeat of the `request` and its id is only given the key."""
    asked = (*request, request_id or new_key())
    fresh = Answered(request=key_from(*asked), salt=new_key())
    salt = fresh["salt"]

    def changed(room: Room) -> Room:
        nonlocal salt
        for earlier in room.access.answered:
            if earlier["request"] == fresh["request"]:
                salt = earlier["salt"]
                return room
        room = edit(room, key_from(salt, *asked))
        if request_id is None:
            return room
        answered = [*room.access.answered, fresh][-_MOST_REMEMBERED:]
        return replace(room, access=replace(room.access, answered=answered))

    await live.change(changed)
    return key_from(salt, *asked)
