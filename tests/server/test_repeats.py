"""Requests that are sent twice, and things that happen at once."""

import asyncio
import json

import pytest

from tests.api.hosting import hosted
from tests.serving import PATIENCE, client, refusal

BOTS_TO_REPLACE = {"a": {"name": "Ann"}, "c": {"bot": "easy"}, "e": {"bot": "easy"}}


@pytest.fixture
def device(server):
    with client(server.url, **{"Aggie-Device": "1"}) as browser:
        browser.post("/api/device")
        yield browser


def test_chat_that_is_sent_again_is_said_once(server):
    table = server.table()
    for message_id, seat in (("1", "a"), ("1", "a"), ("1", "c"), ("2", "a")):
        assert table.in_room("POST", "/chat", table.tokens[seat], text="Hi", id=message_id).status_code == 204
    with table.room_socket() as socket:
        assert [said["name"] for said in json.loads(socket.recv(PATIENCE))["chat"]] == ["Ann", "Cy", "Ann"]


def test_a_device_that_joins_again_is_the_same_player(server, device):
    table = server.table(seats={"a": {"name": "Ann"}})
    joining = {"invitation": table.room["invitation"], "name": "Cy"}
    first, again = (device.post(f"/api/rooms/{table.room['id']}/players", json=joining).json() for _ in "12")
    assert (again["player"], again["seat"]) == (first["player"], "c")
    assert len(table.in_room("GET").json()["players"]) == 2


def test_a_handover_is_spent_by_claiming_alone_and_the_claim_can_be_repeated(server, device):
    table = server.table()
    player = table.player_at("c")
    link = table.in_room("POST", "/handovers", table.host, role=player).json()
    preview = table.in_room("POST", "/claims/preview", **link).json()
    assert preview == {"role": player, "name": "Cy", "handover": True, "as_host": False}
    assert table.in_room("GET", token=table.tokens["c"]).json()["you"]["players"] == [player]
    first, again = (device.post(f"/api/rooms/{table.room['id']}/claims", json=link).json() for _ in "12")
    assert (first["role"], again) == (player, first)
    assert refusal(table.in_room("POST", "/claims", **link)) == (403, "link_used")


def test_taking_over_twice_seats_a_person_once(server):
    table = server.scripted({"players": 3}, seats=BOTS_TO_REPLACE)
    player = table.join("Di").json()["player"]
    answers = [table.in_room("PUT", f"/seats/{seat}", table.host, player=player) for seat in "cce"]
    assert [answer.status_code for answer in answers] == [204, 204, 409]
    assert [seat for seat, one in table.view()["seats"].items() if one.get("player") == player] == ["c"]


def open_the_room(table, token, query=""):
    with table.room_socket(token, query) as socket:
        socket.recv(PATIENCE)


def test_a_chosen_stand_in_outlasts_a_restart(own_server):
    table = own_server.scripted()
    table.in_room("POST", "/seats/c/stand-in", table.tokens["c"])
    own_server.restart()
    open_the_room(table, table.tokens["c"])
    assert table.view()["seats"]["c"]["bot"] == "medium"
    assert "bot" not in table.act("return", by="c")["seats"]["c"]


def test_a_stand_in_for_someone_away_ends_when_they_come_to_play_but_not_to_watch(server):
    table = server.scripted()
    table.in_room("POST", "/seats/c/stand-in", table.host)
    moved_at = table.view()["moved_at"]
    open_the_room(table, table.tokens["c"], "?watching=1")
    assert table.entries("return") == []
    open_the_room(table, table.tokens["c"])
    assert len(table.entries("return")) == 1
    assert table.view()["moved_at"] == moved_at


def test_a_mistyped_roll_is_corrected_after_its_move_is_undone(server):
    table = server.scripted(settings={"undo": True})
    table.script("6 base-a0")
    assert table.act("undo", by="a")["roll"] == [6]
    view = table.act("undo", by="a")
    assert (view["roll"], view["undo_seat"]) == (None, None)
    table.script("1 base-a0")
    assert server.http.get(f"{table.path}/dice").json()["seats"]["a"]["faces"] == [1, 0, 0, 0, 0, 0]
    assert [turn["roll"] for turn in server.http.get(f"{table.path}/replay").json()["turns"]] == [[1]]


PLAN = {"game": "marbles", "rules": {"players": 2}, "seats": {"a": {"name": "Ann"}, "c": {"name": "Cy"}}}


@pytest.mark.parametrize("route", ["/tables", "/rooms"])
async def test_a_room_that_is_asked_for_twice_at_once_and_again_after_a_restart_is_made_once(tmp_path, route):
    async with hosted(tmp_path) as api:
        first, second = await asyncio.gather(*(api.call("POST", route, id="x", **PLAN) for _ in "12"))
    async with hosted(tmp_path) as api:
        assert await api.call("POST", route, id="x", **PLAN) == first == second
        assert await api.services.platform.store.count_rooms() == 1
        room = await api.call("GET", f"/rooms/{first['room']['id']}", second["tokens"]["a"])
        assert len(room["you"]["players"]) == 1


async def test_the_same_id_from_another_caller_plan_or_server_gets_a_room_of_its_own(tmp_path):
    (tmp_path / "other").mkdir()
    async with hosted(tmp_path) as api, hosted(tmp_path / "other") as elsewhere:
        made = [
            await api.call("POST", "/tables", id="x", **PLAN),
            await api.call("POST", "/tables", "someone's key", id="x", **PLAN),
            await api.call("POST", "/tables", id="x", first="a", **PLAN),
            await elsewhere.call("POST", "/tables", id="x", **PLAN),
            await api.call("POST", "/tables", **PLAN),
            await api.call("POST", "/tables", **PLAN),
        ]
    assert len({one["room"]["host_token"] for one in made}) == len(made)


async def test_a_next_game_a_set_up_and_a_player_are_each_made_once(tmp_path):
    async with hosted(tmp_path) as api:
        made = await api.call("POST", "/rooms", game="marbles")
        path, host = f"/rooms/{made['room']['id']}", made["room"]["host_token"]
        requests = [
            ("POST", "/players", None, {"invitation": made["room"]["invitation"], "name": "Di"}),
            ("PUT", "/setup", host, {"game": "temple", "seats": {"a": {"name": "Eve"}}}),
            ("POST", "/tables", host, {"after": None, "plan": PLAN}),
        ]
        for method, route, token, body in requests:
            first, again = [await api.call(method, path + route, token, id="x", **body) for _ in "12"]
            assert first == again
        room = await api.call("GET", path)
    assert [player["name"] for player in room["players"]] == ["Di", "Eve", "Ann", "Cy"]
    assert len(room["games"]) == 1
