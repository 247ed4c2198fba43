"""One tap for each decision, and none by accident."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.browser.tables import table_at
from tests.games.positions import temple

UNDO = {"undo": True}
RINGS = """() => Object.fromEntries([...document.querySelectorAll(".pointers .tag")].map((tag) => {
  const box = tag.getBoundingClientRect();
  return [tag.textContent, [box.x + box.width / 2, box.y + box.height / 2]];
}))"""


def temple_table(server, own, rivals, roll, settings=UNDO):
    position = temple(players=2, a=" ".join(own), c=" ".join(rivals))
    return table_at(server, position, roll, settings=settings)


def sit(screen, table, **options):
    device = screen(**options).sit(table, "a")
    device.next_thing_to_do()
    return device


def played(device, table):
    device.shows("h1", "Cy’s turn")
    return table.entries("play")[-1]["play"]


def test_a_tap_on_a_hole_moves_the_only_marble_that_can_reach_it(screen, server):
    table = server.scripted()
    table.script("6 base-a0, 6 a0-a6, 1 base-a0, 2 pass, 2")
    phone = sit(screen, table, **PHONE)
    phone.tap("a", "a8")
    assert played(phone, table) == "a6-a8"


def test_each_ring_has_the_letter_of_its_button_and_no_label_has_a_coordinate(screen, server):
    table = server.scripted()
    table.script("6 base-a0, 6 a0-a6, 1 base-a0, 2 pass, 2")
    laptop = sit(screen, table)
    rings = laptop.page.evaluate(RINGS)
    assert len(rings) == 2
    for choice in laptop.control("step").all():
        target = choice.get_attribute("data-step").split("-")[1]
        assert rings[choice.locator("b").inner_text()] == pytest.approx(laptop.centre("a", target), abs=2)
        assert re.fullmatch(r"[AB]\s+(Leading|Last) marble: move 2 on", choice.inner_text())
        assert f"to hole {target}" in choice.get_attribute("aria-label")


def test_one_tap_plays_both_dice_and_undo_stands_in_for_confirm(screen, server):
    table = temple_table(server, ["2a0", "3a0"], [], "53")
    phone = sit(screen, table, **PHONE)
    expect(phone.page.locator(".dot.far")).to_have_count(2)
    phone.tap("a", "2a8")
    assert played(phone, table) == "2a0-2a5/5 2a5-2a8/3"
    phone.press("undo")
    phone.next_thing_to_do()
    assert "2a0" in phone.holes("a")


def test_without_undo_a_play_waits_for_confirm_and_one_tap_is_taken_back_whole(screen, server):
    table = temple_table(server, ["2a0"], [], "53", settings={})
    laptop = sit(screen, table)
    laptop.tap("a", "2a8")
    assert laptop.next_thing_to_do() == "confirm"
    laptop.press("back")
    expect(laptop.control("step")).to_have_count(3)
    assert "2a0" in laptop.holes("a")
    assert table.entries("play") == []


def test_the_order_is_asked_when_it_matters_and_the_move_goes_on_after_a_send_back(screen, server):
    table = temple_table(server, ["1a0"], ["1a3", "1c1"], "53")
    laptop = sit(screen, table)
    laptop.tap("a", "1a8")
    laptop.shows(".prompt", "more than one way")
    assert laptop.control("step").locator("span").all_inner_texts() == [
        "Move 8 on",
        "Move 3 on and send Cy back, then move 5 on",
    ]
    laptop.press("step")
    laptop.shows(".prompt", "Where does Cy go back to?")
    laptop.tap("c", "1a3", ".marble.ousted")
    expect(laptop.page.locator(".ousted .alarm")).to_be_visible()
    laptop.tap("c", "start4")
    assert played(laptop, table) == "1a0-1a3/3 c>start4 1a3-1a8/5"


def test_a_marble_that_must_go_on_is_offered_only_the_whole_way_where_the_table_plays_only_moves(
    screen, server
):
    table = temple_table(server, ["2a0"], ["2a3"], "53", settings={"auto": "forced", **UNDO})
    laptop = sit(screen, table)
    expect(laptop.control("step")).to_contain_text(["Move 8", "Move 3 on and knock Cy down, then move 5"])
    expect(laptop.control("step")).to_have_count(2)


def test_the_rest_of_a_play_makes_itself_where_the_table_plays_only_moves(screen, server):
    table = temple_table(
        server, ["2a3", "3a4", "home", "home"], [], "22", settings={"auto": "forced", **UNDO}
    )
    laptop = sit(screen, table)
    laptop.tap("a", "4a3")
    laptop.shows(".log", "climbs with 2 marbles")
    assert table.entries("play")[-1]["play"] == "3a4^4a3 2a3^3a2"


def test_a_tap_on_the_last_marble_does_not_play_a_lap_and_hide_the_win(screen, server):
    table = temple_table(server, ["6a0", "home", "home", "home"], [], "44")
    phone = sit(screen, table, **PHONE)
    for hole in ("6a0", "6a0", "home"):
        phone.tap("a", hole, ".marble")
    expect(phone.control("step").first).to_contain_text("Win the game")
    expect(phone.control("back")).to_have_count(0)
    phone.tap("a", "home")
    phone.shows("h1", "Ann wins!")


def test_a_tap_on_a_hole_that_only_another_marble_reaches_moves_nothing(screen, server):
    table = temple_table(server, ["2a0", "3a2"], [], "32")
    laptop = sit(screen, table)
    laptop.tap("a", "2a0", ".marble")
    laptop.tap("a", "3a4")
    expect(laptop.control("marble")).to_have_count(2)
    assert laptop.holes("a")[:2] == ["2a0", "3a2"]


# As on iOS, each click says that it is the first.
TAP_TWICE = """async ([x, y]) => {
  const where = { bubbles: true, cancelable: true, clientX: x, clientY: y, isPrimary: true, detail: 1 };
  const tap = () => {
    const target = document.elementFromPoint(x, y);
    target.dispatchEvent(new PointerEvent("pointerdown", where));
    target.dispatchEvent(new MouseEvent("click", where));
    return target.closest("button")?.dataset.do;
  };
  return [tap(), tap()];
}"""


def test_the_second_half_of_a_double_tap_does_not_press_the_button_that_comes_next(screen, server):
    laptop = sit(screen, temple_table(server, ["2a0", "3a0"], [], "53"))
    box = laptop.control("marble").first.bounding_box()
    assert laptop.page.evaluate(TAP_TWICE, [box["x"] + 20, box["y"] + 4]) == ["marble", "step"]
    expect(laptop.control("step")).to_have_count(3)
    assert laptop.holes("a")[:2] == ["2a0", "3a0"]


def test_a_tap_two_rows_from_any_move_is_no_move_and_a_used_die_fades(screen, server):
    phone = sit(screen, temple_table(server, ["1a0", "2c1"], [], "53"), **PHONE)
    phone.tap("a", "1a0", ".marble")
    phone.tap("a", "3a3")
    assert "1a0" in phone.holes("a")
    phone.tap("a", "1a3")
    phone.next_thing_to_do()
    faded = phone.page.locator(".dice .die").evaluate_all("all => all.map((one) => one.matches('.used'))")
    assert faded == [False, True]
