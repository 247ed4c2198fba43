"""The outbox of `aggie.rooms.push.service` in SQL, and the key that its notices are signed with."""

import math
from collections.abc import Callable, Collection, Sequence

from sqlalchemy import Connection, Executable, bindparam, delete, insert, select, update

from aggie.platform.stored import OwedNotice
from aggie.rooms.push.service import Notice
from aggie.storage.sql.schema import notices
from aggie.storage.sql.server_keys import server_key
from aggie.storage.sql.worker import BatchWorker

_DUE = (
    select(notices)
    .where(notices.c.due_at <= bindparam("now"), notices.c.held_until <= bindparam("now"))
    .order_by(notices.c.due_at)
    .limit(bindparam("most"))
)
_PUSH_KEY = "vapid"


def _locked(connection: Connection, table_id: str, subscription: str) -> Notice | None:
    query = select(notices).filter_by(table_id=table_id, subscription=subscription).with_for_update()
    return next(map(Notice._make, connection.execute(query).all()), None)


def _rewrite(connection: Connection, notice: Notice) -> None:
    connection.execute(update(notices).filter_by(**_as_held(notice)), notice._asdict())


def _is_of_the_same_wait(one: Notice | OwedNotice, other: Notice) -> bool:
    return (one.seat, one.moved_at) == (other.seat, other.moved_at)


def owe(connection: Connection, table_id: str, owed: Sequence[OwedNotice]) -> None:
    """An earlier notice's hold stays, because a service that asked for a wait meant the next one too."""
    for one in owed:
        notice = Notice(table_id, one.subscription, one.seat, one.moved_at, one.due_at, is_news=one.is_news)
        earlier = _locked(connection, table_id, one.subscription)
        if earlier is None:
            connection.execute(insert(notices), notice._asdict())
            continue
        is_still_to_be_told = earlier.is_news and _is_of_the_same_wait(one, earlier)
        kept = earlier if is_still_to_be_told else notice._replace(held_until=earlier.held_until)
        _rewrite(connection, kept._replace(is_showing=earlier.is_showing and not one.has_acted))


def _as_held(notice: Notice) -> dict[str, object]:
    return {"table_id": notice.table_id, "subscription": notice.subscription, "held_until": notice.held_until}


class SqlOutbox:
    def __init__(self, reader: BatchWorker, writer: BatchWorker) -> None:
        self._reader = reader
        self._writer = writer

    async def _write(self, *statements: Executable) -> int:
        return await self._writer.run(
            lambda connection: sum(connection.execute(one).rowcount for one in statements)
        )

    async def due(self, now: float, most: int) -> list[Notice]:
        rows = await self._reader.run(
            lambda connection: connection.execute(_DUE, {"now": now, "most": most}).all()
        )
        return [Notice(*row) for row in rows]

    async def hold(self, notice: Notice, until: float, attempts: int) -> Notice | None:
        # A notice that another server has just sent is free again, so a free one must be just as it was read.
        expected = _as_held(notice) if notice.held_until else notice._asdict()
        holding = update(notices).filter_by(**expected).values(held_until=until, attempts=attempts)
        return notice._replace(held_until=until, attempts=attempts) if await self._write(holding) else None

    async def settle(self, notice: Notice, *, is_showing: bool, remind_at: float | None = None) -> None:
        def write(connection: Connection) -> None:
            stored = _locked(connection, notice.table_id, notice.subscription)
            if stored is None or stored.held_until != notice.held_until:
                return
            left = stored._replace(held_until=0, is_showing=is_showing)
            if _is_of_the_same_wait(stored, notice) and (notice.is_news or stored.due_at == notice.due_at):
                left = left._replace(is_news=False, due_at=remind_at or math.inf, attempts=0)
            if left.due_at == math.inf and not left.is_showing:
                connection.execute(delete(notices).filter_by(**_as_held(notice)))
            else:
                connection.execute(update(notices).filter_by(**_as_held(notice)), left._asdict())

        await self._writer.run(write)

    async def put_off(self, table_id: str, subscriptions: Collection[str], now: float) -> None:
        await self._edit_news(
            table_id, subscriptions, lambda news: news._replace(due_at=max(news.due_at, now))
        )

    async def dismiss(self, table_id: str, subscriptions: Collection[str]) -> None:
        await self._edit_news(table_id, subscriptions, lambda news: news._replace(is_news=False))

    async def _edit_news(
        self, table_id: str, subscriptions: Collection[str], edit: Callable[[Notice], Notice]
    ) -> None:
        def write(connection: Connection) -> None:
            for subscription in subscriptions:
                if (notice := _locked(connection, table_id, subscription)) and notice.is_news:
                    _rewrite(connection, edit(notice))

        await self._writer.run(write)

    async def push_key(self, make: Callable[[], str]) -> str:
        return await server_key(self._reader, self._writer, _PUSH_KEY, make)
