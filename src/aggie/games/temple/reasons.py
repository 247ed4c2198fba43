"""Why a marble has no next step, or can go round on a double but not up."""

from collections.abc import Sequence

from aggie.core.dice import Roll
from aggie.core.plays import Step, replayed
from aggie.core.position import Placing
from aggie.core.presentation import Remark
from aggie.core.rules import Hole
from aggie.games.temple.board import HOME
from aggie.games.temple.kinds import StepKind
from aggie.games.temple.plays import Turn
from aggie.games.temple.position import TemplePosition
from aggie.games.temple.steps import climb, flat_move, landed_on

_CLIMBING = (StepKind.CLIMB, StepKind.OFF)

Reason = tuple[str, str]


def why_not(
    position: TemplePosition, roll: Roll, taken: Sequence[Step], offered: Sequence[Step]
) -> list[Remark]:
    if position.winners or (taken and not offered):
        return []
    if any(step.kind is StepKind.SEND_BACK for step in offered):
        return [Remark("why.temple.send_back_first", "T7")]
    turn = Turn(position, roll)
    placing = replayed(position, taken)
    climbing = taken[0].kind in _CLIMBING if taken else turn.must_climb() and bool(turn.climbs())
    explain = _why_no_climb if climbing else _why_no_move
    remarks = []
    for hole in dict.fromkeys(placing[position.rules.seats.index(turn.colour)]):
        if hole == HOME:
            remarks.append(Remark("why.settled", "T11", {}, turn.colour, hole))
        elif all(step.origin != hole for step in offered):
            name, rule = explain(turn, placing, taken, hole)
            remarks.append(Remark(f"why.temple.{name}", rule, {}, turn.colour, hole))
        elif turn.is_double and not taken and turn.board.column.get(hole) == ():
            remarks.append(Remark("why.temple.corner", "T4", {}, turn.colour, hole))
    return remarks


def _why_no_move(turn: Turn, placing: Placing, taken: Sequence[Step], hole: Hole) -> Reason:
    dice = list(turn.roll)
    if taken:
        dice.remove(taken[0].pips)
    moves = [move for die in dice if (move := flat_move(turn.board, turn.colour, hole, die))]
    if not moves:
        return "enter", "T2"
    return _blocked(turn, placing, moves) or ("both_dice", "T1")


def _why_no_climb(turn: Turn, placing: Placing, taken: Sequence[Step], hole: Hole) -> Reason:
    if hole not in turn.board.level:
        return "not_on_temple", "T4"
    if any(step.target == hole for step in taken):
        return "climbed", "T4"
    column = turn.board.column[hole]
    if not column:
        return "corner", "T4"
    if column == (HOME,) and any(step.target == HOME for step in taken):
        return "one_home", "T6"
    furthest = min(len(column), turn.roll[0] - sum(step.pips for step in taken))
    moves = [climb(turn.board, turn.colour, hole, levels) for levels in range(1, furthest + 1)]
    return _blocked(turn, placing, moves) or ("exact_levels", "T4")


def _blocked(turn: Turn, placing: Placing, moves: Sequence[Step]) -> Reason | None:
    owners = {landed_on(turn.rules, placing, move) for move in moves}
    if not owners.issubset(turn.rules.team_of[turn.colour]):
        return None
    return "own" if owners == {turn.colour} else "partner", "T7"
