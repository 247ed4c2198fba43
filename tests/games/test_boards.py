"""The boards that are chosen by their pictures."""

import pytest

from aggie.games.boards import boards_of, shape_of
from aggie.games.registry import GAMES, read_rules


def test_each_has_a_name_and_says_how_many_it_seats():
    boards = [board for game in ("marbles", "temple") for board in boards_of(GAMES[game].rules)]
    seats = {board["name"]: board["most_players"] for board in boards}
    assert seats == {"four_arms": 4, "six_arms": 6, "german_cross": 4, "temple": 4}


@pytest.mark.parametrize(
    ("game", "given", "name"),
    [
        ("marbles", {"players": 3}, "six_arms"),
        ("marbles", {"players": 3, "arms": 4, "marbles": 2}, "four_arms"),
        ("marbles", {"side": 4, "tip": 3, "team_size": 2}, "german_cross"),
        ("marbles", {"side": 4, "tip": 3, "arms": 6}, None),
        ("temple", {"width": 8}, "temple"),
    ],
)
def test_rules_are_known_by_their_board_alone(game, given, name):
    assert shape_of(read_rules(game, given))["name"] == name
