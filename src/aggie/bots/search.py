"""An evaluator's judgement at a glance, and with a look one roll ahead. The expert and the coach use both."""

from collections.abc import Callable, Sequence

import numpy as np

from aggie.bots.board_arrays import Floats
from aggie.bots.evaluator import evaluator_for
from aggie.core.plays import Play
from aggie.core.position import Position, rules_of
from aggie.core.rules import Seat
from aggie.games.registry import game_of

# Only the plays that look best at a glance are looked into.
CANDIDATES = 4
MARGIN = 0.03


def at_a_glance(positions: Sequence[Position]) -> Floats:
    """An array of (position, team). The positions share their rules."""
    return evaluator_for(positions[0].rules).chances(positions)


def looking_ahead(position: Position) -> Floats:
    """Each team's chance, averaged over the coming roll with its best-looking play."""
    if position.winners:
        return at_a_glance([position]).ravel()
    game = game_of(position)
    rolls = game.rolls(position.rules)
    replies = [[play.after for play in game.plays(position, roll)] for roll, _ in rolls]
    glances = at_a_glance([after for afters in replies for after in afters])
    by_roll = np.split(glances, np.cumsum([len(afters) for afters in replies])[:-1])
    mover = position.rules.team_number(position.turn)
    best = [values[values[:, mover].argmax()] for values in by_roll]
    return np.array([chance for _, chance in rolls], np.float32) @ np.array(best, np.float32)


def winning_chances(position: Position) -> dict[Seat, float]:
    rules = rules_of(position)
    by_team = looking_ahead(position).astype(float)
    return {seat: float(by_team[rules.team_number(seat)] / by_team.sum()) for seat in rules.seats}


def best_play(
    position: Position, plays: Sequence[Play], value: Callable[[Position], Floats] = looking_ahead
) -> Play:
    """The expert's choice, and so the coach's too. `value` lets a caller remember what has been looked into."""
    team = position.rules.team_number(position.turn)
    glances = at_a_glance([play.after for play in plays])[:, team]
    ranked = np.argsort(-glances, kind="stable")[:CANDIDATES]
    candidates: list[Play] = [
        plays[number] for number in ranked if glances[number] >= glances[ranked[0]] - MARGIN
    ]
    if len(candidates) == 1:
        return candidates[0]
    return max(candidates, key=lambda play: (bool(play.after.winners), value(play.after)[team]))
