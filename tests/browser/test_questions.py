"""What the table asks, and what it shows of an answer before it is given."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.browser.tables import FOUR, table_at
from tests.games.positions import marbles, temple

CENTRES = """(all) => all.map((one) => {
  const box = one.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
})"""
LETTERS = "(all) => all.map((one) => one.textContent.replace('★', '') + one.getAttribute('transform')).sort()"


def sit(screen, table, **options):
    device = screen(**options).sit(table, "a")
    device.next_thing_to_do()
    return device


def labels(device):
    return [" ".join(text.split()) for text in device.page.locator(".choice").all_inner_texts()]


def test_a_marble_in_the_centre_with_1_and_4_is_two_small_questions(screen, server):
    laptop = sit(screen, table_at(server, marbles(a="centre a2", dice=2), "14"))
    laptop.shows(".prompt", "Which marble?")
    assert labels(laptop) == [
        "A Marble in the centre can come out on the star nearest home",
        "B Marble on the track can move 1, 4, or 5 on",
        "C Bring a marble out",
    ]
    laptop.pick("centre")
    laptop.shows(".prompt", "Where to?")
    expect(laptop.control("step")).to_have_count(4)
    laptop.step("centre-d5/1")
    laptop.shows(".prompt", "Now the 4.")


def test_a_hint_stars_one_choice_and_moves_no_letter(screen, server):
    laptop = sit(screen, table_at(server, temple(a="2a0 3a0 4a0"), "53", settings={"hints": True}))
    tags = laptop.page.locator(".pointers .tag")
    before = tags.evaluate_all(LETTERS), laptop.page.locator(".choice .letter").all_inner_texts()
    laptop.press("hint")
    expect(laptop.page.locator(".actions .best")).to_have_count(1)
    expect(laptop.page.locator(".pointers .best")).to_have_count(1)
    assert (tags.evaluate_all(LETTERS), laptop.page.locator(".choice .letter").all_inner_texts()) == before


@pytest.mark.parametrize("way", ["mouse", "keyboard", "board"])
def test_a_choice_shows_its_result_before_it_is_made(screen, server, way):
    table = table_at(server, temple(players=2, a="3a0", c="3a3"), "53")
    laptop = sit(screen, table)
    wanted = '[data-step="3a0-3a3/3"]'
    if way == "mouse":
        laptop.page.hover(wanted)
    elif way == "keyboard":
        laptop.reach_by_keyboard(wanted)
    else:
        laptop.page.mouse.move(*laptop.centre("a", "3a3"))
    fallen, mover = laptop.page.locator(".preview .ghost").evaluate_all(CENTRES)
    assert mover == pytest.approx(laptop.centre("a", "3a3"), abs=6)
    assert fallen == pytest.approx(laptop.centre("c", "2a4"), abs=6)
    assert table.entries("play") == []


def test_the_buttons_of_a_question_on_the_board_stay_over_their_holes(screen, server):
    table = table_at(server, temple(), "62")
    phone = sit(screen, table, **PHONE)
    phone.shows(".prompt", "Bring a marble onto the temple")
    assert labels(phone) == []
    entrance = phone.page.locator('[data-step="start1-1a4/6"]')
    for size in ((360, 640), (1024, 768)):
        phone.resize(*size)
        assert entrance.evaluate_all(CENTRES)[0] == pytest.approx(phone.centre("a", "1a4"), abs=2)
    phone.push(entrance)
    phone.shows(".prompt", "Now the 2.")


def test_a_turn_has_one_line_and_only_a_great_moment_stands_out(screen, server):
    table = server.scripted()
    table.script("6 base-a0, 6 a0-centre, 2")
    laptop = screen().sit(table, "a")
    expect(laptop.page.locator(".log p:has(.badge)")).to_have_text(
        ["Ann rolls 6, and brings a marble out.", "Ann rolls 6, and goes into the centre!", "Ann rolls 2…"]
    )
    expect(laptop.page.locator(".log strong")).to_have_count(1)


def test_a_tap_on_a_hole_that_two_marbles_reach_offers_both(screen, server):
    laptop = sit(screen, table_at(server, temple(a="1a5"), "14"))
    laptop.tap("a", "1a10")
    laptop.shows(".prompt", "Which marble?")
    assert labels(laptop)[1].endswith("Step onto the temple, then move 4 on")


def test_a_tap_on_an_entrance_asks_only_for_the_die(screen, server):
    laptop = sit(screen, table_at(server, temple(), "61"))
    laptop.tap("a", "1a7")
    laptop.step("start4-1a7/6")
    laptop.shows(".prompt", "Now the 1.")


def test_a_tap_on_the_edge_of_a_letter_means_its_own_marble(screen, server):
    laptop = sit(screen, table_at(server, temple(a="2a3 3a3 4a0"), "52"))
    box = laptop.page.locator(".pointers .tag", has_text="C").bounding_box()
    laptop.page.mouse.click(box["x"] + 0.75 * box["width"], box["y"] + 0.25 * box["height"])
    assert laptop.page.locator(".pointer.selected").evaluate_all(CENTRES)[0] == pytest.approx(
        laptop.centre("a", "2a3"), abs=2
    )


def test_a_short_log_keeps_the_great_moment_of_the_round(screen, server):
    table = server.scripted({"players": 4}, seats=FOUR)
    table.script("6 base-a0, 6 a0-centre, 2 pass, 2 pass, 2 pass, 2 pass")
    phone = screen(**PHONE).sit(table, "b")
    phone.resize(390, 780)
    phone.shows(".log", "Di rolls 2")
    expect(phone.page.locator(".log p:not(.unseen) strong")).to_contain_text("centre")
    expect(phone.page.locator(".log p.unseen", has_text="Bo rolls 2")).to_have_count(1)
