"""A person with several devices, and keeping someone out."""

import json

import pytest

from tests.serving import PATIENCE, QUICK_MARBLES, Table, client, eventually, refusal


class Browser:
    def __init__(self, server, label):
        self.server = server
        self.label = label
        self.http = client(server.url, **{"Aggie-Device": "1"})
        self.http.post("/api/device")
        self.table = None

    def send(self, method, path="", **body):
        return self.http.request(method, f"/api/rooms/{self.table.room['id']}{path}", json=body or None)

    def room(self):
        return self.send("GET").json()

    def roles(self):
        room = self.room()
        names = [player["name"] for player in room["players"] if player["id"] in room["you"]["players"]]
        return names + ["host"] * room["you"]["host"]

    def socket(self):
        cookie = {"Cookie": f"aggie_device={self.http.cookies['aggie_device']}"}
        return self.server.socket(
            f"/rooms/{self.table.room['id']}/events?device={self.label}", additional_headers=cookie
        )

    def visit(self):
        with self.socket() as socket:
            socket.recv(PATIENCE)
            eventually(lambda: self.label in self.devices())

    def devices(self):
        return {device["label"]: device for device in self.send("GET", "/devices").json()["devices"]}

    def says_it_is(self, seat):
        role = self.table.player_at(seat)
        self.send("POST", "/requests", invitation=self.table.room["invitation"], role=role, label=self.label)
        return f"/requests/{self.room()['you']['request']['id']}"


@pytest.fixture
def family(server):
    """A tablet that is the host, Ann and Bo; Cy's laptop; and a phone that is nobody yet."""
    tablet, laptop, phone = browsers = [Browser(server, label) for label in ("iPad", "Mac", "iPhone")]
    seats = {"a": {"name": "Ann"}, "b": {"name": "Bo"}, "c": {}, "d": {}}
    plan = {"game": "marbles", "rules": QUICK_MARBLES | {"players": 4}, "seats": seats, "first": "c"}
    table = Table(server, tablet.http.post("/api/tables", json=plan).json())
    for browser in browsers:
        browser.table = table
    table.tokens["c"] = laptop.send(
        "POST", "/players", invitation=table.room["invitation"], name="Cy"
    ).json()["token"]
    tablet.visit()
    laptop.visit()
    yield tablet, laptop, phone
    for browser in browsers:
        browser.http.close()


@pytest.mark.parametrize("approver", [0, 1], ids=["the host", "the player"])
def test_an_approved_device_plays_beside_the_first(family, approver):
    tablet, laptop, phone = family
    tablet.send("PATCH", locked=True)
    request = phone.says_it_is("c")
    assert phone.says_it_is("c") == request
    assert family[approver].room()["requests"] == [phone.room()["you"]["request"]]
    assert family[approver].http.get("/api/device/rooms").json()["rooms"][0]["has_requests"]
    assert (phone.roles(), phone.room()["requests"]) == ([], [])
    assert phone.send("PUT", request, approve=True).status_code == 401
    assert family[approver].send("PUT", request, approve=True).status_code == 204
    assert (phone.roles(), laptop.roles()) == (["Cy"], ["Cy"])
    assert refusal(tablet.send("PUT", request, approve=False)) == (409, "no_request")
    laptop.send("POST", "/players", invitation=laptop.table.room["invitation"], name="Cy")
    assert set(phone.devices()) == {"Mac", "iPhone"}


def test_a_request_needs_the_invitation_and_the_right_answerer_and_can_be_refused(family):
    tablet, laptop, phone = family
    answer = phone.send("POST", "/requests", invitation="no", role="host", label="a")
    assert refusal(answer) == (403, "bad_invitation")
    request = phone.says_it_is("a")
    assert laptop.room()["requests"] == []
    assert refusal(laptop.send("PUT", request, approve=True)) == (403, "host_only")
    tablet.send("PUT", request, approve=False)
    assert phone.room()["you"]["request"]["is_refused"]
    assert (phone.roles(), tablet.room()["requests"]) == ([], [])
    assert phone.says_it_is("a") != request
    phone.send("DELETE", "/requests")
    assert tablet.room()["requests"] == []


@pytest.mark.parametrize(
    ("seat", "answer", "roles"),
    [("a", {}, ["Ann"]), ("b", {"as_host": True}, ["Bo", "host"]), ("c", {"as_host": True}, ["Cy"])],
)
@pytest.mark.parametrize("way", ["request", "handover"])
def test_a_shared_device_passes_the_host_on_only_when_asked_and_to_its_own(family, way, seat, answer, roles):
    tablet, _, phone = family
    if way == "request":
        tablet.send("PUT", phone.says_it_is(seat), approve=True, **answer)
    else:
        key = tablet.send("POST", "/handovers", role=tablet.table.player_at(seat), **answer).json()["key"]
        assert phone.send("POST", "/claims/preview", key=key).json()["as_host"] == ("host" in roles)
        assert [phone.send("POST", "/claims", key=key).status_code for _ in range(2)] == [200, 200]
        assert refusal(family[1].send("POST", "/claims", key=key)) == (403, "link_used")
    assert phone.roles() == roles
    assert "host" in tablet.roles()


def test_a_host_with_one_player_stays_the_host_and_leaves_nothing_on_the_old_device(family):
    tablet, _, phone = family
    table = tablet.table
    tablet.send("DELETE", f"/players/{table.player_at('b')}")
    phone.send(
        "POST", "/claims", key=tablet.send("POST", "/handovers", role=table.player_at("a")).json()["key"]
    )
    assert (phone.roles(), tablet.roles()) == (["Ann", "host"], [])
    assert table.in_room("GET", "/invitation", table.host).status_code == 401


def test_a_removed_player_does_not_stay_a_host(family):
    tablet, _, phone = family
    tablet.send("PUT", phone.says_it_is("b"), approve=True, as_host=True)
    tablet.send("DELETE", f"/players/{tablet.table.player_at('b')}")
    assert (phone.roles(), tablet.roles()) == ([], ["Ann", "host"])


def test_a_device_that_is_no_host_cannot_make_one(family):
    tablet, laptop, phone = family
    tablet.send("PUT", phone.says_it_is("a"), approve=True, as_host=False)
    phone.send("PUT", laptop.says_it_is("a"), approve=True, as_host=True)
    assert laptop.roles() == ["Ann", "Cy"]
    laptop.send(
        "POST", "/claims", key=phone.send("POST", "/handovers", role=phone.table.player_at("a")).json()["key"]
    )
    assert laptop.roles() == ["Ann", "Cy"]


def test_a_revoked_device_loses_its_cookie_its_token_and_its_links(family):
    tablet, laptop, phone = family
    table = tablet.table
    laptop.send("PUT", phone.says_it_is("c"), approve=True)
    link = laptop.send("POST", "/handovers", role=table.player_at("c")).json()["key"]
    devices = tablet.devices()
    assert {label: len(one["roles"]) for label, one in devices.items()} == {"iPad": 3, "Mac": 1, "iPhone": 1}
    assert refusal(phone.send("DELETE", f"/devices/{devices['iPhone']['id']}")) == (409, "own_device")
    for label in ("iPad", "Mac"):
        assert phone.send("DELETE", f"/devices/{devices[label]['id']}").status_code == 204
    assert (tablet.roles(), laptop.roles(), phone.roles()) == (["Ann", "Bo", "host"], [], ["Cy"])
    assert table.in_room("GET", "/invitation", table.tokens["c"]).status_code == 401
    assert refusal(laptop.send("POST", "/claims", key=link)) == (403, "link_used")


def test_a_program_is_given_a_token_that_works_once_it_is_approved(server):
    table = server.table()
    asking = {"invitation": table.room["invitation"], "role": table.player_at("c"), "label": "A script"}
    token = table.in_room("POST", "/requests", **asking).json()["token"]
    assert table.in_room("GET", "/invitation", token).status_code == 401
    (request,) = table.in_room("GET", token=table.tokens["c"]).json()["requests"]
    table.in_room("PUT", f"/requests/{request['id']}", table.tokens["c"], approve=True)
    assert table.in_room("GET", token=token).json()["you"]["players"] == [asking["role"]]


def test_after_a_new_invitation_a_removed_player_neither_joins_nor_reads_the_chat(family):
    tablet, laptop, phone = family
    table = tablet.table
    phone.says_it_is("a")
    assert refusal(laptop.send("POST", "/invitation")) == (403, "host_only")
    with laptop.socket() as removed, tablet.socket() as member:
        tablet.send("DELETE", f"/players/{table.player_at('c')}")
        invitation = tablet.send("POST", "/invitation").json()["invitation"]
        tablet.send("POST", "/chat", text="At last")
        tablet.send("PATCH", name="Done")
        for socket, said in ((removed, []), (member, ["At last"])):
            heard = [json.loads(socket.recv(PATIENCE))]
            while heard[-1]["room"]["name"] != "Done":
                heard.append(json.loads(socket.recv(PATIENCE)))
            assert [line["text"] for message in heard for line in message["chat"]] == said
    assert tablet.room()["requests"] == []
    assert refusal(table.join("Cy")) == (403, "bad_invitation")
    assert phone.send("POST", "/players", invitation=invitation, name="Di").status_code == 201


def test_a_player_gives_an_open_seat_to_a_bot_only_while_the_host_is_away(family):
    tablet, laptop, _ = family
    table = tablet.table
    with table.room_socket(table.host) as host:
        host.recv(PATIENCE)
        assert refusal(laptop.send("PUT", "/seats/d", bot="easy")) == (403, "host_only")
        host.send("hidden")
        eventually(lambda: not laptop.room()["host_looking"])
    assert refusal(laptop.send("PUT", "/seats/a", bot="easy")) == (403, "host_only")
    assert laptop.send("PUT", "/seats/d", bot="easy").status_code == 204
    assert table.view()["status"] == "playing"
    assert [
        one.http.get("/api/device/rooms").json()["rooms"][0]["your_turn"] for one in (tablet, laptop)
    ] == [False, True]
