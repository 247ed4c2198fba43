"""One device, used the way a person uses it."""

import json
import math
from contextlib import contextmanager

from playwright.sync_api import expect

import aggie
from tests.serving import PATIENCE, eventually

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
FINGERTIP = 40
SAME_HOLE = 11
DOUBLE_TAP_MILLISECONDS = 510
# A name that is not localhost, so that the browser treats the page as it would on a home Wi-Fi.
PLAIN_HTTP_HOST = "family.local"

NEXT_THING_TO_DO = """() => {
  const offered = (name) => document.querySelector(`.actions [data-do=${name}]:enabled`);
  return ["wash", "roll", "step", "marble", "confirm"].find(offered);
}"""
BOX_IN_THE_PANEL = """(control) => {
  if (control.isConnected && !control.closest(".panel")) return null;
  control.scrollIntoView({ block: "nearest" });
  return control.getBoundingClientRect().toJSON();
}"""
CENTRE_OF_HOLE = """([seat, hole, layer]) => {
  const here = [...document.querySelectorAll(`.holder ${layer}[data-hole="${hole}"]`)];
  const centre = (one) => {
    const box = one.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const own = [...document.querySelectorAll(`.holder .marble[data-seat="${seat}"]`)].map(centre);
  const isFree = ([x, y]) => own.every(([ownX, ownY]) => Math.hypot(x - ownX, y - ownY) > 8);
  const places = here.filter((one) => (one.dataset.seat ?? seat) === seat).map(centre);
  return places.find(isFree) ?? places[0];
}"""


def launch(playwright, path):
    return playwright.chromium.launch(executable_path=path, args=chromium_arguments())


def chromium_arguments(*further_hosts):
    quiet = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]
    no_emulated_gpu = ["--disable-gpu", "--disable-software-rasterizer"]
    hosts = [*further_hosts, f"{PLAIN_HTTP_HOST} 127.0.0.1", "* ~NOTFOUND"]
    only_loopback = "".join(f"MAP {host}, " for host in hosts) + "EXCLUDE 127.0.0.1"
    return [*quiet, *no_emulated_gpu, f"--host-resolver-rules={only_loopback}"]


class Screen:
    def __init__(self, browser, url, speed="instant", **options):
        self.url = url
        self.problems = []
        self._last_press = (-FINGERTIP, -FINGERTIP)
        self.expects_failed_requests = False
        self.has_touch = options.get("has_touch", False)
        self.context = browser.new_context(base_url=url, **{**LAPTOP, **options})
        prefs = json.dumps(json.dumps({"speed": speed}))
        self.context.add_init_script(f'if (location.host) localStorage["aggie.prefs"] ??= {prefs}')
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.on("weberror", lambda error: self.problems.append(error.error.stack))
        self.context.on("console", self._note_console)
        self.context.on("request", self._note_request)
        self.page = self.context.new_page()

    def _note_console(self, message):
        is_network = "Failed to load resource" in message.text or "WebSocket" in message.text
        if message.type == "error" and not (is_network and self.expects_failed_requests):
            self.problems.append(message.text)

    def _note_request(self, request):
        if not request.url.startswith((self.url, "data:", "blob:")):
            self.problems.append(f"a request to {request.url}")

    def sit(self, table, *seats, host=False):
        for key in [*(table.tokens[seat] for seat in seats), *([table.host] if host else [])]:
            self.page.goto("about:blank")
            self.page.goto(f"/r/{table.room['id']}#claim={key}")
            self.page.wait_for_selector(".stage[data-version]")
        return self

    def control(self, name):
        return self.page.locator(f'[data-do="{name}"]')

    def press(self, *names):
        for name in names:
            self.push(self.control(name).last)

    def push(self, control):
        """Each press is at a new place on its button, or two in a row would count as a double tap."""
        control.wait_for()
        box = control.evaluate(BOX_IN_THE_PANEL)
        position = None
        if box and box["width"]:
            y = box["height"] / 2
            places = [(box["x"] + x, box["y"] + y) for x in (box["width"] / 2, 10, box["width"] - 10)]
            place = next((one for one in places if math.dist(one, self._last_press) > FINGERTIP), None)
            if place is None:
                self.pause_between_taps()
            self._last_press = place or places[0]
            position = {"x": self._last_press[0] - box["x"], "y": y}
        elif box:
            self.pause_between_taps()
        control.tap(position=position) if self.has_touch else control.click(position=position)

    def pause_between_taps(self):
        self.page.wait_for_timeout(DOUBLE_TAP_MILLISECONDS)

    def step(self, text):
        self.push(self.page.locator(f'[data-step="{text}"]'))

    def pick(self, hole):
        self.push(self.page.locator(f'[data-from="{hole}"]'))

    def centre(self, seat, hole, layer=".hole"):
        return self.page.evaluate(CENTRE_OF_HOLE, [seat, hole, layer])

    def tap(self, seat, hole, layer=".hole", slip=0):
        x, y = self.centre(seat, hole, layer)
        if math.dist((x + slip, y), self._last_press) < SAME_HOLE:
            self.pause_between_taps()
        self._last_press = (x + slip, y)
        (self.page.touchscreen.tap if self.has_touch else self.page.mouse.click)(x + slip, y)

    def holes(self, seat):
        marbles = self.page.locator(f'.marble[data-seat="{seat}"]')
        return sorted(marbles.evaluate_all("all => all.map((one) => one.dataset.hole)"))

    def shows(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def lose_first_answer(self, pattern):
        """The request reaches the server. Gives the list of those that have been sent."""
        sent = []

        def send(route):
            sent.append(route.request)
            if len(sent) > 1:
                return route.continue_()
            route.fetch()
            return route.abort()

        self.expects_failed_requests = True
        self.page.route(pattern, send)
        return sent

    @contextmanager
    def holding(self, pattern):
        """Requests wait until the block ends. Gives the list of them."""
        held = []
        is_holding = True
        self.page.route(pattern, lambda route: held.append(route) if is_holding else route.continue_())
        yield held
        is_holding = False
        for route in held:
            route.continue_()

    def waits_until(self, condition):
        """Playwright hears nothing from the page unless it is called."""
        eventually(lambda: self.page.wait_for_timeout(20) or condition())

    def catches_up(self, table):
        view = table.view()
        expect(self.page.locator(".stage")).to_have_attribute("data-version", str(view["version"]))
        assert {seat: self.holes(seat) for seat in view["seats"]} == view["position"]["marbles"]

    def next_thing_to_do(self):
        return self.page.wait_for_function(NEXT_THING_TO_DO).json_value()

    def get(self, route):
        return self.page.request.get(f"/api{route}").json()

    def table_id(self):
        return self.get(f"/rooms/{self.page.url.split('/r/')[1]}")["table"]

    def play_to_the_end(self, press, take_step):
        """Play as the medium bot would, so that the game is short."""
        self.next_thing_to_do()
        route = f"/tables/{self.table_id()}"
        while (doing := self.next_thing_to_do()) != "wash":
            if doing == "roll":
                press("roll")
                continue
            view = self.get(route)
            steps = aggie.Bot().choose(aggie.read_position(view["position"]), view["roll"]).steps
            for step in steps:
                self.next_thing_to_do()
                take_step(step)
            if len(view["roll"]) > 1 or not steps:
                press("confirm")

    def step_on_the_board(self, step):
        wanted = self.page.locator(f'[data-step="{step.text}"]')
        if not wanted.count():
            self.tap(step.seat, step.origin, ".marble")
        if step.target == step.origin:
            return self.push(wanted)
        self.tap(step.seat, step.target)
        if wanted.count():
            self.shows(".prompt", "more than one way")
            self.push(wanted)
        return None

    def reach_by_keyboard(self, selector):
        for _ in range(80):
            if self.page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    def key(self, selector):
        self.page.wait_for_selector(selector)
        self.reach_by_keyboard(selector)
        self.page.keyboard.press("Enter")

    def step_by_keyboard(self, step):
        if not self.control("step").count():
            self.key(f'[data-from="{step.origin}"]')
        self.key(f'[data-step="{step.text}"]')
