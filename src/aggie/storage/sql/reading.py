"""Look at a database without writing to it or beside it, so also on a full or read-only disk."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

from sqlalchemy import URL, Engine, create_engine, event, inspect, select

from aggie.storage.sql.address import file_of, name_of, unusable
from aggie.storage.sql.engine import engine_for, newer_database
from aggie.storage.sql.failures import explaining, explaining_a_copy, is_of_the_system
from aggie.storage.sql.schema import REVISION, revisions, rooms, tables

_KNOWN_REVISIONS = [str(number) for number in range(1, int(REVISION) + 1)]


@contextmanager
def engine_to_read(url: URL) -> Iterator[Engine]:
    path = file_of(url)
    if path is None:
        with disposing(engine_for(url)) as engine:
            event.listen(engine, "connect", _forbid_writing)
            yield engine
        return
    if not path.is_file():
        raise unusable(f"There is no database at {path}.")
    with (
        _address_to_read(url, path.resolve()) as address,
        disposing(create_engine(url, hide_parameters=True, creator=lambda: _connect(address))) as engine,
    ):
        yield engine


def has_our_tables(engine: Engine) -> bool:
    with explaining("read", engine.url):
        return {revisions.name, rooms.name, tables.name} <= set(inspect(engine).get_table_names())


def require_our_tables(engine: Engine) -> None:
    """Refuse a mistyped address, which opening would turn into a new and empty database."""
    if not has_our_tables(engine):
        raise unusable(f"Aggie has kept no games in {name_of(engine.url)}.")


def revision_of(engine: Engine) -> str:
    """A later release's is refused."""
    require_our_tables(engine)
    with explaining("read", engine.url), engine.connect() as connection:
        revision = str(connection.scalar(select(revisions)))
    require_known(revision)
    return revision


def require_known(revision: str) -> None:
    if revision not in _KNOWN_REVISIONS:
        raise newer_database()


@contextmanager
def disposing(engine: Engine) -> Iterator[Engine]:
    try:
        yield engine
    finally:
        engine.dispose()


def _forbid_writing(connection: Any, _record: object) -> None:
    connection.execute("SET default_transaction_read_only = on")
    connection.commit()


def _uri(path: Path) -> str:
    """`Path.as_uri` would name the host of a network drive, which SQLite refuses."""
    return f"file:{quote(os.fsencode(path))}"


def _connect(address: str) -> sqlite3.Connection:
    return sqlite3.connect(address, uri=True, check_same_thread=False)


@contextmanager
def _address_to_read(url: URL, path: Path) -> Iterator[str]:
    """A log lies beside the file while a server runs, and after one was killed. See sqlite.org/wal.html."""
    logs = [log for log in (Path(f"{path}-wal"), Path(f"{path}-journal")) if log.exists()]
    if barred := [str(file) for file in (path, *logs) if file.exists() and not os.access(file, os.R_OK)]:
        raise unusable(f"This user may not read {' or '.join(barred)}.")
    shared = f"{_uri(path)}?mode=ro"
    if logs and _can_open(shared):
        yield shared
    elif any(log.stat().st_size for log in logs):
        # SQLite must write beside this log to read it, so it is given a copy.
        with TemporaryDirectory() as folder:
            with explaining_a_copy(url, f"a copy of {path} in {folder}", Path(folder)):
                for file in (path, *logs):
                    shutil.copyfile(file, Path(folder, file.name))
            yield _uri(Path(folder, path.name))
    else:
        # Any other way of opening it would make side files. This way takes no lock.
        changed_at = path.stat().st_mtime_ns
        yield f"{_uri(path)}?immutable=1"
        if path.stat().st_mtime_ns != changed_at:
            raise unusable(f"Another program changed {path} while it was being read. Try again.")


def _can_open(address: str) -> bool:
    try:
        with closing(_connect(address)) as connection:
            connection.execute("PRAGMA schema_version")
    except sqlite3.DatabaseError as error:
        # Damage, or another program's lock, is told by whoever reads on.
        return not is_of_the_system(error)
    return True
