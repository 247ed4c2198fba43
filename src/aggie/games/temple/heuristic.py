"""A rule of thumb for Temple: count the rolls each side still needs, and the risk of losing them."""

from collections.abc import Iterator
from functools import lru_cache
from math import inf
from typing import NamedTuple

from aggie.core.dice import FACES
from aggie.core.rules import Hole, Seat
from aggie.games.temple.board import ENTRY_FACES, HOME, STARTS, Board, board_for
from aggie.games.temple.position import TemplePosition
from aggie.games.temple.rules import TempleRules

_ROLLS = [(low, high, (1 if low == high else 2) / 36) for low in FACES for high in FACES if low <= high]
_SHARE_OF_A_ROLL = 1 / len(STARTS)
_COST_OF_ENTERING = 3.0
# What a level of a double is worth to the other marbles, in rolls: they share what this one does not use.
_COST_OF_A_LEVEL = 1.0
_CHANCE_OF_A_FREE_CHOICE = 0.85
_SWEEPS = 60
_WIN = 10_000.0


class _Uses(NamedTuple):
    """Where one roll can take a marble round its level, and the cost after its best climb."""

    chance: float
    by_first: Hole
    by_second: Hole
    by_both: Hole
    climb: float


def score(position: TemplePosition, seat: Seat) -> float:
    if position.winners:
        return _WIN if seat in position.winners else -_WIN
    rules = position.rules
    board = board_for(rules)
    costs = rolls_to_home(board)
    needed = {colour: sum(costs[hole] for hole in holes) for colour, holes in position.marbles.items()}
    by_team = {team: _team_needs(rules, [needed[colour] for colour in team]) for team in rules.teams}
    ours = by_team.pop(rules.team_of[seat])
    theirs = sum(by_team.values()) / len(by_team)
    return theirs - ours - _rolls_at_risk(position, seat, costs)


def _team_needs(rules: TempleRules, needed: list[float]) -> float:
    """Where one partner can win for both, the leader counts for more. The other may still overtake."""
    return sum(needed) if rules.team_win == "both" else (min(needed) + sum(needed)) / 2


@lru_cache(maxsize=32)
def rolls_to_home(board: Board) -> dict[Hole, float]:
    """The rolls that a marble needs from each hole, unhindered but sharing its dice with three others."""
    costs = dict.fromkeys([HOME, *board.level], 0.0)
    for level in reversed(board.rings):
        ring = board.rings[level]
        length = board.side_length(level)
        uses = {hole: _uses_of_each_roll(board, costs, hole) for hole in ring[:length]}
        for _ in range(_SWEEPS):
            for index, hole in enumerate(ring[:length]):
                cost = _SHARE_OF_A_ROLL + sum(_weighted_costs(costs, costs[hole], uses[hole]))
                costs.update(dict.fromkeys(ring[index::length], cost))
    costs.update({start: _COST_OF_ENTERING + costs[board.in_front("a", start)] for start in STARTS})
    return costs


def _uses_of_each_roll(board: Board, costs: dict[Hole, float], hole: Hole) -> list[_Uses]:
    """The levels above must have their costs already."""
    uses = []
    for first, second, chance in _ROLLS:
        halfway = board.rounds[hole, first][-1]
        column = board.column[hole][:first] if first == second else ()
        climbs = [costs[target] + _COST_OF_A_LEVEL * levels for levels, target in enumerate(column, start=1)]
        by_both = board.rounds[halfway, second][-1]
        uses.append(_Uses(chance, halfway, board.rounds[hole, second][-1], by_both, min(climbs, default=inf)))
    return uses


def _weighted_costs(costs: dict[Hole, float], here: float, uses: list[_Uses]) -> Iterator[float]:
    """The cost once each roll is played: often as suits this marble, and otherwise elsewhere."""
    for chance, by_first, by_second, by_both, climb in uses:
        flat = min(here, costs[by_first], costs[by_second], costs[by_both])
        walk = here + _CHANCE_OF_A_FREE_CHOICE * (flat - here)
        yield chance * min(walk, climb)


def _rolls_at_risk(position: TemplePosition, seat: Seat, costs: dict[Hole, float]) -> float:
    """The rolls that this seat's team can expect to lose to the next roll of each opponent."""
    board = board_for(position.rules)
    team = position.rules.team_of[seat]
    exposed = [hole for colour in team for hole in position.holes(colour) if hole in board.level]
    risk = 0.0
    for opponent, holes in position.marbles.items():
        if opponent not in team:
            for attacker in holes:
                threats = threats_from(board, opponent, attacker)
                for hole in exposed:
                    if hole in threats:
                        chance, dropped_to = threats[hole]
                        risk += chance * (costs[dropped_to] - costs[hole])
    return risk


@lru_cache(maxsize=4096)
def threats_from(board: Board, seat: Seat, hole: Hole) -> dict[Hole, tuple[float, Hole]]:
    """For each hole that a marble can land on with one roll: the chance, and where its victim goes."""
    if hole == HOME:
        return {}
    if hole in STARTS:
        return {board.in_front(seat, hole): (1 - (1 - len(ENTRY_FACES) / len(FACES)) ** 2, STARTS[0])}
    chances: dict[Hole, float] = {}
    for first, second, chance in _ROLLS:
        halfway = board.rounds[hole, first][-1]
        for target in dict.fromkeys(
            (halfway, board.rounds[hole, second][-1], board.rounds[halfway, second][-1])
        ):
            chances[target] = chances.get(target, 0.0) + chance
    threats = {target: (chance, board.below.get(target, STARTS[0])) for target, chance in chances.items()}
    for levels, target in enumerate(board.column[hole][: len(FACES)]):
        threats[target] = ((len(FACES) - levels) / 36, STARTS[0])
    return threats
