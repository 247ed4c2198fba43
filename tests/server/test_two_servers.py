"""Two servers on one PostgreSQL database, with nothing to keep a player on either."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from aggie.records.verify import verify
from tests.serving import PATIENCE, RANDOM_BOTS, Server, close_code, eventually, refusal, sql

pytestmark = pytest.mark.xdist_group("two servers")
EAGER = {"aggie.rooms.maintenance._POLL_SECONDS": 0.5, "aggie.tables.duty_clock._DEFERENCE_SECONDS": 0.3}


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    serving = partial(Server, patches=EAGER, AGGIE_DATABASE=postgres.new_database())
    with serving(tmp_path_factory.mktemp("one")) as one, serving(tmp_path_factory.mktemp("two")) as two:
        yield one, two


def on_both(pair, **plan):
    table = pair[0].table(**plan)
    return table, table.through(pair[1])


def versions(socket, count):
    return [json.loads(socket.recv(PATIENCE))["version"] for _ in range(count)]


def heard_until(socket, condition):
    while not condition(message := json.loads(socket.recv(PATIENCE))):
        pass
    return message


def test_every_screen_hears_every_version_in_order(pair):
    tables = on_both(pair)
    path = f"/tables/{tables[0].id}/events"
    with pair[0].socket(path) as one, pair[1].socket(path) as two:
        while not (view := tables[tables[0].view()["position"]["turn"] == "c"].advance())["winners"]:
            pass
        for socket in (one, two):
            assert versions(socket, view["version"]) == list(range(1, view["version"] + 1))
    for table in tables:
        assert table.in_room("GET").json()["games"][0]["result"]["winners"] == view["winners"]


def test_a_hundred_races_have_one_winner_each(pair):
    tables = on_both(pair, rules={"players": 2})
    with ThreadPoolExecutor(4) as pool:
        for _ in range(100):
            token, action = tables[0].next_action()
            racers = [pool.submit(table.send, token, **action) for table in tables * 2]
            assert sorted(racer.result().status_code for racer in racers) == [200, 409, 409, 409]
        token, action = tables[0].next_action()
        repeats = [pool.submit(table.send, token, id="twice", **action) for table in tables]
        assert [repeat.result().status_code for repeat in repeats] == [200, 200]
    assert verify(tables[1].record()).state.version == 102


def test_people_who_join_and_talk_at_once_are_all_heard(pair):
    tables = on_both(pair, rules={"players": 6}, seats={})
    with ThreadPoolExecutor(6) as pool, tables[1].room_socket() as socket:
        joined = list(pool.map(lambda n: tables[n % 2].join(f"Cousin {n}").json(), range(6)))
        said = pool.map(
            lambda n: tables[n % 2].in_room("POST", "/chat", joined[n]["token"], text="Hi"), range(6)
        )
        assert [answer.status_code for answer in said] == [204] * 6
        assert heard_until(socket, lambda message: message["chat"] and message["chat"][-1]["number"] == 6)
    assert sorted(one["seat"] for one in joined) == list("abcdef")
    assert [table.view()["status"] for table in tables] == ["playing"] * 2


def test_one_of_two_who_tap_a_seat_gets_it_and_either_server_can_start(pair):
    tables = on_both(pair, rules={"players": 4}, seats={}, wait_for_start=True)
    joined = [table.join(name).json() for table, name in zip(tables, ("Ann", "Bo"), strict=True)]

    def tap(table, person):
        return table.in_room("POST", "/seats/d/move", person["token"], player=person["player"]).status_code

    with ThreadPoolExecutor(2) as pool:
        answers = list(pool.map(tap, tables, joined))
    assert sorted(answers) == [204, 409]
    assert tables[0].player_at("d") == joined[answers.index(204)]["player"]
    for name in ("Cy", "Di"):
        tables[0].join(name)
    assert [table.view()["status"] for table in tables] == ["waiting"] * 2
    tables[1].in_room("POST", "/start", tables[1].host)
    assert [table.view()["status"] for table in tables] == ["playing"] * 2


def test_presence_keys_settings_and_deletion_cross_over(pair):
    here, there = on_both(pair, first="a")
    with there.room_socket() as watcher:
        with here.room_socket(here.tokens["a"]):
            heard_until(watcher, lambda message: message["room"]["players"][0]["present"])
        heard_until(watcher, lambda message: not message["room"]["players"][0]["present"])
        key = here.in_room("POST", "/handovers", here.host, role=here.player_at("a")).json()["key"]
        assert there.in_room("POST", "/claims", key=key).status_code == 200
        assert refusal(here.send(here.tokens["a"], action="roll", version=1)) == (401, "unknown_key")
        here.in_room("PATCH", token=here.host, settings={"turn_seconds": 600})
        assert there.view()["deadline"]
        here.in_room("DELETE", token=here.host)
        assert close_code(watcher) == 4404


def test_a_lost_hint_only_delays_the_news(pair):
    here, _ = on_both(pair)
    with pair[1].socket(f"/tables/{here.id}/events") as socket:
        assert versions(socket, 1) == [1]
        listeners = "pg_stat_activity WHERE query LIKE 'LISTEN%%'"
        sql(pair[0].database, f"SELECT pg_terminate_backend(pid) FROM {listeners}")
        here.advance()
        assert versions(socket, 1) == [2]


@pytest.mark.parametrize(("victim", "is_watched"), [(0, True), (0, False), (1, True)])
def test_a_game_goes_on_when_a_server_dies_during_a_bots_turn(pair, victim, is_watched):
    tables = on_both(pair, seats=RANDOM_BOTS, settings={"pace": 0.3})
    survivor = tables[1 - victim]
    if is_watched:
        eventually(lambda: tables[1].view()["version"] > 1)
    pair[victim].kill()
    try:
        stored = survivor.stored_version()
        eventually(lambda: survivor.stored_version() > stored + 1)
        survivor.in_room("PATCH", token=survivor.host, settings={"pace": 0})
        eventually(lambda: survivor.view()["winners"])
        assert verify(survivor.record()).dice_checked
    finally:
        pair[victim].start()


def test_a_claimed_roll_and_the_time_used_hold_on_the_other_server(pair):
    settings = {"strict": True, "grace_seconds": 0, "turn_seconds": 600}
    one, two = on_both(pair, rules={"players": 2}, real_dice=True, first="a", settings=settings)
    one.script("6 base-a0")
    one.act("claim")
    assert refusal(two.send(two.tokens["c"], action="roll", roll=[3])) == (403, "not_your_turn")

    def seconds_left(table):
        view = table.view()
        return view["deadline"] - view["server_time"]

    eventually(lambda: seconds_left(one) < 599)
    one.in_room("PUT", "/pause", one.host)
    two.in_room("DELETE", "/pause", two.host)
    assert max(seconds_left(one), seconds_left(two)) < 599
