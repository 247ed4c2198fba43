"""Waits and taps in a default game against three bots, in Chromium: python benchmarks/table.py

The player makes the medium bot's plays by tapping the board, and never hurries the bots. The baseline for taps is
a tap for each roll, and one on the marble and one on its target for each step.
"""

import argparse
import asyncio
import math
import shutil
import statistics
from pathlib import Path
from typing import Any

from playwright.async_api import Locator, Page, async_playwright
from processes import AGGIE, CHROMIUM_FLAGS, LOOPBACK, running

import aggie
from aggie.core.plays import StepJson
from aggie.records.history import read_history

NEXT_THING_TO_DO = """() => ["wash", "roll", "step", "marble", "confirm"]
  .find((name) => document.querySelector(`.actions [data-do=${name}]:enabled`))"""
FREE_PLACE = """([seat, hole, layer]) => {
  const centre = (one) => (({ x, y, width, height }) => [x + width / 2, y + height / 2])(one.getBoundingClientRect());
  const own = [...document.querySelectorAll(`.holder .marble[data-seat="${seat}"]`)].map(centre);
  const places = [...document.querySelectorAll(`.holder ${layer}[data-hole="${hole}"]`)]
    .filter((one) => (one.dataset.seat ?? seat) === seat).map(centre);
  return places.find(([x, y]) => own.every(([u, v]) => Math.hypot(x - u, y - v) > 8)) ?? places[0];
}"""
THINKING_SECONDS = 0.4


def same_move(wanted: list[StepJson], offered: list[list[StepJson]]) -> list[StepJson] | None:
    """Of two orders with one result, the page offers one."""

    def result(steps: list[StepJson]) -> object:
        hits = [(step["to"], step["knocks"]) for step in steps if step["knocks"] or "ousts" in step]
        return steps[0]["from"], steps[-1]["to"], sorted(step["pips"] for step in steps), hits

    return next((move for move in offered if result(move) == result(wanted)), None)


class Player:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.table = ""
        self.rolls = 0
        self.taps = 0

    async def play(self, game: str) -> None:
        await self.page.goto(f"/new/{game}")
        await self.page.locator('[data-do="start"]').first.click()
        await self.page.wait_for_url("**/r/*")
        room = await self.ask(f"rooms/{self.page.url.split('/r/')[1]}")
        self.table = room["table"]
        while (doing := await self.next_thing_to_do()) != "wash":
            view = await self.ask(f"tables/{self.table}")
            if doing == "roll":
                self.rolls += 1
                await self.press(self.page.locator('[data-do="roll"]'))
            elif view["roll"] and view["position"]["turn"] == "a":
                await self.choose(view)

    async def ask(self, path: str, **body: object) -> Any:
        request = self.page.request
        return await (
            await (request.post(f"/api/{path}", data=body) if body else request.get(f"/api/{path}"))
        ).json()

    async def next_thing_to_do(self) -> str:
        """After a moment's thought, in which the table may have played an only move."""
        await self.page.wait_for_function(NEXT_THING_TO_DO)
        await asyncio.sleep(THINKING_SECONDS)
        return await self.page.evaluate(NEXT_THING_TO_DO) or await self.next_thing_to_do()

    async def choose(self, view: dict[str, Any]) -> None:
        position = aggie.read_position(view["position"])
        if len(view["plays"]) == 1:
            return
        steps = aggie.Bot().choose(position, view["roll"]).steps
        done = 0
        while done < len(steps):
            if done and await self.next_thing_to_do() in ("roll", "wash"):
                return
            done += await self.take(view, steps, done)
        if steps:
            await asyncio.sleep(THINKING_SECONDS)
        else:
            await self.next_thing_to_do()
        if await self.page.locator('[data-do="confirm"]').count():
            await self.press(self.page.locator('[data-do="confirm"]'))

    async def take(self, view: dict[str, Any], steps: tuple[aggie.Step, ...], done: int) -> int:
        """Gives how many of the steps that dealt with."""
        step, *later = steps[done:]
        taken = [one.text for one in steps[:done]]
        choices = await self.ask("choices", position=view["position"], roll=view["roll"], taken=taken)
        if done and len(choices["next"]) == 1 and not choices["play"]:
            return 1
        offered = [move["steps"] for move in choices["moves"] if not move["is_halfway"]]
        wanted = [step.to_json(), *(one.to_json() for one in later[: 2 if step.ousts else 1] if one.pips)]
        move = next(filter(None, (same_move(some, offered) for some in (wanted, wanted[:1]))))
        await self.go(move)
        return 1 if step.ousts else len(move)

    async def go(self, move: list[StepJson]) -> None:
        """Tap where it ends, and then its button if the page asks which way."""
        first, last = move[0], move[-1]
        button = self.page.locator(f'[data-step="{" ".join(step["text"] for step in move)}"]')
        if last["to"] != first["from"]:
            await self.tap(last["seat"], last["to"], ".hole")
        elif not await button.count():
            await self.tap(first["seat"], first["from"], ".marble")
        if await button.count():
            await asyncio.sleep(THINKING_SECONDS)
            await self.press(button)

    async def tap(self, seat: str, hole: str, layer: str) -> None:
        self.taps += 1
        await self.page.mouse.click(*await self.page.evaluate(FREE_PLACE, [seat, hole, layer]))

    async def press(self, button: Locator) -> None:
        self.taps += 1
        await button.click()

    async def report(self, game: str) -> str:
        record = await self.page.request.get(f"/api/tables/{self.table}/record")
        turns = read_history(await record.text()).turns
        steps = sum(len(turn.play.steps) for turn in turns if turn.seat == "a")
        watched = await self.page.evaluate("watched")
        waits, dice, moves = (
            sorted(one / 1000 for one in watched[kind] if not math.isnan(one))
            for kind in ("waits", "dice", "moves")
        )
        return (
            f"{game}: {self.rolls} rolls, {self.taps / self.rolls:.2f} taps a roll "
            f"(baseline {1 + 2 * steps / self.rolls:.2f})\n"
            f"    last tap to next roll: median {statistics.median(waits):.1f} s, worst {waits[-1]:.1f} s\n"
            f"    a bot's roll in the tray: median {statistics.median(dice):.2f} s, least {dice[0]:.2f} s\n"
            f"    a bot's marbles in motion: median {statistics.median(moves):.2f} s, least {moves[0]:.2f} s"
        )


async def measure(games: list[str], port: int) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS
        )
        for game in games:
            page = await browser.new_page(
                base_url=f"http://{LOOPBACK}:{port}", viewport={"width": 1024, "height": 640}
            )
            await page.add_init_script(path=Path(__file__).with_name("table_watch.js"))
            page.set_default_timeout(60_000)
            player = Player(page)
            await player.play(game)
            print(await player.report(game), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["marbles", "temple"])
    games = parser.parse_args().games
    with running(AGGIE) as server:
        asyncio.run(measure(games, server.port))


if __name__ == "__main__":
    main()
