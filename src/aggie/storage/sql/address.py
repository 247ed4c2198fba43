"""Which database is meant."""

from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from aggie.core.errors import InvalidInputError
from aggie.core.extras import require

DATABASE_FILE = "aggie.sqlite3"
_POSTGRES = "postgresql+psycopg"


def unusable(message: str) -> InvalidInputError:
    return InvalidInputError("bad_database", message)


def database_in(folder: Path) -> URL:
    return file_url(folder / DATABASE_FILE)


def file_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def read_url(address: str) -> URL:
    """The address may hold a password, so no message repeats it."""
    try:
        url = make_url(address.strip())
    except (ArgumentError, ValueError):
        url = None
    if url and url.drivername in ("postgres", "postgresql", _POSTGRES):
        require("psycopg", "postgres", "PostgreSQL")
        return url.set(drivername=_POSTGRES)
    if url and url.drivername == "sqlite" and url.database and url.database != ":memory:":
        return file_url(Path(url.database))
    raise unusable("The database must be sqlite:///path/to/file or postgresql://user@host/name.")


def file_of(url: URL) -> Path | None:
    """None for PostgreSQL."""
    return Path(url.database or "") if url.drivername == "sqlite" else None


def name_of(url: URL) -> str:
    return str(
        file_of(url) or f"the PostgreSQL database {url.database or ''} on {url.host or 'this computer'}"
    )
