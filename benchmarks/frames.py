"""Frame times while a marble moves on a phone whose CPU is slowed four times: python benchmarks/frames.py

The baseline is the same move on the temple seen from above.
"""

import json
import shutil
import statistics

from playwright.sync_api import Browser, Page, sync_playwright
from processes import AGGIE, CHROMIUM_FLAGS, LOOPBACK, running

POSITION = (
    "temple; a: 1a5 3a0 6a0 home; b: 3a2 4c1 5c1 start1; "
    "c: 1c5 2c4 2a3 start1; d: 2a6 4d2 start1 start2; turn: a"
)
MOVES = {
    "A climb": ([4, 4], "1a5^5a1"),
    "A knock-down": ([2, 1], "3a0-3a2/2 3a2-3a3/1"),
    "Over the top": ([5, 5], "6a0^home"),
}
TIME_FRAMES = """() => {
  window.frameTimes = [];
  let last = 0;
  const note = (now) => {
    const isMoving = document.querySelector(".pieces").getAnimations({ subtree: true }).length > 0;
    if (isMoving && last) frameTimes.push(now - last);
    last = isMoving ? now : 0;
    requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}"""
SLOWED = 4
REPEATS = 5
MILLISECONDS_FOR_A_MOVE = 2000


def phone(browser: Browser, port: int, view: str) -> Page:
    page = browser.new_page(
        base_url=f"http://{LOOPBACK}:{port}", viewport={"width": 390, "height": 780}, device_scale_factor=2
    )
    page.add_init_script(f"localStorage['aggie.view'] = {json.dumps(json.dumps(view))}")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    return page


def frames_of(page: Page, roll: list[int], play: str) -> list[float]:
    seats = {seat: {"name": seat} for seat in "abcd"}
    plan = {"game": "temple", "position": POSITION, "seats": seats, "real_dice": True}
    made = page.request.post("/api/tables", data=plan).json()
    path = f"/api/tables/{made['id']}"

    def act(action: str, **fields: object) -> None:
        body = {"id": action, "version": page.request.get(path).json()["version"], "action": action, **fields}
        token = {"Authorization": f"Bearer {made['tokens']['a']}"}
        page.request.post(f"{path}/actions", data=body, headers=token, fail_on_status_code=True)

    act("roll", roll=roll)
    page.goto(f"/t/{made['id']}")
    page.wait_for_selector(".log p")
    page.wait_for_timeout(MILLISECONDS_FOR_A_MOVE)
    page.evaluate(TIME_FRAMES)
    act("play", play=play)
    page.wait_for_timeout(MILLISECONDS_FOR_A_MOVE)
    times: list[float] = page.evaluate("frameTimes")
    return times


def main() -> None:
    with running(AGGIE) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS)
        for view in ("tilted", "above"):
            page = phone(browser, server.port, view)
            for name, move in MOVES.items():
                times = [time for _ in range(REPEATS) for time in frames_of(page, *move)]
                median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
                print(f"{name}, {view}: median {median:.0f} ms, 95% {slow:.0f} ms, worst {max(times):.0f} ms")
            page.close()


if __name__ == "__main__":
    main()
