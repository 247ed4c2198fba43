"""Open a database and bring its schema up to date."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, insert, inspect, select

from aggie.core.errors import InvalidInputError
from aggie.core.writing import DATABASE_SIDE_FILES, OWNER_ONLY
from aggie.storage.sql import postgres_locks
from aggie.storage.sql.address import file_of, name_of, unusable
from aggie.storage.sql.failures import explaining
from aggie.storage.sql.schema import REVISION, metadata, revisions

_LOCK_SECONDS = 2
_POSTGRES_CONNECTION = {
    "application_name": postgres_locks.APPLICATION,
    "client_encoding": "utf8",
    "connect_timeout": 3,
    "keepalives_idle": 10,
    "keepalives_interval": 3,
    "keepalives_count": 3,
    "tcp_user_timeout": 15_000,
}


def open_engine(url: URL) -> Engine:
    """For a server, inside `sole_server`: it upgrades. An SQLite file is made if need be."""
    if path := file_of(url):
        _make_file(path)
    engine = engine_for(url)
    with explaining("open", url):
        _migrate(engine)
        if path:
            # These change the file, so they wait until it is known to be ours.
            _make_private(path.resolve())
            with closing(engine.raw_connection()) as connection:
                connection.cursor().execute("PRAGMA journal_mode = WAL")
    return engine


def engine_for(url: URL) -> Engine:
    """Parameters hold dice secrets, so they stay out of error messages and logs."""
    if file_of(url):
        engine = create_engine(url, hide_parameters=True, connect_args={"timeout": _LOCK_SECONDS})
        event.listen(engine, "connect", _configure_sqlite)
        event.listen(engine, "begin", _begin_sqlite)
    else:
        defaults = {name: value for name, value in _POSTGRES_CONNECTION.items() if name not in url.query}
        engine = create_engine(url, hide_parameters=True, connect_args=defaults)
        event.listen(engine, "connect", _configure_postgres)
    return engine


def reading(engine: Engine) -> Engine:
    """For single statements, which need no transaction and wait for no writer."""
    if file_of(engine.url):
        return engine.execution_options(only_reads=True)
    return engine.execution_options(isolation_level="AUTOCOMMIT")


@contextmanager
def sole_server(url: URL, *, is_upgrading: bool = False) -> Iterator[None]:
    """Servers on one SQLite file could not wake each other. The system lifts this lock if its holder dies."""
    path = file_of(url)
    if path is None:
        yield
        return
    _make_file(path)
    _require_writable(path.resolve())
    lock_file = Path(f"{path.resolve()}.lock")
    _make_file(lock_file)
    with ExitStack() as held:
        with explaining("lock", url):
            lock = held.enter_context(closing(sqlite3.connect(lock_file, timeout=1, isolation_level=None)))
            is_ours = _take(lock)
        if not is_ours:
            raise _earlier_release_is_serving(url) if is_upgrading else _another_is_serving(path)
        yield


def _take(lock: sqlite3.Connection) -> bool:
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname != "SQLITE_BUSY":
            raise
        return False
    return True


def upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "aggie.storage.sql:migrations")
    try:
        command.upgrade(config, "head")
    except CommandError:
        raise newer_database() from None


def create_schema(connection: Connection) -> None:
    metadata.create_all(connection, checkfirst=False)
    revisions.create(connection)
    connection.execute(insert(revisions), {"version_num": REVISION})


def newer_database() -> InvalidInputError:
    message = "A newer Aggie wrote this database, so it has been left as it is. Upgrade Aggie to open it."
    return InvalidInputError("newer_database", message)


def _another_is_serving(path: Path) -> InvalidInputError:
    advice = "Stop it first. Several servers can share a PostgreSQL database, but not an SQLite file."
    return InvalidInputError("database_in_use", f"Another Aggie is serving {path}. {advice}")


def _earlier_release_is_serving(url: URL) -> InvalidInputError:
    return InvalidInputError(
        "database_in_use",
        f"An earlier release of Aggie is using {name_of(url)}, so it has been left as it is. Stop that one first.",
    )


def _make_file(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(OWNER_ONLY)
    except OSError as error:
        raise unusable(f"Cannot keep games in {path.parent}: {error.strerror}.") from None


def _make_private(path: Path) -> None:
    """It holds dice secrets, and a copy may have been made for all to read. New side files take its mode."""
    for file in (path, *_side_files(path)):
        # Most side files are not there, and not every disk has modes.
        with suppress(OSError):
            file.chmod(OWNER_ONLY)


def _side_files(path: Path) -> list[Path]:
    return [path.with_name(path.name + ending) for ending in DATABASE_SIDE_FILES]


def _require_writable(path: Path) -> None:
    """SQLite would open it all the same, and then refuse every move."""
    needed = (path, *_side_files(path), path.parent)
    barred = [str(one) for one in needed if one.exists() and not os.access(one, os.W_OK)]
    if barred:
        raise unusable(f"Cannot save games, because this user may not write to {' or '.join(barred)}.")


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # The driver's own transactions leave out schema changes, so `_begin_sqlite` takes over.
    connection.isolation_level = None
    # FULL makes an answered action survive a power cut, and not only a crash. On macOS that takes fullfsync too.
    for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON", "secure_delete = FAST"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    if not connection.get_execution_options().get("only_reads"):
        connection.connection.cursor().execute("BEGIN IMMEDIATE")


def _configure_postgres(connection: Any, _record: object) -> None:
    """A server that freezes in the middle of a write must not hold the others up for long."""
    connection.execute(
        f"SET lock_timeout = '{_LOCK_SECONDS}s'; SET idle_in_transaction_session_timeout = '30s'"
    )
    connection.execute(postgres_locks.DECLARE_REVISION)
    connection.commit()


def _migrate(engine: Engine) -> None:
    """Alembic takes a quarter of the start-up time to load, so it is loaded only for an older database."""
    with engine.begin() as connection:
        if not file_of(engine.url):
            if connection.exec_driver_sql("SHOW transaction_read_only").scalar() == "on":
                raise unusable(f"Cannot save games, because {name_of(engine.url)} is read-only.")
            postgres_locks.wait_for_turn(connection)
        if not inspect(connection).has_table(revisions.name):
            create_schema(connection)
        elif connection.scalar(select(revisions)) != REVISION:
            if not file_of(engine.url) and postgres_locks.is_an_earlier_release_connected(connection):
                raise _earlier_release_is_serving(engine.url)
            upgrade(connection)
