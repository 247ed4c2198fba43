"""A room, to and from a store."""

from aggie.platform.errors import damage
from aggie.platform.store import Store
from aggie.platform.stored import StoredRoom
from aggie.rooms.room import Room


async def load_room(store: Store, room_id: str) -> Room | None:
    stored = await store.room(room_id)
    try:
        return stored and Room.read(stored.id, stored.revision, stored.document, stored.grants)
    except (LookupError, TypeError, ValueError):
        raise damage("its players and set-up cannot be read") from None


def as_stored(room: Room) -> StoredRoom:
    return StoredRoom(room.id, room.revision, dict(room.document()), room.grants)
