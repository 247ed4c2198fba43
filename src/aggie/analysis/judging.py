"""What each roll and each play did to everyone's chances. docs/coach.md has the method."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from aggie.bots.search import at_a_glance, looking_ahead
from aggie.core.position import Position
from aggie.games.registry import game_of
from aggie.records.history import Turn

Chances = NDArray[np.float64]
"""One for each team."""

# Judging a turn tries every roll, and where there are more rolls each has more plays too.
_PAIRS_OF_ROLLS_AT_A_TIME = 4_000


@dataclass(frozen=True)
class Judgement:
    """`choice` is what the play changed by not being the `best`. It is never a gain for the mover."""

    before: Chances
    luck: Chances
    choice: Chances
    after: Chances
    best: str


def value_of(position: Position) -> Chances:
    return looking_ahead(position).astype(float)


def in_portions(turns: Sequence[Turn]) -> list[Sequence[Turn]]:
    """Each takes a fraction of a second to judge."""
    if not turns:
        return []
    position = turns[0].position
    rolls = game_of(position).rolls(position.rules)
    size = max(1, _PAIRS_OF_ROLLS_AT_A_TIME // len(rolls) ** 2)
    return [turns[start : start + size] for start in range(0, len(turns), size)]


def judge(turns: Sequence[Turn]) -> list[Judgement]:
    # One turn ends where the next begins.
    remembered_value = lru_cache(maxsize=4)(value_of)
    return [_judged(turn, remembered_value) for turn in turns]


def _judged(turn: Turn, value: Callable[[Position], Chances]) -> Judgement:
    plays = game_of(turn.position).plays(turn.position, turn.roll)
    glances = at_a_glance([play.after for play in plays]).astype(float)
    favourite = int(glances[:, turn.team].argmax())
    before = value(turn.position)
    luck = glances[favourite] - before
    after = value(turn.play.after)
    possible = value(plays[favourite].after)
    if after[turn.team] < possible[turn.team]:
        return Judgement(before, luck, after - possible, after, plays[favourite].text)
    return Judgement(before, luck, np.zeros_like(after), after, turn.play.text)
