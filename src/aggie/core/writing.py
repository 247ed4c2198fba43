"""Write a file whole or not at all, and not over anybody's games."""

import io
import os
import shutil
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO, Literal

from aggie.core.errors import InvalidInputError

Holding = Literal["a record", "saved games", "a database"]

OWNER_ONLY = 0o600
DATABASE_SIDE_FILES = ("-wal", "-shm", "-journal", ".lock")

_BYTES_LOOKED_AT = 2**16
# Saved games have records in them, so they are looked for first.
_MARKS: dict[bytes, Holding] = {
    b"SQLite format 3": "a database",
    b"CREATE TABLE alembic_version": "a database",
    b'"aggie-saved-games"': "saved games",
    b'"aggie-record"': "a record",
}


@contextmanager
def open_for_writing(
    path: Path, *, is_private: bool = False, may_replace: Collection[Holding] = ()
) -> Iterator[BinaryIO]:
    """Fail before the long work if the file cannot be written, and replace it only when the work is done."""
    with ExitStack() as stack:
        with naming_the_failure(path):
            if path.is_dir():
                raise IsADirectoryError(0, "it is a folder")
            # Something like /dev/stdout is written to, not replaced.
            is_device = path.exists() and not path.is_file()
            drafting = draft_of(path, is_private=is_private, may_replace=may_replace)
            draft = path if is_device else stack.enter_context(drafting)
            file = stack.enter_context(io.BufferedWriter(_NamedFile(draft, path)))
        yield file


@contextmanager
def draft_of(path: Path, *, is_private: bool, may_replace: Collection[Holding] = ()) -> Iterator[Path]:
    """An empty file in a private folder. It takes the place of `path` if nothing goes wrong."""
    target = Path(os.path.realpath(path))  # A link stays a link.
    with naming_the_failure(path):
        _spare_games(path, target, may_replace)
        scratch = TemporaryDirectory(dir=target.parent, prefix=".aggie-")
    with scratch as folder:
        draft = Path(folder, "draft")
        with naming_the_failure(path):
            draft.touch(OWNER_ONLY if is_private else 0o666)
        yield draft
        with naming_the_failure(path):
            _spare_games(path, target, may_replace)  # They may have come during the work.
            _flush_to_disk(draft)
            if target.exists() and not is_private:
                shutil.copymode(target, draft)
            draft.replace(target)


@contextmanager
def naming_the_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InvalidInputError("unwritable", f"Cannot write {path}: {error.strerror}.") from None


def held_in(file: Path) -> Holding | None:
    """By its content, whatever it is called. A database's side files count even before they exist."""
    databases = [Path(str(file).removesuffix(end)) for end in DATABASE_SIDE_FILES if file.name.endswith(end)]
    if any(_marked_as(database) == "a database" for database in databases):
        return "a database"
    return _marked_as(file)


def _marked_as(file: Path) -> Holding | None:
    if not file.is_file():
        return None
    with file.open("rb") as opened:
        # Without its zeros, UTF-16 reads like any other text.
        beginning = opened.read(_BYTES_LOOKED_AT).replace(b"\0", b"")
    return next((holding for mark, holding in _MARKS.items() if mark in beginning), None)


def _spare_games(path: Path, target: Path, may_replace: Collection[Holding]) -> None:
    holding = held_in(target)
    if holding and holding not in may_replace:
        raise InvalidInputError(
            "holds_games", f"{path} holds {holding}, so it has been left as it is. Choose another name."
        )


def _flush_to_disk(file: Path) -> None:
    """Otherwise a power cut could leave an empty file in the old one's place."""
    with file.open("r+b") as opened:
        os.fsync(opened.fileno())


class _NamedFile(io.FileIO):
    """Its failures name the file that was asked for, and cannot be taken for those of the work around it."""

    def __init__(self, draft: Path, path: Path) -> None:
        super().__init__(draft, "w")
        self._path = path

    def write(self, data: Any, /) -> int:
        with naming_the_failure(self._path):
            return super().write(data)
