"""What holds in every game, under any house rules."""

import json
from itertools import islice

import pytest
from hypothesis import given

import aggie
from aggie.games.registry import GAMES, game_of
from aggie.words.catalogue import say
from tests.games.strategies import covering, played_out, random_rolls, repeatable, seeds, starts

PRIVATE = ("base", "home", "start")


def replay(position, steps):
    marbles = {seat: list(holes) for seat, holes in position.marbles.items()}
    for step in steps:
        for shift in (step, *step.knocks):
            marbles[shift.seat].remove(shift.origin)
            marbles[shift.seat].append(shift.target)
    return {seat: tuple(sorted(holes)) for seat, holes in marbles.items()}


def places(position):
    return [
        (seat if hole.startswith(PRIVATE) else None, hole)
        for seat, holes in position.marbles.items()
        for hole in holes
        if hole not in ("base", "home")
    ]


@repeatable(60)
@given(starts, seeds)
def test_every_play_is_sound(start, seed):
    counts = {seat: len(holes) for seat, holes in start.marbles.items()}
    for position, _, plays in islice(random_rolls(start, seed), 0, 600, 3):
        assert len({play.text for play in plays}) == len({play.after for play in plays}) == len(plays) > 0
        for play in plays:
            assert {seat: len(holes) for seat, holes in play.after.marbles.items()} == counts
            assert len(set(places(play.after))) == len(places(play.after))
            assert replay(position, play.steps) == play.after.marbles


@repeatable(40)
@given(starts, seeds)
def test_positions_survive_json_and_plays_are_found_by_their_text(start, seed):
    for position, roll, plays in islice(random_rolls(start, seed), 0, 600, 5):
        play = plays[-1]
        assert aggie.read_position(json.loads(json.dumps(play.after.to_json()))) == play.after
        assert aggie.find_play(position, roll, play.text) == play


@repeatable(40)
@given(starts, seeds)
def test_every_stuck_marble_has_a_reason_and_no_open_way_is_called_barred(start, seed):
    game = game_of(start)
    for position, roll, _ in islice(random_rolls(start, seed), 0, 600, 5):
        remarks = game.presentation.why_not(position, roll, ())
        if [remark.key for remark in remarks] in (
            ["why.marbles.third_six"],
            ["why.marbles.third_six.doubles"],
        ):
            continue
        movable = {(step.seat, step.origin) for step in aggie.choices(position, roll).next}
        stuck = {
            (seat, hole) for seat in game.moving_seats(position) for hole in position.holes(seat)
        } - movable
        explained = {(remark.seat, remark.hole) for remark in remarks}
        assert stuck <= explained
        offered = {(step.seat, step.origin, step.target) for step in aggie.choices(position, roll).next}
        for remark in remarks:
            assert say(remark.key, remark.values) != remark.key
            is_about_climbing = remark.rule in ("T4", "T6")
            assert remark.target or is_about_climbing or (remark.seat, remark.hole) in stuck
            assert is_about_climbing or (remark.seat, remark.hole, remark.target) not in offered


@pytest.mark.parametrize("game", GAMES)
def test_random_games_end_with_one_side_winning(game):
    for start, seed in covering(game):
        assert (
            played_out(start, dict.fromkeys(start.rules.seats, "random"), seed).winners in start.rules.teams
        )
