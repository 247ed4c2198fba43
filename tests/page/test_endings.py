"""The page finishes a play from `endings`, and so never asks what follows it."""

import pytest

import aggie
from aggie.games.describing import describe_choices


@pytest.mark.parametrize("preset", ["two-dice", "temple"])
def test_an_ending_is_what_asking_after_its_move_would_have_given(preset):
    position, dice, bot = aggie.new(preset), aggie.Dice(1), aggie.Bot("random", 1)
    for _ in range(150):
        roll = dice.roll(position)
        offered = describe_choices(position, roll, [])
        # The page stops halfway through a move that ousts a marble.
        moves = [move for move in offered["moves"] if len(move) == 1 or not move[0].get("ousts")]
        after = [aggie.choices(position, roll, [step["text"] for step in move]) for move in moves]
        assert offered["endings"] == [one.play.to_json() for one in after if not one.next]
        position = bot.choose(position, roll).after
