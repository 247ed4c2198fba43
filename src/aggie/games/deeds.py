"""What steps do, in the players' terms. The buttons, the log, the coach and the referee all word these."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from aggie.core.errors import Blanks
from aggie.core.outcomes import Weight
from aggie.core.plays import KnockJson, Step, StepJson, replayed
from aggie.core.position import Position
from aggie.core.rules import Hole, Rules, Seat
from aggie.core.typed import TypedDict
from aggie.games.registry import game_for, game_of


class Blow(TypedDict):
    """What happens to a marble of `seat` that is hit. It is worded as a deed is."""

    name: str
    seat: Seat


class Deed(TypedDict):
    """What one marble does in one go. It `began` the steps in that hole, and uses that `die` first.

    Apart from its `blows`, its `weight` is 0 if it is clerical, 1 if dull, 2 if worth a word and 3 for a great moment.
    """

    name: str
    values: Blanks
    weight: int
    seat: Seat
    began: Hole
    die: int
    blows: list[Blow]


class NamedMarble(TypedDict):
    """It `began` the roll in that hole."""

    seat: Seat
    hole: Hole
    began: Hole
    order: str
    place: str
    values: Blanks


def deeds(rules: Rules, steps: Sequence[StepJson]) -> list[Deed]:
    """They are read from the steps alone, so that a stored event of any age can be told."""
    presentation = game_for(rules).presentation
    told: list[Deed] = []
    earlier: list[StepJson] = []
    for die, step in _in_one_go(rules, steps):
        outcome = presentation.outcome(rules, step)
        blows = [Blow(name=knock["kind"], seat=knock["seat"]) for knock in step["knocks"]]
        if "ousts" in step:
            blows.append(Blow(name="ousts", seat=step["ousts"]))
        # In database 1, only the step that places an ousted marble shows that there was one.
        if outcome.weight is Weight.CLERICAL and earlier and "ousts" not in earlier[-1]:
            told[-1]["blows"].append(Blow(name="ousts", seat=step["seat"]))
        told.append(
            {
                "name": outcome.name,
                "values": outcome.values,
                "weight": int(outcome.weight),
                "seat": step["seat"],
                "began": _beginning(step["seat"], step["from"], earlier),
                "die": die,
                "blows": blows,
            }
        )
        earlier.append(step)
    return told


def deeds_of(rules: Rules, steps: Sequence[Step]) -> list[Deed]:
    return deeds(rules, [step.to_json() for step in steps])


def named_marbles(position: Position, taken: Sequence[Step] = ()) -> list[NamedMarble]:
    """Those of the side to move, after the steps `taken`. Each colour's furthest comes first."""
    now = replace(position, placing=replayed(position, taken))
    earlier = [step.to_json() for step in taken]
    return [
        {
            "seat": seat,
            "hole": name.hole,
            "began": _beginning(seat, name.hole, earlier),
            "order": name.order,
            "place": name.place,
            "values": name.values,
        }
        for seat in position.rules.team_of[position.turn]
        for name in game_of(position).presentation.marble_names(now, seat)
    ]


def _in_one_go(rules: Rules, steps: Sequence[StepJson]) -> Iterator[tuple[int, StepJson]]:
    """A marble that goes 5 and then 3, and hits nothing on the way, has gone 8. Each comes with its first die."""
    waiting = list(steps)
    while waiting:
        step = waiting.pop(0)
        die = step["pips"]
        while waiting and _runs_on(rules, step, waiting[0]):
            onward = waiting.pop(0)
            path = step["path"] + onward["path"]
            step = {**onward, "from": step["from"], "path": path, "pips": step["pips"] + onward["pips"]}
        yield die, step


def _runs_on(rules: Rules, first: StepJson, second: StepJson) -> bool:
    is_the_same = (first["kind"], first["seat"], first["to"]) == (
        second["kind"],
        second["seat"],
        second["from"],
    )
    hits = first["knocks"] or "ousts" in first
    return is_the_same and not hits and game_for(rules).step_kinds(first["kind"]).is_plain


def _beginning(seat: Seat, hole: Hole, earlier: Sequence[StepJson]) -> Hole:
    for step in reversed(earlier):
        shifts: list[StepJson | KnockJson] = [step, *step["knocks"]]
        hole = next((shift["from"] for shift in shifts if (shift["seat"], shift["to"]) == (seat, hole)), hole)
    return hole
