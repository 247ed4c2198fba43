"""About how long a game takes, from a few games between bots."""

from aggie.bots.levels import STAND_IN, Bot
from aggie.core.dice import Dice
from aggie.core.rules import Rules
from aggie.core.typed import TypedDict
from aggie.games.registry import starting_position

# A guess at a family's pace, thinking included.
_SECONDS_A_DIE = 5
_DICE_TO_SIMULATE = 6_000
_LONG_MINUTES = 90


class GameLength(TypedDict):
    """`at_least` is set where the simulation was given up before any game had ended."""

    rolls: int
    minutes: int
    at_least: bool
    long: bool


def estimate(rules: Rules) -> GameLength:
    rolls, games = _simulate(rules)
    each = rolls / max(games, 1)
    minutes = each * rules.dice * _SECONDS_A_DIE / 60
    return {
        "rolls": int(round(each, -1)),
        "minutes": round(minutes / 5) * 5 if minutes > 10 else max(1, round(minutes)),
        "at_least": games == 0,
        "long": minutes > _LONG_MINUTES,
    }


def _simulate(rules: Rules) -> tuple[int, int]:
    """The rolls made, and the games that they finished."""
    dice = Dice(1)
    bot = Bot(STAND_IN, 1)
    enough = _DICE_TO_SIMULATE // rules.dice
    rolls = games = 0
    while rolls < enough:
        position = starting_position(rules)
        while not position.winners and rolls < 2 * enough:
            position = bot.choose(position, dice.roll(position)).after
            rolls += 1
        games += bool(position.winners)
    return rolls, games
