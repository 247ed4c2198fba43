"""Where one tap can take a marble."""

import aggie
from aggie.games.describing import describe_choices
from tests.games.positions import marbles, temple

WAITING = ["start1", "start2", "start3"]


def moves(own, rival, roll, taken=()):
    marbles = {"a": [own, *WAITING], "c": [rival, *WAITING]}
    position = aggie.read_position(
        {"game": "temple", "rules": {"players": 2}, "turn": "a", "marbles": marbles}
    )
    offered = describe_choices(position, roll, taken)["moves"]
    return [" ".join(step["text"] for step in move["steps"]) for move in offered]


def test_two_orders_with_one_result_are_one_move():
    assert moves("2a0", "start4", (5, 3)) == ["2a0-2a5/5", "2a0-2a3/3", "2a0-2a5/5 2a5-2a8/3"]


def test_two_orders_are_two_moves_when_one_knocks_a_marble_down_on_the_way():
    assert moves("2a0", "2a3", (5, 3)) == [
        "2a0-2a5/5",
        "2a0-2a3/3",
        "2a0-2a5/5 2a5-2a8/3",
        "2a0-2a3/3 2a3-2a8/5",
    ]


def test_a_move_goes_on_past_a_send_back():
    assert "1a0-1a3/3 1a3-1a8/5" in moves("1a0", "1a3", (5, 3))
    assert moves("1a0", "1a3", (5, 3), ["1a0-1a3/3"]) == ["c>start4"]


def test_a_marble_can_enter_and_go_on():
    assert "start1-1a4/6 1a4-1a6/2" in moves("start4", "start4", (6, 2))


def test_a_step_is_halfway_only_if_its_marble_must_go_on():
    def halfway(holes):
        offered = describe_choices(temple(a=holes), (5, 3), [])["moves"]
        return [move["steps"][0]["text"] for move in offered if move["is_halfway"]]

    assert halfway("2a0") == ["2a0-2a5/5", "2a0-2a3/3"]
    assert halfway("2a0 3a0") == []


def test_a_lap_comes_after_the_way_home():
    assert moves("6a0", "start4", (4, 4)) == ["6a0^home", "6a0-6a0/4", "6a0-6a0/4 6a0-6a0/4"]


def test_a_marble_with_many_moves_goes_one_step_at_a_time():
    position = marbles(a="centre", dice=2)
    offered = describe_choices(position, (1, 4), [])["moves"]
    from_the_centre = [move["steps"] for move in offered if move["steps"][0]["from"] == "centre"]
    assert list(map(len, from_the_centre)) == [1, 1, 1, 1]
