"""Saving and opening files of games between hosts in the test's own process."""

from contextlib import AsyncExitStack, asynccontextmanager

from aggie.platform.keys import hashed
from aggie.saved_games.opening import open_saved_games
from aggie.saved_games.saving import saved_games
from aggie.storage.key_value.values import InMemory
from tests.api.hosting import hosted_as_in_a_browser
from tests.serving import TWO_PEOPLE

KEY = "the opener's key"
NEARLY_WON = (
    "marbles players=2 marbles=2 side=3 tip=3 start_on=1,2,3,4,5,6; a: d7 home2; c: b7 home2; turn: a"
)


@asynccontextmanager
async def browsers(count, clock=None):
    async with AsyncExitStack() as stack:
        yield [
            await stack.enter_async_context(hosted_as_in_a_browser(InMemory(), clock)) for _ in range(count)
        ]


async def saved(client):
    return "".join([text async for text in saved_games(client.services.platform)]).encode()


async def opened(client, file):
    """Only what there is something to say about."""
    lines = [line async for line in open_saved_games(client.services.platform, file, hashed(KEY))]
    return {name: value for name, value in lines[-1]["result"].items() if value}


async def carried(source, target):
    return await opened(target, await saved(source))


async def play(client, table, token=lambda _: KEY, actions=10_000):
    for _ in range(actions):
        view = await client.call("GET", f"/tables/{table}")
        if view["winners"]:
            return
        action = {"action": "play", "play": view["plays"][0]["text"]} if view["roll"] else {"action": "roll"}
        await client.act(table, token(view["position"]["turn"]), view["version"], **action)


async def evening(client, **plan):
    """A room with a finished game, a result from a real board and a game in progress."""
    made = await client.call("POST", "/tables", game="marbles", position=NEARLY_WON, seats=TWO_PEOPLE, **plan)
    path, tokens = f"/rooms/{made['room']['id']}", made["tokens"]
    await play(client, made["id"], tokens.get)
    ids = await player_ids(client, path)
    await client.call(
        "POST", f"{path}/results", tokens["a"], id="r", game="temple", players=ids, winners=ids[:1]
    )
    latest = (await client.call("POST", f"{path}/tables", tokens["a"], after=made["id"]))["id"]
    await play(client, latest, tokens.get, actions=5)
    return path, latest, made


async def player_ids(client, path):
    return [player["id"] for player in (await client.call("GET", path))["players"]]


async def names(client, path):
    return [player["name"] for player in (await client.call("GET", path))["players"]]


async def record_of(client, table):
    return (await client.send("GET", f"/tables/{table}/record")).text


async def contents(client, path):
    room = await client.call("GET", path)
    del room["hosts_player"], room["invitation_fingerprint"]  # A file carries no keys.
    return room, [await record_of(client, game["id"]) for game in room["games"]]


async def room_ids(client):
    """The most recently used comes first."""
    return await client.services.platform.store.rooms_of(None, 100)
