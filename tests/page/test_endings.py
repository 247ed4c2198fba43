"""The page finishes a play from a move's `ending`, and so never asks what follows it."""

import pytest

import aggie
from aggie.games.describing import describe_choices


@pytest.mark.parametrize("preset", ["two-dice", "temple"])
def test_an_ending_is_what_asking_after_its_move_would_have_given(preset):
    position, dice, bot = aggie.new(preset), aggie.Dice(1), aggie.Bot("random", 1)
    for _ in range(150):
        roll = dice.roll(position)
        for move in describe_choices(position, roll, [])["moves"]:
            first, *later = move["steps"]
            # The page stops halfway through a move that ousts a marble.
            made = [first] if "ousts" in first else [first, *later]
            after = aggie.choices(position, roll, [step["text"] for step in made])
            assert move["ending"] == (None if after.next else after.play.to_json())
            assert move["wins"] == (not after.next and bool(after.play.after.winners))
        position = bot.choose(position, roll).after
