"""The simulator, the training and the environments. `env` is its only public name."""

from typing import TYPE_CHECKING

from aggie.core.extras import require
from aggie.games.registry import read_rules

if TYPE_CHECKING:
    from aggie.lab.environment import Environment

__all__ = ["env"]


def env(game: str, *, render_mode: str | None = None, **rules: object) -> "Environment":
    """A PettingZoo AEC environment for "marbles" or "temple", under any house rules. See docs/library.md."""
    require("pettingzoo", "lab", "An environment")
    from aggie.lab.environment import Environment

    return Environment(read_rules(game, rules), render_mode)
