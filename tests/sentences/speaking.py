"""A game, as the server would send it, put to the page's own modules under Node."""

import json
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pydantic_core import to_json

import aggie
from aggie.analysis.advice import advise
from aggie.analysis.replay import replay
from aggie.games.describing import describe_board, describe_choices
from aggie.records.history import read_history
from aggie.records.verify import read_log
from aggie.records.writing import RecordWriter
from aggie.tables.views import event_detail
from aggie.words.catalogue import languages, messages
from tests.bot_games import reviewed
from tests.extras import cannot_run

NAMES = dict(zip("abcdef", ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"], strict=True))
SCRIPTS = Path(aggie.__file__).parent / "web" / "js"
SPEAKER = Path(__file__).parents[1] / "page" / "speak.mjs"


class Turn(NamedTuple):
    position: aggie.Position
    roll: tuple
    play: aggie.Play


def scene(turn, *, with_hint):
    """What the page is sent while a player makes this turn's play."""
    position, roll, play = turn
    texts = [step.text for step in play.steps]
    return {
        "position": position.to_json(),
        "roll": roll,
        "steps": play.to_json()["steps"],
        "choices": [describe_choices(position, roll, texts[:count]) for count in range(len(texts) + 1)],
        "advice": advise(position, roll) if with_hint else None,
    }


def sent(turns, scenes, *, with_review):
    start = turns[0].position
    writer = RecordWriter(start, NAMES, "2026-01-01T00:00:00Z")
    for position, roll, play in turns:
        writer.add_turn(position, roll, play.text)
    record = writer.text()
    past = replay(record)
    return {
        "info": describe_board(start.rules),
        "seats": past["seats"],
        "events": list(_events(record)),
        "replay": past,
        "review": reviewed(read_history(record)) if with_review else None,
        "scenes": scenes,
    }


def _events(record):
    before, entries = read_log(record)
    for entry, after in entries:
        yield {**entry, **event_detail(before, entry, after)}
        before = after


def spoken(game):
    """By language."""
    node = shutil.which("node") or cannot_run("THE PAGE'S SENTENCES WERE NOT TESTED: put node on PATH")
    with TemporaryDirectory() as folder:
        # Node takes a .js file for a module only under such a package.json.
        scripts = shutil.copytree(SCRIPTS, Path(folder) / "js")
        (scripts / "package.json").write_text('{"type": "module"}')
        catalogues = {code: messages(code) for code in languages()}
        given = to_json({**game, "scripts": scripts.as_uri(), "catalogues": catalogues}).decode()
        result = subprocess.run(
            [node, SPEAKER], input=given, capture_output=True, encoding="utf-8", check=False
        )
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)
