"""Nothing that interrupts the turn timer refills it."""

import pytest

from tests.api.hosting import hosted
from tests.api.test_clocks import DAY, seconds_left, timed_table

HOUR = 3_600


async def act(client, table, seat, action, **fields):
    view = await client.view(table)
    return await client.act(table["id"], table["tokens"][seat], view["version"], action=action, **fields)


async def in_room(client, table, method, path="", **body):
    room = table["room"]
    return await client.call(method, f"/rooms/{room['id']}{path}", room["host_token"], **body)


async def change(client, table, **changes):
    settings = (await in_room(client, table, "GET"))["settings"]
    await in_room(client, table, "PATCH", settings={**settings, **changes})


async def pause_for_a_day(client, table, clock):
    await in_room(client, table, "PUT", "/pause")
    await clock.let_pass(DAY)
    await in_room(client, table, "DELETE", "/pause")


async def change_a_setting(client, table, _clock):
    await change(client, table, hints=True)


async def change_the_limit_and_back(client, table, _clock):
    limit = (await in_room(client, table, "GET"))["settings"]["turn_seconds"]
    for seconds in (None, 2 * limit, 0.9 * limit, limit):
        await change(client, table, turn_seconds=seconds)


async def have_a_stand_in_and_return(client, table, _clock):
    await client.call("POST", f"/rooms/{table['room']['id']}/seats/a/stand-in", table["tokens"]["a"])
    await act(client, table, "a", "return")


async def play_and_undo(client, table, _clock):
    await act(client, table, "a", "play", play="base-a0")
    await act(client, table, "a", "undo")


async def undo_the_roll_and_type_it_again(client, table, _clock):
    await act(client, table, "a", "undo")
    await act(client, table, "a", "roll", roll=[1])


async def play_and_undo_during_a_pause(client, table, clock):
    await in_room(client, table, "PUT", "/pause")
    await play_and_undo(client, table, clock)
    await in_room(client, table, "DELETE", "/pause")


@pytest.mark.parametrize("limit", [30, 3 * DAY])
@pytest.mark.parametrize(
    "dodge",
    [
        pause_for_a_day,
        change_a_setting,
        change_the_limit_and_back,
        have_a_stand_in_and_return,
        play_and_undo,
        undo_the_roll_and_type_it_again,
        play_and_undo_during_a_pause,
    ],
)
async def test_the_time_used_stays_used(tmp_path, clock, dodge, limit):
    async with hosted(tmp_path, clock) as client:
        table = await timed_table(client, turn_seconds=limit, undo=True)
        await act(client, table, "a", "roll", roll=[1])
        for thirds_left in (2, 1):
            await clock.let_pass(limit / 3)
            await dodge(client, table, clock)
            assert await seconds_left(client, table) == pytest.approx(thirds_left * limit / 3)


async def test_a_pause_keeps_the_time_left_through_restarts(tmp_path, clock):
    async with hosted(tmp_path, clock) as client:
        table = await timed_table(client, turn_seconds=3 * DAY)
        await clock.let_pass(DAY)
        await in_room(client, table, "PUT", "/pause")
    clock = clock.after_downtime(9 * DAY)
    async with hosted(tmp_path, clock) as client:
        await in_room(client, table, "DELETE", "/pause")
    async with hosted(tmp_path, clock.after_downtime(HOUR)) as client:
        assert await seconds_left(client, table) == pytest.approx(2 * DAY - HOUR)


async def test_a_turn_that_began_during_a_pause_has_its_whole_time(tmp_path, clock):
    async with hosted(tmp_path, clock) as client:
        table = await timed_table(client)
        await clock.let_pass(20)
        await in_room(client, table, "PUT", "/pause")
        for seat in "ac":
            await act(client, table, seat, "roll", roll=[2])
            await act(client, table, seat, "play", play="pass")
        await in_room(client, table, "DELETE", "/pause")
        assert await seconds_left(client, table) == pytest.approx(30)


async def test_an_undo_costs_the_next_player_nothing(tmp_path, clock):
    async with hosted(tmp_path, clock) as client:
        table = await timed_table(client, undo=True)
        await act(client, table, "a", "roll", roll=[1])
        await act(client, table, "a", "play", play="base-a0")
        await clock.let_pass(29)
        await act(client, table, "a", "undo")
        await act(client, table, "a", "play", play="base-a0")
        assert await seconds_left(client, table) == pytest.approx(30)


@pytest.mark.parametrize(("limit", "left"), [(4 * DAY, DAY), (DAY, HOUR), (30, 30)])
async def test_a_limit_that_is_cut_takes_nobody_by_surprise(tmp_path, clock, limit, left):
    async with hosted(tmp_path, clock) as client:
        table = await timed_table(client, turn_seconds=7 * DAY)
        await clock.let_pass(3 * DAY)
        await change(client, table, turn_seconds=limit)
        assert await seconds_left(client, table) == pytest.approx(left)


async def test_a_cut_leaves_an_hour_and_is_no_way_to_a_refill(tmp_path, clock):
    async with hosted(tmp_path, clock) as client:
        table = await timed_table(client, turn_seconds=7 * DAY)
        await clock.let_pass(3 * DAY - 20)
        for limit, left in ((3 * DAY, HOUR), (DAY, HOUR), (7 * DAY, 4 * DAY + 20)):
            await change(client, table, turn_seconds=limit)
            assert await seconds_left(client, table) == pytest.approx(left)
