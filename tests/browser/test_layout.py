"""Every screen, sheet and state of the table, in both languages, on every size of screen and text."""

import re
from itertools import chain
from pathlib import Path
from pprint import pformat

import pytest
from playwright.sync_api import expect

import aggie
from aggie.games.registry import GAMES
from tests.browser.audit import EVERY_SIZE, LAYOUT_FAULTS, TIGHT_SIZES, UNPAINTED, faults_at
from tests.browser.screens import PHONE, PLAIN_HTTP_HOST
from tests.browser.tables import AGAINST_BOTS, FOUR, SIX
from tests.browser.tour import byways, tour
from tests.serving import QUICK_TEMPLE

SCRIPTS = Path(aggie.__file__).with_name("web") / "js"
OPENS_A_SHEET = re.compile(r"(?<!function )\b(openSheet|openLiveSheet|openLinks|confirmFirst)\(")
NOTE_WHO_OPENS_SHEETS = """
const { showModal } = HTMLDialogElement.prototype;
HTMLDialogElement.prototype.showModal = function () {
  this.openedBy = new Error().stack;
  showModal.call(this);
};
"""
SIZES_FOR_THE_PAD = [*EVERY_SIZE, (390, 720, "100%"), (768, 1024, "100%")]
HELPS = {"undo": True, "hints": True}
FIRST_BUTTON = ".actions > :not(.on-board)"


def marbles(device, server):
    table = server.scripted(
        {"players": 6, "team_size": 2}, seats=SIX, settings={"turn_seconds": 600, **HELPS}
    )
    table.script("6 base-a0, 6 a0-centre")
    device.sit(table, "a", host=True)
    device.page.wait_for_selector(".prompt .warning")
    yield "two sixes and the dice pad", ".pad"
    table.script("1")
    device.page.wait_for_selector(".choice")
    yield "which marble", FIRST_BUTTON
    device.pick("centre")
    yield "six ways out of the centre", FIRST_BUTTON
    device.press("hint")
    device.page.wait_for_selector(".chance")
    yield "a hint", FIRST_BUTTON
    device.page.goto(f"/r/{table.room['id']}/tv")
    device.page.wait_for_selector(".log p")
    yield "a TV", None

    start = {"game": "marbles", "turn": "a", "sixes": 2, "last": {"seat": "a", "hole": "a6"}}
    start["marbles"] = {seat: ["a6" if seat == "a" else "base", "base", "base", "home1"] for seat in "abcd"}
    device.sit(server.table(rules={}, seats=AGAINST_BOTS, position=start), "a")
    device.page.wait_for_selector(".prompt .warning")
    yield "two sixes and Roll", '[data-do="roll"]'

    table = server.scripted(
        {"players": 4}, seats=AGAINST_BOTS, settings={"strict": True, "grace_seconds": 60, **HELPS}
    )
    table.script("6 base-a0")
    device.sit(table, "a", host=True)
    yield "a strict table waits", FIRST_BUTTON
    table.script("2 a0-a2")
    table.in_room("PATCH", token=table.host, settings={"pace": 10, **HELPS})
    device.page.wait_for_selector('[data-do="hurry-bots"]')
    table.in_room("POST", "/chat", table.tokens["a"], text="Well played, everybody")
    device.page.wait_for_selector(".speech p")
    yield "a bot's turn, and a message", '[data-do="hurry-bots"]'
    device.press("chat")
    yield "chat", "form button"

    table = server.scripted(settings=HELPS)
    table.script("2")
    device.sit(table, "a")
    device.next_thing_to_do()
    yield "nothing to play", '[data-do="confirm"]'


def temple(device, server):
    device.sit(server.table("temple", {}, AGAINST_BOTS, first="a"), "a")
    yield "Roll", '[data-do="roll"]'
    seats = {**FOUR, "a": {"name": "Marie-Antoinette"}}
    table = server.scripted({"players": 4, "width": 8}, game="temple", seats=seats, settings={"hints": True})
    table.script("61 start4-1a5/6 start1-1a2/1, 61 start1-1b2/6 start4-1b5/1, 23 pass, 23 pass")
    device.sit(table, "a")
    device.press("face-4")
    yield "the second die", ".pad"
    device.press("face-3")
    device.pick("1a5")
    yield "both orders", FIRST_BUTTON
    device.step("1a5-1b2/4")
    device.page.wait_for_selector(".ousted")
    device.next_thing_to_do()
    yield "a send-back, chosen on the board", ".prompt"
    device.step("b>start1")
    device.step("1a2-1a5/3")
    expect(device.control("confirm")).to_be_visible()
    yield "confirming", '[data-do="confirm"]'

    table = server.table("temple", QUICK_TEMPLE, {"a": {"name": "Ann"}, "c": {}})
    device.sit(table, "a", host=True)
    yield "waiting", '[data-do="invite"]'
    table.tokens["c"] = table.join("Cy").json()["token"]
    table.finish()
    device.page.wait_for_selector(".ending-card")
    yield "the end", '[data-do="wash"]'
    device.page.goto(f"/replay/{table.id}#5")
    device.page.wait_for_selector(".stepper")
    yield "a replay", ".stepper"


def slow_game(device, server):
    table = server.scripted()
    table.script("6 base-a0, 2 a0-a2, 6 base-c0, 3 c0-c3")
    table.in_room("PATCH", token=table.host, settings={"auto": "rolls", "turn_seconds": 259_200})
    device.sit(table, "a")
    device.control("recap").wait_for(state="attached")
    yield "coming back", FIRST_BUTTON
    table.script("6 base-a0, 1 a2-a3")
    device.control("tell").wait_for()
    yield "waiting for days", '[data-do="tell"]'


def lessons(device, _server):
    device.page.goto("/learn/temple?from=house-rules#split")
    device.page.wait_for_selector(".choice")
    yield "a task", FIRST_BUTTON
    device.page.goto("/learn/marbles#centre")
    device.page.wait_for_selector('[data-step$="centre"]')
    yield "choosing", FIRST_BUTTON
    device.push(device.control("step").first)
    device.page.wait_for_selector('[data-do="retry"]')
    yield "not that", '[data-do="retry"]'
    device.press("retry")
    device.push(device.page.locator('[data-step$="centre"]'))
    device.page.wait_for_selector('[data-do="next"]')
    yield "done", '[data-do="next"]'


def forms(device, _server):
    page = device.page
    page.goto("/")
    page.wait_for_selector(".game")
    yield "the front page", None
    page.goto("/new/marbles")
    page.wait_for_selector("summary")
    yield "set-up", '[data-do="start"]'
    page.evaluate("document.querySelectorAll('details').forEach((fold) => { fold.open = true })")
    page.wait_for_selector(".question")
    yield "set-up unfolded", None
    for address in ("marbles#roll=6&a=a5,base,base,home1", "temple#roll=6,1"):
        page.goto(f"/referee/{address}")
        page.wait_for_selector(".plays")
        yield f"the referee for {address}", None
    page.goto("/new/temple/real-board")
    device.control("start").first.click()
    device.press("roll")
    page.wait_for_selector(".dice:not(.blank)")
    yield "the real board", None


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("states", [marbles, temple, slow_game, lessons, forms])
def test_nothing_is_cut_covered_or_out_of_reach(screen, server, states, language):
    device, faults = screen(locale=language, has_touch=True, style=UNPAINTED), {}
    for state, next_thing in states(device, server):
        sizes = SIZES_FOR_THE_PAD if next_thing == ".pad" else EVERY_SIZE
        if found := faults_at(device, sizes, next_thing):
            faults[state] = found
    assert not faults, pformat(faults, width=200)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_lesson_shows_its_task_and_its_first_button(screen, language):
    device, faults = screen(locale=language, style=UNPAINTED), {}
    for name, game in GAMES.items():
        device.page.goto(f"/learn/{name}")
        for index, lesson in enumerate(game.presentation.lessons()):
            device.push(device.control("lesson").nth(index))
            device.page.wait_for_selector(".actions button")
            if found := faults_at(device, TIGHT_SIZES, FIRST_BUTTON):
                faults[name, lesson.name] = found
    assert not faults, pformat(faults, width=200)


def lines_that_open_sheets():
    """But for those that need the static site, which test_offline.py audits."""
    return {
        f"{script.relative_to(SCRIPTS).as_posix()}:{number}"
        for script in SCRIPTS.rglob("*.js")
        for number, line in enumerate(script.read_text().splitlines(), 1)
        if OPENS_A_SHEET.search(line) and script.parent.name != "offline"
    }


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_sheet_is_opened_and_can_be_read(screen, server, language):
    device = screen(f"http://{PLAIN_HTTP_HOST}:{server.port}", locale=language, style=UNPAINTED)
    device.page.add_init_script(NOTE_WHO_OPENS_SHEETS)
    faults, unopened = {}, lines_that_open_sheets()
    for name in chain(tour(device, server), byways(device, server)):
        if found := faults_at(device, TIGHT_SIZES):
            faults[name] = found
        stack = device.page.evaluate("document.querySelector('dialog')?.openedBy ?? ''")
        unopened -= set(re.findall(r"/js/(\S+\.js:\d+)", stack))
    assert not faults, pformat(faults, width=200)
    assert unopened == set(), "Open these sheets in tour.py"


@pytest.mark.parametrize(
    ("selector", "style", "fault"),
    [
        (".tools", "position: fixed; inset: 0; height: 100%", "covered: roll"),
        (".tray", "height: 20px; min-height: 0; overflow: hidden", "cut: roll"),
        (".tray", "width: 900px", "off the side: roll"),
        (".banner h1", "flex: 0 0 1em; min-width: 0", "broken word: turn"),
        (".tray", "padding-top: 900px", 'not in view: [data-do="roll"]'),
        (".log", "display: none", "not in view: .log > p:last-child"),
        ('[data-do="rules"]', "position: fixed; left: 20px; bottom: 5px", '"Rules" over "Menu"'),
    ],
)
def test_the_audit_finds_a_fault_that_is_put_there(screen, server, selector, style, fault):
    phone = screen(**PHONE).sit(server.table(first="a"), "a")
    phone.next_thing_to_do()
    phone.page.locator(selector).evaluate("(element, style) => { element.style.cssText = style }", style)
    assert fault in phone.page.evaluate(LAYOUT_FAULTS, '[data-do="roll"]')
