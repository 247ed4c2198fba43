"""Start-up, opening a room and an action: on a nearly empty store, and then with 100,000 finished games in it."""

import argparse
import asyncio
import secrets
import statistics
import tempfile
import time
from collections.abc import Awaitable
from functools import partial

from load import Http, Table
from processes import aggie_on, running
from sqlalchemy import Connection, insert, select, text, true

from aggie.storage.sql.address import read_url
from aggie.storage.sql.engine import open_engine
from aggie.storage.sql.schema import events, grants, rooms, tables

GAMES_A_ROOM = 10
ROOMS_MEASURED = 60
ALL_ROOMS = 10_000
ROOMS_AT_A_TIME = 500
STARTS = 5
SHORT_GAME = {"players": 2, "marbles": 2, "side": 3, "tip": 3, "start_on": [1, 2, 3, 4, 5, 6]}


async def model_game(port: int) -> str:
    """The shortest of a few games, since every one of its entries is to be stored 100,000 times."""
    http = await Http.open(port)
    lengths = {}
    plan = {"game": "marbles", "rules": SHORT_GAME, "seats": {seat: {"bot": "medium"} for seat in "ac"}}
    for _ in range(20):
        made = await http.call("POST", "/api/tables", plan)
        view = await http.call("GET", f"/api/tables/{made['id']}")
        while not view["winners"]:
            view = await http.call("GET", f"/api/tables/{made['id']}")
        lengths[made["id"]] = view["version"]
    print(f"Each stored game has {min(lengths.values())} entries.", flush=True)
    return str(min(lengths, key=lengths.__getitem__))


def copy_rooms(connection: Connection, model: str, count: int) -> list[str]:
    table = connection.execute(select(tables).where(tables.c.id == model)).one()._asdict()
    room = connection.execute(select(rooms).where(rooms.c.id == table["room_id"])).one()._asdict()
    ids = [secrets.token_hex(10) for _ in range(count)]
    connection.execute(insert(rooms), [{**room, "id": one} for one in ids])
    keys = [
        {"room_id": one, "key_hash": secrets.token_hex(32), "role": "host", "handover": False} for one in ids
    ]
    connection.execute(insert(grants), keys)
    games = [(one, number) for one in ids for number in range(GAMES_A_ROOM)]
    connection.execute(
        insert(tables),
        [{**table, "id": secrets.token_hex(10), "room_id": one, "number": n} for one, n in games],
    )
    copies = (
        select(tables.c.id, events.c.version, events.c.action_id, events.c.entry, events.c.detail)
        .join_from(tables, events, true())
        .where(tables.c.room_id.in_(ids), events.c.table_id == model)
        .order_by(tables.c.id, events.c.version)
    )
    connection.execute(insert(events).from_select(events.columns.keys(), copies))
    return ids


def fill(database: str, model: str, count: int) -> list[str]:
    engine = open_engine(read_url(database))
    ids = list[str]()
    while len(ids) < count:
        with engine.begin() as connection:
            ids += copy_rooms(connection, model, min(ROOMS_AT_A_TIME, count - len(ids)))
    if engine.dialect.name == "postgresql":
        # As autovacuum would have done already, in a store that grew slowly.
        with engine.execution_options(isolation_level="AUTOCOMMIT").connect() as connection:
            connection.execute(text("VACUUM ANALYZE"))
    engine.dispose()
    return ids


async def milliseconds(request: Awaitable[object]) -> float:
    started = time.perf_counter()
    await request
    return 1000 * (time.perf_counter() - started)


async def requests(port: int, room_ids: list[str]) -> dict[str, float]:
    http = await Http.open(port)
    new_table = partial(Table.open, port, {"players": 4})
    opening = [await milliseconds(http.call("GET", f"/api/rooms/{room_id}")) for room_id in room_ids]
    making = [await milliseconds(new_table()) for _ in room_ids]
    table = await new_table()
    acting = [await milliseconds(table.act()) for _ in range(200)]
    times = {"opening a stored room": opening, "making a room": making, "an action": acting}
    return {name: statistics.median(taken) for name, taken in times.items()}


def measure(database: str, room_ids: list[str]) -> dict[str, float]:
    starts = []
    for _ in range(STARTS):
        with running(aggie_on(database)) as server:
            starts.append(1000 * server.seconds_to_ready)
    with running(aggie_on(database)) as server:
        return {"start-up": statistics.median(starts), **asyncio.run(requests(server.port, room_ids))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--database", help="an empty PostgreSQL database to fill, in place of a new SQLite file"
    )
    with tempfile.TemporaryDirectory() as folder:
        database = parser.parse_args().database or f"sqlite:///{folder}/games"
        with running(aggie_on(database)) as server:
            model = asyncio.run(model_game(server.port))
        small = measure(database, fill(database, model, ROOMS_MEASURED))
        large = measure(database, fill(database, model, ALL_ROOMS)[:: ALL_ROOMS // ROOMS_MEASURED])
    for name, before in small.items():
        print(f"{name}: {before:.1f} ms, then {large[name]:.1f} ms: {large[name] / before:.2f} times")


if __name__ == "__main__":
    main()
