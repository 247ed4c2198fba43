import json

import pytest

from aggie.records.verify import verify
from tests.serving import (
    ONE_OPEN_SEAT,
    PATIENCE,
    QUICK_TEMPLE,
    bearer,
    close_code,
    eventually,
    refusal,
    run_aggie,
)


def player_ids(table):
    return [player["id"] for player in table.in_room("GET").json()["players"]]


def test_play_begins_when_the_last_open_seat_is_taken(server):
    table = server.table(seats=ONE_OPEN_SEAT, first="c")
    assert refusal(table.send(table.tokens["a"], action="roll")) == (409, "not_begun")
    joined = table.join("Cy").json()
    assert (joined["seat"], table.send(joined["token"], action="roll").status_code) == ("c", 200)
    assert table.join("Di").json()["seat"] is None


def test_watching_cannot_take_a_seat(server):
    table = server.table(seats=ONE_OPEN_SEAT)
    for guess in (table.id, table.room["id"], ""):
        answer = table.in_room("POST", "/players", invitation=guess, name="X")
        assert refusal(answer) == (403, "bad_invitation")
    assert refusal(table.in_room("GET", "/invitation")) == (401, "unknown_key")
    assert refusal(table.in_room("PUT", "/seats/c", bot="random")) == (401, "unknown_key")
    assert refusal(table.in_room("POST", "/chat", text="boo")) == (401, "unknown_key")
    assert server.http.get(f"{table.path}/room").json()["id"] is None


def test_a_room_keeps_its_players_rules_games_and_score(own_server):
    table = own_server.table(seats={"a": {"name": "Ann", "colour": "white"}, "c": {"name": "Cy"}})
    first = table.finish()
    own_server.restart()
    washed = table.wash(table.tokens["c"])
    assert refusal(table.wash(table.tokens["a"])) == (409, "already_started")
    table.id = washed.json()["id"]
    second = table.finish()
    assert (second["position"]["rules"], second["seats"]) == (first["position"]["rules"], first["seats"])
    assert second["seats"]["a"]["colour"] == "white"
    assert second["commitment"] != first["commitment"]
    room, winners = table.in_room("GET").json(), first["winners"] + second["winners"]
    assert [(p["played"], p["won"]) for p in room["players"]] == [(2, winners.count(seat)) for seat in "ac"]
    assert [game["result"]["winners"] for game in room["games"]] == [second["winners"], first["winners"]]


def test_the_host_sets_the_next_games_seats_teams_and_colours(server):
    table = server.table()
    ann, cy = player_ids(table)
    seats = {"a": {"player": cy, "colour": "black"}, "b": {"bot": "random"}, "c": {"player": ann}, "d": {}}
    plan = {"game": "temple", "rules": {**QUICK_TEMPLE, "players": 4, "team_size": 2}, "seats": seats}
    assert refusal(table.wash(plan=plan)) == (409, "still_playing")
    table.finish()
    assert refusal(table.wash(table.tokens["a"], plan=plan)) == (403, "host_only")
    table.id = table.wash(plan=plan).json()["id"]
    table.in_room("PUT", "/seats/d", table.host, bot="medium")
    view = table.view()
    assert view["status"] == "playing"
    assert view["seats"]["a"] == {"name": "Cy", "player": cy, "colour": "black"}


def test_the_host_can_give_a_latecomer_a_bots_seat_but_nobody_elses(server):
    table = server.table(seats={"a": {"name": "Ann"}, "c": {"bot": "random"}}, first="a")
    late = table.join("Di").json()
    answer = table.in_room("PUT", "/seats/c", late["token"], player=late["player"])
    assert refusal(answer) == (403, "host_only")
    assert refusal(table.in_room("PUT", "/seats/a", table.host, player=late["player"])) == (422, "seat_taken")
    table.in_room("PUT", "/seats/c", table.host, player=late["player"])
    table.tokens["c"] = late["token"]
    table.finish()
    assert verify(table.record()).state.seats["c"].name == "Di"


def test_a_removed_player_loses_the_seat_and_a_lock_keeps_them_out(server):
    table = server.table(first="a")
    path = f"/players/{player_ids(table)[1]}"
    assert refusal(table.in_room("DELETE", path, table.tokens["a"])) == (403, "host_only")
    table.in_room("DELETE", path, table.host)
    table.in_room("PATCH", token=table.host, locked=True)
    assert table.view()["seats"]["c"] == {"bot": "medium", "colour": "blue"}
    assert refusal(table.send(table.tokens["c"], action="resign")) == (401, "unknown_key")
    assert refusal(table.join("Cy")) == (403, "room_locked")


@pytest.mark.parametrize("asker", ["player", "host"])
def test_a_seat_moves_to_another_device_once(server, asker):
    table = server.table(first="a")
    ann, old = player_ids(table)[0], table.tokens["a"]
    assert refusal(table.in_room("POST", "/handovers", table.tokens["c"], role=ann)) == (403, "host_only")
    token = old if asker == "player" else table.host
    key = table.in_room("POST", "/handovers", token, role=ann).json()["key"]
    assert table.send(key, action="roll").status_code == 401
    new = table.in_room("POST", "/claims", key=key).json()["token"]
    assert refusal(table.in_room("POST", "/claims", key=key)) == (403, "link_used")
    assert [table.send(token, action="roll").status_code for token in (old, new)] == [401, 200]


def test_the_servers_owner_can_recover_a_room(server):
    table = server.table()
    assert (
        f"{table.room['id']}  marbles   Ann, Cy" in run_aggie("rooms", "--database", server.database).stdout
    )
    link = run_aggie("rooms", "--recover", table.room["id"], "--database", server.database).stdout
    token = table.in_room("POST", "/claims", key=link.split("#claim=")[1].strip()).json()["token"]
    assert table.in_room("GET", token=token).json()["you"]["host"]


def test_the_host_can_abandon_and_delete_a_game(server):
    table = server.table()
    table.advance()
    for method, path in (("POST", f"{table.path}/abandon"), ("DELETE", table.path)):
        answer = server.http.request(method, path, headers=bearer(table.tokens["a"]))
        assert refusal(answer) == (403, "host_only")
    server.http.post(f"{table.path}/abandon", headers=bearer(table.host))
    assert (table.view()["status"], verify(table.record()).dice_checked) == ("abandoned", True)
    server.http.delete(table.path, headers=bearer(table.host))
    assert refusal(server.http.get(table.path)) == (404, "no_table")
    assert server.http.get(f"/t/{table.id}").status_code == 404
    table.id = None
    assert table.wash().status_code == 201


def test_presence_and_chat_reach_the_rooms_screens(server):
    table = server.table()

    def present():
        return [player["present"] for player in table.in_room("GET").json()["players"]]

    with table.room_socket(table.tokens["a"]) as socket:
        assert json.loads(socket.recv(PATIENCE))["room"]["you"]["players"] == player_ids(table)[:1]
        assert present() == [True, False]
        table.in_room(
            "POST", "/chat", table.tokens["c"], text=" <b>مرحبا</b>\n👩‍👩‍👧 '); DROP TABLE chat;\x00\u202e"
        )
        (said,) = json.loads(socket.recv(PATIENCE))["chat"]
    assert (said["name"], said["text"]) == ("Cy", "<b>مرحبا</b> 👩‍👩‍👧 '); DROP TABLE chat;")
    eventually(lambda: present() == [False, False])


def test_the_host_or_the_servers_owner_can_delete_a_room(server):
    by_host, by_owner = server.table(), server.table()
    assert refusal(by_host.in_room("DELETE", token=by_host.tokens["a"])) == (403, "host_only")
    deletions = {
        by_host: lambda: by_host.in_room("DELETE", token=by_host.host),
        by_owner: lambda: run_aggie("rooms", "--delete", by_owner.room["id"], "--database", server.database),
    }
    for table, delete in deletions.items():
        with table.room_socket() as socket:
            socket.recv(PATIENCE)
            delete()
            assert close_code(socket) == 4404
        assert refusal(table.in_room("GET")) == (404, "no_room")
        assert refusal(server.http.get(table.path)) == (404, "no_table")
        assert table.stored_version() is None
