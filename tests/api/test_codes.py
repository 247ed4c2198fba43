"""Short codes: what they look like, how long they last, and how little a guesser gets."""

import asyncio
from contextlib import asynccontextmanager, closing
from fractions import Fraction
from itertools import count

import httpx
import pytest

from aggie.api.app import create_api
from aggie.platform.runner import InlineRunner
from aggie.platform.supplies import Platform
from aggie.rooms.codes import letters
from aggie.rooms.codes.guessing import CHANCES_A_DAY, MOST_LIVE_CODES
from aggie.rooms.codes.letters import ALPHABET, FEWEST_CODES, new_letters, read_letters
from aggie.server.limits import Limits
from aggie.storage.key_value.values import InMemory
from aggie.storage.sql.address import read_url
from aggie.storage.sql.engine import open_engine
from aggie.storage.sql.store import SqlStore
from tests.api.hosting import hosted_as_in_a_browser
from tests.serving import ONE_OPEN_SEAT, QUICK_PLAN, bearer, refusal

HOUR = 3600
DAY = 24 * HOUR
NEVER_GIVEN = "XXXXXX"
NO_CODE = (404, "no_code")
THROTTLED = (429, "too_many_guesses")
ALIKE_IN_ENGLISH_OR_FRENCH = ["BCDGPTV", "CZ", "FS", "MN", "JK", "GJ"]


class Aggie:
    """One server. An address is only a label on a request that never leaves this process."""

    def __init__(self, api):
        self._api = api
        self._hosts = count()

    async def send(self, method, path, token=None, address="home", **body):
        transport = httpx.ASGITransport(self._api, client=(address, 1))
        async with httpx.AsyncClient(transport=transport, base_url="http://aggie.test/api") as http:
            return await http.request(method, path, json=body or None, headers=bearer(token))

    async def room(self):
        made = (await self.send("POST", "/tables", **QUICK_PLAN, seats=ONE_OPEN_SEAT)).json()
        return {**made["room"], "table": made["id"], "guest_token": made["tokens"]["a"]}

    async def as_host(self, room, method, path="", **body):
        return await self.send(method, f"/rooms/{room['id']}{path}", room["host_token"], **body)

    async def code(self, room):
        return (await self.as_host(room, "POST", "/code", address=f"host {next(self._hosts)}")).json()

    async def typing(self, code, address="home", token=None):
        return await self.send("POST", "/codes", token, address, code=code)

    async def wrong_tries(self, address):
        """How many are answered before the first is refused."""
        tries = 0
        while (answer := refusal(await self.typing(NEVER_GIVEN, address))) == NO_CODE:
            tries += 1
        assert answer == THROTTLED
        return tries


@asynccontextmanager
async def serving(url, clock, *, enforced=True):
    with closing(SqlStore(open_engine(read_url(url)))) as store:
        api = create_api(Platform(store, clock, InlineRunner(), store.codes), Limits(enforced=enforced))
        api.include_routers()
        yield Aggie(api)
        await api.state.services.rooms.close()


@pytest.fixture
def url(tmp_path):
    return f"sqlite:///{tmp_path / 'games.sqlite3'}"


def way_in(room):
    return {"room": room["id"], "invitation": room["invitation"]}


def test_a_code_has_no_vowel_and_no_two_letters_that_sound_alike():
    assert {len(new_letters()) for _ in range(100)} == {6}
    assert not set(ALPHABET) & set("AEIOUY")
    assert all(len(set(ALPHABET) & set(alike)) <= 1 for alike in ALIKE_IN_ENGLISH_OR_FRENCH)


def test_a_rude_code_is_not_given(monkeypatch):
    drawn = iter("HWTFLM" + "HKKKLM" + "HRTFLM")
    monkeypatch.setattr(letters.secrets, "choice", lambda _: next(drawn))
    assert new_letters() == "HRTFLM"


@pytest.mark.parametrize("typed", ["TFMKTR", "tfm ktr", " T-f-M k\u00a0t r\n", "BSNJCR", "dfmkzr"])
def test_capitals_spaces_and_misheard_letters_do_not_matter(typed):
    assert read_letters(typed) == "TFMKTR"


async def test_a_member_or_a_tv_gets_the_one_code_and_a_watcher_never_sees_it(url, clock):
    async with serving(url, clock) as aggie:
        room = await aggie.room()
        path = f"/rooms/{room['id']}"
        answers = await asyncio.gather(
            aggie.as_host(room, "POST", "/code"),
            aggie.send("POST", f"{path}/code", room["guest_token"]),
            aggie.send("POST", f"{path}/code", invitation=room["invitation"]),
        )
        code = answers[0].json()["code"]
        assert [one.json() for one in answers] == [{"code": code, "expires": clock.time() + 8 * HOUR}] * 3
        for body in ({}, {"invitation": "another"}):
            assert refusal(await aggie.send("POST", f"{path}/code", **body)) == (401, "unknown_key")
        assert (await aggie.typing(f"{code[:3]} {code[3:]}".lower())).json() == way_in(room)

        await aggie.send("POST", f"{path}/players", invitation=room["invitation"], name="Cy")
        for seen in (path, f"/tables/{room['table']}", f"/tables/{room['table']}/record"):
            answer = await aggie.send("GET", seen)
            assert answer.is_success
            assert code not in answer.text
    # Events and files of saved games are made from these.
    with closing(SqlStore(open_engine(read_url(url)))) as store:
        assert code not in repr([await store.room(room["id"]), await store.events(room["table"], 0, 100)])


async def test_a_code_lasts_for_the_evening_and_for_longer_while_it_is_asked_for(new_database, clock):
    async with serving(new_database(), clock) as aggie:
        room = await aggie.room()
        first = await aggie.code(room)
        await clock.let_pass(3 * HOUR)
        assert await aggie.code(room) == first
        await clock.let_pass(2 * HOUR)
        assert await aggie.code(room) == {**first, "expires": clock.time() + 8 * HOUR}
        await clock.let_pass(8 * HOUR - 1)
        assert (await aggie.typing(first["code"])).json() == way_in(room)
        await clock.let_pass(1)
        assert refusal(await aggie.typing(first["code"])) == NO_CODE
        assert (await aggie.typing((await aggie.code(room))["code"])).json() == way_in(room)


async def test_wrong_expired_changed_and_deleted_codes_get_the_very_same_answer(new_database, clock):
    async with serving(new_database(), clock) as aggie:
        expired = await aggie.code(await aggie.room())
        await clock.let_pass(8 * HOUR)
        changed, deleted = await aggie.room(), await aggie.room()
        ended = [expired, await aggie.code(changed), await aggie.code(deleted)]
        invitation = (await aggie.as_host(changed, "POST", "/invitation")).json()["invitation"]
        await aggie.as_host(deleted, "DELETE")
        typed = [NEVER_GIVEN, "", "hello", "é\0" * 999, *(one["code"] for one in ended)]
        answers = [await aggie.typing(one) for one in typed]
        assert refusal(answers[0]) == NO_CODE
        assert len({(one.status_code, one.text, str(one.headers)) for one in answers}) == 1

        assert (await aggie.typing((await aggie.code(changed))["code"])).json()["invitation"] == invitation
        assert refusal(await aggie.typing(ended[1]["code"])) == NO_CODE


async def test_a_locked_room_says_so_and_nothing_else(url, clock):
    async with serving(url, clock) as aggie:
        room = await aggie.room()
        code = (await aggie.code(room))["code"]
        await aggie.as_host(room, "PATCH", locked=True)
        answer = await aggie.typing(code)
        assert answer.status_code == 403
        assert answer.json() == {
            "error": {"code": "room_locked", "message": "The host has locked this room."}
        }
        assert (await aggie.typing(code, token=room["guest_token"])).json() == way_in(room)
        await aggie.as_host(room, "PATCH", locked=False)
        assert (await aggie.typing(code)).json() == way_in(room)


def test_the_arithmetic_of_the_manual():
    assert (FEWEST_CODES, CHANCES_A_DAY) == (984_000, 98)
    assert Fraction(CHANCES_A_DAY, FEWEST_CODES) < Fraction(1, 10_000)


@pytest.mark.parametrize(("live", "in_all", "each"), [(3, 32, 8), (10, 9, 2), (MOST_LIVE_CODES, 4, 1)])
async def test_a_day_of_guessing_has_under_one_chance_in_ten_thousand(url, clock, live, in_all, each):
    async with serving(url, clock) as aggie:
        for _ in range(live):
            await aggie.code(await aggie.room())
        tries = [await aggie.wrong_tries(f"guesser {number}") for number in range(6)]
        assert (sum(tries), max(tries), tries[-1]) == (in_all, each, 0)
        assert Fraction(sum(tries) * live, FEWEST_CODES) < Fraction(1, 10_000)


async def test_a_guesser_learns_nothing_and_shuts_out_neither_links_nor_the_family(url, clock):
    async with serving(url, clock) as aggie:
        room = await aggie.room()
        code = (await aggie.code(room))["code"]
        assert await aggie.wrong_tries("2001:db8::1") == 24
        right, wrong = [await aggie.typing(one, "2001:db8::2") for one in (code, NEVER_GIVEN)]
        assert (refusal(right), right.headers["retry-after"]) == (THROTTLED, str(DAY))
        assert (right.text, right.headers) == (wrong.text, wrong.headers)
        joining = {"address": "2001:db8::1", "invitation": room["invitation"], "name": "Cy"}
        assert (await aggie.send("POST", f"/rooms/{room['id']}/players", **joining)).status_code == 201

        for typo in [NEVER_GIVEN] * 5 + [code[:5], f"{code[:5]}A"] * 25:
            assert refusal(await aggie.typing(typo)) == NO_CODE
        for _ in range(45):
            assert (await aggie.typing(code)).json() == way_in(room)


async def test_the_count_outlasts_a_restart_and_is_forgotten_after_a_day(new_database, clock):
    url = new_database()
    async with serving(url, clock) as aggie:
        assert await aggie.wrong_tries("guesser") == 24
    async with serving(url, clock.after_downtime(DAY - 1)) as aggie:
        assert (await aggie.typing(NEVER_GIVEN, "guesser")).headers["retry-after"] == "1"
    async with serving(url, clock.after_downtime(DAY)) as aggie:
        assert refusal(await aggie.typing(NEVER_GIVEN, "guesser")) == NO_CODE


async def test_two_servers_give_one_code_and_count_guesses_together(postgres, clock):
    url = postgres.new_database()
    async with serving(url, clock) as one, serving(url, clock) as two:
        for _ in range(10):
            room = await one.room()
            first, second = await asyncio.gather(one.code(room), two.code(room))
            assert first == second
        assert (await two.typing(first["code"])).json() == way_in(room)
        guesses = [server.typing(NEVER_GIVEN, f"guesser {n}") for n in range(30) for server in (one, two)]
        answers = [refusal(answer) for answer in await asyncio.gather(*guesses)]
        assert (answers.count(NO_CODE), answers.count(THROTTLED)) == (9, 51)


async def test_neither_one_address_nor_all_can_have_too_many_codes(url, clock):
    async with serving(url, clock) as aggie:
        rooms = [await aggie.room() for _ in range(MOST_LIVE_CODES + 1)]
        asked = [await aggie.as_host(room, "POST", "/code") for room in rooms[:21]]
        assert [answer.status_code for answer in asked] == [200] * 20 + [429]
        *given, last = [await aggie.code(room) for room in rooms]
        assert (len({one["code"] for one in given}), last["error"]["code"]) == (24, "too_many_codes")
        await clock.let_pass(5 * HOUR)
        assert (await aggie.code(rooms[0]))["code"] == given[0]["code"]


async def test_a_load_test_is_not_limited(url, clock):
    async with serving(url, clock, enforced=False) as aggie:
        assert {refusal(await aggie.typing(NEVER_GIVEN)) for _ in range(45)} == {NO_CODE}


async def test_a_browser_has_no_codes():
    async with hosted_as_in_a_browser(InMemory()) as client:
        assert refusal(await client.send("POST", "/codes", code=NEVER_GIVEN)) == NO_CODE
