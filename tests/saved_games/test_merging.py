"""What people did in either copy of a room is in both, once the files have been swapped."""

import pytest

from tests.api.hosting import StoppedClock, hosted
from tests.saved_games.carrying import (
    KEY,
    browsers,
    carried,
    contents,
    evening,
    names,
    opened,
    play,
    player_ids,
    room_ids,
    saved,
)

DAY = 86_400
WEEK = 7 * DAY


async def join(client, path, token, name):
    invitation = (await client.call("GET", f"{path}/invitation", token))["invitation"]
    return await client.call("POST", f"{path}/players", invitation=invitation, name=name)


@pytest.mark.parametrize("is_carried_back", [False, True])
async def test_a_slow_game_keeps_the_time_that_was_left(tmp_path, is_carried_back):
    clock = StoppedClock()
    async with browsers(1, clock) as (tablet,), hosted(tmp_path, clock) as server:
        _, table, made = await evening(tablet, settings={"turn_seconds": WEEK})
        if is_carried_back:
            await carried(tablet, server)
            await play(tablet, table, made["tokens"].get, actions=1)
        await clock.let_pass(DAY)
        file = await saved(tablet)
        await clock.let_pass(DAY)
        await opened(server, file)
        view = await server.call("GET", f"/tables/{table}")
        assert view["deadline"] - clock.time() == 6 * DAY


async def test_names_and_settings_come_back_with_the_moves():
    async with browsers(2) as (home, away):
        path, table, _ = await evening(home)
        await carried(home, away)
        _, cy = await player_ids(away, path)
        await away.call("PATCH", f"{path}/players/{cy}", KEY, name="Rob")
        await away.call("PATCH", path, KEY, name="Sunday", settings={"undo": True, "turn_seconds": WEEK})
        await play(away, table, actions=1)
        assert await carried(away, home) == {"updated": 1}
        room = await home.call("GET", path)
        assert (room["name"], room["settings"]["undo"], await names(home, path)) == (
            "Sunday",
            True,
            ["Ann", "Rob"],
        )
        assert await contents(home, path) == await contents(away, path)


async def test_a_new_name_here_and_a_move_there_make_one_room():
    async with browsers(2) as (home, away):
        path, table, made = await evening(home)
        await carried(home, away)
        _, cy = await player_ids(home, path)
        await home.call("PATCH", f"{path}/players/{cy}", made["tokens"]["c"], name="Rob")
        await play(away, table, actions=3)
        position = (await away.call("GET", f"/tables/{table}"))["position"]
        files = await saved(away), await saved(home)
        for client, file in zip((home, away), files, strict=True):
            assert await opened(client, file) == {"updated": 1}
            view = await client.call("GET", f"/tables/{(await client.call('GET', path))['table']}")
            assert (view["position"], view["seats"]["c"]["name"]) == (position, "Rob")


async def test_someone_who_joins_both_copies_is_one_player_and_keeps_her_key():
    async with browsers(2) as (home, away):
        path, _, made = await evening(home)
        await carried(home, away)
        eve = await join(home, path, made["tokens"]["a"], "Eve")
        await join(away, path, KEY, "Eve")
        await carried(away, home)
        assert await names(home, path) == ["Ann", "Cy", "Eve"]
        assert (await home.call("GET", path, eve["token"]))["you"]["players"] == [eve["player"]]


async def test_what_was_deleted_stays_deleted_when_an_older_file_is_opened():
    async with browsers(2) as (home, away):
        path, table, made = await evening(home)
        host = made["room"]["host_token"]
        eve = await join(home, path, host, "Eve")
        older = await saved(home)
        await opened(away, older)
        await play(home, table, made["tokens"].get, actions=2)
        for gone in (
            f"{path}/results/r",
            f"{path}/players/{eve['player']}",
            f"/tables/{made['id']}",
            f"/tables/{table}",
        ):
            await home.call("DELETE", gone, host)
        tidy = await contents(home, path)
        assert await opened(home, older) == {"known": 1}
        assert await contents(home, path) == tidy
        assert await carried(home, away) == {"updated": 1}
        assert await contents(away, path) == tidy


async def test_deleting_a_stale_game_does_not_delete_the_copy_that_was_finished():
    async with browsers(2) as (home, away):
        path, table, made = await evening(home)
        await carried(home, away)
        await play(away, table)
        await home.call("DELETE", f"/tables/{table}", made["room"]["host_token"])
        _, finished = await contents(away, path)
        await carried(home, away)
        await carried(away, home)
        assert [(await contents(client, path))[1] for client in (home, away)] == [finished, finished]


async def test_rooms_that_went_two_ways_do_not_multiply_as_files_go_back_and_forth():
    async with browsers(2) as (home, away):
        _, table, made = await evening(home)
        await carried(home, away)
        await play(home, table, made["tokens"].get, actions=3)
        await play(away, table, actions=3)
        for _ in range(3):
            await carried(home, away)
            await carried(away, home)
        assert [len(await room_ids(client)) for client in (home, away)] == [2, 2]


async def test_deleting_a_longer_game_does_not_delete_a_copy_that_went_another_way():
    async with browsers(2) as (home, away):
        path, table, made = await evening(home)
        await carried(home, away)
        await play(away, table, actions=8)
        await away.call("DELETE", f"/tables/{table}", KEY)
        await play(home, table, made["tokens"].get, actions=3)
        before = await contents(home, path)
        await carried(away, home)
        assert await contents(home, path) == before


async def test_another_setting_from_a_file_gives_no_more_time():
    clock = StoppedClock()
    async with browsers(2, clock) as (home, away):
        path, table, made = await evening(home, settings={"turn_seconds": WEEK})
        await carried(home, away)
        await away.call("PATCH", path, KEY, settings={"turn_seconds": WEEK, "undo": True})
        await play(home, table, made["tokens"].get, actions=1)
        await clock.let_pass(4 * DAY)
        await carried(away, home)
        assert await home.services.platform.store.duty_at(table) - clock.time() == 3 * DAY
