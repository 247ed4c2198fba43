"""A file of saved games, between stores of both kinds."""

import copy
import json
import re

import pytest

from aggie.platform.keys import hashed
from aggie.records.verify import verify
from aggie.saved_games.opening import open_saved_games
from aggie.storage.key_value.values import InMemory
from tests.api.hosting import hosted, hosted_as_in_a_browser
from tests.saved_games.carrying import KEY, contents, evening, opened, play, saved
from tests.serving import Server, bearer, run_aggie


async def test_games_go_from_a_browser_to_a_server_and_back_and_play_on(tmp_path):
    async with hosted_as_in_a_browser(InMemory()) as browser, hosted(tmp_path) as server:
        path, latest, made = await evening(browser)
        file = await saved(browser)
        assert not any(
            secret.encode() in file for secret in (made["room"]["invitation"], hashed(made["tokens"]["a"]))
        )
        assert await opened(server, file) == {"added": 1}
        assert await contents(server, path) == await contents(browser, path)
        assert await opened(server, file) == {"known": 1}

        await play(server, latest, lambda _: KEY)
        assert await opened(server, file) == {"known": 1}
        assert await opened(browser, await saved(server)) == {"updated": 1}
        room, records = await contents(browser, path)
        assert (room, records) == await contents(server, path)
        assert [player["played"] for player in room["players"]] == [3, 3]
        assert [verify(record).dice_checked for record in records] == [False, True]


async def test_a_room_that_went_two_ways_is_kept_twice_and_no_more():
    async with hosted_as_in_a_browser(InMemory()) as one, hosted_as_in_a_browser(InMemory()) as other:
        path, latest, made = await evening(one)
        await opened(other, await saved(one))
        await other.call("POST", f"/tables/{latest}/abandon", KEY)
        await play(one, latest, made["tokens"].get, actions=4)
        before = await contents(one, path)
        file = await saved(other)
        assert await opened(one, file) == {"copied": 1}
        assert await opened(one, file) == {"known": 1}
        assert await contents(one, path) == before
        copy_id, _ = await one.services.platform.store.rooms_of(None, 10)
        assert (await contents(one, f"/rooms/{copy_id}"))[1] == (await contents(other, path))[1]
        await other.call("POST", f"{path}/tables", KEY, after=latest)
        assert await opened(one, await saved(other)) == {"updated": 1}
        assert await one.services.platform.store.count_rooms() == 2


async def test_a_room_that_is_brought_up_to_date_keeps_what_was_changed_here():
    async with hosted_as_in_a_browser(InMemory()) as one, hosted_as_in_a_browser(InMemory()) as other:
        path, latest, made = await evening(one)
        await opened(other, await saved(one))
        await play(other, latest, lambda _: KEY, actions=1)
        await one.call("PATCH", path, made["room"]["host_token"], name="Ours")
        await one.call("POST", f"{path}/players", invitation=made["room"]["invitation"], name="Gran")
        assert await opened(one, await saved(other)) == {"updated": 1}
        room, records = await contents(one, path)
        assert (room["name"], [player["name"] for player in room["players"]]) == (
            "Ours",
            ["Ann", "Cy", "Gran"],
        )
        assert records == (await contents(other, path))[1]


async def test_damage_in_the_store_is_counted_in_a_new_file_and_made_good_by_an_old_one():
    values = InMemory()
    async with hosted_as_in_a_browser(values) as one:
        path, latest, _ = await evening(one)
        file, (_, records) = await saved(one), await contents(one, path)
    values.values[f"table/{latest}/event/00000002"] = "{"
    async with hosted_as_in_a_browser(values) as one:
        lines = [*map(json.loads, (await saved(one)).splitlines())]
        assert (lines[1]["games"], lines[-1]["left_out"]) == (1, 1)
        assert await opened(one, file) == {"copied": 1}
        copy_id, _ = await one.services.platform.store.rooms_of(None, 10)
        assert (await contents(one, f"/rooms/{copy_id}"))[1] == records


async def test_every_room_can_be_listed():
    async with hosted_as_in_a_browser(InMemory()) as client:
        client.http.headers.update({"Aggie-Device": "1", "Cookie": "aggie_device=ours"})
        for _ in range(31):
            await client.call("POST", "/rooms", game="marbles")
        pages = [await client.call("GET", f"/device/rooms?pages={count}") for count in (1, 2)]
        assert [(len(page["rooms"]), page["has_more"]) for page in pages] == [(30, True), (31, False)]


async def test_an_opening_that_was_stopped_is_completed_by_the_next():
    async with hosted_as_in_a_browser(InMemory()) as one:
        path, *_ = await evening(one)
        file, whole = await saved(one), await contents(one, path)
    values = InMemory()
    async with hosted_as_in_a_browser(values) as other:
        stages = [
            copy.deepcopy(values) async for _ in open_saved_games(other.services.platform, file, hashed(KEY))
        ]
    assert len(stages) == 3
    for stage in stages:
        async with hosted_as_in_a_browser(stage) as again:
            await opened(again, file)
            assert await contents(again, path) == whole


@pytest.mark.lengthy
def test_the_commands_move_games_to_a_running_server_and_give_a_link_to_them(own_server, tmp_path):
    file = tmp_path / "games.jsonl"
    with Server(tmp_path / "old") as old:
        table = old.table()
        table.finish()
        assert run_aggie("games", "save", file, "--data", old.data).returncode == 0
        record = table.record()
    said = run_aggie("games", "open", file, "--database", own_server.database).stdout
    key = re.search(r"/#claim=(\S+)", said)[1]
    http = own_server.http
    assert table.through(own_server).record() == record
    http.post("/api/device")
    assert (
        http.post("/api/device/claims", json={"key": "wrong"}, headers={"Aggie-Device": "1"}).status_code
        == 403
    )
    assert (
        http.post("/api/device/claims", json={"key": key}, headers={"Aggie-Device": "1"}).status_code == 204
    )
    (room,) = http.get("/api/device/rooms").json()["rooms"]
    you = http.get(f"/api/rooms/{room['id']}", headers={"Aggie-Device": "1"}).json()["you"]
    assert (you["host"], len(you["players"])) == (True, 2)
    assert http.get("/api/saved-games", headers=bearer(key)).status_code == 404
