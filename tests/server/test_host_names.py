"""Another site can point its name at this computer, and its page is then of the same origin as Aggie's."""

import socket
from functools import partial

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tests.processes import AGGIE
from tests.server.test_wifi import only_linux
from tests.serving import PATIENCE, QUICK_PLAN, Server, at_home, refusal

PUBLIC_URL = "https://games.example.org"
BAD_HOST = (403, "bad_host")
SERVE = (*AGGIE, "serve")


def make_a_room_at(server, host, scheme="http"):
    return server.http.post(
        "/api/tables", json=QUICK_PLAN, headers={"Host": host, "Origin": f"{scheme}://{host}"}
    )


@pytest.mark.parametrize(
    "host",
    [
        "elsewhere.example",
        "elsewhere.example:8642",
        "elsewhere.example.:8642",
        "localhost.elsewhere.example",
        "127.0.0.1.elsewhere.example",
        "family.local.elsewhere.example",
        "elsewhere.notlocal",
        "[broken",
    ],
)
def test_a_page_of_another_site_makes_no_room(server, host):
    assert refusal(make_a_room_at(server, host)) == BAD_HOST


def test_nor_does_it_get_pages_or_reads_or_sockets_and_the_operator_is_told_the_fix(server):
    table = server.table()
    foreign = {"Host": "elsewhere.example"}
    for path in ("/", f"/t/{table.id}", "/static/js/main.js", "/openapi.json", table.path, "/api/wifi"):
        answer = server.http.get(path, headers=foreign)
        is_for_a_program = path.startswith("/api/")
        assert (answer.status_code, "--public-url" in answer.text) == (403, is_for_a_program), path
    assert server.log.read_text().count("--public-url") == 1
    assert "Ouvrez" in server.http.get("/", headers={**foreign, "Accept-Language": "fr"}).text
    with (
        socket.create_connection(("127.0.0.1", server.port)) as line,
        pytest.raises(InvalidStatus, match="403"),
    ):
        server.socket(f"/tables/{table.id}/events", host="elsewhere.example", sock=line)


@pytest.mark.parametrize("path", ["/healthz", "/readyz"])
def test_a_health_check_may_use_any_name(server, path):
    assert server.http.get(path, headers={"Host": "balancer.example"}).is_success


@pytest.mark.parametrize(
    "host",
    [
        "localhost:8642",
        "LocalHost.",
        "aggie.localhost",
        "192.168.1.20:8642",
        "203.0.113.7",
        "[::1]:8642",
        "raspberrypi:8642",
        "aggie_games_1",
        "Anns-MacBook.local:8642",
        "kitchen.lan",
        "pc.fritz.box:8642",
        "kitchen.home.arpa",
        "host.docker.internal:8642",
    ],
)
def test_addresses_and_names_that_no_site_can_have_are_ours(server, host):
    assert make_a_room_at(server, host).status_code == 201


def test_the_computers_own_name_is_ours(tmp_path):
    with Server(tmp_path, patches={"socket.gethostname": partial(str, "Attic.example.net")}) as server:
        assert make_a_room_at(server, "attic.example.net:8642").status_code == 201


def test_a_trusted_proxy_chooses_the_name_as_in_the_docker_example(tmp_path):
    with Server(tmp_path, (*SERVE, "--trust-proxy", "*")) as server:
        assert make_a_room_at(server, "games.example.org", "https").status_code == 201
        assert refusal(make_a_room_at(server, f"elsewhere.example:{server.port}")) == BAD_HOST


def test_with_a_public_address_that_is_the_only_public_name(tmp_path):
    with Server(tmp_path, (*SERVE, "--trust-proxy", "127.0.0.1", "--public-url", PUBLIC_URL)) as server:
        assert make_a_room_at(server, "games.example.org", "https").status_code == 201
        assert refusal(make_a_room_at(server, "elsewhere.example", "https")) == BAD_HOST


def test_behind_a_bare_proxy_the_public_page_is_our_own_and_its_cookie_is_secure(tmp_path):
    with Server(tmp_path, AGGIE_PUBLIC_URL=PUBLIC_URL) as server:
        device = server.http.post("/api/device", headers={"Origin": PUBLIC_URL})
        assert "Secure" in device.headers["set-cookie"]
        with server.socket(f"/tables/{server.table().id}/events", origin=PUBLIC_URL) as events:
            assert events.recv(PATIENCE)
        elsewhere = server.http.post("/api/device", headers={"Origin": f"{PUBLIC_URL}.elsewhere.example"})
        assert refusal(elsewhere) == (403, "bad_origin")


@only_linux
def test_a_proxy_may_not_use_the_wifi_whose_devices_are_trusted(tmp_path):
    command = (*AGGIE, "--wifi", "--public-url", PUBLIC_URL)
    with Server(tmp_path, command, at_home("127.0.0.2"), BROWSER="true") as server:
        for headers in ({"Host": "games.example.org"}, {"Origin": PUBLIC_URL}):
            url = f"http://127.0.0.2:{server.port}/api/tables"
            answer = httpx.post(url, json=QUICK_PLAN, headers=headers, trust_env=False)
            assert refusal(answer) == (403, "proxy_on_wifi")
