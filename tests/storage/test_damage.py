"""A store with a zeroed page or a changed byte: the room is named, the others go on, and the rest is saved."""

import asyncio
import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from aggie.records.verify import verify
from aggie.storage.sql import backups
from aggie.storage.sql.address import database_in, file_url
from tests.api.hosting import hosted
from tests.long_games import PLAN, add_passes
from tests.released import FOLDER
from tests.serving import QUICK_MARBLES, Server, refusal, run_aggie

FILE = "games.sqlite3"
PAGE = 4_096
BOTS = {"a": {"bot": "medium"}, "c": {"bot": "medium"}}


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    """A long game between two healthy rooms, and a room whose game has been won."""
    folder = tmp_path_factory.mktemp("model")

    async def make():
        async with hosted(folder) as client:
            tables = {
                name: await client.call("POST", "/tables", **PLAN) for name in ("before", "long", "after")
            }
            tables["won"] = await client.call(
                "POST", "/tables", game="marbles", rules=QUICK_MARBLES, seats=BOTS
            )
            await client.view_when(tables["won"]["id"], lambda view: view["winners"])
            await client.call("GET", f"/rooms/{tables['won']['room']['id']}/season")
            room = tables["long"]["room"]
            await client.call("POST", f"/rooms/{room['id']}/chat", room["host_token"], text="Hello")
            return tables

    tables = asyncio.run(make())
    for name, passes in (("before", 20), ("long", 300), ("after", 20)):
        add_passes(folder / FILE, tables[name]["id"], passes)
    return folder / FILE, tables


@pytest.fixture
def tables(model, tmp_path):
    shutil.copy(model[0], tmp_path / FILE)
    return model[1]


def zero_a_page(file, _table):
    data = bytearray(file.read_bytes())
    start = data.rindex(b'{"version": 300,') // PAGE * PAGE
    data[start : start + PAGE] = bytes(PAGE)
    file.write_bytes(data)


def changing(old, new):
    def change(file, _table):
        data = file.read_bytes()
        assert data.count(old) == 1
        file.write_bytes(data.replace(old, new))

    return change


def updating(statement):
    def update(file, table):
        with closing(sqlite3.connect(file)) as store, store:
            assert store.execute(statement, {"table": table["id"], "room": table["room"]["id"]}).rowcount

    return update


DAMAGE = {
    "a zeroed page": zero_a_page,
    "no longer JSON": changing(b'{"version": 300,', b'{"version"; 300,'),
    "no longer UTF-8": changing(b'{"version": 300,', b'{"ver\xffion": 300,'),
    "another roll": changing(b'300, "kind": "roll", "roll": [2]', b'300, "kind": "roll", "roll": [3]'),
    "a lost entry": updating("DELETE FROM events WHERE table_id = :table AND version = 300"),
}


@pytest.mark.parametrize("spoil", DAMAGE.values(), ids=DAMAGE)
async def test_a_damaged_room_is_named_and_can_be_deleted_while_the_others_go_on(
    tables, tmp_path, spoil, caplog
):
    spoil(tmp_path / FILE, tables["long"])
    room = tables["long"]["room"]
    async with hosted(tmp_path) as client:
        paths = [f"/rooms/{room['id']}"]
        paths += [f"/tables/{tables[name]['id']}" for name in ("long", "before", "after")]
        by_room, by_table, *healthy = await asyncio.gather(*(client.send("GET", path) for path in paths))
        assert refusal(by_room) == refusal(by_table) == (500, "damaged")
        assert (room["id"] in by_room.text, room["id"] in by_table.text) == (True, False)
        assert [one.json()["version"] for one in healthy] == [41, 41]
        await client.act(tables["after"]["id"], tables["after"]["tokens"]["a"], 41, action="roll", roll=[6])
        answer = await client.send("DELETE", paths[0], tables["long"]["tokens"]["a"])
        assert refusal(answer) == (403, "host_only")
        await client.call("DELETE", paths[0], room["host_token"])
        assert [(await client.send("GET", path)).status_code for path in paths] == [404, 404, 200, 200]
    assert backups.check(file_url(tmp_path / FILE))[:2] == (3, [])
    assert "cannot be used" not in caplog.text


@pytest.mark.parametrize("spoil", DAMAGE.values(), ids=DAMAGE)
async def test_a_backup_names_the_damage_and_saves_the_game_up_to_it(tables, tmp_path, spoil):
    spoil(tmp_path / FILE, tables["long"])
    before = (tmp_path / FILE).read_bytes()
    (tmp_path / "saved").mkdir()
    inspection = backups.back_up(file_url(tmp_path / FILE), tmp_path / "saved" / FILE)
    assert inspection.games == 4
    assert [one.room_id for one in inspection.findings] == [tables["long"]["room"]["id"]]
    assert (tmp_path / FILE).read_bytes() == before
    assert backups.check(file_url(tmp_path / "saved" / FILE)).is_sound
    async with hosted(tmp_path / "saved") as client:
        records = {
            name: await client.send("GET", f"/tables/{one['id']}/record") for name, one in tables.items()
        }
    versions = {name: verify(record.text).state.version for name, record in records.items()}
    assert (versions["before"], versions["after"], 275 < versions["long"] < 300) == (41, 41, True)


@pytest.mark.parametrize(
    ("statement", "said", "games"),
    [
        (
            "UPDATE rooms SET document = '{\"x\": 1}' WHERE id = :room",
            "its settings and invitation are lost",
            4,
        ),
        ("DELETE FROM rooms WHERE id = :room", "its settings and invitation are lost", 4),
        ("UPDATE tables SET header = replace(header, 'red', 'rod') WHERE id = :table", "its first line", 3),
        ("UPDATE tables SET secret = 'zz' WHERE id = :table", "a damaged dice secret", 4),
        (
            "UPDATE tables SET result = replace(result, 'seats', 'sects') WHERE id = :table",
            "damaged summary",
            4,
        ),
        ("UPDATE tables SET result = replace(result, 'bot', 'bat') WHERE id = :table", "damaged summary", 4),
        (
            "UPDATE events SET detail = replace(detail, 'path', 'pxth') WHERE table_id = :table",
            "damaged summary",
            4,
        ),
        (
            "UPDATE events SET version = 999 WHERE table_id = :table AND entry LIKE '%winners%'",
            "ends there",
            4,
        ),
        ("UPDATE tables SET tally = '{' WHERE id = :table", "worked out again", 4),
        ("UPDATE events SET detail = '[' WHERE table_id = :table AND version = 3", "damaged summary", 4),
        ("DELETE FROM events WHERE table_id = :table AND version > 5", "up to entry 5, and ends there", 4),
        ("INSERT INTO chat VALUES (:room, 1, '{\"te')", "a chat message is lost", 4),
    ],
)
async def test_every_part_of_a_room_is_checked_and_what_is_saved_opens(
    tables, tmp_path, statement, said, games
):
    updating(statement)(tmp_path / FILE, tables["won"])
    (tmp_path / "saved").mkdir()
    inspection = backups.back_up(file_url(tmp_path / FILE), tmp_path / "saved" / FILE)
    ((room_id, what),) = inspection.findings
    assert (room_id, said in what, inspection.games) == (tables["won"]["room"]["id"], True, games), what
    assert backups.check(file_url(tmp_path / "saved" / FILE)).is_sound
    async with hosted(tmp_path / "saved") as client:
        assert len((await client.call("GET", f"/rooms/{room_id}"))["games"]) == games - 3


@pytest.mark.parametrize(
    ("part", "games", "said"),
    [("events", 4, ""), ("tables", 0, "1 of its games"), ("grants", 4, "--recover")],
)
def test_what_goes_with_a_tables_root_page_is_told_and_no_move_is_lost_that_way(
    tables, tmp_path, part, games, said
):
    with closing(sqlite3.connect(tmp_path / FILE)) as store:
        (root,) = store.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [part]).fetchone()
    with (tmp_path / FILE).open("r+b") as file:
        file.seek((root - 1) * PAGE)
        file.write(bytes(PAGE))
    inspection = backups.check(file_url(tmp_path / FILE))
    assert inspection.games == games
    assert [said in one.what for one in inspection.findings] == [True] * len(tables) * bool(said)


def test_a_file_that_was_cut_short_gives_up_what_it_has(tables, tmp_path):
    (tmp_path / FILE).write_bytes((tmp_path / FILE).read_bytes()[: -2 * PAGE])
    inspection = backups.back_up(file_url(tmp_path / FILE), tmp_path / "saved")
    assert (inspection.games, inspection.has_broken_pages) == (len(tables), True)
    assert backups.check(file_url(tmp_path / "saved")).is_sound


@pytest.mark.parametrize("store", sorted(FOLDER.glob("*/games.sqlite3")), ids=lambda path: path.parent.name)
def test_every_released_store_is_sound(store, tmp_path):
    assert backups.check(file_url(shutil.copy(store, tmp_path))).is_sound


def test_whichever_page_is_zeroed_there_is_a_sound_copy(tables, tmp_path):
    whole = (tmp_path / FILE).read_bytes()
    starts = range(PAGE, len(whole), PAGE)
    for start in [*starts[:22], *starts[22::9]]:
        (tmp_path / FILE).write_bytes(whole[:start] + bytes(PAGE) + whole[start + PAGE :])
        inspection = backups.back_up(file_url(tmp_path / FILE), tmp_path / str(start))
        assert backups.check(file_url(tmp_path / str(start))).is_sound
        assert not inspection.is_sound
        assert inspection.games == len(tables) or inspection.findings


@pytest.mark.lengthy
def test_the_operator_is_led_from_the_log_to_a_working_store(tables, tmp_path):
    data = tmp_path / "data"
    data.mkdir()
    file = (tmp_path / FILE).rename(database_in(data).database)
    assert run_aggie("check", "--data", data).stdout == "Nothing is damaged. Games: 4.\n"
    zero_a_page(file, None)
    room = tables["long"]["room"]["id"]
    with Server(tmp_path) as server:
        assert server.http.get(f"/r/{room}").status_code == 500
        assert json.loads(server.http.get(f"/api/rooms/{room}").text)["error"]["code"] == "damaged"
        assert f"The room {room} is damaged" in server.log.read_text()
    checked = run_aggie("check", "--data", data, "--save", tmp_path / "saved")
    assert checked.returncode == 1
    assert f"The room {room} is damaged: game 1 is whole up to" in checked.stdout
    assert "aggie check --database" in run_aggie("restore", file, "--data", tmp_path / "new").stderr
    assert run_aggie("restore", tmp_path / "saved", "--data", tmp_path / "new").stdout.endswith(": 4.\n")
    assert run_aggie("rooms", "--data", data, "--delete", room).returncode == 0
