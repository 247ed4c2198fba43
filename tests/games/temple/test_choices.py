"""Building a play step by step."""

import random

import pytest
from hypothesis import given

import aggie
from tests.games.positions import offered, temple
from tests.games.strategies import repeatable, seeds, temple_starts
from tests.games.temple.model import STARTS, Model


def crowded(start, source):
    """Marbles packed into the upper levels and the middle columns, where they get in each other's way."""
    at = Model(start).at
    holes = sorted(at, key=lambda hole: abs(at[hole].real) + abs(at[hole].imag) / 4 + source.uniform(0, 4))
    marbles = {
        seat: [
            source.choice([holes.pop(0)] * 3 + [hole, "home" if hole != "start1" else hole])
            for hole in STARTS
        ]
        for seat in start.rules.seats
    }
    return aggie.read_position({**start.to_json(), "marbles": marbles})


@repeatable(150)
@given(temple_starts, seeds)
def test_every_step_towards_a_legal_play_is_offered_and_no_other(start, seed):
    source = random.Random(seed)
    position = crowded(start, source)
    first, second = source.sample(range(1, 7), 2)
    for roll in (first, first), (first, second):
        legal = Model(position).sequences(roll)
        for sequence in source.sample(sorted(legal), min(2, len(legal))):
            for count in range(len(sequence) + 1):
                taken = sequence[:count]
                choices = aggie.choices(position, roll, taken)
                assert {step.text for step in choices.next} == {
                    other[count] for other in legal if other[:count] == taken and len(other) > count
                }
                assert (choices.play is not None) == (taken in legal)


def test_either_order_reaches_the_same_result():
    position = temple(a="1a0 1c0")
    one = aggie.choices(position, (2, 3), ["1a0-1a2/2", "1c0-1c3/3"]).play
    other = aggie.choices(position, (2, 3), ["1c0-1c3/3", "1a0-1a2/2"]).play
    assert one.after == other.after == temple(turn="b", a="1a2 1c3")
    assert other.text == "1c0-1c3/3 1a0-1a2/2"


def test_a_play_may_stop_or_go_on_after_leaving_the_top():
    choices = aggie.choices(temple(a="6a0 1a5"), (3, 3), ["6a0^home"])
    assert choices.play.text == "6a0^home"
    assert [step.text for step in choices.next] == ["1a5^3a3"]


def test_a_dead_end_is_neither_offered_nor_accepted():
    position = temple(a="1a5")
    assert offered(position, (3, 3)) == {"1a5^4a2", "1a5-1a8/3"}
    with pytest.raises(aggie.IllegalPlayError, match="1a5"):
        aggie.choices(position, (3, 3), ["1a5^2a4"])
