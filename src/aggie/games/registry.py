"""Which games there are, and the door through which outside positions come."""

from collections.abc import Mapping
from typing import cast

from aggie.core.dice import Dice, roll_for_first
from aggie.core.game import AnyGame, Game
from aggie.core.position import P, Position, impossible, rules_of
from aggie.core.reading import quote, unknown
from aggie.core.rules import R, Rules, Seat
from aggie.games.marbles.game import Marbles
from aggie.games.temple.game import Temple

GAMES: dict[str, AnyGame] = {}


def register(game: Game[R, P]) -> None:
    # A game is looked up by its rules' name, so it is only ever handed rules and positions of its own.
    GAMES[game.name] = cast("AnyGame", game)


register(Marbles())
register(Temple())


def game_named(name: object) -> AnyGame:
    if not isinstance(name, str) or name not in GAMES:
        raise unknown("unknown_game", "game", name, GAMES)
    return GAMES[name]


def game_for(rules: Rules) -> AnyGame:
    return GAMES[rules.game]


def game_of(position: Position) -> AnyGame:
    return game_for(rules_of(position))


def read_rules(game: object, options: object) -> Rules:
    return game_named(game).rules.read(options)


def starting_position(rules: Rules, first: Seat | Dice | None = None) -> Position:
    """With `Dice`, the opening roll settles who begins. With neither, the first seat does."""
    game = game_for(rules)
    position = game.start(rules, rules.seats[0])
    if isinstance(first, Dice):
        dice = first
        first, _ = roll_for_first(rules.seats, lambda: dice.roll(position))
    return position if first is None else game.start(rules, first)


def read_position(data: object) -> Position:
    """The position that `data` describes, in the form of `Position.to_json`.

    Raises `InvalidInputError` if it is malformed or impossible.
    """
    if not isinstance(data, Mapping):
        raise impossible(f"A position must be an object, not {quote(data)}.")
    position = game_named(data.get("game")).read_position(data)
    if len(position.winners) > position.rules.team_size:
        raise impossible("More than one side has won, but a game ends with its first winner.").worded(
            "error.two_winners"
        )
    return position
