"""The devices that want to be told when it is their player's turn."""

from collections.abc import Callable
from dataclasses import replace

from aggie.platform.errors import LimitError
from aggie.rooms.access.caller import Caller
from aggie.rooms.access.keyring import Keyring, Subscription
from aggie.rooms.live_room import LiveRoom
from aggie.rooms.push.service import Outbox
from aggie.tables.table import Table

_MOST_FOR_A_KEY = 4
_MOST_IN_A_ROOM = 100


async def subscribe(live: LiveRoom, new: Subscription) -> None:
    def subscribed(access: Keyring) -> Keyring:
        players = access.roles_of(new["key_hash"])

        def is_superseded(old: Subscription) -> bool:
            # A phone that has followed its player to a tunnel's next address would otherwise be told twice.
            has_moved = (
                old["is_through_tunnel"] and new["is_through_tunnel"] and old["origin"] != new["origin"]
            )
            if has_moved and access.roles_of(old["key_hash"]) <= players:
                return True
            return (old["id"], old["key_hash"]) == (new["id"], new["key_hash"])

        kept = [old for old in access.subscriptions if not is_superseded(old)]
        others = [old for old in kept if old["key_hash"] != new["key_hash"]]
        own = [old for old in kept if old["key_hash"] == new["key_hash"]]
        if len(others) >= _MOST_IN_A_ROOM:
            raise LimitError("too_many_subscriptions", f"A room notifies {_MOST_IN_A_ROOM} devices at most.")
        return replace(access, subscriptions=others + [*own, new][-_MOST_FOR_A_KEY:])

    if new not in live.room.access.subscriptions:
        await live.change_access(subscribed)
        if live.table and live.table.reminder_at:
            await live.table.note_duty()


async def note_attention(live: LiveRoom, table: Table, caller: Caller, outbox: Outbox, now: float) -> None:
    """A turn's notice is only put off, since its player may yet leave without moving."""
    theirs = {one for player in live.roles(caller) for one in live.room.access.subscriptions_of(player)}
    await (outbox.dismiss(table.id, theirs) if table.state.ended else outbox.put_off(table.id, theirs, now))


async def unsubscribe(live: LiveRoom, is_ended: Callable[[Subscription], bool]) -> None:
    def unsubscribed(access: Keyring) -> Keyring:
        return replace(access, subscriptions=[one for one in access.subscriptions if not is_ended(one)])

    if any(map(is_ended, live.room.access.subscriptions)):
        await live.change_access(unsubscribed)
