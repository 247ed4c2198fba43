"""Which notices a slow game sends, and when. tests/server/test_push.py has how they travel."""

import json
from contextlib import asynccontextmanager

import pytest

from aggie.platform.keys import hashed
from aggie.rooms.presence import OpenScreen
from aggie.rooms.push.service import Delivery
from tests.api.hosting import StoppedClock, hosted
from tests.api.test_clocks import DAY, timed_table
from tests.api.test_time_used import HOUR, act, change, in_room
from tests.serving import TWO_PEOPLE

WITHDRAWN = "That turn is no longer waiting for you"


class Phones:
    """In the place of the push services. Each seat's token is its phone."""

    def __init__(self):
        self.clock = StoppedClock()
        self.sent = []
        self.answers = []
        self._read = 0

    async def check(self, subscription):
        pass

    async def send(self, subscription, message, topic, *_):
        self.sent.append({**json.loads(message), "to": subscription["endpoint"], "topic": topic})
        return self.answers.pop(0) if self.answers else Delivery("sent")

    async def close(self):
        pass

    async def after(self, seconds):
        """The new notices, once the notifier has had a few looks."""
        for step in (seconds, 2, 2, 1):
            await self.clock.let_pass(step)
        news = self.sent[self._read :]
        self._read = len(self.sent)
        return [(notice["to"], notice["title"]) for notice in news]


@pytest.fixture
def phones():
    return Phones()


async def subscribe(client, table, seat, language="en"):
    keys = {"p256dh": "", "auth": f"secret of {seat}"}
    subscription = {"endpoint": seat, "keys": keys, "language": language}
    await client.call("PUT", f"/rooms/{table['room']['id']}/push", table["tokens"][seat], **subscription)


async def take_a_turn(client, table, seat):
    await act(client, table, seat, "roll", roll=[2])
    await act(client, table, seat, "play", play="pass")


@asynccontextmanager
async def on_cys_turn(folder, phones, **settings):
    async with hosted(folder, phones.clock, phones) as client:
        table = await timed_table(client, **{"turn_seconds": None, **settings})
        await subscribe(client, table, "c")
        await take_a_turn(client, table, "a")
        yield client, table


async def tab_of(client, table, seat):
    live = await client.services.rooms.room(table["room"]["id"])
    return live.presence.showing(OpenScreen(hashed(table["tokens"][seat])))


async def touch(client, table, seat):
    await client.call("POST", f"/tables/{table['id']}/attention", table["tokens"][seat])


async def cys_laptop(client, table):
    """The table, with the token of another device for Cy."""
    room = f"/rooms/{table['room']['id']}"
    token = table["tokens"]["c"]
    (player,) = (await client.call("GET", room, token))["you"]["players"]
    asked = await client.call(
        "POST", f"{room}/requests", invitation=table["room"]["invitation"], role=player, label="Laptop"
    )
    (request,) = (await client.call("GET", room, token))["requests"]
    await client.call("PUT", f"{room}/requests/{request['id']}", token, approve=True)
    return {**table, "tokens": {**table["tokens"], "c": asked["token"]}}


async def one_roll_from_the_end(client):
    position = "marbles players=2 marbles=2; a: d12 home2; c: base base; turn: a"
    table = await client.call(
        "POST", "/tables", game="marbles", seats=TWO_PEOPLE, position=position, real_dice=True
    )
    await subscribe(client, table, "a")
    await subscribe(client, table, "c", "fr")
    await act(client, table, "a", "roll", roll=[1])
    return table


async def test_whoever_is_away_is_told_who_won_even_after_a_wash(tmp_path, phones):
    async with hosted(tmp_path, phones.clock, phones) as client:
        table = await one_roll_from_the_end(client)
        await act(client, table, "a", "play", play="d12-home1")
        await in_room(client, table, "POST", "/tables", after=table["id"])
        await phones.after(DAY)
        told = [(notice["to"], notice["title"]) for notice in phones.sent if notice["tag"] == table["id"]]
        assert [(seat, title.split()[:2]) for seat, title in told] == [("c", ["Ann", "gagne"])]


@pytest.mark.parametrize(("is_touched", "told"), [(False, [("c", "The game was abandoned.")]), (True, [])])
async def test_an_end_is_told_unless_it_was_seen(tmp_path, phones, is_touched, told):
    async with on_cys_turn(tmp_path, phones) as (client, table):
        with await tab_of(client, table, "c"):
            await client.call("POST", f"/tables/{table['id']}/abandon", table["room"]["host_token"])
            assert await phones.after(10) == []
            if is_touched:
                await touch(client, table, "c")
            assert await phones.after(60) == told
        assert await phones.after(DAY) == []


async def test_an_open_tab_holds_a_notice_back_only_while_it_is_touched(tmp_path, phones):
    async with on_cys_turn(tmp_path, phones) as (client, table):
        with await tab_of(client, table, "c"):
            assert await phones.after(45) == []
            assert await phones.after(10) == [("c", "Cy, your turn")]
            await take_a_turn(client, table, "c")
            await take_a_turn(client, table, "a")
            for _ in range(3):
                assert await phones.after(40) == []
                await touch(client, table, "c")
            assert await phones.after(60) == [("c", "Cy, your turn")]
            assert await phones.after(DAY) == []


@pytest.mark.parametrize(("limit", "hours"), [(DAY, 12), (3 * DAY, 24)])
async def test_one_reminder_comes_before_a_limit_of_days_however_often_the_server_starts(
    tmp_path, phones, limit, hours
):
    async with on_cys_turn(tmp_path, phones, turn_seconds=limit):
        assert await phones.after(0) == [("c", "Cy, your turn")]
    for seconds, count in ((limit - hours * HOUR - 60, 0), (60, 1), (HOUR, 0)):
        phones.clock = phones.clock.after_downtime(0)
        async with hosted(tmp_path, phones.clock, phones):
            assert len(await phones.after(seconds)) == count
    assert phones.sent[-1]["body"] == f"Less than {hours} hours left to move · Marbles · Ann"


async def test_a_reminder_follows_a_new_limit_and_a_pause(tmp_path, phones):
    async with on_cys_turn(tmp_path, phones) as (client, table):
        await phones.after(0)
        await change(client, table, turn_seconds=2 * DAY)
        assert await phones.after(23 * HOUR) == []
        await in_room(client, table, "PUT", "/pause")
        assert await phones.after(9 * DAY) == []
        await in_room(client, table, "DELETE", "/pause")
        assert await phones.after(HOUR - 60) == []
        assert await phones.after(60) == [("c", "Cy, your turn")]


async def test_a_reminder_reaches_a_phone_that_subscribed_during_the_turn_and_a_half_made_move(
    tmp_path, phones
):
    async with hosted(tmp_path, phones.clock, phones) as client:
        table = await timed_table(client, turn_seconds=2 * DAY)
        await subscribe(client, table, "a")
        assert await phones.after(DAY) == [("a", "Ann, your turn")]
        await act(client, table, "a", "roll", roll=[1])
        assert await phones.after(HOUR) == []
        assert await phones.after(23 * HOUR) == [("a", "Ann, your turn")]


@pytest.mark.parametrize("way", ["laptop", "resignation", "stand-in"])
async def test_a_notice_is_withdrawn_when_its_turn_passes_elsewhere(tmp_path, phones, way):
    async with on_cys_turn(tmp_path, phones) as (client, table):
        await phones.after(0)
        laptop = await cys_laptop(client, table)
        if way == "laptop":
            await act(client, laptop, "c", "roll", roll=[1])
            assert await phones.after(0) == []
            await act(client, laptop, "c", "play", play="base-c0")
        elif way == "resignation":
            await act(client, laptop, "c", "resign")
        else:
            await client.call("POST", f"/rooms/{table['room']['id']}/seats/c/stand-in", table["tokens"]["a"])
        assert await phones.after(0) == [("c", WITHDRAWN)]
        assert len({(notice["tag"], notice["topic"]) for notice in phones.sent}) == 1
        assert [notice["kind"] for notice in phones.sent] == ["turn", "withdrawal"]


async def test_nothing_is_withdrawn_from_the_phone_that_moved_or_from_one_that_was_not_told(tmp_path, phones):
    async with on_cys_turn(tmp_path, phones) as (client, table):
        await phones.after(0)
        await take_a_turn(client, table, "c")
        assert await phones.after(HOUR) == []
        laptop = await cys_laptop(client, table)
        with await tab_of(client, laptop, "c"):
            await take_a_turn(client, table, "a")
            assert await phones.after(0) == []
            await take_a_turn(client, laptop, "c")
        assert await phones.after(HOUR) == []


async def test_a_service_that_asks_for_a_wait_gets_it_even_before_the_next_turns_notice(tmp_path, phones):
    phones.answers = [Delivery("failed", 60), Delivery("failed")]
    async with on_cys_turn(tmp_path, phones) as (client, table):
        await phones.after(0)
        await take_a_turn(client, table, "c")
        await take_a_turn(client, table, "a")
        assert await phones.after(50) == []
        assert await phones.after(10) + await phones.after(HOUR) == [("c", "Cy, your turn")] * 2
        assert len({notice["topic"] for notice in phones.sent}) == 1


async def test_a_topic_follows_from_no_id(tmp_path, phones):
    async with on_cys_turn(tmp_path, phones) as (client, table):
        await subscribe(client, table, "a")
        await phones.after(0)
        await take_a_turn(client, table, "c")
        await phones.after(0)
        for_cy, for_ann = (notice["topic"] for notice in phones.sent)
        assert for_cy != for_ann
        assert not any(hashed(one["id"]).startswith(for_cy) for one in (table, table["room"]))


async def test_a_computer_that_slept_reminds_on_waking_and_a_pause_does_not_remind_again(tmp_path, phones):
    async with on_cys_turn(tmp_path, phones, turn_seconds=DAY) as (client, table):
        await phones.after(6 * HOUR)
        phones.clock.booted_at += 13 * HOUR
        await phones.after(0.5)
        for method in ("PUT", "DELETE"):
            await in_room(client, table, method, "/pause")
            await phones.after(5)
        assert [notice["kind"] for notice in phones.sent] == ["turn", "reminder"]


async def test_whoever_won_on_another_device_is_not_told_so(tmp_path, phones):
    async with hosted(tmp_path, phones.clock, phones) as client:
        table = await one_roll_from_the_end(client)
        laptop = await cys_laptop(client, {**table, "tokens": {"c": table["tokens"]["a"]}})
        await act(client, laptop, "c", "play", play="d12-home1")
        await phones.after(DAY)
        assert [notice["to"] for notice in phones.sent if notice["kind"] == "end"] == ["c"]
