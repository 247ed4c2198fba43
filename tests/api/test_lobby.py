"""Choosing seats at a table that waits: who may, and what happens when two act at once."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from aggie.platform.keys import hashed
from aggie.rooms.presence import OpenScreen
from aggie.storage.key_value.values import InMemory
from tests.api.hosting import hosted, hosted_as_in_a_browser

PAIRS = {"players": 4, "team_size": 2}


class Lobby:
    """Ann has made the room. Everyone is known by their name, and the host's own token as "host"."""

    @classmethod
    async def open(cls, client, *guests, rules=PAIRS, **plan):
        plan = {"game": "marbles", "seats": {"a": {"name": "Ann"}}, "wait_for_start": True, **plan}
        lobby = cls(client, await client.call("POST", "/tables", rules=rules, **plan))
        for name in guests:
            await lobby.join(name)
        return lobby

    def __init__(self, client, made):
        self.client = client
        self.keys = made["room"]
        self.path = f"/rooms/{self.keys['id']}"
        self.tokens = {"host": self.keys["host_token"], "Ann": made["tokens"]["a"]}

    async def join(self, name):
        invitation = self.keys["invitation"]
        joined = await self.client.call("POST", f"{self.path}/players", invitation=invitation, name=name)
        self.tokens[name] = joined["token"]

    async def room(self):
        return await self.client.call("GET", self.path)

    async def view(self):
        return await self.client.call("GET", f"/tables/{(await self.room())['table']}")

    async def id_of(self, name):
        return next((one["id"] for one in (await self.room())["players"] if one["name"] == name), None)

    async def ask(self, who, method, path, **body):
        """The code of the refusal, if there is one."""
        answer = await self.client.send(method, f"{self.path}{path}", self.tokens.get(who), **body)
        return None if answer.is_success else answer.json()["error"]["code"]

    async def move(self, name, seat, displacing=None, by=None):
        body = {"player": await self.id_of(name), "displacing": await self.id_of(displacing)}
        return await self.ask(by or name, "POST", f"/seats/{seat}/move", **body)

    async def resize(self, players, team_size=1):
        return await self.ask("host", "PUT", "/seats", players=players, team_size=team_size)

    async def sitting(self):
        """In playing order. The next game must be set up as this one is."""
        seats = (await self.view())["seats"]
        setup = (await self.room())["setup"]
        assert {
            seat: {**one, "colour": setup["colours"][seat]} for seat, one in setup["seats"].items()
        } == seats
        return " ".join(one.get("name") or one.get("bot") or "-" for one in seats.values())

    async def showing(self, who):
        live = await self.client.services.rooms.room(self.keys["id"])
        return live.presence.showing(OpenScreen(hashed(self.tokens[who])))


@pytest.fixture
def gathering(tmp_path, clock):
    @asynccontextmanager
    async def lobby_with(*guests, **plan):
        async with hosted(tmp_path, clock) as client:
            yield await Lobby.open(client, *guests, **plan)

    return lobby_with


async def test_a_full_table_waits_for_its_start_even_after_a_restart(tmp_path, clock):
    async with hosted(tmp_path, clock) as client:
        lobby = await Lobby.open(client, "Bo", "Cy", "Di")
    async with hosted(tmp_path, clock) as lobby.client:
        assert await lobby.move("Di", "c", displacing="Cy") is None
        await clock.let_pass(600)
        assert (await lobby.view())["status"] == "waiting"
        for _ in range(2):
            assert await lobby.ask("host", "POST", "/start") is None
        assert (await lobby.view())["status"] == "playing"
        assert await lobby.sitting() == "Ann Bo Di Cy"


async def test_the_dice_wait_for_entropy_from_the_start_onwards(gathering, clock):
    async with gathering("Bo", settings={"entropy_seconds": 5}) as lobby:
        await clock.let_pass(600)
        await lobby.ask("host", "POST", "/start")
        assert await lobby.move("Bo", "c", by="host") == "already_begun"
        for seconds, status in ((4, "waiting"), (1, "playing")):
            await clock.let_pass(seconds)
            assert (await lobby.view())["status"] == status
        assert await lobby.sitting() == "Ann Bo medium medium"


async def test_a_programs_table_begins_by_itself_and_its_seats_are_not_a_guests_to_take(gathering):
    async with gathering("Bo", wait_for_start=False) as lobby:
        assert await lobby.move("Bo", "a", displacing="Ann") == "host_only"
        assert await lobby.move("Bo", "c") is None
        for name in ("Cy", "Di"):
            await lobby.join(name)
        assert (await lobby.view())["status"] == "playing"


@pytest.mark.parametrize(("wish", "status"), [({}, "playing"), ({"wait_for_start": True}, "waiting")])
async def test_the_next_table_waits_only_if_it_is_asked_to(gathering, wish, status):
    async with gathering(rules={"players": 2}) as lobby:
        await lobby.ask("host", "POST", "/tables", after=(await lobby.room())["table"], **wish)
        await lobby.join("Bo")
        assert (await lobby.view())["status"] == status


async def test_who_may_do_what(gathering):
    async with gathering("Bo") as lobby:
        assert await lobby.move("Bo", "c", by="a watcher") == "unknown_key"
        assert await lobby.move("Ann", "c", by="Bo") == "host_only"
        assert await lobby.ask("Bo", "POST", "/shuffle") == "host_only"
        assert await lobby.ask("Bo", "PUT", "/seats", players=2) == "host_only"
        assert await lobby.ask("a watcher", "POST", "/start") == "unknown_key"
        with await lobby.showing("host"):
            assert await lobby.ask("Bo", "POST", "/start") == "host_only"
        assert await lobby.move("Bo", "d", by="host") is None
        assert await lobby.ask("Bo", "POST", "/start") is None
        assert await lobby.sitting() == "Ann medium medium Bo"


async def test_only_the_host_seats_a_latecomer_and_only_in_a_bots_seat_once_play_has_begun(gathering):
    async with gathering("Bo") as lobby:
        await lobby.ask("host", "POST", "/start")
        for name in ("Cy", "Di"):
            await lobby.join(name)
        assert await lobby.move("Cy", "c") == "host_only"
        assert await lobby.move("Cy", "b", displacing="Bo", by="host") == "seat_taken"
        assert await lobby.move("Cy", "c", by="host") is None
        assert await lobby.move("Di", "c", by="host") == "seat_taken"
        late = [lobby.move("Bo", "d"), lobby.resize(6), lobby.ask("host", "POST", "/shuffle")]
        assert await asyncio.gather(*late) == ["already_begun"] * 3
        assert await lobby.sitting() == "Ann Bo Cy medium"


@pytest.mark.parametrize("with_head_start", [[], ["Bo"], ["Cy"], ["Bo", "Cy"]])
async def test_of_two_who_tap_one_seat_one_gets_it_and_the_other_stays(gathering, with_head_start):
    async with gathering("Bo", "Cy") as lobby:
        for name in with_head_start:
            await lobby.ask("host", "PUT", f"/players/{await lobby.id_of(name)}/head-start", head_start=True)
        answers = await asyncio.gather(lobby.move("Bo", "d"), lobby.move("Cy", "d"))
        outcomes = [([None, "seat_taken"], "Ann - Cy Bo"), (["seat_taken", None], "Ann Bo - Cy")]
        assert (answers, await lobby.sitting()) in outcomes


async def test_a_change_of_places_that_is_sent_again_is_not_undone(gathering):
    async with gathering("Bo") as lobby:
        for _ in range(2):
            assert await lobby.move("Bo", "a", displacing="Ann") is None
        assert await lobby.sitting() == "Bo Ann - -"


@pytest.mark.parametrize("delay", range(0, 30, 5))
async def test_nobody_who_arrives_while_the_seats_change_is_left_standing(clock, delay):
    async def after(turns, request):
        for _ in range(turns):
            await asyncio.sleep(0)
        return await request

    async with hosted_as_in_a_browser(InMemory(), clock) as client:
        lobby = await Lobby.open(client)
        await asyncio.gather(lobby.join("Bo"), lobby.join("Cy"), after(delay, lobby.resize(6)))
        assert sorted((await lobby.sitting()).split()) == ["-", "-", "-", "Ann", "Bo", "Cy"]


async def test_people_keep_their_colours_and_partners_as_seats_come_and_go(gathering):
    async with gathering("Bo", "Cy", first="c") as lobby:

        async def colours():
            return {
                one["name"]: one["colour"] for one in (await lobby.view())["seats"].values() if "name" in one
            }

        before = await colours()
        for size, sitting in (((6, 2), "Ann Bo - Cy - -"), ((4, 2), "Ann Bo Cy -"), ((3, 1), "Ann Bo Cy")):
            assert await lobby.resize(*size) is None
            assert (await lobby.sitting(), await colours()) == (sitting, before)
        assert [await lobby.resize(2), await lobby.resize(3, 2)] == ["too_few_seats", "bad_option"]
        assert (await lobby.view())["status"] == "waiting"
        await lobby.ask("host", "POST", "/start")
        view = await lobby.view()
        assert view["seats"][view["position"]["turn"]]["name"] == "Cy"


async def test_a_new_seat_goes_to_whoever_stands_by_and_the_board_grows_to_fit(gathering):
    async with gathering("Bo", "Cy", "Di", "Ed", rules={"players": 3, "arms": 4, "marbles": 2}) as lobby:
        with await lobby.showing("Ed"):
            await lobby.resize(5)
        assert await lobby.sitting() == "Ann Bo Cy Ed -"
        assert (await lobby.room())["setup"]["rules"] == {"players": 5, "marbles": 2}


async def test_a_shuffle_gives_new_partners(gathering):
    async with gathering("Bo", "Cy", "Di") as lobby:
        partner = "Cy"
        for _ in range(6):
            await lobby.ask("host", "POST", "/shuffle")
            names = (await lobby.sitting()).split()
            assert sorted(names) == ["Ann", "Bo", "Cy", "Di"]
            assert partner != (partner := names[names.index("Ann") - 2])


async def test_a_head_start_follows_its_player(gathering):
    async with gathering("Bo", "Cy") as lobby:
        bo = await lobby.id_of("Bo")

        async def ahead():
            view = await lobby.view()
            out = [seat for seat, holes in view["position"]["marbles"].items() if set(holes) != {"base"}]
            return [view["seats"][seat].get("name") for seat in out]

        for change in (
            lambda: lobby.ask("host", "PUT", f"/players/{bo}/head-start", head_start=True),
            lambda: lobby.move("Bo", "d"),
            lambda: lobby.move("Cy", "d", displacing="Bo"),
            lambda: lobby.resize(6, 2),
            *[lambda: lobby.ask("host", "POST", "/shuffle")] * 20,
        ):
            assert await change() is None
            assert await ahead() == ["Bo"]
        await lobby.ask("host", "DELETE", f"/players/{bo}")
        assert await ahead() == []
