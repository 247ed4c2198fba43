"""Say why a database could not be used. SQLite itself says little more than "disk I/O error"."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError

from aggie.platform.damage import WAY_OUT
from aggie.storage.sql.address import file_of, name_of, unusable

_POSTGRES_DAMAGE = ("XX001", "XX002")
_OF_THE_SYSTEM = ("SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_FULL")
_OF_WRITING = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_FSYNC", "SQLITE_IOERR_TRUNCATE")
_OF_READING = ("SQLITE_IOERR_READ", "SQLITE_IOERR_SHORT_READ", "SQLITE_IOERR_CORRUPTFS")
_TRIAL_BYTES = 2**16


@contextmanager
def explaining(deed: str, url: URL) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        way_out = f" {WAY_OUT}" if is_damage(error) else ""
        raise unusable(f"Cannot {deed} {name_of(url)}: {cause_of(error, url)}.{way_out}") from None


@contextmanager
def explaining_a_copy(url: URL, name: str, folder: Path | None) -> Iterator[None]:
    """The database is only read, so whatever cannot be written is the copy, which is made in `folder`.

    None is the system's temporary folder.
    """
    with explaining("copy", url):
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            if _code_of(error) not in _OF_WRITING:
                raise
            original = file_of(url)
            size = original.stat().st_size if original else 0
            raise unusable(f"Cannot write {name}: {_why_unwritable(error, folder, size)}.") from None
        except OSError as error:
            raise unusable(f"Cannot write {name}: {error.strerror}.") from None


def cause_of(error: Exception, url: URL) -> str:
    path = file_of(url)
    if path and is_of_the_system(error):
        return _what_the_system_says(error, path.resolve())
    # Later lines of PostgreSQL's messages can quote a row, and so can the end of one of SQLite's.
    first_line = str(getattr(error, "orig", error)).strip().partition("\n")[0]
    return first_line.partition(" with text ")[0].rstrip(".")


def is_damage(error: Exception) -> bool:
    original = getattr(error, "orig", error)
    is_corrupt = _code_of(error).startswith("SQLITE_CORRUPT")
    # Python's driver gives no code for text that is not UTF-8.
    is_not_text = str(original).startswith("Could not decode to UTF-8")
    return is_corrupt or is_not_text or getattr(original, "sqlstate", None) in _POSTGRES_DAMAGE


def is_of_the_system(error: Exception) -> bool:
    """The system would not let SQLite open, read or write a file."""
    return _code_of(error).startswith(_OF_THE_SYSTEM)


def _code_of(error: Exception) -> str:
    return getattr(getattr(error, "orig", error), "sqlite_errorname", "")


def _what_the_system_says(error: Exception, path: Path) -> str:
    """The file itself is not opened, since closing it would lift this process's locks on it."""
    if _code_of(error) in _OF_READING:
        return "the disk could not read it"
    if not path.is_file():
        return _why_unwritable(error, path.parent, 0)
    if not os.access(path, os.R_OK):
        return "this user may not read it"
    return _why_unwritable(error, path.parent, path.stat().st_size)


def _why_unwritable(error: Exception, folder: Path | None, size: int) -> str:
    """SQLite does not pass the system's reason on, so we try to make a file grow beyond `size` ourselves."""
    if _code_of(error) == "SQLITE_FULL":
        return "No space left on device"
    try:
        with TemporaryFile(dir=folder) as trial:
            trial.seek(size)
            trial.write(bytes(_TRIAL_BYTES))
    except OSError as refusal:
        return str(refusal.strerror)
    return f"{getattr(error, 'orig', error)} ({_code_of(error)})"
