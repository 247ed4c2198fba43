"""The board as it is drawn: the temple in relief, its two views, its motion, the names, and the rules' pictures."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.browser.tables import table_at
from tests.games.positions import temple

MEASURES = Path(__file__).with_name("board_measures.js").read_text()
# The room that a board has on phones, upright and on their side.
PHONE_BOXES = [(308, 308), (348, 290), (348, 348), (378, 378), (378, 440), (418, 520), (400, 348)]
NAMES = ["You", "Grandmother Josephine", "Pip", "W" * 24, "Zoë", "<b>Maximilian</b>"]
TEMPLES = [
    {"width": width, "levels": levels} for width in range(8, 17, 2) for levels in range(2, width // 2 + 1)
]
NAMED_BOARDS = [
    *(("temple", {"width": width}) for width in range(8, 17, 2)),
    *(
        ("marbles", {"players": players, "side": side, "tip": tip, "marbles": marbles})
        for players in (4, 6)
        for side, tip, marbles in ((3, 3, 2), (3, 5, 4), (5, 5, 4), (6, 5, 5))
    ),
]
RECORD_FLIGHTS = """() => {
  window.flights = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    if (this.matches(".marble")) {
      const transforms = frames.map((frame) => frame.transform);
      flights.push({
        seat: this.dataset.seat,
        heights: transforms.map((transform) => -new DOMMatrix(transform).f),
        rolls: !transforms.at(-1).includes("rotate(0deg)"),
      });
    }
    return animate.call(this, frames, timing);
  };
}"""


@pytest.fixture
def measure(screen, server):
    page = screen().page
    page.goto("/")
    page.wait_for_selector(".board")
    measures = page.evaluate_handle(MEASURES)

    def measured(name, game, rules, **given):
        info = server.http.post("/api/board", json={"game": game, "rules": rules}).text
        return measures.evaluate(
            f"(all, [info, given]) => all.{name}(JSON.parse(info), given)", [info, given]
        )

    return measured


def test_on_a_phone_no_hole_of_any_temple_is_hidden_or_harder_to_hit_than_on_a_flat_board(measure):
    for rules in TEMPLES:
        for found in measure("holes", "temple", rules, boxes=PHONE_BOXES):
            assert found["isTilted"], (rules, found)
            assert found["closest"] >= found["closestIfFlat"] - 0.01, (rules, found)
            assert found["hidden"] == [], (rules, found)


def test_every_name_stands_by_its_own_base_and_over_no_hole(measure):
    for game, rules in NAMED_BOARDS:
        for box in ((308, 308), (760, 760)):
            plates = measure("names", game, rules, box=box, names=NAMES)
            assert len(plates) == rules.get("players", 4), (rules, box)
            for plate, name in zip(plates, NAMES, strict=False):
                assert name.startswith(plate["text"].removesuffix("…")), (rules, box, plate)
                assert len(plate["text"]) >= 3, (rules, box, plate)
                assert plate["nearestBase"] == plate["seat"], (rules, box, plate)
                assert plate["covers"] == [], (rules, box, plate)


def test_a_short_name_is_never_cut(measure):
    names = ["Splash", "Domino"] * 3
    for game, rules in (("temple", {}), ("marbles", {}), ("marbles", {"players": 6})):
        for box in ((348, 348), (748, 748)):
            plates = measure("names", game, rules, box=box, names=names)
            assert {plate["text"] for plate in plates} == set(names), (rules, box)


def test_the_view_from_above_is_one_tap_away_and_remembered(screen, server):
    table = table_at(server, temple(a="1a5 4a1"), "33")
    phone = screen(**PHONE).sit(table, "a")
    tilted = phone.page.locator(".holder .tilted")
    expect(tilted).to_have_count(1)
    expect(phone.page.locator(".holder .numeral")).to_have_text(list("123456"))
    phone.press("above")
    expect(tilted).to_have_count(0)
    assert phone.centre("a", "4a1", ".marble") == pytest.approx(phone.centre("a", "4a1"), abs=3)
    phone.page.reload()
    phone.control("tilted").wait_for()
    expect(tilted).to_have_count(0)
    phone.press("tilted")
    expect(tilted).to_have_count(1)


def watching(screen, server, position, roll, play, **options):
    table = table_at(server, position, roll)
    watcher = screen(speed="fast", **options).sit(table, "b")
    watcher.page.evaluate(RECORD_FLIGHTS)
    watcher.page.evaluate(
        """new MutationObserver(() => (window.sunCameOut ||= !!document.querySelector(".sunburst")))
          .observe(document.querySelector(".pieces"), { childList: true })"""
    )
    table.act("play", play=play)
    watcher.catches_up(table)
    return watcher.page.evaluate("flights"), watcher.page.evaluate("!!window.sunCameOut")


def test_a_climb_springs_above_each_step(screen, server):
    flights, _ = watching(screen, server, temple(a="1a5"), "22", "1a5^3a3")
    assert len(flights) == 2
    assert all(start < end < peak for start, peak, end in (flight["heights"] for flight in flights))


def test_a_marble_that_is_knocked_down_tumbles(screen, server):
    flights, _ = watching(screen, server, temple(a="3a0", b="3a2"), "21", "3a0-3a2/2 3a2-3a3/1")
    assert {(flight["seat"], flight["rolls"]) for flight in flights} == {("a", False), ("b", True)}


@pytest.mark.parametrize(("motion", "count"), [("no-preference", 1), ("reduce", 0)])
def test_the_sun_comes_out_for_a_marble_that_goes_over_the_top(screen, server, motion, count):
    flights, sun_came_out = watching(screen, server, temple(a="6a0"), "55", "6a0^home", reduced_motion=motion)
    assert (len(flights), sun_came_out) == (count, True)


def test_the_rules_have_pictures_and_no_codes_and_say_that_the_temple_is_inferred(screen, server):
    phone = screen(**PHONE).sit(table_at(server, temple(a="1a5 2a1"), "33"), "a")
    phone.press("rules")
    for words in ("This board is inferred†", "† marks our own reading"):
        expect(phone.page.get_by_text(words)).to_be_in_viewport()
    expect(phone.page.locator(".rules .illustration")).to_have_count(7)
    expect(phone.page.locator("dialog")).not_to_contain_text(re.compile(r"T\d"))
