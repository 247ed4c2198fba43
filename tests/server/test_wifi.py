"""A second loopback address stands in for the home network."""

import sys
from types import SimpleNamespace

import httpx
import pytest

from aggie.server import wifi
from tests.processes import AGGIE
from tests.serving import Server, at_home, refusal

only_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux answers on all of 127.0.0.0/8")


def answers(url):
    try:
        return httpx.get(f"{url}/healthz", trust_env=False).is_success
    except httpx.ConnectError:
        return False


@only_linux
def test_the_wifi_is_shut_until_the_owner_opens_it_and_reopens_after_a_restart(tmp_path):
    with Server(tmp_path, AGGIE, at_home("127.0.0.2"), BROWSER="true") as server:
        url = f"http://127.0.0.2:{server.port}"
        assert not answers(url)
        rebound = server.http.put("/api/wifi", json={"open": True}, headers={"Host": "elsewhere.test"})
        assert refusal(rebound) == (403, "bad_host")
        assert server.http.put("/api/wifi", json={"open": True}).json()["url"] == url
        answer = httpx.put(f"{url}/api/wifi", json={"open": False}, trust_env=False)
        assert refusal(answer) == (403, "owner_only")
        server.restart()
        assert answers(url)
    with Server(tmp_path, AGGIE, at_home("127.0.0.3"), BROWSER="true") as on_another_network:
        assert on_another_network.http.get("/api/wifi").json()["url"] is None


@only_linux
def test_the_wifi_flag_opens_it_at_once_and_prints_the_address(tmp_path):
    with Server(tmp_path, (*AGGIE, "--wifi"), at_home("127.0.0.2"), BROWSER="true") as server:
        url = f"http://127.0.0.2:{server.port}"
        assert answers(url)
        assert url in server.log.read_text()
        server.http.put("/api/wifi", json={"open": False})
        assert not answers(url)


def test_a_server_behind_a_proxy_cannot_be_opened_from_the_page(server):
    assert refusal(server.http.put("/api/wifi", json={"open": True})) == (403, "owner_only")


def test_the_home_network_is_preferred_to_virtual_ones(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "utun3": "10.8.0.2"}
    found |= {"en0": "10.0.0.7", "en1": "169.254.1.1"}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr(wifi.ifaddr, "get_adapters", lambda: adapters)
    assert wifi.home_addresses() == ["10.0.0.7", "10.8.0.2", "172.17.0.1"]
