from functools import partial

import pytest

import aggie
from aggie.analysis.advice import advise
from aggie.words.catalogue import say
from tests.games import positions

marbles = partial(positions.marbles, players=2)


def reasons(position, roll):
    return {
        play["text"]: " ".join(say(r["key"], {**r["values"], "owner": r["seat"]}) for r in play["reasons"])
        for play in advise(position, roll)["plays"]
    }


def test_the_fast_track_is_best_and_says_what_it_saves():
    (best, said), *_ = reasons(marbles(a="a5", c=""), (3,)).items()
    assert best == "a5-d5"
    assert said.startswith("takes the fast track Saves about ")


def test_danger_is_counted_in_rolls():
    assert (
        "Leaves you where 2 rolls in 6 let c hit you."
        in reasons(marbles(a="b4", c="b2 centre"), (1,))["b4-b5"]
    )
    assert "Gets away from c, who had 2 rolls in 6" in reasons(marbles(a="b5", c="b2 centre"), (4,))["b5-b9"]
    blocked_by_its_own = reasons(marbles(a="b0", c="a12 a13"), (2,))["b0-b2"]
    assert "Leaves you where 1 roll in 6 lets c hit you." in blocked_by_its_own


def test_danger_is_that_of_every_marble_and_not_only_the_one_that_moved():
    position = aggie.read_position(
        "temple players=2; a: 1b7 start1 start2 start3; c: 1c4 1c5 1d1 start3; turn: c"
    )
    said = " ".join(reasons(position, (2, 6)).values())
    assert "10 rolls in 36 let a hit you" in said
    assert "1 roll in 36" not in said


def test_nobody_gets_away_from_a_player_who_can_still_hit():
    said = reasons(marbles(a="b3 c9", c="b1 c7"), (6,))["b3-b9"]
    assert "Gets away" not in said
    assert "Leaves you where 1 roll in 6 lets c hit you." in said


def test_a_bump_names_its_victim_and_a_win_needs_no_other_reason():
    assert "Sets c back about" in reasons(marbles(a="b0", c="b3"), (3,))["b0-b3"]
    assert reasons(marbles(a="d12 home2 home3 home4", c=""), (1,)) == {"d12-home1": "Wins the game!"}


@pytest.mark.lengthy
@pytest.mark.parametrize("game", ["marbles", "temple"])
def test_every_play_has_a_chance_the_best_first_and_every_reason_is_worded(game):
    position, dice = aggie.new(game, team_size=2), aggie.Dice(3)
    for number in range(90):
        roll = dice.roll(position)
        if number % 9 == 0:
            plays = advise(position, roll)["plays"]
            assert {play["text"] for play in plays} == {play.text for play in aggie.plays(position, roll)}
            assert [play["chance"] for play in plays] == sorted(
                (play["chance"] for play in plays), reverse=True
            )
            assert next(iter(reasons(position, roll).values()))
        position = aggie.Bot("medium", 1).choose(position, roll).after


def test_a_marble_left_in_danger_and_a_new_threat_are_mentioned():
    said = reasons(marbles(a="a5", c="a2"), (1,))["base-a0"]
    assert "Leaves you where 1 roll in 6 lets c hit you." in said
    assert "Gives you 1 roll in 6 to hit someone next time." in said


def test_with_two_dice_a_shortcut_is_measured_against_the_same_marbles_walking():
    said = reasons(marbles(a="a2", dice=2), (3, 2))
    assert said["a2-a5/3 a5-c5/2"].startswith("lands on a star takes the fast track Saves about 3 rolls.")
    assert said["a2-a5/3 a5-centre/2"].startswith("lands on a star goes into the centre Saves about 1 roll.")
    assert not any("Saves" in text for play, text in said.items() if "a7" in play)


def test_a_plain_walk_with_two_dice_saves_nothing():
    said = reasons(marbles(a="b6", dice=2), (4, 3))
    assert list(said.values()) == ["Moves on, out of reach of any one roll."]


def test_both_moves_of_a_play_are_told():
    said = reasons(marbles(a="a2", dice=2, start_on=[6]), (4, 1))
    assert said["a2-centre/4 centre-d5/1"].startswith("goes into the centre jumps out of the centre")


@pytest.mark.parametrize(("roll", "third"), [((6,), "A third 6 would"), ((2, 2), "A third double would")])
def test_a_marble_at_stake_is_told_what_would_send_it_back(roll, third):
    position = marbles(a="b6", sixes=1, dice=len(roll), start_on=[1])
    assert all(third in said for said in reasons(position, roll).values())
