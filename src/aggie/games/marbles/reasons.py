"""Why a marble cannot move or cannot go one way, and what a player should know before rolling."""

from aggie.core.plays import Kind
from aggie.core.position import Marble
from aggie.core.presentation import Remark
from aggie.core.rules import Hole, Seat
from aggie.games.marbles.board import BASE, CENTRE, Board, board_for
from aggie.games.marbles.kinds import StepKind
from aggie.games.marbles.plays import (
    Obstacle,
    is_third_six,
    moving_seats,
    obstacle,
    owners_of,
    third_six_victim,
    ways,
)
from aggie.games.marbles.position import MarblesPosition

_WAYS: dict[Kind, str] = {
    StepKind.HOP: "hop",
    StepKind.CENTRE: "into_centre",
    StepKind.LEAVE_CENTRE: "out_of_centre",
}
_RULES = {Obstacle.OWN: "M3", Obstacle.SAFE: "M4", Obstacle.PARTNER: "M11"}


def why_not(position: MarblesPosition, die: int) -> list[Remark]:
    if is_third_six(position, die):
        return [Remark("why.marbles.third_six", "M10")]
    board = board_for(position.rules)
    movable = {(step.seat, step.origin) for play in ways(position, die) for step in play.steps}
    remarks = []
    for seat in moving_seats(position):
        for hole in dict.fromkeys(position.holes(seat)):
            stuck = [] if (seat, hole) in movable else [_why_stuck(board, position, seat, hole, die)]
            said = {remark.key.rpartition(".")[2] for remark in stuck}
            barred = [] if "settled" in said else _barred_ways(board, position, (seat, hole), die, said)
            remarks += stuck + barred
    return remarks


def _barred_ways(
    board: Board, position: MarblesPosition, marble: Marble, die: int, said: set[str]
) -> list[Remark]:
    """Leaving out the obstacles that have been `said` of the marble as a whole."""
    seat, hole = marble
    owners = owners_of(board, position)
    remarks = []
    for move in board.moves(seat, hole, die):
        met = obstacle(board, move, position.holes(seat), owners)
        if met and met.value not in said:
            key = f"why.marbles.{_WAYS.get(move.kind, 'walk')}.{met.value}"
            remarks.append(Remark(key, _RULES[met], {}, seat, hole, move.target))
    return remarks


def _why_stuck(board: Board, position: MarblesPosition, seat: Seat, hole: Hole, die: int) -> Remark:
    def because(name: str, rule: str, **values: int | tuple[int, ...]) -> Remark:
        return Remark(f"why.marbles.{name}", rule, {**values}, seat, hole)

    rules = position.rules
    own = position.holes(seat)
    if hole in board.homes and set(board.homes[board.homes.index(hole) :]) <= set(own):
        return Remark("why.settled", "M2", {}, seat, hole)
    owners = owners_of(board, position)

    def obstacles(face: int) -> list[Obstacle | None]:
        return [obstacle(board, move, own, owners) for move in board.moves(seat, hole, face)]

    met = obstacles(die)
    if not met:
        if hole == BASE:
            return because("start", "M1", faces=rules.start_on)
        if hole == CENTRE:
            return because("centre", "M7", faces=rules.centre_exit_on)
        room = max((face for face in range(1, die) if set(obstacles(face)) - {Obstacle.OWN}), default=0)
        return because("exact", "M2", count=room) if room else because("own", "M3")
    if Obstacle.PARTNER in met:
        return because("partner", "M11")
    if None in met:
        return because("forfeit", "M11")
    return because("safe", "M4") if Obstacle.SAFE in met else because("own", "M3")


def warnings(position: MarblesPosition) -> list[Remark]:
    if position.winners or not is_third_six(position, 6):
        return []
    victim = third_six_victim(position)
    if victim is None:
        return [Remark("warning.marbles.turn_at_risk", "M10")]
    return [Remark("warning.marbles.marble_at_risk", "M10", {}, *victim)]
