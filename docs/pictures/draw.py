"""Draw the pictures in this folder with the page itself: `.venv/bin/python -m docs.pictures.draw`."""

import base64
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import aggie
from aggie.games.registry import GAMES
from tests.browser.screens import PHONE, Screen, launch
from tests.serving import Server, Table

FOLDER = Path(__file__).parent
FAMILY = ("Gran", "Dad", "Mum", "Grandad", "Auntie", "Uncle")
TALL_PHONE = {**PHONE, "viewport": {"width": 390, "height": 780}}
BOARD_SIZED = {"viewport": {"width": 1100, "height": 640}}


def save(screen: Screen, name: str, selector: str, scale: int = 1) -> None:
    screen.page.evaluate(
        "document.activeElement.blur(); document.getAnimations().forEach((one) => one.cancel())"
    )
    clip = {
        **screen.page.locator(selector).evaluate("(one) => one.getBoundingClientRect().toJSON()"),
        "scale": scale,
    }
    session = screen.context.new_cdp_session(screen.page)
    shot = session.send("Page.captureScreenshot", {"format": "webp", "quality": 82, "clip": clip})
    (FOLDER / f"{name}.webp").write_bytes(base64.b64decode(shot["data"]))


def table_in_play(server: Server, game: str, rolls: int, **rules: int) -> Table:
    """Seeded play, stopped where seat a has a real choice."""
    position, dice, bot = aggie.new(game, first="a", **rules), aggie.Dice(5), aggie.Bot(seed=5)
    seats = {seat: {"name": name} for seat, name in zip(position.rules.seats, FAMILY, strict=False)}
    table = server.scripted(rules or {"players": 4}, game=game, seats=seats, settings={"hints": True})
    while True:
        roll = dice.roll(position)
        table.act("roll", roll=list(roll))
        rolls -= 1
        plays = aggie.plays(position, roll)
        if rolls < 0 and position.turn == "a" and len(plays) > 2:
            return table
        play = bot.choose(position, roll)
        table.act("play", play=play.text)
        position = play.after


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright, shutil.which("chromium"))
        screen = Screen(browser, server.url, **BOARD_SIZED)
        for name, game, players in (
            ("marbles-4", "marbles", 4),
            ("marbles-6", "marbles", 6),
            ("temple", "temple", 4),
        ):
            seats = {seat: {"name": name} for seat, name in zip("abcdef"[:players], FAMILY, strict=False)}
            screen.sit(server.table(game, {"players": players}, seats), "a")
            save(screen, name, ".board")
        for game in GAMES.values():
            for lesson in game.presentation.lessons():
                screen.page.goto("about:blank")
                screen.page.goto(f"/learn/{game.name}#{lesson.name}")
                if screen.next_thing_to_do() == "marble":
                    first, *_ = game.find(lesson.position, lesson.roll, lesson.goal).steps
                    screen.tap(first.seat, first.origin, ".marble")
                save(screen, f"{game.name}-{lesson.name}", ".board")
        for name, table, options in (
            ("laptop", table_in_play(server, "marbles", 70), {}),
            ("tablet", table_in_play(server, "temple", 90), {"color_scheme": "dark"}),
            ("phone", table_in_play(server, "marbles", 110), TALL_PHONE),
        ):
            device = Screen(browser, server.url, **options).sit(table, *table.tokens)
            device.next_thing_to_do()
            save(device, name, ".stage", scale=2 if device.has_touch else 1)


if __name__ == "__main__":
    main()
