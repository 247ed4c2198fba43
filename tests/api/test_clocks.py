"""A person's time runs only while they could act."""

import json

import pytest

from tests.api.hosting import hosted
from tests.long_games import PLAN

DAY = 86_400


async def timed_table(client, **settings):
    return await client.call("POST", "/tables", **PLAN, settings={"turn_seconds": 30, "pace": 1, **settings})


async def moves(client, table):
    record = await client.record(table)
    entries = map(json.loads, record.splitlines()[1:])
    return [(entry["kind"], entry["seat"], entry.get("by")) for entry in entries if "seat" in entry]


async def seconds_left(client, table):
    view = await client.view(table)
    return view["deadline"] - view["server_time"]


async def test_the_timer_rolls_and_plays_for_someone_slow(tmp_path, clock):
    async with hosted(tmp_path, clock) as client:
        table = await timed_table(client)
        assert await seconds_left(client, table) == pytest.approx(30)
        for _ in range(2):
            await clock.let_pass(31)
        assert await moves(client, table) == [("roll", "a", "timer"), ("play", "a", "timer")]


@pytest.mark.parametrize("downtime", [5, 60, DAY, -DAY])
async def test_the_timer_starts_afresh_after_a_restart(tmp_path, clock, downtime):
    async with hosted(tmp_path, clock) as client:
        table = await timed_table(client)
        await clock.let_pass(28)
    clock = clock.after_downtime(downtime)
    async with hosted(tmp_path, clock) as client:
        assert await seconds_left(client, table) == pytest.approx(30)
        await clock.let_pass(29)
        assert await moves(client, table) == []
        await clock.let_pass(2)
        assert await moves(client, table) == [("roll", "a", "timer")]


@pytest.mark.parametrize("jump", [-DAY, DAY])
async def test_setting_the_systems_time_moves_no_timer(tmp_path, clock, jump):
    async with hosted(tmp_path, clock) as client:
        table = await timed_table(client)
        await clock.let_pass(10)
        clock.booted_at += jump
        await clock.let_pass(19)
        assert await seconds_left(client, table) == pytest.approx(1)
        assert await moves(client, table) == []
        await clock.let_pass(2)
        assert await moves(client, table) == [("roll", "a", "timer")]


async def test_a_computer_that_has_slept_does_not_move_for_anyone_on_waking(tmp_path, clock):
    async with hosted(tmp_path, clock) as client:
        table = await timed_table(client)
        await clock.let_pass(3600)
        assert await moves(client, table) == []
        assert await seconds_left(client, table) == pytest.approx(30)


async def with_a_forgotten_roll(client):
    table = await timed_table(client, strict=True)
    view = await client.act(table["id"], table["tokens"]["a"], 1, action="roll", roll=[6])
    view = await client.act(table["id"], table["tokens"]["a"], view["version"], action="play", play="base-a0")
    return table, view


async def test_at_a_strict_table_the_timer_rolls_for_the_seat_that_was_shown(tmp_path, clock):
    async with hosted(tmp_path, clock) as client:
        table, view = await with_a_forgotten_roll(client)
        assert view["shown_turn"] == "c"
        await clock.let_pass(31)
        assert (await moves(client, table))[2:] == [("forgo", "a", None), ("roll", "c", "timer")]


@pytest.mark.parametrize("jump", [-DAY, DAY])
async def test_setting_the_systems_time_neither_ends_nor_prolongs_the_grace(tmp_path, clock, jump):
    async with hosted(tmp_path, clock) as client:
        table, view = await with_a_forgotten_roll(client)
        roll = {"id": "1", "version": view["version"], "action": "roll", "roll": [2]}
        path = f"/tables/{table['id']}/actions"
        clock.booted_at += jump
        early = await client.send("POST", path, table["tokens"]["c"], **roll)
        assert early.json()["error"]["code"] == "too_soon"
        await clock.let_pass(6)
        assert (await client.call("POST", path, table["tokens"]["c"], **roll))["roll"] == [2]
