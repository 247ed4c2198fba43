"""`aggie backup`, `aggie check` and `aggie restore`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from aggie.cli.database import Data, Database, database_url

if TYPE_CHECKING:
    from aggie.storage.sql.backups import Inspection


def backup(
    file: Annotated[Path, typer.Argument(help="A new file to write.")],
    data: Data = None,
    database: Database = None,
) -> None:
    """Copy every room and game into one file. Servers can keep running."""
    from aggie.storage.sql import backups

    _report(backups.back_up(database_url(data, database), file), file)


def check(
    save: Annotated[Path | None, typer.Option(help="Write all that can be saved to this new file.")] = None,
    data: Data = None,
    database: Database = None,
) -> None:
    """Look for damage in every room and game. Nothing is changed, and servers can keep running."""
    from aggie.storage.sql import backups

    url = database_url(data, database)
    _report(backups.back_up(url, save) if save else backups.check(url), save)


def _report(inspection: "Inspection", written: Path | None) -> None:
    games = f"{inspection.games:,}"
    if inspection.has_broken_pages:
        comfort = "" if inspection.findings else " Nothing seems to be lost."
        print(f"The database file has damaged pages.{comfort}")
    for room_id, what in inspection.findings:
        print(f"The room {room_id} is damaged: {what}.")
    if written:
        print(
            f"Wrote {written}. Games in it: {games}. Keep it private: it holds invitations and dice secrets."
        )
    if inspection.is_sound:
        if not written:
            print(f"Nothing is damaged. Games: {games}.")
        return
    if written:
        print(
            f"Keep the damaged original too. To use what was saved: aggie restore {written} --data A_NEW_FOLDER"
        )
    else:
        print(f"Games that can be saved: {games}. To save them, run this again with --save FILE")
    raise typer.Exit(1)


def restore(
    file: Annotated[Path, typer.Argument(help="A backup, or an aggie.sqlite3.")],
    data: Data = None,
    database: Database = None,
) -> None:
    """Load a backup into an empty database. This is also how to move from SQLite to PostgreSQL, or back."""
    from aggie.storage.sql import backups
    from aggie.storage.sql.address import name_of

    url = database_url(data, database)
    print(f"Games restored to {name_of(url)}: {backups.restore(file, url):,}.")
