import json

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from aggie.core.rules import COLOURS
from tests.browser.screens import LAPTOP, PHONE, PLAIN_HTTP_HOST
from tests.browser.tables import SIX
from tests.browser.tour import tour

VIOLATIONS = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.map(({ id, nodes: [first] }) => [id, first.html, first.failureSummary]);
}"""
OVERFLOWING = """() => [...document.querySelectorAll("html, .stage, .scroller, .sheet-body")]
  .filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.className || "html")"""
SCROLLING = """() => [...document.querySelectorAll("html, .stage, .scroller")]
  .filter((one) => one.scrollHeight > one.clientHeight + 1).map((one) => one.className || "html")"""
# Linear RGB: greyscale, and the full protanopia, deuteranopia and tritanopia of Machado and others (2009).
EYES = [
    [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
]


@pytest.mark.parametrize(
    "options",
    [LAPTOP, {**PHONE, "color_scheme": "dark", "locale": "fr"}],
    ids=["laptop", "dark French phone"],
)
def test_axe_finds_nothing_and_nothing_scrolls_sideways(screen, server, options):
    device, faults = screen(f"http://{PLAIN_HTTP_HOST}:{server.port}", **options), {}
    for name in tour(device, server):
        if device.page.evaluate("!window.axe"):
            device.page.evaluate(AXE_SCRIPT)
        if found := device.page.evaluate(VIOLATIONS) + device.page.evaluate(OVERFLOWING):
            faults[name] = found
    assert faults == {}


def test_the_board_fills_the_screen_and_even_seven_choices_need_no_scrolling(screen, server):
    table = server.scripted({"players": 6}, seats=SIX)
    table.script("6 base-a0, 5 a0-a5, 2 pass, 2 pass, 2 pass, 2 pass, 2 pass, 6")
    device = screen().sit(table, "a")
    device.pick("a5")
    expect(device.control("step")).to_have_count(7)
    for size in ((360, 640), (740, 360), (820, 1180), (1366, 768), (1920, 1080)):
        device.resize(*size)
        assert device.page.evaluate(SCROLLING) == [], size
        board = device.page.locator(".board").bounding_box()
        assert min(board["width"], board["height"]) > 0.93 * min(size), size
        buttons = device.page.locator(".actions button, .tools button:not([hidden])")
        boxes = [button.bounding_box() for button in buttons.all()]
        assert min(min(box["width"], box["height"]) for box in boxes) >= 44, size


def contrast(first, second, eye):
    def luminance(colour):
        channels = [int(channel) / 255 for channel in colour[4:-1].split(",")]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        seen = [min(max(sum(a * b for a, b in zip(row, linear, strict=True)), 0), 1) for row in eye]
        return 0.2126 * seen[0] + 0.7152 * seen[1] + 0.0722 * seen[2] + 0.05

    return max(luminance(first), luminance(second)) / min(luminance(first), luminance(second))


def test_each_seats_turn_marker_and_die_read_in_grey_and_to_colour_blind_eyes(screen, server):
    table, symbols = server.scripted({"players": 6}, seats=SIX), set()
    laptop = screen()
    laptop.page.goto(f"/t/{table.id}")
    style = "([selector, name]) => getComputedStyle(document.querySelector(selector))[name]"
    for seat in SIX:
        table.script("2")
        laptop.catches_up(table)
        pairs = [
            ([".banner h1", "color"], [".banner", "backgroundColor"]),
            ([".banner .symbol", "fill"], [".banner .body", "fill"]),
            ([".dice .die circle", "fill"], [".dice .die rect", "fill"]),
        ]
        for ink, ground in pairs:
            colours = laptop.page.evaluate(style, ink), laptop.page.evaluate(style, ground)
            assert min(contrast(*colours, eye) for eye in EYES) >= 4.5, (seat, ink)
        places = (
            f'.banner, .marble[data-seat="{seat}"], .hole[data-seat="{seat}"], .hole[data-hole="{seat}0"]'
        )
        shapes = laptop.page.locator(places).evaluate_all(
            "all => all.map((one) => one.querySelector('.symbol').getAttribute('d'))"
        )
        assert (len(shapes), len(set(shapes))) == (14, 1)
        symbols.add(shapes[0])
        table.act("play", play="pass")
    assert len(symbols) == len(COLOURS)


def test_a_screen_reader_can_ask_for_the_position(screen, server):
    table = server.scripted()
    table.script("6 base-a0, 5 a0-a5")
    laptop = screen().sit(table, "a")
    expect(laptop.page.get_by_role("log")).to_contain_text("Ann rolls 5, and lands on a star.")
    laptop.press("menu", "position")
    laptop.shows("dialog li:first-child", "star a5; the base (3 marbles)")


def test_the_page_follows_the_browsers_language_until_told_otherwise(screen):
    laptop = screen(locale="fr-CA")
    laptop.page.goto("/")
    laptop.shows(".games", "Jouer à Marbles")
    laptop.press("screen")
    laptop.control("language").select_option("en")
    laptop.shows(".games", "Play Marbles")
    expect(laptop.page.locator("html")).to_have_attribute("lang", "en")


def test_the_page_can_be_added_to_a_home_screen(screen):
    laptop = screen()
    laptop.page.goto("/")
    manifest = laptop.context.new_cdp_session(laptop.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    icons = json.loads(manifest["data"])["icons"]
    assert {icon["sizes"] for icon in icons if laptop.page.request.get(icon["src"]).ok} == {
        "192x192",
        "512x512",
    }
