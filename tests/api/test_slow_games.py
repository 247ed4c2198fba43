"""A table that rolls for its people, and gives them days."""

import pytest

import aggie
from aggie.records.verify import verify
from tests.api.hosting import hosted
from tests.api.test_clocks import DAY, moves, seconds_left, timed_table
from tests.api.test_time_used import HOUR, act, change
from tests.serving import QUICK_MARBLES, QUICK_TEMPLE, TWO_PEOPLE


@pytest.mark.parametrize(("game", "rules"), [("marbles", QUICK_MARBLES), ("temple", QUICK_TEMPLE)])
@pytest.mark.parametrize("strict", [False, True])
async def test_the_table_waits_only_at_real_choices(tmp_path, game, rules, strict):
    async with hosted(tmp_path) as client:
        plan = {"game": game, "rules": rules, "seats": TWO_PEOPLE}
        table = await client.call("POST", "/tables", **plan, settings={"auto": "rolls", "strict": strict})
        choices = 0
        while not (view := await client.view_when(table["id"], lambda view: not view["plays_itself"]))[
            "winners"
        ]:
            assert len(view["plays"]) > 1
            play = aggie.Bot().choose(aggie.read_position(view["position"]), view["roll"])
            await act(client, table, view["shown_turn"], "play", play=play.text)
            choices += 1
        assert [kind for kind, _, by in await moves(client, table) if by != "auto"] == ["play"] * choices
        assert verify(await client.record(table)).dice_checked


async def test_real_dice_are_still_the_peoples_to_roll(tmp_path, clock):
    async with hosted(tmp_path, clock) as client:
        table = await timed_table(client, auto="rolls", turn_seconds=None)
        await clock.let_pass(DAY)
        assert await moves(client, table) == []


@pytest.mark.parametrize(("downtime", "left"), [(8 * HOUR, 40 * HOUR), (5 * DAY, HOUR), (-9 * DAY, 3 * DAY)])
async def test_a_limit_of_days_outlasts_a_restart_but_leaves_an_hour(tmp_path, clock, downtime, left):
    async with hosted(tmp_path, clock) as client:
        table = await timed_table(client, turn_seconds=3 * DAY)
        await clock.let_pass(DAY)
    clock = clock.after_downtime(downtime)
    async with hosted(tmp_path, clock) as client:
        assert await seconds_left(client, table) == pytest.approx(left)
        await clock.let_pass(left + 1)
        assert await moves(client, table) == [("roll", "a", "timer")]


async def test_anyone_pauses_the_timer_until_anyone_starts_it_again(tmp_path, clock):
    async with hosted(tmp_path, clock) as client:
        table = await timed_table(client)
        room = f"/rooms/{table['room']['id']}"
        await clock.let_pass(20)
        assert (await client.send("PUT", f"{room}/pause")).status_code == 401
        for seat in "ca":
            await client.call("PUT", f"{room}/pause", table["tokens"][seat])
    async with hosted(tmp_path, clock) as client:
        assert (await client.call("GET", room))["pause"] == {"name": "Cy"}
        await clock.let_pass(DAY)
        assert await moves(client, table) == []
        await client.call("DELETE", f"{room}/pause", table["tokens"]["a"])
        assert await seconds_left(client, table) == pytest.approx(10)
        await clock.let_pass(11)
        assert await moves(client, table) == [("roll", "a", "timer")]
        await client.call("PATCH", room, table["room"]["host_token"], settings={"pace": 1})
        assert (await client.send("PUT", f"{room}/pause", table["tokens"]["a"])).status_code == 409


@pytest.mark.parametrize(("asleep", "left"), [(8 * HOUR, 64 * HOUR - 60), (9 * DAY, HOUR)])
async def test_a_limit_of_days_counts_the_time_that_the_computer_sleeps(tmp_path, clock, asleep, left):
    async with hosted(tmp_path, clock) as client:
        table = await timed_table(client, turn_seconds=3 * DAY)
        await clock.let_pass(0)
        clock.booted_at += asleep
        await clock.let_pass(60)
        assert await seconds_left(client, table) == pytest.approx(left)


async def test_one_missed_limit_costs_one_choice(tmp_path, clock):
    async with hosted(tmp_path, clock) as client:
        plan = {"game": "temple", "rules": {"players": 2}, "seats": TWO_PEOPLE}
        table = await client.call("POST", "/tables", **plan, settings={"auto": "rolls", "turn_seconds": DAY})
        for missed in range(3):
            await client.view_when(table["id"], lambda view: view["deadline"])
            assert await seconds_left(client, table) == pytest.approx(DAY)
            assert [by for *_, by in await moves(client, table)].count("timer") == missed
            await clock.let_pass(DAY + 1)


async def test_another_setting_gives_no_more_days(tmp_path, clock):
    async with hosted(tmp_path, clock) as client:
        table = await timed_table(client, turn_seconds=3 * DAY)
        await clock.let_pass(DAY)
        await change(client, table, hints=True)
        assert await seconds_left(client, table) == pytest.approx(2 * DAY)
