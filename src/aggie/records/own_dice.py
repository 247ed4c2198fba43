"""Each copy of a game has a dice secret of its own, so that no copy gives away another's rolls."""

from aggie.records.entries import Draft
from aggie.records.fair_dice import commitment_to
from aggie.records.state import State


def taking_over_the_dice(state: State, secret: str | None) -> list[Draft]:
    """What a table must write first, if the game's latest entries were made with another secret than its own."""
    if secret is None or commitment_to(secret) == state.commitment:
        return []
    return [{"kind": "new_dice", "commitment": commitment_to(secret)}]
