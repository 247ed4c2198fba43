"""`aggie rooms`: list the rooms, make one, get a host back into one, or delete one."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from aggie.cli.database import Data, Database, database_url
from aggie.core.errors import InvalidInputError
from aggie.core.reading import quote
from aggie.games.registry import GAMES
from aggie.platform.damage import WAY_OUT
from aggie.platform.errors import DamagedError
from aggie.platform.keys import is_id, new_key

if TYPE_CHECKING:
    from aggie.rooms.room import Room
    from aggie.storage.sql.store import SqlStore

_ROOMS_LISTED = 100


def rooms(
    recover: Annotated[str | None, typer.Option(help="Print a link that makes you this room's host.")] = None,
    delete: Annotated[str | None, typer.Option(help="Delete this room and all its games, for good.")] = None,
    data: Data = None,
    database: Database = None,
    new: Annotated[
        bool, typer.Option("--new", help="Make a room, and print a link that makes you its host.")
    ] = False,
) -> None:
    """List the latest rooms, make one, get back into one as its host, or delete one."""
    from aggie.storage.sql.commands import store_to_read, store_to_write

    if recover and delete:
        raise typer.BadParameter("Give --recover or --delete, not both.")
    if new and (recover or delete):
        raise typer.BadParameter("Give --new by itself.")
    url = database_url(data, database)
    with store_to_write(url) if recover or new or delete else store_to_read(url) as store:
        try:
            if recover:
                asyncio.run(_recover(store, recover))
            elif new:
                asyncio.run(_make(store))
            elif delete:
                asyncio.run(_delete(store, delete))
            else:
                asyncio.run(_list(store))
        except DamagedError as error:
            raise DamagedError(error.code, f"The database is damaged: {error}. {WAY_OUT}") from None


async def _find(store: "SqlStore", room_id: str) -> "Room":
    from aggie.rooms.documents import load_room

    room = await load_room(store, room_id) if is_id(room_id) else None
    if room is None:
        raise InvalidInputError("no_room", f"There is no room {quote(room_id)}. `aggie rooms` lists them.")
    return room


async def _delete(store: "SqlStore", room_id: str) -> None:
    with suppress(DamagedError):
        await _find(store, room_id)
    await store.delete_room(room_id)
    print(f"Deleted the room {room_id}.")


async def _list(store: "SqlStore") -> None:
    from aggie.rooms.documents import load_room

    room_ids = await store.rooms_of(None, _ROOMS_LISTED)
    for room_id in room_ids:
        try:
            room = await load_room(store, room_id)
        except DamagedError:
            print(f"{room_id}  damaged")
            continue
        if room:
            name = f"  ({room.name})" if room.name else ""
            print(f"{room.id}  {room.setup.rules.game:8}  {', '.join(room.players.values())}{name}")
    if not room_ids:
        print("There are no rooms yet.")


async def _make(store: "SqlStore") -> None:
    from aggie.rooms.issuing import Issuer
    from aggie.rooms.planning import GamePlan, plan_game

    await _offer_to_host(store, plan_game(GamePlan(game=next(iter(GAMES))), None, None, Issuer()))


async def _recover(store: "SqlStore", room_id: str) -> None:
    await _offer_to_host(store, await _find(store, room_id))


async def _offer_to_host(store: "SqlStore", room: "Room") -> None:
    from aggie.rooms.access.keyring import HOST
    from aggie.rooms.documents import as_stored

    key = new_key()
    await store.save_room(
        as_stored(replace(room, access=room.access.offering(HOST, key), revision=room.revision + 1))
    )
    print(f"Add this to your server's address and open it. It works once.\n/r/{room.id}#claim={key}")
