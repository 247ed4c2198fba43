"""No copy of a game gives away a roll that is still to come in another."""

import json
import re
import sqlite3
from contextlib import closing

from aggie.platform.keys import hashed
from aggie.records.hashing import sealed
from aggie.records.verify import verify
from aggie.storage.sql import backups
from aggie.storage.sql.address import file_url
from tests.api.hosting import hosted
from tests.saved_games.carrying import (
    KEY,
    browsers,
    carried,
    evening,
    opened,
    play,
    record_of,
    room_ids,
    saved,
)


async def secret_of(client, table):
    return (await client.services.platform.store.table(table)).secret


async def latest_table(client, room_id):
    return (await client.call("GET", f"/rooms/{room_id}"))["table"]


async def test_a_copy_that_is_abandoned_reveals_nothing_of_the_live_game():
    async with browsers(2) as (home, away):
        _, table, made = await evening(home)
        secret = await secret_of(home, table)
        file = await saved(home)
        assert secret.encode() not in file
        await opened(away, file)
        await away.call("POST", f"/tables/{table}/abandon", KEY)
        await play(home, table, made["tokens"].get, actions=4)
        assert await carried(away, home) == {"copied": 1}

        copy, original = await room_ids(home)
        assert copy != hashed(original)[:20]
        record = await record_of(home, await latest_table(home, copy))
        assert verify(record).state.status == "abandoned"
        assert secret not in record
        await play(home, table, made["tokens"].get)
        assert verify(await record_of(home, table)).dice_checked


async def test_a_game_that_went_away_and_came_back_has_its_own_rolls_checked():
    async with browsers(2) as (home, away):
        _, table, made = await evening(home)
        await carried(home, away)
        await play(away, table, actions=5)
        await carried(away, home)
        await play(home, table, made["tokens"].get)
        record = await record_of(home, table)
        verdict = verify(record)
        assert (verdict.dice_checked, verdict.state.drawn - verdict.state.rolls_checked) == (False, 2)
        assert await secret_of(away, table) not in record


async def test_a_secret_that_an_older_file_carried_off_is_not_rolled_with_again():
    async with browsers(2) as (home, away):
        path, table, made = await evening(home)
        secret = await secret_of(home, table)
        await carried(home, away)
        await play(away, table, actions=2)
        lines = [json.loads(line) for line in (await saved(away)).splitlines()]
        as_of_old = [
            sealed("", {**line, "secret": secret}) if line.get("table") == table else line for line in lines
        ]
        await opened(home, "\n".join(map(json.dumps, as_of_old)).encode())
        table = (await home.call("GET", path))["table"]
        assert await secret_of(home, table) != secret
        await play(home, table, made["tokens"].get)
        assert verify(await record_of(home, table)).state.status == "finished"


async def test_a_restored_game_does_not_roll_what_its_original_has_rolled_since(tmp_path):
    (tmp_path / "new").mkdir()
    async with hosted(tmp_path) as original:
        _, table, made = await evening(original)
        secret = await secret_of(original, table)
    backups.restore(tmp_path / "games.sqlite3", file_url(tmp_path / "new/games.sqlite3"))
    async with hosted(tmp_path / "new") as restored:
        await play(restored, table, made["tokens"].get)
        record = await record_of(restored, table)
    assert verify(record).state.status == "finished"
    assert secret not in record


async def test_an_upgrade_parts_the_games_that_share_a_secret(tmp_path):
    async with hosted(tmp_path) as before:
        (_, shared, made), (_, alone, _) = await evening(before), await evening(before)
        own_secret = await secret_of(before, alone)
        revealed = re.search(r'"secret": "(\w+)"', await record_of(before, made["id"]))[1]
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as database, database:
        database.execute("UPDATE tables SET secret = ? WHERE id = ?", [revealed, shared])
        database.execute("UPDATE alembic_version SET version_num = '3'")
    async with hosted(tmp_path) as after:
        assert await secret_of(after, shared) != revealed
        assert await secret_of(after, alone) == own_secret
