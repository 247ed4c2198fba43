"""python app/smoke.py DIR: use the app in DIR as a family would, and give its size and start-up time.

It needs psutil. It opens the Wi-Fi for a moment, and touches none of your own games.
"""

import json
import shutil
import socket
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from http.cookiejar import CookieJar
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from computer import PATIENCE, Computer, eventually

RELEASED = Path(__file__).resolve().parent.parent / "tests" / "released"
USUAL_PORT = 8642
TIMED_STARTS = 5
QUICK_MARBLES = {"players": 2, "marbles": 2, "side": 3, "tip": 3, "start_on": [1, 2, 3, 4, 5, 6]}


class Browser:
    def __init__(self, link: str) -> None:
        self.url, _, owners_key = link.partition("/#owner=")
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))
        if owners_key:
            self.fetch("POST", "/api/device")
            self.fetch("POST", "/api/owner", {"key": owners_key})

    def fetch(self, method: str, path: str, body: object = None, token: str | None = None) -> bytes:
        headers = {"Aggie-Device": "1", "Content-Type": "application/json"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        data = None if body is None else json.dumps(body).encode()
        # Windows takes two seconds to find that nothing listens on localhost's IPv6 address.
        address = self.url.replace("localhost", "127.0.0.1") + path
        with self._opener.open(Request(address, data, headers, method=method), timeout=PATIENCE) as answer:
            return bytes(answer.read())

    def ask(self, method: str, path: str, body: object = None, token: str | None = None) -> Any:
        """The answer, or the last line of a long one."""
        return json.loads(self.fetch(method, f"/api{path}", body, token).splitlines()[-1])


def opened_page(computer: Computer) -> Browser:
    (link,) = computer.next_start_of("browser")
    return Browser(link)


@contextmanager
def aggie_running(computer: Computer) -> Iterator[Browser]:
    app = computer.double_click()
    owner = opened_page(computer)
    yield owner
    owner.fetch("POST", "/api/quit")
    assert app.wait(PATIENCE) == 0
    eventually("every process to end", lambda: not computer.processes())
    assert not list(computer.temporary.iterdir())


def play_the_expert(browser: Browser) -> str:
    """Gives the table's path. Every play is the one that a hint puts first."""
    seats = {"a": {"name": "Zoë"}, "c": {"bot": "expert"}}
    plan = {"game": "marbles", "rules": QUICK_MARBLES, "seats": seats, "settings": {"hints": True}}
    made = browser.ask("POST", "/tables", plan)
    table = f"/tables/{made['id']}"
    token = made["tokens"]["a"]

    def our_turn() -> Any:
        time.sleep(0.1)
        view = browser.ask("GET", table)
        if view["winners"] or view["position"]["turn"] == "a":
            return view
        browser.fetch("POST", f"/api{table}/hurry", token=token)
        return None

    while not (view := eventually("the expert", our_turn))["winners"]:
        action = {"id": str(view["version"]), "version": view["version"], "action": "roll"}
        if view["roll"]:
            hint = browser.ask("POST", f"{table}/hints", token=token)
            action |= {"action": "play", "play": hint["plays"][0]["text"]}
        browser.ask("POST", f"{table}/actions", action, token)
    return table


def check_a_game_a_hint_a_review_and_printing(computer: Computer) -> None:
    with aggie_running(computer) as owner:
        for path in ("/", "/static/js/main.js", "/api/languages/fr", "/openapi.json", "/api/push"):
            assert owner.fetch("GET", path)
        table = play_the_expert(owner)
        assert set(owner.ask("GET", f"{table}/review")["result"]["seats"]) == {"a", "c"}
        sheet = owner.fetch("POST", "/api/print/rules", {"game": "marbles", "language": "fr"})
        assert sheet.startswith(b"%PDF")
        assert b"CIRCLE" in owner.fetch("POST", "/api/print/board", {"game": "temple", "kind": "dxf"})
    assert (computer.data / "aggie.sqlite3").exists()
    with aggie_running(computer) as owner:
        assert owner.ask("GET", table)["winners"]


def check_a_busy_port_and_a_second_double_click(computer: Computer) -> None:
    with ExitStack() as held:
        with suppress(OSError):  # Then it is busy already.
            held.enter_context(socket.create_server(("127.0.0.1", USUAL_PORT)))
        with aggie_running(computer) as first:
            assert not first.url.endswith(f":{USUAL_PORT}")
            assert computer.double_click().wait(PATIENCE) == 0
            second = opened_page(computer)
            assert second.url == first.url
            assert second.ask("GET", "/door")["can_open"]


def check_the_wifi_and_the_door(computer: Computer) -> None:
    with aggie_running(computer) as owner:
        try:
            phone = Browser(owner.ask("PUT", "/wifi", {"open": True})["url"])
        except HTTPError as refusal:
            if json.load(refusal)["error"]["code"] != "no_network":
                raise
            print("THE WI-FI WAS NOT TRIED: this computer is on no home network.")
        else:
            assert phone.ask("GET", "/door")["standing"] == "family"
            owner.ask("PUT", "/wifi", {"open": False})
        owner.ask("PUT", "/door", {"program": "tailscale"})
        _, port = computer.next_start_of("tailscale")
        eventually("the door to open", lambda: owner.ask("GET", "/door")["url"])
        assert Browser(f"http://127.0.0.1:{port}").ask("GET", "/door")["standing"] == "stranger"


def check_the_database_of_each_release(computer: Computer) -> None:
    releases = sorted(RELEASED.glob("[0-9]*"))
    assert releases
    for release in releases:
        shutil.rmtree(computer.data, ignore_errors=True)
        computer.data.mkdir(parents=True)
        shutil.copy(release / "games.sqlite3", computer.data / "aggie.sqlite3")
        contents = json.loads((release / "contents.json").read_bytes())
        with aggie_running(computer) as owner:
            for game, table in contents["finished"].items():
                record = owner.fetch("GET", f"/api/tables/{table}/record").decode()
                assert record == (release / f"{game}.jsonl").read_text(encoding="utf-8")
            room = contents["unfinished"]["room"]
            newcomer = {"invitation": room["invitation"], "name": "Di"}
            assert owner.ask("POST", f"/rooms/{room['id']}/players", newcomer)["token"]


def check_the_commands(computer: Computer) -> None:
    record = RELEASED / "1" / "temple.jsonl"
    assert computer.run("--version").startswith("aggie ")
    assert "simulate" in computer.run("--help")
    assert "position" in computer.run("engine", given='{"op": "new", "game": "temple"}\n')
    computer.run("verify", record)
    assert "luck" in computer.run("review", record, "--json")
    assert "players" in computer.run("rules", "show", "wahoo", "--json")
    simulated = computer.run("simulate", "marbles", "--games", "8", "--workers", "2", "--json")
    assert json.loads(simulated)["games"] == 8
    computer.run("print", "board", "marbles", "--out", "planche à trous.pdf")
    computer.run("backup", "copie.sqlite3")
    computer.run("restore", "copie.sqlite3", "--data", "ailleurs")
    computer.run("check")
    computer.run("rooms")
    computer.run("games", "save", "parties.jsonl")


def check_that_a_failure_is_shown(computer: Computer) -> None:
    database = computer.data / "aggie.sqlite3"
    database.write_text("This is no database. " * 100)
    app = computer.double_click()
    page = opened_page(computer).fetch("GET", "").decode()
    assert "Aggie cannot open the table" in page
    assert str(database) in page
    assert app.wait(PATIENCE) == 1
    assert list(computer.home.rglob("last-failure.txt"))


def seconds_to_start(computer: Computer) -> float:
    """From the double click, with no games yet, until the browser has the front page."""
    shutil.rmtree(computer.data, ignore_errors=True)
    started = time.perf_counter()
    with aggie_running(computer) as owner:
        owner.fetch("GET", "/")
        return time.perf_counter() - started


CHECKS = (
    check_a_game_a_hint_a_review_and_printing,
    check_a_busy_port_and_a_second_double_click,
    check_the_wifi_and_the_door,
    check_the_database_of_each_release,
    check_the_commands,
    check_that_a_failure_is_shown,
)


def main(built_in: str) -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        computer = Computer(Path(built_in), Path(scratch).resolve())
        try:
            for check in CHECKS:
                print(check.__name__.replace("_", " ").capitalize(), flush=True)
                check(computer)
            seconds = [seconds_to_start(computer) for _ in range(TIMED_STARTS)]
        finally:
            computer.switch_off()
        timing = f"median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s"
        print(f"All is well. Size: {computer.megabytes():.0f} MB. Start-up: {timing}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
