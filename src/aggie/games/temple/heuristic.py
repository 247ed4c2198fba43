"""A rule of thumb for Temple: count the rolls each side still needs, and the risk of losing them."""

from functools import lru_cache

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
        for _ in range(_SWEEPS):
            for index in range(length):
                cost = _SHARE_OF_A_ROLL + sum(
                    chance * _after(board, costs, ring[index], a, b) for a, b, chance in _ROLLS
                )
                costs.update(dict.fromkeys(ring[index::length], cost))
    costs.update({start: _COST_OF_ENTERING + costs[board.in_front("a", start)] for start in STARTS})
    return costs


def _after(board: Board, costs: dict[Hole, float], hole: Hole, first: int, second: int) -> float:
    """The cost once a roll is played: often as suits this marble, and otherwise elsewhere."""
    halfway = board.rounds[hole, first][-1]
    flat = min(
        costs[halfway], costs[board.rounds[hole, second][-1]], costs[board.rounds[halfway, second][-1]]
    )
    best = costs[hole] + _CHANCE_OF_A_FREE_CHOICE * min(0.0, flat - costs[hole])
    if first == second:
        for levels, target in enumerate(board.column[hole][:first], start=1):
            best = min(best, costs[target] + _COST_OF_A_LEVEL * levels)
    return best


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
