"""Games in the engines of Safari and Firefox, by real clicks on the board."""

import json

import pytest

from tests.browser import engines
from tests.browser.screens import CENTRE_OF_HOLE, HURRIED_CLOCK, NEXT_THING_TO_DO, best_play
from tests.browser.tables import AGAINST_A_BOT, GAMES_TO_PLAY, plan_from
from tests.serving import eventually

pytestmark = pytest.mark.xdist_group("engines")

CENTRE_OF_CONTROL = """(selector) => {
  const control = document.querySelector(selector);
  control?.scrollIntoView({ block: "nearest" });
  const box = control?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


class Player:
    def __init__(self, engine, table):
        self.engine = engine
        self.table = table

    def call(self, function, *arguments):
        return self.engine.evaluate(f"({function})(...{json.dumps(arguments)})")

    def control(self, selector):
        return self.call(CENTRE_OF_CONTROL, selector)

    def press(self, selector):
        self.engine.click(*eventually(lambda: self.control_at_rest(selector)))

    def control_at_rest(self, selector):
        """The panel may be laid out again in the frame after its buttons appear."""
        before = self.control(selector)
        self.call(
            "() => { window.isDrawn = false; requestAnimationFrame(() => setTimeout(() => (isDrawn = true))); }"
        )
        eventually(lambda: self.call("() => isDrawn"))
        return before == self.control(selector) and before

    def text(self, selector):
        return self.engine.evaluate(f"document.querySelector('{selector}').textContent")

    def next_thing_to_do(self):
        return eventually(lambda: self.call(NEXT_THING_TO_DO))

    def take(self, step):
        wanted = f'[data-step="{step.text}"]'
        if not self.control(wanted):
            self.engine.click(*self.call(CENTRE_OF_HOLE, [step.seat, step.origin, ".marble"]))
            eventually(lambda: self.control(wanted))
        self.press(wanted)

    def play(self):
        view = self.table.view()
        steps = best_play(view).steps
        for step in steps:
            self.next_thing_to_do()
            self.take(step)
        if len(view["roll"]) > 1 or not steps:
            self.press('[data-do="confirm"]')


@pytest.fixture(scope="module", params=[engines.webkit, engines.firefox], ids=["webkit", "firefox"])
def engine(request, server, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("engine")) as running:
        running.goto(server.url)
        running.evaluate("""localStorage["aggie.prefs"] = '{"speed": "instant", "sound": false}'""")
        yield running


@pytest.mark.parametrize("game", GAMES_TO_PLAY)
def test_a_game_is_played_to_its_end(engine, server, game):
    table = server.table(**plan_from(GAMES_TO_PLAY[game], AGAINST_A_BOT))
    ann = Player(engine, table)
    engine.goto(f"{server.url}/r/{table.room['id']}#claim={table.tokens['a']}")
    ann.next_thing_to_do()
    ann.call(f"() => {{ {HURRIED_CLOCK} }}")
    assert engine.evaluate("document.querySelector('.plank').getBoundingClientRect().width") > 300
    while (doing := ann.next_thing_to_do()) != "wash":
        version = table.view()["version"]
        ann.press('[data-do="roll"]') if doing == "roll" else ann.play()
        eventually(lambda version=version: table.view()["version"] > version)
    assert "wins!" in ann.text(".ending-card")
    ann.press('[data-do="menu"]')
    ann.press('[data-do="dice"]')
    eventually(lambda: "Dice checked" in ann.text("dialog"))
