"""`aggie games`: move games between a server and the Aggie that runs in a browser."""

import asyncio
import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, BinaryIO

import typer

from aggie.cli.database import Data, Database, database_url
from aggie.cli.output import open_for_saved_games, progress_bar
from aggie.core.files import read_bytes
from aggie.core.text import without_controls
from aggie.platform.damage import WAY_OUT
from aggie.platform.keys import hashed, new_key
from aggie.platform.runner import InlineRunner
from aggie.saved_games.format import MAX_FILE_BYTES

if TYPE_CHECKING:
    from aggie.platform.supplies import Platform
    from aggie.saved_games.opening import Opened
    from aggie.storage.sql.store import SqlStore

app = typer.Typer(
    help="Move games between a server and the Aggie that runs in a browser.", no_args_is_help=True
)

_PROGRESS_STEPS = 1_000
_DAMAGE_LISTED = 20


@app.command("save")
def save_games(
    file: Annotated[Path, typer.Argument(help="The file to write.")],
    data: Data = None,
    database: Database = None,
    replace: Annotated[bool, typer.Option("--replace", help="Replace the file, if there is one.")] = False,
) -> None:
    """Write every room and game to a file that a browser can open. The chat is left out."""
    from aggie.storage.sql.commands import store_to_read

    url = database_url(data, database)
    with open_for_saved_games(file, replace=replace) as out, store_to_read(url) as store:
        size, left_out = asyncio.run(_write(_platform_of(store), out))
    print(f"Wrote {file}.")
    if left_out:
        print(f"Rooms or games that are damaged, and were left out: {left_out:,}. {WAY_OUT}")
    if size > MAX_FILE_BYTES:
        print(
            f"It is over {MAX_FILE_BYTES:,} bytes, and so too large to open. `aggie backup` has no such limit."
        )
    if left_out or size > MAX_FILE_BYTES:
        raise typer.Exit(1)


@app.command("open")
def open_games(
    file: Annotated[Path, typer.Argument(help="A file of saved games.")],
    data: Data = None,
    database: Database = None,
) -> None:
    """Merge a file of saved games with the games here. A server can keep running."""
    from aggie.storage.sql.commands import store_to_write

    content = read_bytes(file, MAX_FILE_BYTES)
    key = new_key()
    with store_to_write(database_url(data, database), may_be_new=True) as store:
        opened = asyncio.run(_open(_platform_of(store), content, hashed(key)))
    _report(opened, key)
    if opened["damaged"] or opened["cut_short"]:
        raise typer.Exit(1)


def _report(opened: "Opened", key: str) -> None:
    counts = {
        "Rooms added (any that were deleted here are back)": opened["added"],
        "Rooms brought up to date": opened["updated"],
        "Rooms that were here already": opened["known"],
        "Rooms that had gone on differently or were damaged here, and are now kept twice": opened["copied"],
    }
    for what, count in counts.items():
        if count:
            print(f"{what}: {count:,}.")
    for line in opened["damaged"][:_DAMAGE_LISTED]:
        print(f"Line {line:,} is damaged. Any game or room that it belongs to was left out.")
    if unlisted := opened["damaged"][_DAMAGE_LISTED:]:
        print(f"More damaged places: {len(unlisted):,}.")
    for players in opened["incomplete"][:_DAMAGE_LISTED]:
        print(f"A game is missing from the room of {without_controls(', '.join(players)) or 'the bots'}.")
    if opened["cut_short"]:
        print("The file is cut short, so games and rooms may be missing.")
    if any(counts.values()):
        print("To play in these rooms, add this to your server's address and open it. Keep it private.")
        print(f"/#claim={key}")
    else:
        print("No room was opened.")


async def _write(platform: "Platform", out: BinaryIO) -> tuple[int, int]:
    """Gives the size, and how much was left out."""
    from aggie.saved_games.saving import saved_games

    size = 0
    async for text in saved_games(platform):
        size += out.write(text.encode())
    return size, json.loads(text)["left_out"]


async def _open(platform: "Platform", content: bytes, key_hash: str) -> "Opened":
    from aggie.saved_games.opening import open_saved_games

    shown = 0
    with progress_bar("Opening", _PROGRESS_STEPS) as advance:
        async for line in open_saved_games(platform, content, key_hash):
            if "result" in line:
                opened = line["result"]
            else:
                done = round(line["progress"] * _PROGRESS_STEPS)
                advance(done - shown)
                shown = done
    return opened


def _platform_of(store: "SqlStore") -> "Platform":
    from aggie.platform.supplies import Platform
    from aggie.platform.system_clock import SystemClock

    return Platform(store, SystemClock(), InlineRunner())
