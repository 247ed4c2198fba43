"""The host lets someone begin with marbles out."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE


def test_it_is_ticked_in_the_set_up_and_goes_with_the_person_to_another_seat(screen):
    phone = screen(**PHONE)
    phone.page.goto("/new/marbles?players=2")
    phone.control("name-a").fill("Mia")
    expect(phone.control("head-start-c")).to_have_count(0)
    phone.control("who-c").select_option("here")
    phone.press("head-start-a", "start")
    phone.shows("[role=log]", "Mia has a head start of two marbles. Mia begins.")
    assert phone.holes("a") == ["a0", "a5", "base", "base"]

    phone.press("menu", "abandon", "yes", "set-up")
    expect(phone.control("head-start-a")).to_be_checked()
    phone.control("who-c").select_option(label="Mia")
    expect(phone.control("head-start-a")).not_to_be_checked()
    phone.press("start")
    phone.shows('.player[data-seat="c"]', "head start")
    assert phone.holes("c") == ["base", "base", "c0", "c5"]


def test_a_guest_at_a_waiting_table_is_given_one_and_sees_it_come_and_go(screen, server):
    table = server.table(rules={"players": 4}, seats={"a": {"name": "Ann"}, "b": {"name": "Mia"}})
    host, mia = screen().sit(table, "a", host=True), screen(**PHONE).sit(table, "b")
    tick = f"head-start-{table.view()['seats']['b']['player']}"
    out = mia.page.locator('.marble[data-seat="b"]:not([data-hole="base"])')
    host.press("menu", "people", tick)
    for device in (host, mia):
        device.shows('[data-do="seat-b"]', "head start")
    expect(out).to_have_count(2)
    host.press(tick)
    expect(mia.control("seat-b")).not_to_contain_text("head start")
    expect(out).to_have_count(0)
