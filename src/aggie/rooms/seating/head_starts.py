"""The host gives a player a head start, or takes it away."""

from aggie.platform.keys import new_id
from aggie.rooms.head_start import played_on_from
from aggie.rooms.live_room import LiveRoom
from aggie.rooms.room import Room
from aggie.rooms.seating.membership import require_player


async def set_head_start(live: LiveRoom, player: str, *, is_given: bool) -> None:
    """A table that is waiting is laid again. A game that has begun stays as it is."""

    def changed(room: Room) -> Room:
        return require_player(room, player).with_head_start(player, is_given=is_given)

    table = live.table
    is_news = changed(live.room) != live.room
    if is_news and table and table.state.status == "waiting" and live.room.seats_of(player):
        await live.start_game(changed, table.id, played_on_from(table.state.header), new_id())
    else:
        await live.change(changed)
