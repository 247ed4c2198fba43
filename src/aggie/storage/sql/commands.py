"""The store, as a command gets it. A server may be running on the same database, even one of an earlier release."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from sqlalchemy import URL

from aggie.storage.sql.address import file_of
from aggie.storage.sql.copies import snapshot, temporary_copy, upgraded
from aggie.storage.sql.engine import open_engine, sole_server
from aggie.storage.sql.reading import engine_to_read, has_our_tables, revision_of
from aggie.storage.sql.schema import REVISION
from aggie.storage.sql.store import SqlStore


@contextmanager
def store_to_read(url: URL) -> Iterator[SqlStore]:
    """It changes nothing. Of an earlier release's database, it is an upgraded copy."""
    with engine_to_read(url) as engine:
        if revision_of(engine) == REVISION:
            with closing(SqlStore(engine)) as store:
                yield store
            return
    with temporary_copy(url) as copy:
        snapshot(url, copy)
        with closing(SqlStore(upgraded(copy))) as store:
            yield store


@contextmanager
def store_to_write(url: URL, *, may_be_new: bool = False) -> Iterator[SqlStore]:
    """An earlier release's database is upgraded only with the lock that a server takes."""
    if _stored_revision(url, may_be_new) not in (None, REVISION):
        with sole_server(url, is_upgrading=True):
            open_engine(url).dispose()
    with closing(SqlStore(open_engine(url))) as store:
        yield store


def _stored_revision(url: URL, may_be_new: bool) -> str | None:
    path = file_of(url)
    if may_be_new and path and not path.exists():
        return None
    with engine_to_read(url) as engine:
        return None if may_be_new and not has_our_tables(engine) else revision_of(engine)
