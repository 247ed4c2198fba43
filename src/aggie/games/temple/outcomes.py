"""What a step of Temple Challenge comes to, and what its marbles are called."""

from collections.abc import Iterator, Sequence

from aggie.core.dice import Roll
from aggie.core.outcomes import MarbleName, Outcome, Weight, counted
from aggie.core.plays import Step, StepJson
from aggie.core.presentation import Remark, die_to_play
from aggie.core.rules import Seat
from aggie.games.temple.board import STARTS, board_for
from aggie.games.temple.kinds import StepKind
from aggie.games.temple.position import TemplePosition
from aggie.games.temple.rules import TempleRules


def outcome(rules: TempleRules, step: StepJson) -> Outcome:
    board = board_for(rules)
    target = step["to"]
    is_at_the_top = board.level.get(target) == board.top
    match step["kind"]:
        case StepKind.ENTER:
            return Outcome("enter", Weight.NOTABLE)
        case StepKind.ROUND if target == step["from"]:
            return Outcome("lap", Weight.DULL, {"count": step["pips"]})
        case StepKind.ROUND if board.reaches_home(target) and not is_at_the_top:
            return Outcome("gold", Weight.NOTABLE, {"count": step["pips"]})
        case StepKind.ROUND:
            return Outcome("walk", Weight.DULL, {"count": step["pips"]})
        case StepKind.CLIMB if is_at_the_top:
            return Outcome("top", Weight.MOMENT)
        case StepKind.CLIMB:
            return Outcome("climb", Weight.NOTABLE, {"level": board.level[target]})
        case StepKind.SEND_BACK:
            return Outcome("send_back", Weight.CLERICAL, {"number": STARTS.index(target) + 1})
    return Outcome("off", Weight.MOMENT)


def marble_names(position: TemplePosition, seat: Seat) -> Iterator[MarbleName]:
    """The highest level first. Each level is counted from its player's left corner."""
    board = board_for(position.rules)
    holes = position.holes(seat)
    for level, ring in reversed(board.rings.items()):
        corner = ring.index(f"{level}{seat}0")
        here = [hole for hole in ring[corner:] + ring[:corner] if hole in holes]
        yield from counted(here, "top" if level == board.top else "level", level=level)
    yield from counted([hole for hole in STARTS if hole in holes], "waiting")


def task(roll: Roll, taken: Sequence[Step], offered: Sequence[Step]) -> Remark | None:
    if not taken:
        may_climb = any(step.kind is StepKind.CLIMB for step in offered)
        return Remark("task.climb", "T4", {"count": roll[0]}) if may_climb else None
    if taken[0].kind in (StepKind.ENTER, StepKind.ROUND):
        return die_to_play(roll, taken[0], "T1")
    return Remark("task.levels", "T4", {"count": roll[0] - sum(step.pips for step in taken)})
