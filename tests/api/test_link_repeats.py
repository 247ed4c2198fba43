"""A request that makes a key has no second effect when it is sent again with its id."""

from contextlib import asynccontextmanager

from aggie.platform.keys import hashed
from tests.api.hosting import hosted
from tests.serving import TWO_PEOPLE, refusal


@asynccontextmanager
async def a_room(folder):
    async with hosted(folder) as client:
        made = await client.call("POST", "/tables", game="marbles", rules={"players": 2}, seats=TWO_PEOPLE)
        path = f"/rooms/{made['room']['id']}"
        cy = (await client.call("GET", path, made["tokens"]["c"]))["you"]["players"][0]
        yield client, path, made["room"]["host_token"], cy


async def test_a_repeated_handover_is_the_same_link_and_neither_cancels_nor_revives_one(tmp_path):
    async with a_room(tmp_path) as (client, path, host, cy):
        first = await client.call("POST", f"{path}/handovers", host, role=cy, id="1")
    async with hosted(tmp_path) as client:
        assert await client.call("POST", f"{path}/handovers", host, role=cy, id="1") == first
        assert (await client.call("POST", f"{path}/claims/preview", **first))["role"] == cy
        second = await client.call("POST", f"{path}/handovers", host, role=cy, id="2")
        await client.call("POST", f"{path}/handovers", host, role=cy, id="1")
        assert (await client.call("GET", path, host))["handovers"] == {cy: [hashed(second["key"])[:12]]}
        assert (await client.call("GET", path))["handovers"] == {}
        await client.call("POST", f"{path}/claims", **second)
        await client.call("POST", f"{path}/handovers", host, role=cy, id="2")
        for spent in (first, second):
            assert refusal(await client.send("POST", f"{path}/claims", **spent)) == (403, "link_used")


async def test_a_repeat_changes_the_invitation_once_and_is_told_the_one_that_works(tmp_path):
    async with a_room(tmp_path) as (client, path, host, _):
        old = await client.call("GET", f"{path}/invitation", host)
        first, again = [await client.call("POST", f"{path}/invitation", host, id="1") for _ in range(2)]
        assert old != first == again
        newest = await client.call("POST", f"{path}/invitation", host)
        assert await client.call("POST", f"{path}/invitation", host, id="1") == newest != first
        assert (await client.send("POST", f"{path}/invitation", id="1")).status_code == 401
        for bad in ("", "x" * 65):
            assert (await client.send("POST", f"{path}/invitation", host, id=bad)).status_code == 422


async def test_a_repeated_thats_me_asks_once_and_its_token_works(tmp_path):
    async with a_room(tmp_path) as (client, path, host, cy):
        invitation = (await client.call("GET", f"{path}/invitation", host))["invitation"]

        async def ask(request_id):
            asking = {"invitation": invitation, "role": cy, "label": "Phone", "id": request_id}
            return (await client.call("POST", f"{path}/requests", **asking))["token"]

        for request_id, approve in (("1", False), ("2", True)):
            token = await ask(request_id)
            assert await ask(request_id) == token
            (request,) = (await client.call("GET", path, host))["requests"]
            await client.call("PUT", f"{path}/requests/{request['id']}", host, approve=approve)
            assert await ask(request_id) == token
            assert (await client.call("GET", path, host))["requests"] == []
            assert (await client.call("GET", path, token))["you"]["players"] == ([cy] if approve else [])
