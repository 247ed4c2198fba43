"""A player who was away is shown what they missed."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE

# A phone that sleeps runs no script. When it wakes it is visible first, and only then hears its sockets.
SLEEP_ON_DEMAND = """
const slept = [];
let isAsleep = false;
Object.defineProperty(document, "hidden", { get: () => isAsleep });
window.WebSocket = class extends WebSocket {
  set onmessage(hear) {
    super.onmessage = hear && ((message) => (isAsleep ? slept.push(() => hear(message)) : hear(message)));
  }
};
window.setAsleep = (wish) => {
  isAsleep = wish;
  document.dispatchEvent(new Event("visibilitychange"));
  for (const hear of slept.splice(0)) hear();
};
"""


def phone_at(screen, table):
    phone = screen(**PHONE)
    phone.context.add_init_script(SLEEP_ON_DEMAND)
    phone.sit(table, "a").shows(".log", "Ann")
    return phone


@contextmanager
def asleep(phone):
    phone.page.evaluate("setAsleep(true)")
    yield
    phone.page.evaluate("setAsleep(false)")


@contextmanager
def closed(phone):
    room = phone.page.url
    phone.leave()
    yield
    phone.page.goto(room)


def test_a_phone_that_slept_with_the_tab_open_is_offered_what_it_missed(screen, server):
    table = server.scripted()
    table.script("2 pass")
    phone = phone_at(screen, table)
    table.script("6 base-c0")
    phone.catches_up(table)
    expect(phone.control("recap")).to_have_count(0)
    with asleep(phone):
        table.script("4 c0-c4")
    phone.press("recap")
    expect(phone.page.locator("dialog .whole-log p")).to_contain_text(["Cy rolls 4"])
    expect(phone.page.locator("dialog .whole-log p")).to_have_count(1)


@pytest.mark.parametrize("away", [asleep, closed])
def test_whoever_missed_the_end_and_the_wash_is_shown_the_winner_once(screen, server, away):
    table = server.table(first="a")
    phone = phone_at(screen, table)
    with away(phone):
        end = table.finish()
        table.in_room("POST", "/tables", table.tokens["c"], after=table.id)
    (winner,) = end["winners"]
    phone.shows("dialog", f"{end['seats'][winner]['name']} wins!")
    expect(phone.page.locator(f'dialog .marble[data-seat="{winner}"][data-hole^="home"]')).to_have_count(2)
    phone.page.reload()
    phone.shows(".log", "begins")
    expect(phone.page.locator("dialog")).to_have_count(0)


def test_whoever_saw_the_end_is_not_shown_it_again(screen, server):
    table = server.table(first="a")
    phone = phone_at(screen, table)
    table.finish()
    phone.control("wash").wait_for()
    with closed(phone):
        table.in_room("POST", "/tables", table.tokens["c"], after=table.id)
    phone.shows(".log", "begins")
    expect(phone.page.locator("dialog")).to_have_count(0)
