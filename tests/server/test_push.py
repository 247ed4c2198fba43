"""“Your turn”, through a push service on loopback."""

import json
from functools import partial

import pytest

from aggie.server.push_services import service_of
from tests.serving import PATIENCE, Server, bearer, eventually, refusal, run_aggie, sql
from tests.stand_ins.push_service import PushService

pytestmark = pytest.mark.lengthy
POLL = "aggie.rooms.push.notifier._POLL_SECONDS"
EAGER = {POLL: 0.02, "aggie.rooms.push.notifier._RENEWAL_SECONDS": 0.1}


@pytest.fixture
def sender(tmp_path, service):
    origins = f"https://push.example.org, {service.origin}/"
    with Server(tmp_path, patches=EAGER, AGGIE_PUSH_ORIGINS=origins) as running:
        yield running


def subscribed(table, service, *seats, **fields):
    for seat in seats:
        answer = table.in_room("PUT", "/push", table.tokens[seat], **service.subscription(seat), **fields)
        assert answer.status_code == 204, answer.text
    return table


def comes_to_rest(server):
    eventually(lambda: not sql(server.database, "SELECT seat FROM notices WHERE is_news"))


def held_until(server):
    return sql(server.database, "SELECT max(held_until) FROM notices")[0][0]


def told(service):
    return "".join(notice.subscriber for notice in service.received)


def test_one_notice_a_turn_in_the_players_language(sender, service):
    table = subscribed(sender.scripted(), service, "a")
    in_french = {**bearer(table.tokens["c"]), "Accept-Language": "fr-CA,en;q=0.5"}
    table.http.put(f"/api/rooms/{table.room['id']}/push", json=service.subscription("c"), headers=in_french)
    for turn in ("6", "base-a0", "6 a0-a6", "2 a6-a8", "3", "pass"):
        table.script(turn) if turn[0].isdigit() else table.act("play", play=turn)
        comes_to_rest(sender)
    assert told(service) == "ca"
    for_cy, for_ann = service.received
    assert (for_cy.message["title"], for_ann.message["title"]) == ("Cy, à vous", "Ann, your turn")
    assert (for_ann.message["body"], for_ann.message["url"]) == ("Marbles · Cy", f"/r/{table.room['id']}")
    assert for_cy.server_key == sender.http.get("/api/push").json()["key"]
    assert table.room["id"] not in str(for_cy.headers)
    assert [player["notified"] for player in table.in_room("GET").json()["players"]] == [True, True]

    table.in_room("DELETE", "/push", table.tokens["c"])
    table.script("1 a8-a9")
    comes_to_rest(sender)
    assert told(service) == "ca"


def test_someone_who_is_looking_is_not_told_until_they_look_away(sender, service):
    table = subscribed(sender.scripted(), service, "c")
    with table.room_socket(table.tokens["c"]) as screen:
        screen.recv(PATIENCE)
        table.script("2 pass")
        eventually(lambda: held_until(sender))
        table.script("2 pass")
        comes_to_rest(sender)
        assert told(service) == ""
        screen.send("hidden")
        table.script("2 pass")
        service.wait_for(1)
        assert table.in_room("GET").json()["players"][1]["present"]


def test_a_slow_service_delays_no_move_and_gets_no_repeat(sender, service):
    table = subscribed(sender.scripted(), service, "c")
    service.may_answer.clear()
    table.script("2 pass")
    service.wait_for(1)
    table.script("2 pass, 2 pass")
    service.may_answer.set()
    comes_to_rest(sender)
    assert told(service) == "cc"


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_has_gone_is_forgotten(sender, service, status):
    table = subscribed(sender.scripted(), service, "c")
    service.answers = [(status, {})]
    for turns in ("2 pass", "2 pass, 2 pass"):
        table.script(turns)
        comes_to_rest(sender)
    assert told(service) == "c"
    assert not table.in_room("GET").json()["players"][1]["notified"]


def test_a_clean_stop_does_not_send_again_what_the_service_has_not_yet_answered(sender, service):
    table = subscribed(sender.scripted(), service, "c")
    service.may_answer.clear()
    table.script("2 pass")
    service.wait_for(1)
    sender.process.terminate()
    sender.process.wait(PATIENCE)
    service.may_answer.set()
    sender.start()
    comes_to_rest(sender)
    assert told(service) == "c"


def test_nothing_goes_to_an_endpoint_that_is_not_allowed_even_by_a_redirect(sender, service):
    with PushService() as elsewhere:
        table = subscribed(sender.scripted(), service, "c")
        stray = elsewhere.subscription("a")
        assert refusal(table.in_room("PUT", "/push", table.tokens["a"], **stray)) == (422, "bad_endpoint")
        for status in (302, 307):
            service.answers = [(status, {"Location": stray["endpoint"]})]
            table.script("2 pass")
            comes_to_rest(sender)
            table.script("2 pass")
        sender.kill()
        with Server(sender.data.parent, patches=EAGER) as stricter:
            table.through(stricter).script("2 pass")
            comes_to_rest(stricter)
        assert (told(service), told(elsewhere)) == ("cc", "")


def test_a_subscription_needs_a_member_and_real_keys(sender, service):
    table = sender.table()
    good = service.subscription("a")
    assert table.in_room("PUT", "/push", **good).status_code == 401
    for key in ("", "é", "AAAA", "B" + "A" * 86):
        bad = {**good, "keys": {**good["keys"], "p256dh": key}}
        assert refusal(table.in_room("PUT", "/push", table.tokens["a"], **bad)) == (422, "bad_push_keys")


@pytest.mark.parametrize(
    ("endpoint", "is_allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com:443/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://example.org\\.push.apple.com/a", False),
        ("https://example.org/.push.apple.com/a", False),
        ("https://notpush.apple.com/a", False),
        ("https://fcm.googleapis.com/a\r\nHost: example.org", False),
    ],
)
def test_which_endpoints_are_known(endpoint, is_allowed):
    assert (service_of(endpoint, ()) is not None) == is_allowed


def test_a_killed_server_loses_no_notice_and_keeps_its_key(tmp_path, new_database, service):
    environment = {"AGGIE_DATABASE": new_database(), "AGGIE_PUSH_ORIGINS": service.origin}
    with Server(tmp_path, patches={POLL: 3_600}, **environment) as server:
        table = subscribed(server.scripted(settings={"undo": True}), service, "a", "c")
        table.script("2 pass")
        server.patches = EAGER
        server.restart()
        comes_to_rest(server)
        server.restart()
        service.may_answer.clear()
        table.script("2 pass")
        service.wait_for(2)
        server.kill()
        service.may_answer.set()
        sql(server.database, "UPDATE notices SET held_until = held_until - 6 WHERE held_until > 0")
        server.start()
        comes_to_rest(server)
        assert told(service) == "caa"
        assert service.received[1].headers["Topic"] == service.received[2].headers["Topic"]
        key = server.http.get("/api/push").json()["key"]
        assert {notice.server_key for notice in service.received} == {key}


def test_a_backup_keeps_the_key_and_the_subscriptions(sender, service, new_database, tmp_path):
    table = subscribed(sender.scripted(), service, "c")
    assert run_aggie("backup", tmp_path / "backup", "--data", sender.data).returncode == 0
    url = new_database()
    assert run_aggie("restore", tmp_path / "backup", "--database", url).returncode == 0
    with Server(tmp_path / "new", AGGIE_DATABASE=url, AGGIE_PUSH_ORIGINS=service.origin) as restored:
        table.through(restored).script("2 pass")
        assert service.wait_for(1).server_key == sender.http.get("/api/push").json()["key"]
    run_aggie("games", "save", tmp_path / "games", "--data", sender.data)
    assert service.origin not in (tmp_path / "games").read_text()


def test_two_servers_send_each_notice_once_and_see_each_others_screens(tmp_path, postgres, service):
    environment = {"AGGIE_DATABASE": postgres.new_database(), "AGGIE_PUSH_ORIGINS": service.origin}
    serving = partial(Server, patches=EAGER, **environment)
    with serving(tmp_path / "one") as one, serving(tmp_path / "two") as two:
        table = subscribed(one.scripted(), service, "a")
        tables = [table, subscribed(table.through(two), service, "c")]
        for turn in range(9):
            tables[turn // 2 % 2].script("2 pass")
            comes_to_rest(one)
        assert told(service) == "cacacacac"
        assert len({notice.server_key for notice in service.received}) == 1

        service.may_answer.clear()
        table.script("2 pass")
        service.wait_for(10)
        first_hold = held_until(one)
        eventually(lambda: held_until(one) > first_hold + 0.2)
        service.may_answer.set()
        comes_to_rest(one)
        with tables[1].room_socket(table.tokens["c"]) as screen:
            assert json.loads(screen.recv(PATIENCE))["room"]["players"][1]["present"]
            eventually(lambda: table.in_room("GET").json()["players"][1]["present"])
            table.script("2 pass")
            eventually(lambda: held_until(one))
            assert len(service.received) == 10
            one.kill()
        assert service.wait_for(11).subscriber == "c"
