"""The browser's store, with two tabs on it."""

import asyncio

from aggie.records.verify import verify
from aggie.storage.key_value.values import InMemory
from tests.api.hosting import StoppedClock, hosted_as_in_a_browser
from tests.serving import QUICK_MARBLES, TWO_PEOPLE


class Slow(InMemory):
    """As with IndexedDB, others get their turn between a read and a write."""

    async def commit(self, change):
        await asyncio.sleep(0)
        await super().commit(change)


def send(tab, table, token, **action):
    return tab.send("POST", f"/tables/{table['id']}/actions", token, **action)


async def new_table(tab):
    return await tab.call("POST", "/tables", game="marbles", rules=QUICK_MARBLES, seats=TWO_PEOPLE, first="a")


async def test_two_tabs_that_race_for_every_action_make_one_sound_game():
    values = Slow()
    async with hosted_as_in_a_browser(values) as one, hosted_as_in_a_browser(values) as other:
        made = await new_table(one)
        while not (view := await other.view(made))["winners"]:
            token = made["tokens"][view["position"]["turn"]]
            plays = [{"action": "play", "play": play["text"]} for play in view["plays"]]
            actions = plays or [{"action": "roll"}]
            sent = [
                send(tab, made, token, id=f"{end}/{view['version']}", version=view["version"], **actions[end])
                for tab, end in ((one, 0), (other, -1))
            ]
            assert sorted(answer.is_success for answer in await asyncio.gather(*sent)) == [False, True]
        records = [await tab.record(made) for tab in (one, other)]
    assert records[0] == records[1]
    assert verify(records[0]).dice_checked


async def test_an_action_that_is_sent_to_both_tabs_has_one_effect():
    values = Slow()
    async with hosted_as_in_a_browser(values) as one, hosted_as_in_a_browser(values) as other:
        made = await new_table(one)
        version = (await other.view(made))["version"]
        for tab in (one, other, one):
            answer = await send(tab, made, made["tokens"]["a"], id="same", version=version, action="roll")
            assert answer.json()["version"] == version + 1


async def test_a_deleted_room_leaves_nothing_and_takes_no_more_moves():
    values = InMemory()
    clock = StoppedClock()
    async with hosted_as_in_a_browser(values, clock) as one, hosted_as_in_a_browser(values, clock) as other:
        made = await new_table(one)
        room, token = f"/rooms/{made['room']['id']}", made["tokens"]["a"]
        await one.call("POST", f"{room}/chat", token, text="Hello")
        view = await other.act(made["id"], token, (await one.view(made))["version"], action="roll")
        await one.call("DELETE", room, made["room"]["host_token"])
        late = {"id": "late", "version": view["version"], "action": "play", "play": view["plays"][0]["text"]}
        assert (await send(other, made, token, **late)).status_code == 404
    assert values.values == {}
