"""A backup is an SQLite file, whichever database it was made from."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sqlalchemy import URL, Connection, Engine, delete, func, insert, inspect, select, update

from aggie.core.errors import InvalidInputError
from aggie.records.fair_dice import new_secret
from aggie.storage.address import file_of, file_url, name_of, unusable
from aggie.storage.engine import engine_for, explaining, is_damage, open_engine, reading, revisions
from aggie.storage.mending import Finding, mend
from aggie.storage.salvage import Loss, copy_padded, salvage
from aggie.storage.schema import REVISION, metadata, notices, presence, rooms, server_keys, tables

_ROWS_AT_A_TIME = 2_000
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
    try:
        if out.exists() or out.is_symlink():
            raise FileExistsError(0, "it exists already, and a backup never replaces a file")
        with TemporaryDirectory(dir=out.parent, prefix=".aggie-") as folder:
            draft = Path(folder, "backup")
            inspection = _whole_copy(url, draft)
            draft.replace(out)
    except OSError as error:
        raise unusable(f"Cannot write {out}: {error.strerror}.") from None
    return inspection


def check(url: URL) -> Inspection:
    with TemporaryDirectory() as folder:
        return _whole_copy(url, Path(folder, "copy"))


def restore(backup: Path, url: URL) -> int:
    """Into an empty database, all or nothing. The backup itself is not changed, even if it is of an older release."""
    with TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        if not _snapshot(file_url(backup), copy):
            advice = f"`aggie check --database sqlite:///{backup} --save FILE` saves the rest to a new file."
            raise unusable(f"{backup} is damaged. {advice}")
        with (
            _disposing(open_engine(file_url(copy))) as source,
            _disposing(open_engine(url)) as target,
            explaining("restore to", url),
            source.connect() as old,
            target.begin() as new,
        ):
            if new.scalar(select(rooms.c.id).limit(1)):
                raise unusable(f"There are rooms in {name_of(url)} already. Restore into an empty database.")
            new.execute(delete(server_keys))  # The rooms' subscriptions need the backup's.
            _copy_rows(old, new)
            _renew_dice(new)
            return new.scalar(select(func.count()).select_from(tables)) or 0


def _renew_dice(connection: Connection) -> None:
    """The original's games may have gone on, and shown or revealed the rolls that the same secrets would give."""
    unfinished = select(tables.c.id).where(tables.c.result.is_(None), tables.c.secret.is_not(None))
    for table_id in connection.scalars(unfinished).all():
        connection.execute(update(tables).where(tables.c.id == table_id).values(secret=new_secret()))


def require_database(url: URL) -> None:
    """Refuse a mistyped address, which opening would turn into a new and empty database."""
    if (path := file_of(url)) and not path.is_file():
        raise unusable(f"There is no database at {path}.")
    with (
        _disposing(engine_for(url)) as engine,
        explaining("read", url),
        reading(engine).connect() as connection,
    ):
        if not {revisions.name, rooms.name, tables.name} <= set(inspect(connection).get_table_names()):
            raise unusable(f"Aggie has kept no games in {name_of(url)}.")


@contextmanager
def _disposing(engine: Engine) -> Iterator[Engine]:
    try:
        yield engine
    finally:
        engine.dispose()


def _whole_copy(url: URL, draft: Path) -> Inspection:
    broken = draft.with_name("broken")
    try:
        if not _snapshot(url, draft):
            draft.replace(broken)
    except InvalidInputError:
        path = file_of(url)
        if not (path and path.is_file() and copy_padded(path, broken)):
            raise
        draft.unlink(missing_ok=True)
    has_broken_pages = broken.exists()
    with explaining("copy", url):
        losses = _salvage(broken, draft) if has_broken_pages else []
        with closing(sqlite3.connect(draft)) as copy:
            for (revision,) in copy.execute(f"SELECT version_num FROM {revisions.name}"):
                if revision not in map(str, range(int(REVISION) + 1)):
                    raise unusable(f"A newer Aggie wrote {name_of(url)}. Use that release on it.")
            findings = mend(copy)
            mended = {finding.room_id for finding in findings}
            untold = [
                one for one in losses if one.part not in ("rooms", "events") or one.room_id not in mended
            ]
            findings += [Finding(one.room_id, _LOSSES[one.part].format(**one._asdict())) for one in untold]
            (games,) = copy.execute("SELECT count(*) FROM tables").fetchone()
    return Inspection(games, findings, has_broken_pages)


def _salvage(broken: Path, draft: Path) -> list[Loss]:
    open_engine(file_url(draft)).dispose()
    with closing(sqlite3.connect(broken)) as source, closing(sqlite3.connect(draft)) as copy:
        copy.execute("PRAGMA journal_mode = DELETE")
        return salvage(source, copy)


def _snapshot(url: URL, draft: Path) -> bool:
    """Page for page, in the case of SQLite. False if some of them are broken."""
    require_database(url)
    draft.touch(mode=0o600)
    with explaining("copy", url), closing(sqlite3.connect(draft)) as copy:
        if path := file_of(url):
            with closing(sqlite3.connect(path)) as original:
                original.backup(copy)
        else:
            _snapshot_postgres(url, draft)
        copy.execute("PRAGMA journal_mode = DELETE")  # One file, with no log beside it.
        try:
            return bool(copy.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise
            return False


def _snapshot_postgres(url: URL, draft: Path) -> None:
    with _disposing(engine_for(url)) as source, _disposing(open_engine(file_url(draft))) as target:
        one_moment = source.execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)
        with one_moment.begin() as old, target.begin() as new:
            if old.scalar(select(revisions)) != REVISION:
                raise unusable(
                    f"Another release of Aggie wrote {name_of(url)}. Back it up with that release."
                )
            _copy_rows(old, new)


def _copy_rows(source: Connection, target: Connection) -> None:
    for table in metadata.sorted_tables:
        if table not in (presence, notices):
            rows = source.execute(select(table), execution_options={"yield_per": _ROWS_AT_A_TIME})
            for some in rows.mappings().partitions():
                target.execute(insert(table), [dict(row) for row in some])
