"""A board's facts, worked out once."""

from functools import lru_cache

from aggie.core.evaluation import BoardFacts
from aggie.core.rules import Rules
from aggie.games.registry import game_for


@lru_cache(maxsize=32)
def board_facts(rules: Rules) -> BoardFacts:
    return game_for(rules).evaluation.board_facts(rules)
