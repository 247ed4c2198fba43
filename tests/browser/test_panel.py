"""What is said beside the board."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, PHONE, PLAIN_HTTP_HOST
from tests.serving import QUICK_MARBLES

OVERLAPS_THE_BOARD = """(element) => {
  const box = element.getBoundingClientRect();
  const board = document.querySelector(".holder").getBoundingClientRect();
  return box.top < board.bottom && box.left < board.right;
}"""

REACH_OF_THE_RING = """(element) => {
  const style = getComputedStyle(element);
  return style.outlineStyle === "none" ? null : parseFloat(style.outlineOffset) + parseFloat(style.outlineWidth);
}"""


@pytest.mark.parametrize("options", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_chat_never_covers_the_board(screen, server, options):
    table = server.scripted()
    device = screen(**options).sit(table, "c")
    device.shows(".log", "Ann begins")
    table.in_room("POST", "/chat", table.tokens["a"], text="Good luck")
    device.shows(".speech", "Ann Good luck")
    assert not device.page.locator(".speech").evaluate(OVERLAPS_THE_BOARD)
    expect(device.page.locator(".tools.unread")).to_be_visible()
    device.press("chat")
    assert not device.page.locator("dialog").evaluate(OVERLAPS_THE_BOARD)
    expect(device.page.locator(".tools.unread")).to_have_count(0)


def test_lines_that_have_no_room_are_one_tap_away(screen, server):
    table = server.scripted()
    table.script("2 pass, 3 pass, 4 pass, 5 pass, 2 pass")
    phone = screen(**PHONE).sit(table, "a")
    expect(phone.page.locator(".log .unseen").nth(1)).to_contain_text("Ann rolls 2")
    phone.press("log")
    expect(phone.page.locator(".whole-log p")).to_have_count(6)


@pytest.mark.parametrize(("hash_", "words"), [("#invite={invitation}", "to play."), ("", "to watch.")])
def test_a_waiting_tv_shows_a_code_for_no_more_than_it_was_given(screen, server, hash_, words):
    table = server.table(seats={"a": {"name": "Ann"}, "c": {}})
    url = f"http://{PLAIN_HTTP_HOST}:{server.port}"
    tv = screen(url)
    address = f"/r/{table.room['id']}"
    secret = hash_.format(**table.room)
    tv.page.goto(f"{address}/tv{secret}")
    tv.shows(".tv-code", f"Scan this {words}")
    with tv.page.expect_request("**/api/qr") as asked:
        tv.page.reload()
    assert asked.value.post_data_json == {"text": url + address + secret}
    expect(tv.page.locator("dialog")).to_have_count(0)
    table.join("Cy")
    expect(tv.page.locator(".qr")).to_have_count(0)


def test_lessons_from_a_table_with_house_rules_say_that_they_teach_the_standard_ones(screen, server):
    laptop = screen().sit(server.table(rules=QUICK_MARBLES), "a")
    laptop.press("rules")
    laptop.page.get_by_role("link", name="Learn the standard rules").click()
    laptop.shows(".lesson .log", "These lessons teach the standard rules")


def test_washing_the_board_says_that_it_means_playing_again(screen, server):
    table = server.table()
    table.finish()
    screen().sit(table, "a").shows('[data-do="wash"]', "Wash the board and play again")


def test_the_focus_ring_keeps_off_the_next_button(screen, server):
    table = server.scripted(game="temple")
    table.script("61")
    phone = screen(**PHONE).sit(table, "a")
    phone.next_thing_to_do()
    phone.page.keyboard.press("Tab")
    assert phone.page.locator(".actions :focus").evaluate(REACH_OF_THE_RING) <= 0


def test_a_penalty_that_waits_for_a_tap_says_why(screen, server):
    table = server.scripted()
    table.script("6 base-a0, 6 a0-a6, 6")
    screen().sit(table, "a").shows(".choice", "Lose a marble to the third 6")
