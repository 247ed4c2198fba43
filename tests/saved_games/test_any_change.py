"""Two copies of a room get random changes of every kind, and then each other's files."""

import json
import random

import pytest

from tests.api.hosting import StoppedClock
from tests.saved_games.carrying import (
    KEY,
    browsers,
    carried,
    evening,
    opened,
    record_of,
    room_ids,
    saved,
)

SETTINGS = {"undo": [True, False], "hints": [True], "turn_seconds": [None, 86_400], "pace": [0, 2]}


class Place:
    """One copy. `did` has the last thing done to each fact, with its time."""

    def __init__(self, client, path, chance, clock):
        self.client, self.path, self.chance, self.clock = client, path, chance, clock
        self.did = {}

    async def ask(self, method, path, **body):
        """A change that the room refuses is no change."""
        return (await self.client.send(method, path, KEY, **body)).is_success

    async def change(self, fact, value, method, path, **body):
        if await self.ask(method, self.path + path, **body):
            self.did[fact] = (self.clock.time(), value)

    async def do_something(self):
        await self.clock.let_pass(1)
        room = await self.client.call("GET", self.path, KEY)
        await self.chance.choice(CHANGES)(self, room)

    def fresh(self, word):
        return f"{word} {self.chance.randrange(10**6)}"

    async def move(self, room):
        if (
            room["table"]
            and (await self.client.call("GET", f"/tables/{room['table']}"))["status"] == "playing"
        ):
            view = await self.client.call("GET", f"/tables/{room['table']}")
            action = (
                {"action": "play", "play": view["plays"][0]["text"]} if view["roll"] else {"action": "roll"}
            )
            await self.ask(
                "POST",
                f"/tables/{room['table']}/actions",
                id=self.fresh(""),
                version=view["version"],
                **action,
            )

    async def hint(self, room):
        await self.ask("POST", f"/tables/{room['table']}/hints")

    async def abandon(self, room):
        await self.ask("POST", f"/tables/{room['table']}/abandon")

    async def wash(self, room):
        await self.ask("POST", f"{self.path}/tables", after=room["table"])

    async def delete_game(self, room):
        if room["games"]:
            await self.ask("DELETE", f"/tables/{self.chance.choice(room['games'])['id']}")

    async def set_up_a_real_board(self, room):
        seats = {seat: {"player": one["id"]} for seat, one in zip("ac", room["players"], strict=False)}
        await self.ask("PUT", f"{self.path}/setup", game="temple", rules={"players": 2}, seats=seats)

    async def name_the_room(self, room):
        name = self.chance.choice([self.fresh("Room"), ""])
        if (name or None) != room["name"]:
            await self.change("name", name or None, "PATCH", "", name=name)

    async def lock(self, room):
        await self.change("locked", not room["locked"], "PATCH", "", locked=not room["locked"])

    async def set(self, room):
        name = self.chance.choice(list(SETTINGS))
        value = self.chance.choice(SETTINGS[name])
        if value != room["settings"][name]:
            await self.change(name, value, "PATCH", "", settings={**room["settings"], name: value})

    async def pause(self, room):
        await self.ask("DELETE" if room["pause"] else "PUT", f"{self.path}/pause")

    async def join(self, room):
        invitation = (await self.client.call("GET", f"{self.path}/invitation", KEY))["invitation"]
        name = self.chance.choice(["Eve", "Di"])
        joined = await self.client.send("POST", f"{self.path}/players", invitation=invitation, name=name)
        if joined.is_success:
            self.did[joined.json()["player"]] = (self.clock.time(), name)
            await opened(self.client, await saved(self.client))  # So that KEY plays for them too.

    async def rename(self, room):
        if room["players"]:
            player, name = self.chance.choice(room["players"])["id"], self.fresh("Rob")
            await self.change(player, name, "PATCH", f"/players/{player}", name=name)

    async def remove(self, room):
        if len(room["players"]) > 2:
            player = self.chance.choice(room["players"][1:])["id"]
            await self.change(player, None, "DELETE", f"/players/{player}")

    async def add_result(self, room):
        result, ids = self.fresh("result"), [one["id"] for one in room["players"]]
        await self.change(
            result, True, "POST", "/results", id=result, game="marbles", players=ids, winners=ids[:1]
        )

    async def delete_result(self, room):
        if room["results"]:
            result = self.chance.choice(room["results"])["id"]
            await self.change(result, None, "DELETE", f"/results/{result}")


CHANGES = [
    *[Place.move] * 3,
    *(Place.hint, Place.abandon, Place.wash, Place.wash, Place.delete_game, Place.set_up_a_real_board),
    *(Place.name_the_room, Place.lock, Place.set, Place.pause),
    *(Place.join, Place.rename, Place.remove, Place.add_result, Place.delete_result),
]


async def rooms_in(client):
    """Each room's facts, and what people did in each of its games."""
    rooms = []
    for room_id in await room_ids(client):
        room = await client.call("GET", f"/rooms/{room_id}")
        players = {one["id"]: one["name"] for one in room["players"]}
        facts = {"name": room["name"], "locked": room["locked"], **room["settings"], **players}
        facts |= {result["id"]: True for result in room["results"]}
        games = [doings_in(await record_of(client, game["id"])) for game in room["games"]]
        seated = {}
        if room["games"] and not room["games"][0]["result"]:
            view = await client.call("GET", f"/tables/{room['table']}")
            seated = {one["player"]: one["name"] for one in view["seats"].values() if "player" in one}
            assert (room["setup"]["game"], room["real_board"]) == (view["position"]["game"], False)
        assert seated.items() <= players.items()
        assert len(set(players.values())) == len(players)
        assert all(game["result"] for game in room["games"][1:])
        rooms.append(
            {"facts": facts, "games": games, "seated": seated, "setup": room["setup"], "pause": room["pause"]}
        )
    return sorted(rooms, key=lambda room: room["games"])


def doings_in(record):
    lines = [json.loads(line) for line in record.splitlines()]
    by_people = (None, "roll", "play", "sit", "resign", "end")
    return [line["hash"] for line in lines if line.get("kind") in by_people and "by" not in line]


def has_game(rooms, doings):
    return any(game[: len(doings)] == doings for room in rooms for game in room["games"])


@pytest.mark.parametrize("seed", range(20))
async def test_what_was_done_in_either_copy_survives_in_any_order_and_twice_changes_nothing(seed):
    chance, clock = random.Random(seed), StoppedClock()
    async with browsers(4, clock) as (home, away, third, fourth):
        path, *_ = await evening(home, settings={"hints": True})
        await carried(home, home)  # So that KEY plays for everyone.
        for _ in range(6):
            await Place(home, path, chance, clock).do_something()
        oldest = await saved(home)
        await opened(away, oldest)
        (common,) = await rooms_in(home)
        places = [Place(client, path, chance, clock) for client in (home, away)]
        for _ in range(chance.randrange(2, 16)):
            await chance.choice(places).do_something()
        before = [(await rooms_in(client))[0] for client in (home, away)]
        from_home, from_away = await saved(home), await saved(away)

        orders = {
            home: [oldest, from_away],
            away: [from_home, oldest],
            third: [from_home, from_away],
            fourth: [oldest, from_away, from_home],
        }
        outcomes = []
        for client, files in orders.items():
            for file in files:
                await opened(client, file)
            outcomes.append(await rooms_in(client))
            stored = await saved(client)
            for file in files:
                assert await opened(client, file) == {"known": 1}
            assert sorted((await saved(client)).splitlines()) == sorted(stored.splitlines())

    rooms = outcomes[0]
    assert all(outcome == rooms for outcome in outcomes)
    if len(rooms) == 2:
        assert rooms == sorted(before, key=lambda room: room["games"])
        return
    (room,) = rooms
    deeds = sorted((time, fact, value) for place in places for fact, (time, value) in place.did.items())
    for fact, value in {fact: value for _, fact, value in deeds}.items():
        is_kept_at_the_table = value is None and fact in room["seated"]
        is_numbered_twin = str(room["facts"].get(fact)).startswith(f"{value} ")
        assert room["facts"].get(fact) == value or is_kept_at_the_table or is_numbered_twin
    for own, other in (before, before[::-1]):
        for game in own["games"]:
            was_deleted_there = has_game([common], game[:1]) and not has_game([other], game[:1])
            assert has_game(rooms, game) != (was_deleted_there and game in common["games"])
