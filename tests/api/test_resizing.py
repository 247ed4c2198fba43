"""A waiting table's number of seats."""

import pytest

from aggie.core.rules import COLOURS
from aggie.games.registry import read_rules
from aggie.records.header import Occupant
from aggie.rooms.room import Setup
from aggie.rooms.seating.resizing import resized


@pytest.mark.parametrize("given", [{}, {"side": 4, "tip": 3}, {"side": 6, "marbles": 3}])
@pytest.mark.parametrize("players", [2, 3, 5, 6])
def test_a_change_of_mind_brings_the_familys_board_back(given, players):
    rules = read_rules("marbles", given)
    colours = dict(zip(rules.seats, COLOURS, strict=False))
    setup = Setup(rules, dict.fromkeys(rules.seats, Occupant()), colours, None, real_dice=False)
    assert resized(resized(setup, players, 1), 4, 1).rules == rules
