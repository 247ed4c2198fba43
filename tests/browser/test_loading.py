"""A page that cannot start says why, and one that has started keeps the screen on."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.serving import bearer

FAKE_WAKE_LOCK = """
  window.locks = [];
  navigator.wakeLock.request = async () => {
    const lock = { released: false, release: async () => { lock.released = true; } };
    locks.push(lock);
    return lock;
  };
"""


def test_a_browser_that_is_too_old_is_told_so_in_its_language(screen):
    phone = screen(**PHONE, locale="fr-CA")
    phone.page.add_init_script("delete window.structuredClone")
    phone.page.goto("/")
    phone.shows(".loading", "Ce navigateur est trop ancien")
    expect(phone.page.get_by_role("status")).to_be_visible()


@pytest.mark.parametrize("module", ["main.js", "ui/dom.js", "screens/room.js", "table/chooser.js"])
def test_a_module_that_fails_to_load_gets_words_and_a_retry_that_keeps_the_invitation(screen, server, module):
    table = server.table(seats={"a": {"name": "Ann"}})
    phone = screen(**PHONE)
    phone.page.route(f"**/js/{module}", lambda route: route.abort())
    phone.follow_invitation(table)
    phone.shows(".loading", "could not be loaded")
    phone.page.unroute_all()
    phone.page.get_by_role("link", name="Try again").tap()
    phone.shows("dialog", "Join the table")
    phone.problems.clear()


def test_a_slow_load_says_so_and_goes_on_by_itself(screen):
    phone = screen(**PHONE)
    with phone.holding("**/api/games"):
        phone.page.goto("/")
        expect(phone.page.get_by_role("link", name="Try again")).to_be_visible()
        phone.shows(".loading", "taking a while")
    phone.shows("main", "Play Marbles")


def test_the_screen_stays_on_during_a_game_and_on_a_tv_after_it_too(screen, server):
    table = server.table()
    ann, tv = screen(), screen()
    for device in (ann, tv):
        device.page.add_init_script(f"if (location.host) {{ {FAKE_WAKE_LOCK} }}")

    def is_awake(device):
        return device.page.evaluate("locks.some((lock) => !lock.released)")

    ann.sit(table, "a")
    tv.page.goto(f"/r/{table.room['id']}/tv")
    ann.waits_until(lambda: is_awake(ann))
    server.http.post(f"{table.path}/abandon", headers=bearer(table.host))
    ann.waits_until(lambda: not is_awake(ann))
    tv.shows("h1", "abandoned")
    assert is_awake(tv)


def test_a_screen_that_is_left_falls_silent_and_back_returns_to_it(screen, server):
    table = server.scripted()
    table.script("6 base-a0, 5")
    ann = screen().sit(table, "a")
    ann.control("step").wait_for()
    asked = []
    ann.page.on("request", lambda request: asked.append(request.url))
    ann.press("menu")
    ann.page.get_by_role("link", name="Front page").click()
    expect(ann.page.locator(".home h1")).to_be_focused()
    with ann.page.expect_websocket(lambda socket: "/tables/" in socket.url) as opened:
        ann.page.go_back()
    ann.control("step").wait_for()
    assert not any(url.endswith("/main.js") for url in asked)
    asked.clear()
    ann.step("a0-a5")
    ann.shows(".log", "Ann rolls 5, and lands on a star.")
    assert not any(url.endswith("/choices") for url in asked), "A final tap asks nothing first"
    ann.page.go_forward()
    ann.waits_until(opened.value.is_closed)
