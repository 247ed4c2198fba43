"""Run database work off the event loop. Work that arrives together shares one commit and one disk flush."""

import asyncio
import json
import logging
import sqlite3
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError

from aggie.platform.errors import ConflictError, UnavailableError, damage, unavailable
from aggie.storage.sql.failures import cause_of, is_damage

T = TypeVar("T")
Row = Mapping[str, object]
Finish = Callable[[Connection, set[str], list[Row]], None]

_TIMEOUT_SECONDS = 8
# PostgreSQL's deadlock and lock timeout. Each concerns one row, so the rest of a batch can succeed.
_ROW_IS_LOCKED = ("40P01", "55P03")

_log = logging.getLogger(__name__)


class _Job(NamedTuple):
    work: Callable[[Connection], Any]
    room_id: str
    events: Sequence[Row]
    answer: asyncio.Future[Any]


def database_thread() -> Executor:
    return ThreadPoolExecutor(1, thread_name_prefix="database")


class BatchWorker:
    """`finish` runs at the end of each transaction, with the rooms that it was about and all its jobs' events."""

    def __init__(self, engine: Engine, executor: Executor, finish: Finish | None = None) -> None:
        self._engine = engine
        self._executor = executor
        self._finish = finish
        self._connection: Connection | None = None
        self._waiting: list[_Job] = []
        self._draining: asyncio.Task[None] | None = None
        self._is_failing = False

    async def run(self, work: Callable[[Connection], T], room_id: str = "", events: Sequence[Row] = ()) -> T:
        """`work` is run again by itself if its batch fails, so it must touch nothing but the connection."""
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Job(work, room_id, events, answer))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                return await answer
        except TimeoutError:
            raise self._failure(f"no answer in {_TIMEOUT_SECONDS} seconds") from None

    def close(self) -> None:
        self._executor.shutdown()
        if self._connection:
            self._connection.close()

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            # Every server takes its locks in one order, so that two batches do not wait for each other.
            batch = sorted(
                (job for job in self._waiting if not job.answer.done()), key=lambda job: job.room_id
            )
            self._waiting = []
            outcomes = await loop.run_in_executor(self._executor, self._commit, batch) if batch else []
            for job, outcome in zip(batch, outcomes, strict=True):
                if job.answer.done():
                    continue
                if isinstance(outcome, Exception):
                    job.answer.set_exception(outcome)
                else:
                    job.answer.set_result(outcome)

    def _commit(self, batch: Sequence[_Job], *, may_reconnect: bool = True) -> list[Any]:
        is_committing = False
        try:
            connection = self._connection = self._connection or self._engine.connect()
            with connection.begin():
                outcomes = [job.work(connection) for job in batch]
                if self._finish:
                    room_ids = {job.room_id for job in batch if job.room_id}
                    self._finish(connection, room_ids, [event for job in batch for event in job.events])
                is_committing = True
        except IntegrityError:
            failure: Exception = ConflictError("conflict", "Something else changed this first. Try again.")
        except (DBAPIError, sqlite3.Error) as error:
            self._recover()
            # A connection that died while idle shows it at its first use, when nothing can have been written.
            if getattr(error, "connection_invalidated", False) and not is_committing and may_reconnect:
                return self._commit(batch, may_reconnect=False)
            cause = cause_of(error, self._engine.url)
            if is_damage(error):
                failure = damage(cause)
            elif getattr(error.__cause__, "sqlstate", None) in _ROW_IS_LOCKED:
                failure = self._failure(cause) if len(batch) == 1 else error
            else:
                return [self._failure(cause) for _ in batch]
        except (json.JSONDecodeError, UnicodeDecodeError):
            failure = damage("something in it is no longer JSON")
        except Exception as error:
            failure = error
        else:
            if self._is_failing:
                self._is_failing = False
                _log.warning("The database is working again.")
            return outcomes
        return [failure] if len(batch) == 1 else [self._commit([job])[0] for job in batch]

    def _recover(self) -> None:
        """SQLAlchemy leaves a transaction open if its commit fails, and forgets AUTOCOMMIT if it reconnects."""
        if self._connection and self._connection.invalidated:
            self._connection.close()
            self._connection = None
        elif self._connection:
            with suppress(Exception):
                self._connection.connection.rollback()

    def _failure(self, cause: str) -> UnavailableError:
        if not self._is_failing:
            self._is_failing = True
            _log.error("The database cannot be used: %s.", cause)
        return unavailable()
