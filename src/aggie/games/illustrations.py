"""The pictures beside the rules. Each is a move that the game itself allows, on the table's own board."""

from dataclasses import replace

from aggie.core.dice import FACES, Roll
from aggie.core.plays import StepJson
from aggie.core.position import Position, moved
from aggie.core.presentation import Example
from aggie.core.rules import Hole, Rules, Seat
from aggie.core.typed import TypedDict
from aggie.games.registry import game_for


class Illustration(TypedDict):
    """`marbles` are as they stand before the `steps`, and `faces` are the dice that those use."""

    rule: str
    faces: tuple[int, ...]
    marbles: dict[Seat, list[Hole]]
    steps: list[StepJson]


def illustrations(rules: Rules) -> list[Illustration]:
    drawn = (_illustration(rules, example) for example in game_for(rules).presentation.examples(rules))
    return [illustration for illustration in drawn if illustration]


def _illustration(rules: Rules, example: Example) -> Illustration | None:
    game = game_for(rules)
    position = _set_up(example)
    for roll in _rolls_with(example.faces, rules):
        for step in game.choices(position, roll, []).next:
            if (step.origin, step.target) == (example.origin, example.target):
                sending_back = game.choices(position, roll, [step.text]).next[:1] if step.ousts else ()
                return {
                    "rule": example.rule,
                    "faces": example.faces,
                    "marbles": position.to_json()["marbles"],
                    "steps": [one.to_json() for one in (step, *sending_back)],
                }
    return None


def _rolls_with(faces: Roll, rules: Rules) -> list[Roll]:
    """A second die is not shown, so it may be any that leaves the first a move of its own."""
    if len(faces) == rules.dice:
        return [faces]
    return [(*faces, other) for other in FACES if other not in faces]


def _set_up(example: Example) -> Position:
    start = example.start
    placing = start.placing
    for index, holes in enumerate(((example.origin,), example.rivals)):
        for waiting, hole in zip(start.placing[index], holes, strict=False):
            if hole not in placing[index]:
                placing = moved(placing, index, waiting, hole)
    return replace(start, placing=placing)
