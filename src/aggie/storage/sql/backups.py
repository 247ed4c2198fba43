"""A backup is an SQLite file, whichever database it was made from."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sqlalchemy import URL, Connection, delete, func, select, update

from aggie.core.errors import InvalidInputError
from aggie.core.writing import draft_of, naming_the_failure
from aggie.records.fair_dice import new_secret
from aggie.storage.sql.address import file_of, file_url, name_of, unusable
from aggie.storage.sql.copies import copy_rows, engine_on, snapshot, temporary_copy, upgraded
from aggie.storage.sql.engine import create_schema, open_engine, sole_server
from aggie.storage.sql.failures import explaining, explaining_a_copy, is_damage
from aggie.storage.sql.mending import Finding, mend
from aggie.storage.sql.reading import disposing, engine_to_read, has_our_tables, require_known
from aggie.storage.sql.salvage import Loss, copy_padded, full_length, salvage
from aggie.storage.sql.schema import revisions, rooms, server_keys, tables

_LOSSES = {
    "rooms": "its settings and invitation are lost",
    "tables": "{rows} of its games cannot be saved at all",
    "events": "{rows} entries of a game are lost",
    "chat": "{rows} of its chat messages cannot be saved",
    "grants": "{rows} of its keys cannot be saved, so `aggie rooms --recover {room_id}` may be needed to get back in",
}


class Inspection(NamedTuple):
    """`games` counts those that can be saved. Broken pages need not hold anything that is missed."""

    games: int
    findings: list[Finding]
    has_broken_pages: bool

    @property
    def is_sound(self) -> bool:
        return not self.findings and not self.has_broken_pages


def back_up(url: URL, out: Path) -> Inspection:
    """One moment of a database that may be in use. Of a damaged one, all that can be saved."""
    _require_new(out)
    with draft_of(out, is_private=True) as draft:
        with explaining_a_copy(url, str(out), draft.parent), closing(sqlite3.connect(draft)) as copy:
            inspection = _whole_copy(url, copy, draft.parent)
        _require_new(out)
    return inspection


def _require_new(out: Path) -> None:
    with naming_the_failure(out):
        if out.exists() or out.is_symlink():
            raise FileExistsError(0, "it exists already, and a backup never replaces a file")


def check(url: URL) -> Inspection:
    with temporary_copy(url) as copy:
        return _whole_copy(url, copy, None)


def restore(backup: Path, url: URL) -> int:
    """Into an empty database, all or nothing. The backup itself is not changed, even if it is of an older release."""
    with temporary_copy(file_url(backup)) as copy:
        snapshot(file_url(backup), copy)
        if not _has_sound_pages(copy):
            advice = f"`aggie check --database sqlite:///{backup} --save FILE` saves the rest to a new file."
            raise unusable(f"{backup} is damaged. {advice}")
        source = upgraded(copy)
        _look_for_rooms(url)
        with (
            sole_server(url),
            disposing(open_engine(url)) as target,
            explaining("restore to", url),
            source.connect() as old,
            target.begin() as new,
        ):
            _require_empty(new)
            new.execute(delete(server_keys))  # The rooms' subscriptions need the backup's.
            copy_rows(old, new)
            _renew_dice(new)
            return new.scalar(select(func.count()).select_from(tables)) or 0


def _look_for_rooms(url: URL) -> None:
    """Before the database is opened for writing, which would upgrade one that is then refused."""
    path = file_of(url)
    if path and not path.exists():
        return
    with engine_to_read(url) as engine:
        if has_our_tables(engine):
            with explaining("read", url), engine.connect() as connection:
                _require_empty(connection)


def _require_empty(connection: Connection) -> None:
    if connection.scalar(select(rooms.c.id).limit(1)):
        name = name_of(connection.engine.url)
        raise unusable(f"There are rooms in {name} already. Restore into an empty database.")


def _renew_dice(connection: Connection) -> None:
    """The original's games may have gone on, and shown or revealed the rolls that the same secrets would give."""
    unfinished = select(tables.c.id).where(tables.c.result.is_(None), tables.c.secret.is_not(None))
    for table_id in connection.scalars(unfinished).all():
        connection.execute(update(tables).where(tables.c.id == table_id).values(secret=new_secret()))


def _whole_copy(url: URL, copy: sqlite3.Connection, scratch: Path | None) -> Inspection:
    """Salvaging needs files, which it makes in `scratch`, or else in the system's temporary folder."""
    path = file_of(url)
    cut_short = None
    try:
        snapshot(url, copy)
    except InvalidInputError:
        if not (path and path.is_file() and full_length(path)):
            raise
        cut_short = path
    has_broken_pages = bool(cut_short) or not _has_sound_pages(copy)
    losses = _salvage(copy, cut_short, scratch) if has_broken_pages else []
    for (revision,) in copy.execute(f"SELECT version_num FROM {revisions.name}").fetchall():
        require_known(revision)
    findings = mend(copy)
    mended = {finding.room_id for finding in findings}
    untold = [one for one in losses if one.part not in ("rooms", "events") or one.room_id not in mended]
    findings += [Finding(one.room_id, _LOSSES[one.part].format(**one._asdict())) for one in untold]
    (games,) = copy.execute("SELECT count(*) FROM tables").fetchone()
    return Inspection(games, findings, has_broken_pages)


def _has_sound_pages(copy: sqlite3.Connection) -> bool:
    try:
        return bool(copy.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        return False


def _salvage(copy: sqlite3.Connection, cut_short: Path | None, scratch: Path | None) -> list[Loss]:
    """Leave in `copy` what can be read of it, or of the file that was too short to be copied."""
    with TemporaryDirectory(dir=scratch) as folder:
        broken_file = Path(folder, "broken")
        if cut_short:
            copy_padded(cut_short, broken_file)
        with closing(sqlite3.connect(broken_file)) as broken, closing(sqlite3.connect("")) as saved:
            if not cut_short:
                copy.backup(broken)
            (page_size,) = broken.execute("PRAGMA page_size").fetchone()
            saved.execute(f"PRAGMA page_size = {page_size}")
            with engine_on(saved).begin() as connection:
                create_schema(connection)
            losses = salvage(broken, saved)
            saved.backup(copy)
    return losses
