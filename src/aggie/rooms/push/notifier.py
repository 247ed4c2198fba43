"""Send the notices that tables owe. Any server may send any, and the one that holds it first does."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from aggie.platform.errors import DamagedError, NotFoundError, UnavailableError
from aggie.rooms.access.keyring import Subscription
from aggie.rooms.live_room import LiveRoom
from aggie.rooms.push.notice_words import Kind, message_for, topic_for
from aggie.rooms.push.service import Delivery, Notice, Push
from aggie.rooms.push.subscriptions import unsubscribe
from aggie.rooms.registry import RoomRegistry
from aggie.tables.table import Table

_POLL_SECONDS = 0.5
_MOST_IN_HAND = 100
_HOLD_SECONDS = 6
_RENEWAL_SECONDS = 2
# A screen that shows the room, but that nobody has touched for so long, may have been forgotten.
_LOOKING_BELIEVED_FOR_SECONDS = 60
_SECONDS_TO_FINISH = 2
_LONGEST_WAIT_SECONDS = 3_600
_MOST_ATTEMPTS = 36
_SECONDS_AFTER_A_FAULT = 30
# Tapping it would lead nowhere.
_SECONDS_BEHIND_A_SHUT_DOOR = 10

_log = logging.getLogger(__name__)


class Notifier:
    def __init__(self, rooms: RoomRegistry, push: Push, public_url: Callable[[], str | None]) -> None:
        self._rooms = rooms
        self._clock = rooms.platform.clock
        self._push = push
        self._outbox = push.outbox
        self._public_url = public_url
        self._in_hand: dict[tuple[str, str], asyncio.Task[None]] = {}
        self._posts: set[asyncio.Task[Delivery]] = set()

    async def run(self) -> None:
        """Until it is cancelled. Then call `finish`."""
        while True:
            for notice in await self._due():
                place = (notice.table_id, notice.subscription)
                self._in_hand[place] = asyncio.create_task(self._see_to(notice))
            await self._clock.sleep(_POLL_SECONDS)

    async def finish(self) -> None:
        """Store what became of the notices in hand, or the next start would send them again."""
        await self._wait_for_those_in_hand()
        for post in self._posts:
            post.cancel()
        await self._wait_for_those_in_hand()
        for task in self._in_hand.values():
            task.cancel()

    async def _wait_for_those_in_hand(self) -> None:
        if self._in_hand:
            await asyncio.wait(self._in_hand.values(), timeout=_SECONDS_TO_FINISH)

    async def _due(self) -> list[Notice]:
        try:
            due = await self._outbox.due(self._clock.time(), _MOST_IN_HAND - len(self._in_hand))
        except (UnavailableError, DamagedError):
            return []
        return [notice for notice in due if (notice.table_id, notice.subscription) not in self._in_hand]

    async def _see_to(self, notice: Notice) -> None:
        try:
            with suppress(UnavailableError):  # It is still owed.
                try:
                    await self._send_if_wanted(notice)
                except (NotFoundError, DamagedError):
                    await self._outbox.settle(notice, is_showing=False)
        except Exception:
            _log.exception("A fault stopped a notice. It will be tried again.")
            await self._clock.sleep(_SECONDS_AFTER_A_FAULT)
        finally:
            del self._in_hand[notice.table_id, notice.subscription]

    async def _send_if_wanted(self, notice: Notice) -> None:
        live, table = await self._rooms.table(notice.table_id)
        now = self._clock.time()
        kind = _kind_of(notice, table, now)
        player = table.state.seats[notice.seat].player or ""
        everyones = {one["id"]: one for one in live.room.access.subscriptions}
        reachable = everyones if kind == "withdrawal" else live.room.access.subscriptions_of(player)
        subscription = reachable.get(notice.subscription)
        may_be_seeing_it = notice.is_news and now < notice.due_at + _LOOKING_BELIEVED_FOR_SECONDS
        if subscription is None:
            await self._outbox.settle(notice, is_showing=False)
        elif kind is None:
            remind_at = table.reminder_at if _is_current(notice, table) else None
            await self._outbox.settle(notice, is_showing=notice.is_showing, remind_at=remind_at)
        elif may_be_seeing_it and live.is_looking(player):
            await self._hold(notice, _RENEWAL_SECONDS)
        elif subscription["is_through_tunnel"] and self._public_url() is None and kind != "withdrawal":
            await self._hold(notice, _SECONDS_BEHIND_A_SHUT_DOOR)
        else:
            await self._send(live, table, notice, subscription, kind, player)

    async def _send(
        self,
        live: LiveRoom,
        table: Table,
        notice: Notice,
        subscription: Subscription,
        kind: Kind,
        player: str,
    ) -> None:
        message = message_for(kind, live.room, table, player, subscription, self._public_url())
        held = await self._hold(notice, _HOLD_SECONDS)
        if held is None:
            return
        notice, delivery = await self._post(held, subscription, message)
        if delivery.outcome == "failed" and notice.attempts < _MOST_ATTEMPTS:
            wait = max(delivery.retry_after, min(2**notice.attempts, _LONGEST_WAIT_SECONDS))
            await self._outbox.hold(notice, self._clock.time() + wait, notice.attempts + 1)
            return
        if delivery.outcome == "gone":
            await unsubscribe(live, lambda one: one["id"] == subscription["id"])
        is_showing = kind in ("turn", "reminder") and (delivery.outcome == "sent" or notice.is_showing)
        remind_at = table.reminder_at if kind == "turn" else None
        await self._outbox.settle(notice, is_showing=is_showing, remind_at=remind_at)

    async def _post(
        self, notice: Notice, subscription: Subscription, message: bytes
    ) -> tuple[Notice, Delivery]:
        """A hold is short, in case its server dies. So a slow service needs it renewed."""
        posted = asyncio.Event()
        topic = topic_for(notice.table_id, subscription)
        post = asyncio.create_task(self._push.send(subscription, message, topic, posted.set))
        self._posts.add(post)
        try:
            while not (await asyncio.wait([post], timeout=_RENEWAL_SECONDS))[0]:
                notice = await self._hold(notice, _HOLD_SECONDS) or notice
            if post.cancelled():
                return notice, Delivery("sent" if posted.is_set() else "failed")
            return notice, post.result()
        finally:
            post.cancel()
            self._posts.remove(post)

    async def _hold(self, notice: Notice, seconds: float) -> Notice | None:
        return await self._outbox.hold(notice, self._clock.time() + seconds, notice.attempts)


def _kind_of(notice: Notice, table: Table, now: float) -> Kind | None:
    """What is true by now, and worth sending."""
    if table.state.ended and notice.is_news and notice.moved_at == table.state.now_version:
        return "end"
    if not _is_current(notice, table):
        return "withdrawal" if notice.is_showing else None
    if table.reminder_at and now >= table.reminder_at:
        return "reminder"
    return "turn" if notice.is_news else None


def _is_current(notice: Notice, table: Table) -> bool:
    awaited = table.awaited
    return awaited is not None and (awaited.seat, awaited.moved_at) == (notice.seat, notice.moved_at)
