"""Every room and game as one text file, which a browser and a server can both open."""

import json
from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from aggie.platform.errors import DamagedError
from aggie.platform.store import EVERY_ROOM
from aggie.platform.stored import StoredTable
from aggie.platform.supplies import Platform
from aggie.records.hashing import sealed
from aggie.rooms.access.keyring import Keyring
from aggie.rooms.documents import document_of, load_room
from aggie.rooms.score import stored_tables
from aggie.saved_games.format import FORMAT, FORMAT_VERSION
from aggie.tables.log import every_event


async def saved_games(platform: Platform) -> AsyncIterator[str]:
    """The room that has lain longest comes first. No key, no invitation and no unrevealed dice secret goes in.

    The last line counts the rooms and games that are damaged in the store, and so `left_out`.
    """
    left_out = 0
    room_ids = await platform.store.rooms_of(None, EVERY_ROOM)
    yield _sealed(format=FORMAT, format_version=FORMAT_VERSION)
    for room_id in reversed(room_ids):
        try:
            room = await load_room(platform.store, room_id)
            tables = await stored_tables(platform, room_id)
        except DamagedError:
            left_out += 1
            continue
        games = []
        for table in tables:
            with suppress(DamagedError):
                games.append(await _game(platform, table))
        left_out += len(tables) - len(games)
        if room:
            document = document_of(replace(room, invitation="", access=Keyring()))
            yield _sealed(room=room_id, games=len(games), document=document)
            for game in games:
                yield game
    yield _sealed(end=True, left_out=left_out)


async def _game(platform: Platform, table: StoredTable) -> str:
    lines = [table.header, *[event.entry async for event in every_event(platform, table)]]
    due = None if table.result else await platform.store.duty_at(table.id)
    about = _sealed(
        table=table.id,
        room=table.room_id,
        number=table.number,
        seconds_left=due and round(due - platform.clock.time()),
        last_hash=lines[-1]["hash"],
    )
    return about + _as_ascii(lines)


def _sealed(**fields: object) -> str:
    return _as_ascii([sealed("", fields)])


def _as_ascii(lines: Iterable[Mapping[str, object]]) -> str:
    """So that no editor or mail program can spoil an accent."""
    return "".join(json.dumps(line) + "\n" for line in lines)
