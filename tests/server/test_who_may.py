"""What each kind of person can do, by each way in, however Aggie was started. docs/hosting.md has this table."""

from contextlib import ExitStack

import pytest

from tests.serving import QUICK_PLAN, at_home, bearer, client
from tests.stand_ins.forward import forward_to
from tests.stand_ins.tunnel import Tunnels, door_when, only_linux

pytestmark = [only_linux, pytest.mark.lengthy]

PUBLIC_NAME = "games.example.org"
PUBLIC_URL = f"https://{PUBLIC_NAME}"
WIFI_ADDRESS = "127.0.0.2"

# Only the guest has a seat. The owner and the watcher have the room's link, and the stranger has nothing.
OPEN = {
    "owner": {"watch", "use the coach", "make a room"},
    "host": {"watch", "use the coach", "make a room", "run the room"},
    "guest": {"watch", "use the coach", "make a room", "play"},
    "watcher": {"watch", "use the coach", "make a room"},
    "stranger": {"use the coach", "make a room"},
}
PRIVATE = {
    "owner": {"watch", "use the coach", "make a room"},
    "host": {"watch", "use the coach", "make a room", "run the room"},
    "guest": {"watch", "use the coach", "play"},
    "watcher": {"watch"},
    "stranger": set(),
}
SWITCHES = {"switch the Wi-Fi", "switch the door"}
SWITCHES_AND_ADDRESS = {*SWITCHES, "learn the Wi-Fi address"}

# The options; what holds by each way in; and what else the owner can do, by any of them.
SET_UPS = [
    ("", {"forward": OPEN}, SWITCHES),
    ("--wifi", {"forward": OPEN, "wifi": OPEN}, SWITCHES_AND_ADDRESS),
    ("--share", {"forward": OPEN, "door": PRIVATE}, SWITCHES),
    ("--wifi --share", {"forward": OPEN, "wifi": OPEN, "door": PRIVATE}, SWITCHES_AND_ADDRESS),
    (f"--public-url {PUBLIC_URL}", {"forward": PRIVATE}, SWITCHES),
    (f"--wifi --public-url {PUBLIC_URL}", {"forward": PRIVATE, "wifi": OPEN}, SWITCHES_AND_ADDRESS),
    ("serve", {"forward": OPEN}, set()),
    ("serve --share", {"forward": OPEN, "door": PRIVATE}, set()),
    (f"serve --public-url {PUBLIC_URL}", {"forward": OPEN}, set()),
    ("serve --closed", {"forward": PRIVATE}, set()),
    ("serve --closed --share", {"forward": PRIVATE, "door": PRIVATE}, set()),
    (f"serve --closed --public-url {PUBLIC_URL}", {"forward": PRIVATE}, set()),
]


def is_allowed(answer):
    assert answer.is_success or answer.status_code in (401, 403, 404), answer.text
    return answer.is_success


def abilities(http, table, knows_the_room, options):
    """Each switch is set to what it is already."""
    table_path = table.path if knows_the_room else f"/api/tables/{'0' * 20}"
    room_path = f"/api/rooms/{table.room['id'] if knows_the_room else '0' * 20}"
    view = table.view()
    roll = {"id": "roll", "version": view["version"], "action": "roll", "roll": [2]}
    answers = {
        "watch": http.get(table_path),
        "play": http.post(f"{table_path}/actions", json=roll),
        "run the room": http.patch(room_path, json={"locked": True}),
        "use the coach": http.post("/api/rule-file", json={"game": "marbles"}),
        "make a room": http.post("/api/tables", json=QUICK_PLAN),
        "switch the Wi-Fi": http.put("/api/wifi", json={"open": "--wifi" in options}),
        "switch the door": http.put(
            "/api/door", json={"program": "tailscale" if "--share" in options else None}
        ),
    }
    able = {name for name, answer in answers.items() if is_allowed(answer)}
    if WIFI_ADDRESS in http.get("/api/wifi").text + http.get("/api/door").text:
        able.add("learn the Wi-Fi address")
    return able


def clients(server, tunnels, way, forward):
    """A forward may leave the browser's Host as it is, or put Aggie's own address there."""
    if way == "door":
        return [tunnels.visitor(Origin=tunnels.url), tunnels.visitor(Host="localhost")]
    if way == "wifi":
        return [client(f"http://{WIFI_ADDRESS}:{server.port}")]
    own_address = f"127.0.0.1:{server.port}"
    ways = [client(forward, Host=own_address), client(forward, Host="localhost", Origin="http://localhost")]
    if server.http.get("/api/door").json()["url"] == PUBLIC_URL:
        ways += [client(forward, Host=host, Origin=PUBLIC_URL) for host in (PUBLIC_NAME, own_address)]
    return ways


def credentials(person, server, table):
    if person == "owner":
        return {"Cookie": f"aggie_device={server.http.cookies.get('aggie_device')}"}
    tokens = {"host": table.host, "guest": table.tokens["a"]}
    return {"Cookie": f"aggie_device={person}", **bearer(tokens.get(person))}


@pytest.mark.parametrize(("options", "ways", "owner_also"), SET_UPS, ids=[row[0] for row in SET_UPS])
def test_who_can_do_what(tmp_path, options, ways, owner_also):
    tunnels = Tunnels(tmp_path).install("tailscale")
    with ExitStack() as stack:
        started = tunnels.aggie(*options.split(), patches=at_home(WIFI_ADDRESS))
        server = stack.enter_context(started)
        forward = stack.enter_context(forward_to(server.port))
        if "door" in ways:
            door_when(server, "open")
        for way, expected in ways.items():
            for http in map(stack.enter_context, clients(server, tunnels, way, forward)):
                found = {}
                for person in expected:
                    table = server.scripted()
                    http.headers.pop("Authorization", None)
                    http.headers.update(credentials(person, server, table))
                    found[person] = abilities(http, table, person != "stranger", options)
                assert found == {**expected, "owner": expected["owner"] | owner_also}, (way, http.headers)
