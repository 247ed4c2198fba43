import hashlib
import json
from concurrent.futures import ThreadPoolExecutor
from operator import itemgetter

import pytest
from websockets.exceptions import ConnectionClosed

from aggie.storage.sql.schema import metadata
from tests.serving import PATIENCE, QUICK_TEMPLE, RANDOM_BOTS, bearer, eventually, refusal, sql


def test_a_plain_table_settles_the_opening_and_waits_for_a_roll(server):
    table = server.table(seats={"a": {"name": "Ann"}, "c": {"name": "Cy"}})
    view, (opening,) = table.view(), table.entries()
    last_round = opening["rounds"][-1]
    assert view["position"]["turn"] == opening["first"] == max(last_round, key=last_round.get)
    assert (view["roll"], view["plays"], view["winners"], set(table.tokens)) == (None, [], [], {"a", "c"})


def test_a_named_first_player_begins_without_a_roll(server):
    table = server.table(first="c")
    assert (table.view()["position"]["turn"], table.entries()[0]["rounds"]) == ("c", [])


def test_a_plain_table_leaves_even_a_pass_to_the_player(server):
    table = server.scripted()
    assert [play["text"] for play in table.script("4")["plays"]] == ["pass"]
    assert table.act("play", play="pass")["position"]["turn"] == "c"


@pytest.mark.parametrize("game", ["marbles", "temple"])
def test_bots_play_a_whole_game(server, game):
    table = server.table(game, {"players": 2}, {"a": {"bot": "medium"}, "c": {"bot": "easy"}})
    eventually(lambda: table.view()["winners"])
    assert table.entries()[-1]["winners"] == table.view()["winners"]


def test_an_expert_plays_at_a_table(server):
    table = server.table(seats={"a": {"bot": "expert"}, "c": {"bot": "random"}})
    assert eventually(lambda: table.view()["winners"]) in (["a"], ["c"])


def test_the_log_keeps_the_steps_in_the_order_taken(server):
    table = server.table("temple", QUICK_TEMPLE, real_dice=True, first="a")
    listed = [play["text"] for play in table.script("16")["plays"]]
    taken = "start4-1a5/6 start1-1a2/1"
    table.act("play", play=taken)
    assert taken not in listed
    assert table.entries("play")[0]["play"] == taken


def test_an_id_seen_before_has_no_second_effect(server):
    table = server.table(first="a")
    first = table.act("roll", id="once")
    assert table.send(table.tokens["a"], action="roll", id="once", version=1).json()["roll"] == first["roll"]
    legal = table.send(table.tokens["a"], action="play", play=first["plays"][0]["text"], id="once")
    assert (legal.status_code, legal.json()["version"]) == (200, first["version"])


def test_of_eight_racing_requests_one_wins(server):
    table = server.table()
    with ThreadPoolExecutor(8) as pool:
        for _ in range(10):
            token, action = table.next_action()
            racers = [pool.submit(table.send, token, **action) for _ in range(8)]
            assert sorted(racer.result().status_code for racer in racers) == [200] + [409] * 7
            assert table.view()["version"] == action["version"] + 1


def test_only_the_seat_to_move_may_act(server):
    table, other = server.table(first="a"), server.table(first="a")
    assert refusal(table.send(None, action="roll")) == (401, "unknown_key")
    assert refusal(table.send(other.tokens["a"], action="roll")) == (401, "unknown_key")
    assert refusal(table.send(table.room["invitation"], action="roll")) == (401, "unknown_key")
    assert refusal(table.send(table.tokens["c"], action="roll")) == (403, "not_your_turn")
    assert refusal(table.send(table.tokens["c"], action="roll", seat="a")) == (403, "not_your_seat")
    assert refusal(table.send(table.host, action="roll")) == (403, "not_your_seat")
    assert table.view()["version"] == 1


def test_what_the_rules_forbid_is_refused_with_the_cause(server):
    table = server.table(first="a")
    token = table.tokens["a"]
    assert refusal(table.send(token, action="play", play="pass")) == (422, "roll_first")
    assert refusal(table.send(token, action="roll", roll=[6])) == (422, "dice_not_typed")
    table.act("roll")
    assert refusal(table.send(token, action="roll")) == (422, "already_rolled")
    assert refusal(table.send(token, action="play", play="a0-home1")) == (422, "illegal_play")
    assert refusal(table.send(token, action="play")) == (422, "bad_play")
    table.finish()
    assert refusal(table.send(token, action="roll")) == (422, "game_over")


def test_real_dice_are_typed_in_and_marked(server):
    table = server.scripted()
    for roll in (None, [7], [1, 1]):
        assert refusal(table.send(table.tokens["a"], action="roll", roll=roll)) == (422, "bad_roll")
    table.script("6")
    assert json.loads(table.record().splitlines()[0])["dice"] == "typed"
    assert table.entries("roll")[0]["typed"] is True


def test_a_socket_hears_every_version_in_order_then_live(server):
    table = server.table(rules={"players": 2})
    for _ in range(20):
        table.advance()
    with server.socket(f"/tables/{table.id}/events?since=3") as socket:
        table.join("Chatty")
        table.in_room("POST", "/chat", table.host, text="chat has no version")
        last = table.finish()["version"]
        heard = [json.loads(socket.recv(PATIENCE)) for _ in range(last - 3)]
    assert [message["version"] for message in heard] == list(range(4, last + 1))
    assert heard[-1]["state"]["status"] == "finished"


def test_a_socket_to_no_table_is_closed_with_the_cause(server):
    with server.socket("/tables/none/events") as socket, pytest.raises(ConnectionClosed) as closed:
        socket.recv(PATIENCE)
    assert closed.value.rcvd.code == 4404


def test_secrets_stay_out_of_everything_until_the_end(server):
    table = server.table()
    with server.socket(f"/tables/{table.id}/events") as socket:
        versions = [table.advance() for _ in range(6)][-1]["version"]
        public = [socket.recv(PATIENCE) for _ in range(versions)]
    public += [table.record(), json.dumps(table.view()), table.in_room("GET", token=table.host).text]
    table.finish()
    secret = table.entries("end")[0]["secret"]
    assert hashlib.sha256(bytes.fromhex(secret)).hexdigest() == table.view()["commitment"]
    keys = [*table.tokens.values(), table.host]
    assert not any(hidden in "".join(public) for hidden in (secret, table.room["invitation"], *keys))
    assert table.room["id"] not in table.record() + json.dumps(table.view())
    stored = [sql(server.database, f"SELECT * FROM {name}") for name in metadata.tables]
    assert not any(key in f"{stored} {server.log.read_text()}" for key in keys)


def test_entropy_is_recorded_and_frozen_at_the_first_roll(server):
    table = server.table(settings={"entropy_seconds": 60})

    def add(seat, value, by=None):
        body = {"seat": seat, "value": value}
        return server.http.post(f"{table.path}/entropy", json=body, headers=bearer(table.tokens[by or seat]))

    assert refusal(add("c", "00", by="a")) == (403, "not_your_seat")
    assert [add("a", "beef").status_code, add("a", "beef").status_code] == [204, 204]
    assert table.view()["status"] == "waiting"
    add("c", "")
    assert [entry["kind"] for entry in table.entries()] == ["entropy", "entropy", "opening"]
    assert refusal(add("a", "f00d")) == (422, "entropy_closed")


def test_the_dice_report_counts_rolls_and_works_out_the_odds(server):
    table = server.scripted(settings={"undo": True})
    table.script("2 pass, 6 base-c0, 1 c0-c1, 3 pass, 1 c1-c2, 5")
    table.act("undo")
    table.script("3 pass")
    report = server.http.get(f"{table.path}/dice").json()["seats"]["a"]
    # Each seat has had three rolls: 1 / (1 - (1 - (2/3)**3)**2) is 1.98.
    assert (report.pop("longest_miss"), report.pop("one_game_in")) == (3, 2)
    assert report == {"rolls": 3, "faces": [0, 1, 2, 0, 0, 0], "normal": [0, 2]}


def test_a_killed_server_loses_nothing_and_its_bots_and_timers_resume(server_on_each_database):
    server = server_on_each_database
    waiting = server.table()
    before = waiting.advance()
    bots = server.table(seats=RANDOM_BOTS, settings={"pace": 1})
    timed = server.table(settings={"turn_seconds": 1})
    server.restart()
    what_matters = itemgetter("version", "roll", "hash")
    assert what_matters(waiting.view()) == what_matters(before)
    for table in (bots, timed):
        stored = table.stored_version()
        assert eventually(lambda table=table, stored=stored: table.stored_version() > stored)
    assert waiting.finish()["winners"]
