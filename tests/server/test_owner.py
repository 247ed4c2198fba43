"""The owner is the browser that Aggie opened, or one that followed the link that it printed."""

import os
import re
import sys

import pytest

from tests.processes import AGGIE
from tests.serving import Server, client, eventually, listening_everywhere, refusal, run_aggie

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's data folder, and echo")

ECHO = "echo opened %s"
BAD_LINK = (403, "bad_owners_link")


def opened_key(output):
    found = re.search(r"opened http://localhost:\d+/#owner=(\w+)\n", output)
    return found and found[1]


@pytest.fixture
def home(tmp_path):
    with Server(tmp_path, AGGIE, BROWSER=ECHO) as server:
        eventually(lambda: "opened http" in server.log.read_text())
        yield server


@pytest.fixture
def new_browser(home):
    made = []

    def make():
        made.append(client(home.url, Connection="close"))
        made[-1].post("/api/device")
        return made[-1]

    yield make
    for browser in made:
        browser.close()


def follow(browser, key):
    return browser.post("/api/owner", json={"key": key})


def is_owner(browser):
    door = browser.get("/api/door").json()
    assert door["can_open"] != door["needs_owner"]
    return door["can_open"]


def test_the_link_on_the_browsers_command_line_works_once(home, new_browser):
    key = opened_key(home.log.read_text())
    opened, another = new_browser(), new_browser()
    assert not is_owner(opened)
    assert [follow(opened, key).status_code for _ in range(2)] == [204, 204]
    assert refusal(follow(another, key)) == BAD_LINK
    assert (is_owner(opened), is_owner(another)) == (True, False)


def test_a_browser_that_is_the_owner_already_spends_the_link_too(home, new_browser):
    key = opened_key(home.log.read_text())
    assert follow(home.http, key).is_success
    assert refusal(follow(new_browser(), key)) == BAD_LINK


def test_the_printed_link_works_until_a_restart_and_its_browsers_stay_owners(home, new_browser):
    printed = home.owners_key
    first, second, late = new_browser(), new_browser(), new_browser()
    assert [follow(browser, printed).status_code for browser in (first, second)] == [204, 204]
    for guess in (printed[:-1], "é\0/..", first.cookies["aggie_device"]):
        assert refusal(follow(late, guess)) == BAD_LINK
    home.restart()
    assert refusal(follow(late, printed)) == BAD_LINK
    assert [is_owner(browser) for browser in (first, second, late)] == [True, True, False]


def test_a_browser_that_keeps_no_cookie_cannot_spend_the_link(home, new_browser):
    key = opened_key(home.log.read_text())
    browser = new_browser()
    browser.cookies.clear()
    assert refusal(follow(browser, key)) == BAD_LINK
    assert follow(new_browser(), key).is_success


def test_no_secret_is_stored_or_given_out(home):
    secrets = [home.owners_key, opened_key(home.log.read_text()), home.http.cookies["aggie_device"]]
    table = home.table()
    answers = [home.http.get("/api/door"), table.in_room("GET", "/invitation", table.host)]
    files = [file for file in home.data.rglob("*") if file.is_file()]
    everything = str([(file, file.read_bytes()) for file in files] + [answer.text for answer in answers])
    assert [secret for secret in secrets if secret in everything] == []
    assert (home.data / "owners").stat().st_mode & 0o077 == 0


def test_a_second_aggie_opens_an_owners_page(home, new_browser, tmp_path):
    (tmp_path / "aggie").symlink_to(home.data)
    environment = {**os.environ, "BROWSER": ECHO, "XDG_DATA_HOME": str(tmp_path)}
    second = run_aggie(
        "--port", home.port, env=environment, patches={"aggie.cli.browser._SECONDS_FOR_A_BROWSER": 0}
    )
    assert second.returncode == 0
    assert second.stdout.startswith(f"Aggie is already running at http://localhost:{home.port}\n")
    browser = new_browser()
    assert follow(browser, opened_key(second.stdout)).is_success
    assert is_owner(browser)


def test_a_server_that_is_open_to_all_has_no_owner(server):
    assert "#owner" not in server.log.read_text()
    assert not server.http.get("/api/door").json()["needs_owner"]
    assert refusal(server.http.post("/api/owner", json={"key": "any"})) == BAD_LINK
    assert not (server.data / "owners").exists()


@pytest.mark.parametrize(
    ("options", "owner_is_told"),
    [
        ("--closed", True),
        ("--public-url https://games.example.org", False),
        ("--trust-proxy 127.0.0.1", False),
    ],
)
def test_a_server_that_may_be_asked_from_far_away_keeps_its_home_address(tmp_path, options, owner_is_told):
    command = (*AGGIE, "serve", *options.split())
    with Server(tmp_path, command, listening_everywhere("192.168.1.20")) as server:
        assert ("192.168.1.20" in server.http.get("/api/wifi").text) == owner_is_told
        server.http.cookies.clear()
        assert server.http.get("/api/wifi").json()["url"] is None


def test_a_link_that_was_never_opened_ends_with_the_next_start(home, tmp_path):
    key = opened_key(home.log.read_text())
    home.kill()
    with Server(tmp_path, AGGIE_CLOSED="1") as later:
        later.http.cookies.clear()
        later.http.post("/api/device")
        assert refusal(follow(later.http, key)) == BAD_LINK
