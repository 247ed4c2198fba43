"""The boards that a family chooses from by their pictures."""

from contextlib import suppress

from aggie.core.errors import InvalidInputError
from aggie.core.rules import Rules, RulesJson
from aggie.core.typed import TypedDict


class BoardShape(TypedDict):
    """The `rules` that make a board, and no others. One that is not among its game's `boards` has no `name`."""

    name: str | None
    rules: RulesJson
    most_players: int


def boards_of(kind: type[Rules]) -> list[BoardShape]:
    """A game that names no boards has one, which goes by the game's name."""
    if not kind.boards:
        return [shape_of(kind.read({}))]
    return [shape_of(kind.read(options)) for options in kind.boards.values()]


def shape_of(rules: Rules) -> BoardShape:
    answers = rules.to_json()
    shape = {option: answers[option] for board in rules.boards.values() for option in board}
    boards = rules.boards or {rules.game: {}}
    return {
        "name": next((name for name, board in boards.items() if board == shape), None),
        "rules": shape,
        "most_players": _most_players(rules, shape),
    }


def _most_players(rules: Rules, shape: RulesJson) -> int:
    chosen = {**rules.to_json(complete=False), **shape, "team_size": 1}
    for players in reversed(rules.options["players"].values):
        with suppress(InvalidInputError):
            return rules.read({**chosen, "players": players}).players
    return rules.players
