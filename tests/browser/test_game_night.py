"""Several devices at one table, and everything that can go wrong between them."""

import pytest
from playwright.sync_api import expect

from aggie.records.files import to_text
from tests.browser.screens import PHONE, PLAIN_HTTP_HOST
from tests.browser.tables import plan_from
from tests.games.positions import marbles
from tests.records.test_verify import changed, lines_of, resealed
from tests.serving import Server, eventually

MARKUP = '<img src=x onerror="alert(1)">نور'
PONG_WITHIN = 4000


def test_a_double_tap_a_reload_and_a_second_tab_give_one_roll(screen, server):
    table = server.table(first="a")
    laptop, watcher = screen().sit(table, "a"), screen()
    laptop.expects_failed_requests = True
    watcher.page.goto(f"/t/{table.id}")
    second_tab = laptop.context.new_page()
    second_tab.goto(laptop.page.url)
    stale_button = second_tab.wait_for_selector("[data-do=roll]")
    laptop.double_click("roll")
    roll = str(eventually(lambda: table.view()["roll"])[0])
    stale_button.evaluate("(button) => button.click()")
    laptop.page.reload()
    for page in (laptop.page, second_tab, watcher.page):
        expect(page.locator(".dice")).to_have_attribute("data-roll", roll)
    assert (len(table.entries("roll")), table.entries("play")) == (1, [])
    assert not watcher.page.locator(".actions button").count()


def test_a_reload_after_two_sixes_keeps_the_seat_the_roll_and_the_count(screen, server):
    table = server.scripted()
    table.script("6 base-a0, 6 a0-a6")
    ann, cy = screen().sit(table, "a"), screen().sit(table, "c")
    ann.press("face-6")
    ann.next_thing_to_do()
    ann.page.reload()
    ann.shows("h1", "Ann, your turn")
    expect(ann.page.locator(".dice")).to_have_attribute("data-roll", "6")
    assert table.view()["position"]["sixes"] == 2
    ann.step("a6-base")
    cy.shows(".log", "that third 6 costs")


def test_every_screen_resumes_after_the_server_is_killed_between_a_roll_and_its_move(screen, tmp_path):
    with Server(tmp_path) as server:
        table = server.table(first="a")
        ann, cy, tv = (
            screen(server.url).sit(table, "a"),
            screen(server.url).sit(table, "c"),
            screen(server.url),
        )
        tv.page.goto(f"/r/{table.room['id']}/tv")
        ann.press("roll")
        ann.next_thing_to_do()
        rolled = table.view()
        for device in (ann, cy, tv):
            device.catches_up(table)
            device.expects_failed_requests = True
            device.page.evaluate("window.neverReloaded = true")
        server.kill()
        for device in (ann, cy, tv):
            device.shows(".connection", "Reconnecting")
        server.start()
        assert table.view()["hash"] == rolled["hash"]
        ann.press("step")
        for device in (ann, cy, tv):
            device.shows(".log", "and brings a marble out.")
            device.catches_up(table)
            expect(device.page.locator(".connection")).to_be_empty()
            assert device.page.evaluate("window.neverReloaded")
            device.context.close()


@pytest.mark.parametrize("reached_the_server", [False, True])
def test_a_move_tapped_as_the_connection_drops_and_again_happens_once(screen, server, reached_the_server):
    table = server.scripted({"players": 2, "again_on": [1]})
    table.script("1 base-a0, 1")
    ann, cy, attempts = screen(), screen().sit(table, "c"), []
    ann.sit(table, "a").expects_failed_requests = True

    def drop(route):
        attempts.append(route.fetch() if reached_the_server else None)
        route.abort()

    ann.next_thing_to_do()
    ann.page.route("**/actions", drop)
    ann.tap("a", "a1")
    ann.waits_until(lambda: len(attempts) > 1)
    ann.tap("a", "a1")
    ann.page.unroute_all(behavior="wait")
    ann.tap("a", "a1")
    for device in (ann, cy):
        device.shows(".log", "Ann rolls 1, and moves on.")
        device.catches_up(table)
    assert [entry["play"] for entry in table.entries("play")] == ["base-a0", "a0-a1"]


def test_a_screen_whose_line_has_silently_died_notices_and_catches_up(screen, server):
    table, tablet, lines = server.table(rules={"players": 2}), screen(), []

    def relay(socket):
        line = {"alive": True}
        lines.append(line)
        socket.connect_to_server().on_message(lambda message: line["alive"] and socket.send(message))

    tablet.page.route_web_socket("**/api/tables/**", relay)
    tablet.sit(table, "a").shows(".log", "begins")
    lines[-1]["alive"] = False
    for _ in range(40):
        table.advance()
    tablet.skip_waits(PONG_WITHIN)
    tablet.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    tablet.catches_up(table)


def test_a_family_joins_plays_and_checks_the_dice_over_plain_http(screen, server):
    url = f"http://{PLAIN_HTTP_HOST}:{server.port}"
    rules = {"players": 4, "marbles": 2, "side": 3, "tip": 3}
    near_the_end = marbles("c", a="c3 home2", b="d3 home2", c="a3 home2", d="b3 home2", **rules)
    seats = {"a": {"name": "Ann"}, "b": {"name": "Bo"}, "c": {}, "d": {"bot": "medium"}}
    table = server.table(**plan_from(near_the_end, seats), settings={"entropy_seconds": 60})
    tablet, phone, watcher = screen(url).sit(table, "a", "b", host=True), screen(url, **PHONE), screen(url)
    assert tablet.page.evaluate("[crypto.subtle, crypto.randomUUID, navigator.clipboard]") == [None] * 3
    tablet.press("invite", "copy-invitation")
    tablet.shows('[data-do="copy-invitation"]', "Copied")
    expect(tablet.page.locator("dialog .qr")).to_be_visible()
    watcher.page.goto(tablet.control("watch").input_value())
    phone.page.goto(tablet.control("invitation").input_value())
    phone.control("name").fill(MARKUP)
    phone.page.get_by_role("button", name="Join", exact=True).tap()
    tablet.press("close")

    phone.shows("h1", "your turn")
    assert phone.page.title().startswith("● ")
    assert {entry["seat"] for entry in table.entries("entropy")} == {"a", "b", "c"}
    phone.press("chat")
    phone.say(MARKUP)
    for device in (tablet, watcher):
        device.shows(".speech", f"{MARKUP} {MARKUP}")
        device.shows(".players", MARKUP[:12])
        assert not device.page.locator("img").count()
    assert not watcher.page.locator("dialog, .actions button").count()

    phone.press("close", "roll")
    tablet.shows(".log", "rolls")
    watcher.leave()
    for seat in "abc":
        table.in_room("POST", f"/seats/{seat}/stand-in", table.host)
    for device in (tablet, phone):
        device.control("review").wait_for()
        device.press("menu", "dice")
        device.shows("dialog .verdict", "Dice checked")


def test_a_seat_moves_to_another_device_once_someone_there_says_yes(screen, server):
    table = server.table(first="a")
    old, new = screen().sit(table, "a"), screen(**PHONE)
    old.press("menu", "people")
    old.page.get_by_role("button", name="Move to another device").click()
    new.page.goto(old.control("handover").input_value())
    new.shows("dialog", "Play as Ann on this device?")
    assert table.in_room("GET", token=table.tokens["a"]).json()["you"]["players"]
    new.press("yes")
    new.shows("h1", "Ann, your turn")
    old.shows("h1", "Ann’s turn")
    assert "#" not in new.page.url


def test_a_bot_stands_in_for_someone_who_left_until_they_return(screen, server):
    table = server.scripted()
    ann, cy = screen().sit(table, "a"), screen().sit(table, "c")
    expect(cy.page.locator(".players em")).to_have_count(0)
    room = ann.page.url
    ann.leave()
    cy.shows('.player[data-seat="a"]', "away")
    cy.press("stand-in")
    cy.shows("h1", "Cy, your turn")
    ann.page.goto(room)
    cy.shows(".log", "Ann is back.")


def test_the_host_abandons_and_sets_up_another_game_for_everyone(screen, server):
    table = server.table()
    host, cy = screen().sit(table, "a", host=True), screen().sit(table, "c")
    host.press("menu", "abandon", "yes")
    cy.shows("h1", "abandoned")
    host.press("set-up", "board-temple", "players-4")
    expect(host.page.locator(".chair")).to_have_count(4)
    host.control("colour-b").select_option("black")
    host.press("start")
    expect(cy.page.get_by_role("img", name="The Temple Challenge board")).to_be_visible()
    cy.shows(".player.black", "Cy")
    cy.press("menu", "history")
    cy.shows("dialog", "The game was abandoned.")


@pytest.mark.parametrize(
    ("forge", "verdict"),
    [
        (lambda text: changed(text, "roll", roll=lambda r: [r[0] % 6 + 1])[0], "has been changed"),
        (
            lambda text: resealed(changed(text, "roll", roll=lambda r: [r[0] % 6 + 1])[0]),
            "not the one that was sealed",
        ),
        (
            lambda text: resealed(changed(text, "end", secret=lambda _: "0" * 64)[0]),
            "does not match its seal",
        ),
        (lambda text: resealed(lines_of(text.replace("Ann", "Max"))), "not the game that this screen saw"),
    ],
)
def test_the_page_catches_a_server_that_cheats(screen, server, forge, verdict):
    table = server.table()
    laptop = screen().sit(table, "a")
    laptop.leave()
    table.finish()
    laptop.page.route("**/record", lambda route: route.fulfill(body=to_text(forge(table.record()))))
    laptop.page.goto(f"/r/{table.room['id']}")
    laptop.shows(".prompt .warning", verdict)
