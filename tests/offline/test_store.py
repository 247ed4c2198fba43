"""The browser's store, with two tabs on it."""

import asyncio

from aggie.records.verify import verify
from aggie.storage.key_value.values import InMemory
from tests.api.hosting import StoppedClock, hosted_as_in_a_browser, in_a_loop
from tests.serving import QUICK_MARBLES, TWO_PEOPLE


class Slow(InMemory):
    """As with IndexedDB, others get their turn between a read and a write."""

    async def commit(self, change):
        await asyncio.sleep(0)
        await super().commit(change)


async def new_table(tab):
    return await tab.call("POST", "/tables", game="marbles", rules=QUICK_MARBLES, seats=TWO_PEOPLE, first="a")


@in_a_loop
async def test_two_tabs_that_race_for_every_action_make_one_sound_game():
    values = Slow()
    async with hosted_as_in_a_browser(values) as one, hosted_as_in_a_browser(values) as other:
        made = await new_table(one)
        path = f"/tables/{made['id']}"
        while not (view := await other.call("GET", path))["winners"]:
            token = made["tokens"][view["position"]["turn"]]
            actions = [
                {"action": "play", "play": view["plays"][end]["text"]} for end in (0, -1) if view["roll"]
            ]
            sent = [
                tab.send(
                    "POST",
                    f"{path}/actions",
                    token,
                    id=f"{n}-{view['version']}",
                    version=view["version"],
                    **action,
                )
                for n, (tab, action) in enumerate(
                    zip((one, other), actions or [{"action": "roll"}] * 2, strict=True)
                )
            ]
            assert sorted(answer.is_success for answer in await asyncio.gather(*sent)) == [False, True]
        records = [(await tab.send("GET", f"{path}/record")).text for tab in (one, other)]
    assert records[0] == records[1]
    assert verify(records[0]).dice_checked


@in_a_loop
async def test_an_action_that_is_sent_to_both_tabs_has_one_effect():
    values = Slow()
    async with hosted_as_in_a_browser(values) as one, hosted_as_in_a_browser(values) as other:
        made = await new_table(one)
        version = (await other.call("GET", f"/tables/{made['id']}"))["version"]
        for tab in (one, other, one):
            view = await tab.call(
                "POST",
                f"/tables/{made['id']}/actions",
                made["tokens"]["a"],
                id="same",
                version=version,
                action="roll",
            )
            assert view["version"] == version + 1


@in_a_loop
async def test_a_deleted_room_leaves_nothing_and_takes_no_more_moves():
    values = InMemory()
    clock = StoppedClock()
    async with hosted_as_in_a_browser(values, clock) as one, hosted_as_in_a_browser(values, clock) as other:
        made = await new_table(one)
        room, token = f"/rooms/{made['room']['id']}", made["tokens"]["a"]
        await one.call("POST", f"{room}/chat", token, text="Hello")
        view = await other.act(
            made["id"], token, (await one.call("GET", f"/tables/{made['id']}"))["version"], action="roll"
        )
        await one.call("DELETE", room, made["room"]["host_token"])
        late = {"id": "late", "version": view["version"], "action": "play", "play": view["plays"][0]["text"]}
        assert (await other.send("POST", f"/tables/{made['id']}/actions", token, **late)).status_code == 404
    assert values.values == {}
