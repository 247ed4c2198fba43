"""What a double click needs, without packing anything. app/smoke.py tries the packed app itself."""

import os
import socket
import sys
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from aggie.cli import browser as opening
from aggie.cli import failure_page, packed
from aggie.platform import bundle
from aggie.server.owners import OwnersFolder
from tests.processes import AGGIE, started
from tests.serving import Server, client, eventually, refusal, run_aggie

needs_echo = pytest.mark.skipif(os.name != "posix", reason="the browser is played by echo")


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as other:
        yield other.getsockname()[1]


@pytest.fixture
def double_click(tmp_path, busy_port):
    """The options for an Aggie with no arguments, whose usual port is busy."""
    environment = {**os.environ, "AGGIE_DATA": str(tmp_path), "BROWSER": "echo opened %s"}
    patches = {"aggie.cli.serve.DEFAULT_PORT": busy_port, "aggie.cli.browser._SECONDS_FOR_A_BROWSER": 0}
    return {"env": environment, "patches": patches}


def opened_link(output):
    links = [line.removeprefix("opened ") for line in output.splitlines() if line.startswith("opened ")]
    return links and urlsplit(links[0])


@needs_echo
def test_a_second_start_finds_the_first_beside_a_busy_port_and_can_quit_it(double_click, busy_port, tmp_path):
    (tmp_path / "port").write_text(str(busy_port))
    with started(**double_click) as first:
        eventually(first.streams[1].exists)
        port = eventually(lambda: opened_link(first.streams[1].read_text())).port
        second = run_aggie(**double_click)
        link = opened_link(second.stdout)
        assert second.returncode == 0
        assert link.port == port != busy_port
        with client(f"http://127.0.0.1:{port}") as browser:
            browser.post("/api/device")
            assert refusal(browser.post("/api/quit")) == (403, "owner_only")
            browser.post("/api/owner", json={"key": link.fragment.removeprefix("owner=")})
            assert browser.post("/api/quit", headers={"Origin": "http://other.example"}).status_code == 403
            assert browser.post("/api/quit").status_code == 204
        assert first.wait() == 0
    assert not (tmp_path / "port").exists()


def test_a_hasty_second_start_lets_the_first_link_arrive(tmp_path, monkeypatch):
    owners = OwnersFolder(tmp_path)
    first_key = owners.key_for_one_use()
    links = []
    monkeypatch.setattr(opening, "_SECONDS_FOR_A_BROWSER", 3600)
    monkeypatch.setattr(opening, "time", SimpleNamespace(sleep=lambda _: owners.admit("first", first_key)))
    monkeypatch.setattr(opening, "open_page", links.append)
    opening.open_as_owner("http://localhost", tmp_path)
    assert owners.includes("first")
    assert owners.admit("second", links[0].partition("#owner=")[2])


def test_aggie_behind_a_proxy_does_not_leave_its_port(double_click):
    result = run_aggie("--public-url", "https://games.example.org", **double_click)
    assert "is in use by another program" in result.stderr


def test_not_even_its_owner_can_quit_a_server(tmp_path):
    with Server(tmp_path, (*AGGIE, "serve", "--closed")) as closed:
        assert refusal(closed.http.post("/api/quit")) == (403, "owner_only")


@pytest.mark.parametrize(
    ("original", "restored"), [({}, {}), ({"LD_LIBRARY_PATH_ORIG": "/opt"}, {"LD_LIBRARY_PATH": "/opt"})]
)
def test_other_programs_get_nothing_of_the_bundle(monkeypatch, original, restored):
    inside = {
        "LD_LIBRARY_PATH": "/bundle:/opt",
        "SSL_CERT_FILE": "/bundle/ca",
        "_PYI_LEVEL": "1",
        "LANG": "fr",
    }
    with monkeypatch.context() as patching:
        patching.setattr(os, "environ", inside | original)
        assert bundle.outside_environment() == inside | original
        patching.setattr(bundle, "BUNDLE", "/bundle")
        assert bundle.outside_environment() == {"LANG": "fr", **restored}


@pytest.mark.parametrize("failure", [SystemExit("aggie: No room in <Zoë>."), OSError("No room in <Zoë>.")])
def test_a_failure_to_start_is_shown_in_the_browser_and_kept(monkeypatch, tmp_path, capsys, failure):
    pages = []

    def browse(link):
        with client(link, **{"Accept-Language": "fr-CA"}) as browser:
            pages.append(browser.get("/").text)
        return True

    def fail():
        raise failure

    monkeypatch.setattr(sys, "argv", ["aggie"])
    monkeypatch.setattr(packed, "_run_command", fail)
    monkeypatch.setattr(failure_page, "open_page", browse)
    monkeypatch.setattr(failure_page, "user_log_path", lambda *_, **__: tmp_path)
    with pytest.raises(SystemExit, match="1"):
        packed.main()
    assert "ne peut pas ouvrir la table" in pages[0]
    assert "No room in &lt;Zoë&gt;." in pages[0]
    assert "No room in <Zoë>." in (tmp_path / "last-failure.txt").read_text("utf-8")
    assert "No room in <Zoë>." in capsys.readouterr().err
