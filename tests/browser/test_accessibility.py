import json

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from aggie.core.rules import COLOURS
from tests.browser.screens import LAPTOP, PHONE, PLAIN_HTTP_HOST
from tests.browser.tables import SIX
from tests.serving import QUICK_TEMPLE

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


def tour(device, server):
    """Visit every screen and sheet, yielding its name."""
    page = device.page
    table = server.scripted(
        {"players": 6, "team_size": 2}, seats=SIX, settings={"turn_seconds": 600, "undo": True, "hints": True}
    )
    table.script("6 base-a0, 6 a0-centre")
    device.sit(table, "a", host=True)
    page.wait_for_selector(".prompt .warning")
    yield "two sixes"
    table.script("1")
    device.press("marble")
    device.press("hint")
    page.wait_for_selector(".chance")
    yield "choosing"
    for sheet in ("invite", "people", "settings", "dice", "position", "screen", "abandon"):
        device.press("menu", sheet)
        page.wait_for_selector(".sheet-body > *")
        yield sheet
        device.press("close")
    table.in_room("POST", "/chat", table.tokens["b"], text="Nice one")
    for sheet in ("menu", "rules", "log", "chat"):
        device.press(sheet)
        yield sheet
        device.press("close")

    temple = server.table("temple", QUICK_TEMPLE, {"a": {"name": "Ann"}, "c": {}})
    device.follow_invitation(temple)
    expect(device.control("name")).to_be_visible()
    yield "joining"
    device.press(f"thats-me-{temple.player_at('a')}")
    page.wait_for_selector(".request-number")
    yield "asking to be let in"
    device.sit(temple, "a", host=True)
    page.wait_for_selector(".pinned p")
    yield "being asked"
    device.press("refuse", "menu", "people", "devices")
    page.wait_for_selector("dialog li")
    yield "devices"
    device.press("close")
    yield "waiting"
    page.goto(f"/r/{temple.room['id']}/tv")
    page.wait_for_selector(".qr")
    yield "a waiting TV"
    page.goto(f"/r/{temple.room['id']}")
    temple.tokens["c"] = temple.join("Cy").json()["token"]
    temple.finish()
    expect(page.locator(".verdict")).to_be_visible()
    yield "won"
    device.press("menu", "history")
    yield "past games"
    device.press("close", "menu", "season")
    page.wait_for_selector(".luck")
    yield "season"
    device.press("close", "review")
    page.locator("dialog summary").click()
    yield "review"
    device.press("close")
    yield "replay"

    pages = {"/": ".rooms", "/learn/temple": ".choice", f"/r/{table.room['id']}/tv": ".log p"}
    pages["/referee/marbles#roll=6&a=a5,base,base,home1"] = ".plays"
    for path, ready in {**pages, "/new/marbles": "summary"}.items():
        page.goto(path)
        page.wait_for_selector(ready)
        yield path
    for summary in page.locator("summary").all():
        summary.click()
    yield "house rules"
    device.press("print-board")
    yield "printing a board"
    page.goto("/new/marbles/real-board")
    device.control("start").first.click()
    page.wait_for_selector(".said h2")
    yield "the real board"
    device.press("add-result")
    page.wait_for_selector(".result")
    yield "adding a result"
    device.expects_failed_requests = True
    page.goto("/t/none")
    page.wait_for_selector("h1")
    yield "no such table"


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


def test_doubled_text_still_fits_a_phone(screen, server):
    phone = screen(f"http://{PLAIN_HTTP_HOST}:{server.port}", **PHONE)
    phone.page.add_init_script(
        'addEventListener("DOMContentLoaded", () => document.documentElement.style.fontSize = "200%")'
    )
    assert {name: found for name in tour(phone, server) if (found := phone.page.evaluate(OVERFLOWING))} == {}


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
    expect(laptop.page.get_by_role("log")).to_contain_text("Ann rolls 5. Ann moves 5.")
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
