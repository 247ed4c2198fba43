"""A game, as the server would send it, put to the page's own modules under Node."""

import atexit
import json
import subprocess
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pydantic_core import to_json

import aggie
from aggie.analysis.advice import advise
from aggie.analysis.replay import replay
from aggie.games.describing import describe_board, describe_choices
from aggie.platform.stored import Event
from aggie.records.history import read_history
from aggie.records.verify import read_log
from aggie.records.writing import RecordWriter
from aggie.tables.views import event_detail, table_event
from aggie.words.catalogue import languages, messages
from tests.bot_games import reviewed
from tests.page.node import program

NAMES = dict(zip("abcdef", ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"], strict=True))
SPEAKER = Path(__file__).parents[1] / "page" / "speak.mjs"


class Turn(NamedTuple):
    position: aggie.Position
    roll: tuple
    play: aggie.Play

    @property
    def about(self):
        return self.position.to_text(), self.roll, self.play.text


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
        yield table_event(before.position.rules, Event(entry, event_detail(before, entry, after)))
        before = after


@cache
def _speaker():
    """One for all the games, since starting it takes longer than most of them."""
    speaker = subprocess.Popen([program(), SPEAKER], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    atexit.register(speaker.communicate)
    return speaker


def spoken(game):
    """By language."""
    speaker = _speaker()
    speaker.stdin.write(
        to_json({**game, "catalogues": {code: messages(code) for code in languages()}}) + b"\n"
    )
    speaker.stdin.flush()
    said = speaker.stdout.readline()
    assert said, "Node has stopped: see its standard error."
    return json.loads(said)
