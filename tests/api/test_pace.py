"""When the bots act, by a clock that the test moves."""

import pytest

from tests.api.hosting import StoppedClock, hosted
from tests.long_games import PLAN
from tests.serving import refusal

SEATS = {"a": {"name": "Ann"}, "b": {"bot": "medium"}, "c": {"bot": "medium"}, "d": {"name": "Di"}}
ONE_OUT = {"a": ["a3", "base"], "b": ["base", "base"], "c": ["base", "base"], "d": ["base", "base"]}
# Nobody rolls twice running, so every round is four rolls.
RULES = {"marbles": 2, "again_on": []}
A_CHOICE = (1, "a3-a4")
NO_CHOICE = (2, "a3-a5")


async def after_anns_move(client, roll, play, **settings):
    position = {"game": "marbles", "rules": RULES, "turn": "a", "marbles": ONE_OUT}
    plan = {"game": "marbles", "rules": RULES, "seats": SEATS, "position": position, "real_dice": True}
    table = await client.call("POST", "/tables", **plan, settings={"undo": True, "pace": 1, **settings})
    view = await client.view(table)
    view = await client.act(table["id"], table["tokens"]["a"], view["version"], action="roll", roll=[roll])
    view = await client.act(table["id"], table["tokens"]["a"], view["version"], action="play", play=play)
    return table, view["version"]


async def version_after(client, clock, table, seconds):
    await clock.let_pass(seconds)
    return (await client.view(table))["version"]


async def hurry(client, table, seat):
    await client.call("POST", f"/tables/{table['id']}/hurry", table["tokens"][seat])


@pytest.mark.parametrize(
    ("move", "settings", "seconds"),
    [
        (A_CHOICE, {}, 1.7),
        (A_CHOICE, {"pace": 2}, 3.1),
        (A_CHOICE, {"undo": False}, 0.32),
        (NO_CHOICE, {}, 0.32),
        (NO_CHOICE, {"strict": True}, 5),
    ],
)
async def test_a_bot_waits_for_undo_only_where_there_was_a_choice(tmp_path, clock, move, settings, seconds):
    async with hosted(tmp_path, clock) as client:
        table, version = await after_anns_move(client, *move, **settings)
        assert await version_after(client, clock, table, seconds - 0.01) == version
        assert await version_after(client, clock, table, 0.02) == version + 1


@pytest.mark.parametrize(("move", "waits"), [(A_CHOICE, True), (NO_CHOICE, False)])
async def test_a_restarted_server_knows_whether_there_was_a_choice(tmp_path, move, waits):
    async with hosted(tmp_path, StoppedClock()) as client:
        table, version = await after_anns_move(client, *move)
    clock = StoppedClock()
    async with hosted(tmp_path, clock) as client:
        await client.view(table)
        assert (await version_after(client, clock, table, 1) == version) == waits


async def test_hurrying_lasts_until_it_is_a_persons_turn(tmp_path, clock):
    async with hosted(tmp_path, clock) as client:
        table, version = await after_anns_move(client, *A_CHOICE)
        await hurry(client, table, "a")
        await hurry(client, table, "a")
        await client.view_when(table["id"], lambda view: view["version"] == version + 4)
        await hurry(client, table, "a")
        version += 4
        for seat in "da":
            view = await client.act(table["id"], table["tokens"][seat], version, action="roll", roll=[2])
            play = view["plays"][0]["text"]
            await client.act(table["id"], table["tokens"][seat], version + 1, action="play", play=play)
            version += 2
        assert await version_after(client, clock, table, 0.1) == version


@pytest.mark.parametrize(("seat", "settings", "seconds"), [("d", {}, 1.7), ("a", {"strict": True}, 5)])
async def test_hurrying_takes_neither_anothers_undo_nor_the_grace_period(
    tmp_path, clock, seat, settings, seconds
):
    async with hosted(tmp_path, clock) as client:
        table, version = await after_anns_move(client, *A_CHOICE, **settings)
        await hurry(client, table, seat)
        assert await version_after(client, clock, table, seconds - 0.01) == version
        await clock.let_pass(0.02)
        await client.view_when(table["id"], lambda view: view["version"] == version + 4)


async def test_only_a_player_can_hurry(tmp_path):
    async with hosted(tmp_path, StoppedClock()) as client:
        table, _ = await after_anns_move(client, *A_CHOICE)
        path = f"/tables/{table['id']}/hurry"
        assert refusal(await client.send("POST", path)) == (401, "unknown_key")
        assert refusal(await client.send("POST", path, table["room"]["host_token"])) == (403, "not_your_seat")


async def test_a_mistyped_roll_can_be_undone_after_the_table_has_played_it(tmp_path, clock):
    async with hosted(tmp_path, clock) as client:
        plan = {"game": "marbles", "seats": SEATS, "first": "a", "real_dice": True}
        table = await client.call("POST", "/tables", **plan, settings={"undo": True, "auto": "forced"})
        view = await client.act(table["id"], table["tokens"]["a"], 1, action="roll", roll=[2])
        assert view["plays_itself"]
        assert [await version_after(client, clock, table, seconds) for seconds in (0, 1.6)] == [3, 3]


@pytest.mark.parametrize("roll", [1, 6])
async def test_a_strict_tables_timer_does_not_tell_whether_a_roll_was_earned(tmp_path, roll):
    async with hosted(tmp_path, StoppedClock()) as client:
        settings = {"strict": True, "grace_seconds": 20, "turn_seconds": 15}
        table = await client.call("POST", "/tables", **PLAN, settings=settings)
        await client.act(table["id"], table["tokens"]["a"], 1, action="roll", roll=[roll])
        view = await client.act(table["id"], table["tokens"]["a"], 2, action="play", play="base-a0")
        assert view["deadline"] - view["server_time"] == pytest.approx(35)
