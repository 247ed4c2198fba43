"""The host gives a player a head start, or takes it away."""

from aggie.rooms.live_room import LiveRoom
from aggie.rooms.room import Room
from aggie.rooms.seating.membership import require_player
from aggie.rooms.seating.reseating import lay_again


async def set_head_start(live: LiveRoom, player: str, *, is_given: bool) -> None:
    """A table that is waiting is laid again. A game that has begun stays as it is."""

    def changed(room: Room) -> Room:
        return require_player(room, player).with_head_start(player, is_given=is_given)

    table = live.table
    is_news = changed(live.room) != live.room
    if is_news and table and table.state.status == "waiting" and live.room.seats_of(player):
        await lay_again(live, changed)
    else:
        await live.change(changed)
