import json
from contextlib import ExitStack
from socket import IPPROTO_TCP, TCP_NODELAY, create_connection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

import aggie
from aggie.api.limits import NEW_GAMES
from aggie.platform.errors import LimitError
from aggie.server import limits
from aggie.server.listening import listen
from tests.serving import PATIENCE, Server, refusal


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("limited"), AGGIE_RATE_LIMITS="") as running:
        yield running


def plan(**fields):
    return json.dumps({"game": "marbles", **fields})


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ('{"game": ', 400, "not valid JSON"),
        ("[" * 30_000, 400, "nested"),
        (b"\xff\xfe\xfd", 400, "Unicode"),
        ('{"game": "\\ud800"}', 400, "Unicode"),
        (" " * 70_000, 413, "65,536 bytes"),
        ("", 422, "body"),
        ("[]", 422, "body"),
        (plan(game="chess"), 422, "Unknown game"),
        (plan(rules={"center": "any"}), 422, 'Did you mean "centre"'),
        (plan(rules={"players": 9}), 422, "players must be"),
        (plan(seats={"z": {}}), 422, "Unknown seat"),
        (plan(seats={"a": {"bot": "deep blue"}}), 422, "Unknown bot"),
        (plan(seats={"a": {"name": "x" * 41}}), 422, "at most 40"),
        (plan(seats={"a": {"name": " \u200b"}}), 422, "cannot be empty"),
        (plan(seats={"a": {"name": 7}}), 422, "seats.a.name"),
        (plan(seats={"a": {"colour": "red"}, "b": {"colour": "red"}}), 422, "same colour"),
        (plan(settings={"pace": -1}), 422, "settings.pace"),
        (plan(sets={}), 422, "sets"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_is_refused_with_its_cause(server, body, status, cause):
    response = server.http.post("/api/tables", content=body)
    assert response.status_code == status
    assert cause in response.json()["error"]["message"]
    assert server.http.get("/healthz").status_code == 200


@pytest.mark.parametrize(
    ("holes", "roll", "cause"),
    [
        (["a1", "a1"], [1], "Two marbles"),
        (["d13", "a1"], [1], "not a hole on its route"),
        (["a1", "a2"], [7], "roll"),
    ],
)
def test_an_impossible_position_or_roll_is_refused(server, holes, roll, cause):
    position = aggie.new("marbles", players=2, marbles=2).to_json()
    position["marbles"]["a"] = holes
    response = server.http.post("/api/choices", json={"position": position, "roll": roll})
    assert response.status_code == 422
    assert cause in response.json()["error"]["message"]


def test_a_body_of_unstated_length_is_cut_off_too(server):
    assert refusal(server.http.post("/api/tables", content=iter([b" " * 40_000] * 2))) == (413, "too_large")


@pytest.mark.parametrize("action_id", ["", "x" * 65, 7])
def test_an_action_id_is_1_to_64_characters(server, action_id):
    table = server.table(first="a")
    assert refusal(table.send(table.tokens["a"], action="roll", id=action_id)) == (422, "bad_request")
    assert table.send(table.tokens["a"], action="roll", id="\x00" + "é" * 63).status_code == 200


def test_an_unknown_route_has_the_same_shape_of_error(server):
    assert refusal(server.http.get("/api/nothing")) == (404, "not_found")


def test_pages_carry_a_content_security_policy(server):
    policy = server.http.get(f"/t/{server.table().id}").headers["content-security-policy"]
    assert policy.startswith("default-src 'self'")
    assert "unsafe" not in policy


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "null", "http://127.0.0.1:1"])
def test_another_sites_page_is_refused(server, origin):
    events = f"/tables/{server.table().id}/events"
    answer = server.http.post("/api/tables", content=plan(), headers={"Origin": origin})
    assert refusal(answer) == (403, "bad_origin")
    with pytest.raises(InvalidStatus, match="403"):
        server.socket(events, origin=origin)
    with server.socket(events, origin=server.url) as socket:
        assert json.loads(socket.recv(PATIENCE))["version"] == 1


def test_the_device_cookie_counts_only_when_the_page_asks(own_server):
    http = own_server.http
    assert "httponly" in http.post("/api/device").headers["set-cookie"].lower()
    http.headers["Aggie-Device"] = "1"
    table = own_server.table(first="a")
    assert [room["id"] for room in http.get("/api/device/rooms").json()["rooms"]] == [table.room["id"]]
    assert table.send(None, action="roll").status_code == 200
    del http.headers["Aggie-Device"]
    assert table.send(None, action="resign", seat="a").status_code == 401


def test_an_overlong_socket_message_closes_only_that_socket(server):
    with server.socket(f"/tables/{server.table().id}/events?since=1") as socket:
        socket.send("ping")
        assert json.loads(socket.recv(PATIENCE)) == {"pong": True}
        socket.send("x" * 2_000)
        with pytest.raises(ConnectionClosed, match="1009"):
            socket.recv(PATIENCE)


def test_chat_is_limited_in_length_and_rate(limited):
    table = limited.table()
    assert refusal(table.in_room("POST", "/chat", table.host, text="x" * 281)) == (422, "text_too_long")
    answers = [table.in_room("POST", "/chat", table.host, text="hi") for _ in range(40)]
    assert [answer.status_code for answer in answers[:10]] == [204] * 10
    refused = next(answer for answer in answers if answer.is_error)
    assert (refusal(refused), refused.headers["retry-after"]) == ((429, "too_fast"), "1")


def test_sockets_from_one_address_are_capped(limited):
    events = f"/tables/{limited.table().id}/events"
    with ExitStack() as stack:
        for _ in range(limits.MAX_SOCKETS_PER_ADDRESS):
            stack.enter_context(limited.socket(events)).recv(PATIENCE)
        with limited.socket(events) as extra, pytest.raises(ConnectionClosed, match=r"4429.*200 sockets"):
            extra.recv(PATIENCE)


def test_a_rate_recovers_with_time_and_is_each_visitors_own(monkeypatch):
    now, guard = [0.0], limits.Limits()
    monkeypatch.setattr(limits.time, "monotonic", lambda: now[0])
    for _ in range(NEW_GAMES.burst):
        guard.spend(NEW_GAMES, "one")
    with pytest.raises(LimitError, match=r"Too many new games.*in 10 s"):
        guard.spend(NEW_GAMES, "one")
    guard.spend(NEW_GAMES, "another")
    now[0] = 10
    guard.spend(NEW_GAMES, "one")


def test_a_room_holds_a_limited_number_of_players(server):
    table = server.table()
    assert {table.join(f"Guest {number}").status_code for number in range(22)} == {201}
    assert refusal(table.join("One more")) == (429, "room_full")


def test_the_api_describes_itself(server):
    assert "/api/tables/{table_id}/actions" in server.http.get("/openapi.json").json()["paths"]


def test_connections_send_without_waiting_for_acknowledgements():
    with listen("127.0.0.1", 0) as listener, create_connection(listener.getsockname()):
        connection, _ = listener.accept()
        with connection:
            assert connection.getsockopt(IPPROTO_TCP, TCP_NODELAY)
