import pytest

import aggie
from aggie.games.registry import GAMES
from tests.games.positions import marbles, reasons, sentences_on

MARBLES = GAMES["marbles"]
FORFEITS = {"team_size": 2, "partner_forfeits": True}


@pytest.mark.parametrize(
    ("given", "die", "hole", "reason"),
    [
        ({}, 3, "base", "start M1"),
        ({"a": "a0"}, 1, "base", "own M3"),
        ({"a": "a7 a9"}, 3, "a7", "own M3"),
        ({"a": "centre"}, 3, "centre", "centre M7"),
        ({"a": "d12"}, 5, "d12", "exact M2"),
        ({"a": "d12 home1"}, 5, "d12", "own M3"),
        ({"a": "home3 home4"}, 1, "home3", "settled M2"),
        ({"a": "a7", "c": "a9", "team_size": 2}, 2, "a7", "partner M11"),
        ({"a": "a3", "b": "a5", "safe": ["stars"]}, 2, "a3", "safe M4"),
        ({"a": "a7 b7", "c": "a9", **FORFEITS}, 2, "a7", "partner M11"),
        ({"a": "a7 b7", "c": "a9", **FORFEITS}, 2, "b7", "forfeit M11"),
        ({"a": "a7 b5", "b": "d5", "c": "a9", "safe": ["stars"], **FORFEITS}, 2, "b5", "forfeit M11"),
        ({"a": "a7", "sixes": 2}, 6, None, "third_six M10"),
    ],
)
def test_a_stuck_marble_gets_the_right_reason(given, die, hole, reason):
    assert reasons(marbles(**given), (die,))[hole] == reason


@pytest.mark.parametrize(
    ("given", "die", "said"),
    [
        (
            {"a": "a5", "c": "b5", "team_size": 2},
            1,
            "One way by the fast track would land on a partner’s marble.",
        ),
        ({"a": "a5 b5"}, 2, "One way by the fast track meets a marble of the same colour."),
        (
            {"a": "a5", "b": "b5", "safe": ["stars"]},
            1,
            "fast track would land on a marble that is safe there.",
        ),
        ({"a": "a5 centre"}, 1, "The way into the centre meets a marble of the same colour."),
        ({"a": "a5 a6"}, 2, "The ordinary move meets a marble of the same colour."),
    ],
)
def test_a_marble_that_can_move_is_told_the_ways_that_it_cannot_go(given, die, said):
    position = marbles(**given)
    assert any(step.origin == "a5" for step in aggie.choices(position, [die]).next)
    assert any(said in sentence for sentence in sentences_on(position, (die,), "a5"))


@pytest.mark.parametrize(
    ("given", "die", "hole", "values"),
    [
        ({"start_on": [2, 5]}, 3, "base", {"faces": (2, 5)}),
        ({"a": "centre", "centre_exit_on": [1, 6]}, 3, "centre", {"faces": (1, 6)}),
        ({"a": "d12"}, 6, "d12", {"count": 4}),
        ({"a": "d12 home2 home3 home4"}, 5, "d12", {"count": 1}),
        ({"a": "d11 d12 home4", "pass_own": True}, 6, "d11", {"count": 4}),
    ],
)
def test_a_reason_says_what_would_have_worked(given, die, hole, values):
    remarks = MARBLES.presentation.why_not(marbles(**given), (die,), ())
    assert [remark.values for remark in remarks if remark.hole == hole] == [values]


@pytest.mark.parametrize(
    ("given", "warnings"),
    [
        ({"a": "a6 c9", "sixes": 1, "last": "a:a6"}, []),
        ({"a": "a6 c9", "sixes": 2, "last": "a:a6"}, [("warning.marbles.marble_at_risk", "a6")]),
        ({"a": "c9 home1", "sixes": 2, "last": "a:home1"}, [("warning.marbles.marble_at_risk", "c9")]),
        ({"a": "a6", "sixes": 2, "third_six": "lose_turn"}, [("warning.marbles.turn_at_risk", None)]),
        ({"a": "a6", "sixes": 2, "third_six": "none"}, []),
        ({"a": "home1 home2 home3 home4", "sixes": 2}, []),
    ],
)
def test_two_sixes_bring_a_warning(given, warnings):
    assert [
        (remark.key, remark.hole) for remark in MARBLES.presentation.warnings(marbles(**given))
    ] == warnings
