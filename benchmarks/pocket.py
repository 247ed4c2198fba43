"""The Aggie that runs in a browser, in Chromium: python benchmarks/pocket.py

Its size, its first screen, a return visit beside a bare Pyodide, and the expert's turns.
"""

import argparse
import gzip
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import BrowserType, Page, sync_playwright
from processes import AGGIE, CHROMIUM_FLAGS, LOOPBACK, running

from aggie.site_builder.building import build
from aggie.site_builder.runtime import runtime

FRONT_PAGE = '[data-do="start-quick-marbles"]'
TABLE = ".stage[data-version]"
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""
BARE_PAGE = """<body><script>
new Worker("worker.js", { type: "module" }).onmessage = () => (document.body.className = "booted");
</script>"""
NOTE_WHEN_SHOWN = """new MutationObserver(() => document.querySelector(%r) && (window.shownAt ??= performance.now()))
  .observe(document, { subtree: true, childList: true, attributes: true })"""
TIMES_OF_PLAYS = """async (plan) => {
  const base = document.querySelector("link[rel=modulepreload]").href;
  const { host } = await import(new URL("transport/host.js", base));
  const { call } = await import(new URL("transport/api.js", base));
  const { id } = await call("POST", "/tables", { body: plan });
  const times = [performance.now()];
  await new Promise((resolve) => {
    host.socket(`/api/tables/${id}/events?since=0`).onmessage = ({ data }) => {
      const { kind } = JSON.parse(data).event;
      if (kind === "play") times.push(performance.now());
      if (kind === "end") resolve();
    };
  });
  return times;
}"""
BYTES_LOADED = (
    """() => performance.getEntries().reduce((sum, { transferSize }) => sum + (transferSize ?? 0), 0)"""
)


@contextmanager
def started(chromium: BrowserType, profile: Path) -> Iterator[Page]:
    options = {"executable_path": shutil.which("chromium"), "args": CHROMIUM_FLAGS}
    with closing(chromium.launch_persistent_context(profile, **options)) as context:  # type: ignore[arg-type]
        context.set_default_timeout(60_000)
        page = context.pages[0]
        page.wait_for_timeout(3_000)  # The browser's own start is not the page's.
        yield page


def seconds_until(page: Page, url: str, selector: str) -> float:
    page.add_init_script(NOTE_WHEN_SHOWN % selector)
    page.goto(url)
    page.wait_for_function("() => window.shownAt", polling=500)
    return float(page.evaluate("shownAt")) / 1000


def spread(seconds: list[float]) -> str:
    return f"median {statistics.median(seconds):.2f} s, from {min(seconds):.2f} to {max(seconds):.2f}"


def lay_out(folder: Path) -> None:
    build(folder / "aggie", print)
    shutil.copytree(runtime(print) / "pyodide", folder / "bare")
    (folder / "bare/worker.js").write_text(BARE_WORKER)
    (folder / "bare/index.html").write_text(BARE_PAGE)
    (folder / "healthz").touch()
    for name in ("aggie", "bare"):
        contents = [file.read_bytes() for file in (folder / name).rglob("*") if file.is_file()]
        compressed = sum(len(gzip.compress(content)) for content in contents)
        print(f"{name}: {sum(map(len, contents)) / 1e6:.1f} MB, and {compressed / 1e6:.1f} MB with gzip")


def first_visits(chromium: BrowserType, folder: Path, site: str, runs: int) -> None:
    seconds = []
    for run in range(runs):
        with started(chromium, folder / f"new-{run}") as page:
            seconds.append(seconds_until(page, f"{site}/aggie/", FRONT_PAGE))
    print(f"The front page, on a first visit: {spread(seconds)}")


def return_visits(chromium: BrowserType, profile: Path, site: str, runs: int) -> None:
    with started(chromium, profile) as page:
        seconds_until(page, f"{site}/bare/", ".booted")
        page.goto(f"{site}/aggie/")
        page.wait_for_selector("[data-offline=ready]")
        page.click(FRONT_PAGE)
        page.wait_for_selector(TABLE)
        room = page.url
    visits = {"A bare Pyodide": (f"{site}/bare/", ".booted"), "A return to the table": (room, TABLE)}
    seconds: dict[str, list[float]] = {name: [] for name in visits}
    for _ in range(runs):
        for name, (url, selector) in visits.items():
            with started(chromium, profile) as page:
                seconds[name].append(seconds_until(page, url, selector))
    for name, times in seconds.items():
        print(f"{name}: {spread(times)}")
    ratios = sorted(ours / bare for bare, ours in zip(*seconds.values(), strict=True))
    print(f"Their ratio: median {statistics.median(ratios):.2f}, from {ratios[0]:.2f} to {ratios[-1]:.2f}")


def turns(page: Page, game: str, bot: str, at_least: int) -> str:
    """From one play to the next: the roll, the choice, and storing both."""
    plan = {"game": game, "rules": {"players": 4}, "seats": {seat: {"bot": bot} for seat in "abcd"}}
    times: list[float] = []
    while len(times) < at_least:
        times += [later - earlier for earlier, later in pairwise(page.evaluate(TIMES_OF_PLAYS, plan))]
    p99 = statistics.quantiles(times, n=100)[-1]
    return f"{len(times)} turns, mean {statistics.mean(times):.0f} ms, p99 {p99:.0f}, worst {max(times):.0f}"


def served_first_load(chromium: BrowserType, profile: Path) -> None:
    with running(AGGIE) as server, started(chromium, profile) as page:
        seconds = seconds_until(page, f"http://{LOOPBACK}:{server.port}/", FRONT_PAGE)
        page.wait_for_load_state("networkidle")
        print(f"The served front page: {seconds:.2f} s, {page.evaluate(BYTES_LOADED) / 1000:.0f} kB")
        page.click(FRONT_PAGE)
        page.wait_for_selector(TABLE)
        print(f"Then its table: {page.evaluate(BYTES_LOADED) / 1000:.0f} kB more")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--turns", type=int, default=300)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        chromium = playwright.chromium
        lay_out(folder / "www")
        command = [sys.executable, "-m", "http.server", "-b", LOOPBACK, "-d", str(folder / "www"), "{port}"]
        with running(command, subprocess.DEVNULL) as host:
            site = f"http://{LOOPBACK}:{host.port}"
            first_visits(chromium, folder, site, options.runs)
            return_visits(chromium, folder / "kept", site, options.runs)
            with started(chromium, folder / "kept") as page:
                seconds_until(page, f"{site}/aggie/", FRONT_PAGE)
                turns(page, "marbles", "random", 1)  # Python's start is no part of a turn.
                for game in ("marbles", "temple"):
                    for bot in ("expert", "medium"):
                        print(f"Four {bot} bots, {game}: {turns(page, game, bot, options.turns)}", flush=True)
        served_first_load(chromium, folder / "served")


if __name__ == "__main__":
    main()
