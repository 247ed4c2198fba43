"""Long games, big rolls and tables of bots: what they cost is bounded, and they wait for people."""

import asyncio
import json

import pytest

import aggie
from aggie.games.registry import game_of
from aggie.games.temple.plays import Turn
from aggie.platform.queues import Queues
from aggie.records.verify import verify
from aggie.rooms import score
from aggie.rooms.access.caller import Caller
from aggie.storage.sql.store import SqlStore
from aggie.tables import coaching, log, reading
from tests.api.hosting import InlineRunner, hosted
from tests.long_games import PLAN, add_passes
from tests.serving import QUICK_MARBLES, refusal

MARBLES = {"a": "1a4 3c3 2a5 1d6", "b": "2d5 6b0 3d4 4a1", "c": "3a2 2a3 4c2 6a0", "d": "4a3 3a4 4d3 5a0"}
CROWDED = {
    "game": "temple",
    "rules": {},
    "turn": "a",
    "marbles": {s: one.split() for s, one in MARBLES.items()},
}
FOUR = {seat: {"name": seat} for seat in "abcd"}
CROWDED_PLAN = {"game": "temple", "seats": FOUR, "position": CROWDED, "real_dice": True}
STUCK_RULES = {
    "team_size": 2,
    "partner_forfeits": True,
    "start_on": [1, 2, 3, 4, 5, 6],
    "again_if_unplayed": False,
}


def spy(monkeypatch, owner, name):
    """Gives the list of what each call was given."""
    calls = []
    real = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given, **more: calls.append(given) or real(*given, **more))
    return calls


async def long_game(folder, passes):
    async with hosted(folder) as client:
        table = await client.call("POST", "/tables", **PLAN)
    add_passes(folder / "games.sqlite3", table["id"], passes)
    return f"/tables/{table['id']}"


async def test_the_page_plays_the_biggest_roll_without_anything_being_listed(tmp_path, monkeypatch):
    plays_made = spy(monkeypatch, Turn, "play")
    async with hosted(tmp_path) as client:
        table = await client.call("POST", "/tables", **CROWDED_PLAN)
        client.http.headers["Prefer"] = "return=minimal"
        view = await client.act(table["id"], table["tokens"]["a"], 1, action="roll", roll=[6, 6])
        assert "plays" not in view
        taken = []
        while not (
            choices := await client.call("POST", "/choices", position=CROWDED, roll=[6, 6], taken=taken)
        )["play"]:
            taken.append(choices["next"][0]["text"])
        await client.act(table["id"], table["tokens"]["a"], 2, action="play", play=" ".join(taken))
    assert len(plays_made) < 30


async def test_a_program_still_gets_every_play_and_brief_advice_covers_every_first_step(tmp_path):
    async with hosted(tmp_path) as client:
        table = await client.call("POST", "/tables", **CROWDED_PLAN)
        view = await client.act(table["id"], table["tokens"]["a"], 1, action="roll", roll=[6, 6])
        assert len(view["plays"]) == 1_673
        client.http.headers["Prefer"] = "return=minimal"
        advice = await client.call("POST", "/advice", position=CROWDED, roll=[6, 6])
        firsts = {way.split()[0] for play in advice["plays"] for way in play["ways"]}
        assert firsts == {step.text for step in aggie.choices(aggie.read_position(CROWDED), (6, 6)).next}
        assert len(advice["plays"]) < 130


@pytest.mark.parametrize("passes", [0, reading.PAGE // 2, 3_000])
async def test_a_game_is_loaded_once_and_read_a_page_at_a_time(tmp_path, monkeypatch, passes):
    path = await long_game(tmp_path, passes)
    reads = spy(monkeypatch, SqlStore, "events")
    applied = spy(monkeypatch, log, "applied")
    async with hosted(tmp_path) as client:
        first, second, dice = await asyncio.gather(
            *(client.send("GET", f"{path}/{part}") for part in ("record", "record", "dice"))
        )
    assert verify(first.text).state.version == len(applied) == 2 * passes + 1
    assert second.text == first.text
    assert sum(seat["rolls"] for seat in dice.json()["seats"].values()) == passes
    assert {most for *_, most in reads} == {reading.PAGE}


@pytest.mark.parametrize("route", ["review", "replay"])
async def test_a_game_too_long_to_review_is_refused_before_it_is_played_through(tmp_path, monkeypatch, route):
    path = await long_game(tmp_path, 2_000)
    monkeypatch.setattr(coaching, "MOST_ROLLS_REVIEWED", 200)
    async with hosted(tmp_path) as client:
        record = (await client.send("GET", f"{path}/record")).text
        jobs = spy(monkeypatch, InlineRunner, "run")
        assert refusal(await client.send("GET", f"{path}/{route}")) == (413, "too_large")
        respaced = "\n".join(
            json.dumps(json.loads(line), separators=(",", ":")) for line in record.splitlines()
        )
        assert refusal(await client.http.post(f"/api/files/{route}", content=respaced)) == (413, "too_large")
    assert {job.__name__ for _, _, job, *_ in jobs} <= {"_load_the_analysis", "_checked", "decoded"}
    assert len(jobs) <= 5


async def test_a_long_read_stops_when_its_caller_goes(tmp_path, clock, monkeypatch):
    path = await long_game(tmp_path, 3_000)
    async with hosted(tmp_path, clock) as client:
        await client.call("GET", path)
        reads = spy(monkeypatch, SqlStore, "events")

        async def hang_up():
            while len(reads) < 3:  # noqa: ASYNC110
                await asyncio.sleep(0)
            return {"type": "http.disconnect"}

        scope = {"type": "http", "method": "GET", "headers": [], "query_string": b""}
        await client.api({**scope, "path": f"/api{path}/dice"}, hang_up, lambda _: asyncio.sleep(0))
        await clock.let_pass(60)
    assert len(reads) <= 5


async def test_a_chat_message_does_not_add_the_score_up_again(tmp_path, monkeypatch):
    async with hosted(tmp_path) as client:
        seats = {"a": {"bot": "medium"}, "c": {"bot": "medium"}}
        table = await client.call("POST", "/tables", game="marbles", rules=QUICK_MARBLES, seats=seats)
        await client.view_when(table["id"], lambda view: view["winners"])
        room = table["room"]
        live = await client.services.rooms.room(room["id"])
        screens = [live.follow(Caller()) for _ in range(3)]
        assert [json.loads(await anext(screen))["room"]["bots"] for screen in screens] == [
            {"played": 1, "won": 1}
        ] * 3
        counted = spy(monkeypatch, score, "outcomes")
        viewed = spy(monkeypatch, type(live), "view")
        await client.call("POST", f"/rooms/{room['id']}/chat", room["host_token"], text="Hello")
        assert [json.loads(await anext(screen))["chat"][0]["text"] for screen in screens] == ["Hello"] * 3
        assert (len(counted), len(viewed)) == (0, 1)


async def test_unwatched_bots_go_one_at_a_time_and_rest_while_people_are_playing(clock):
    queues = Queues(clock)
    begun = []

    async def duty(name, is_watched):
        async with queues.bots_only(is_watched):
            begun.append(name)
            await clock.sleep(1)

    queues.note_person()
    tasks = [
        asyncio.create_task(duty(*one)) for one in (("first", False), ("second", False), ("watched", True))
    ]
    await clock.let_pass(1)
    assert begun == ["first", "watched"]
    await clock.let_pass(1)
    assert begun == ["first", "watched", "second"]
    for task in tasks:
        task.cancel()


def on_each_others_starters(rules=STUCK_RULES, **changed):
    marbles = {
        seat: [f"{other}0", "base", "base", "base"] for seat, other in zip("abcd", "cdab", strict=True)
    }
    return {"game": "marbles", "rules": rules, "turn": "b", "marbles": {**marbles, **changed}}


@pytest.mark.parametrize("is_stuck_already", [True, False])
async def test_a_game_that_nobody_can_finish_ends_at_once_and_says_why(tmp_path, is_stuck_already):
    position = on_each_others_starters()
    if not is_stuck_already:
        position = on_each_others_starters(b=["d0", "c12", "home1", "home2"])
        position.update(sixes=2, last={"seat": "b", "hole": "c12"})
    async with hosted(tmp_path) as client:
        plan = {"game": "marbles", "rules": STUCK_RULES, "seats": FOUR, "real_dice": True}
        table = await client.call("POST", "/tables", **plan, position=position)
        if not is_stuck_already:
            await client.act(table["id"], table["tokens"]["b"], 1, action="roll", roll=[6])
            await client.act(table["id"], table["tokens"]["b"], 2, action="play", play="c12-base")
        view = await client.view(table)
        assert (view["status"], view["end_reason"]) == ("abandoned", "stuck")
        assert view["version"] == (2 if is_stuck_already else 4)
        assert verify(await client.record(table)).state.end_reason == "stuck"
        room = await client.call("GET", f"/rooms/{table['room']['id']}")
        assert room["games"][0]["result"]["end_reason"] == "stuck"


@pytest.mark.parametrize(
    "position",
    [
        on_each_others_starters(b=["d1", "base", "base", "base"]),
        on_each_others_starters({**STUCK_RULES, "again_if_unplayed": True}),
    ],
    ids=["one player is free", "three sixes would send a marble back"],
)
def test_a_game_is_not_stuck_while_any_rolls_could_free_it(position):
    read = aggie.read_position(position)
    assert not game_of(read).is_stuck(read)
