"""Each highlight is worked out again here, from the holes and the steps of whole games."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from aggie.analysis.highlights import highlights
from aggie.games.deeds import deeds_of
from aggie.games.marbles.board import board_for
from aggie.games.race import race
from aggie.games.temple import board as temple_board
from aggie.games.temple.heuristic import rolls_to_home
from aggie.records.header import Occupant
from aggie.records.state import Departure
from tests.bot_games import played

TABLES = [
    ("marbles", 2, {"marbles": 2}),
    ("marbles", 4, {"marbles": 2, "team_size": 2}),
    ("marbles", 3, {"marbles": 2, "dice": 2}),
    ("temple", 2, {"levels": 3, "width": 8}),
    ("temple", 4, {"levels": 2, "width": 8, "team_size": 2}),
]


@cache
def whole_games():
    games = [
        played(game, ["easy"] * players, seed, **rules)
        for game, players, rules in TABLES
        for seed in range(4)
    ]
    return [
        replace(game, turns=[replace(turn, version=number) for number, turn in enumerate(game.turns, 1)])
        for game in games
    ]


def told(kind):
    found = [(game, one) for game in whole_games() for one in highlights(game) if one["kind"] == kind]
    assert found
    return found


def distance(position, seats):
    rules = position.rules
    marbles = [(seat, hole) for seat in seats for hole in position.holes(seat)]
    if rules.game == "temple":
        return -sum(rolls_to_home(temple_board.board_for(rules))[hole] for _, hole in marbles)
    return sum(-1 if hole == "base" else board_for(rules).advance(seat, hole) for seat, hole in marbles)


def own_gain(turn):
    side = turn.position.rules.team_of[turn.seat]
    return distance(turn.play.after, side) - distance(turn.position, side)


def others_loss(turn):
    rules = turn.position.rules
    others = set(rules.seats) - set(rules.team_of[turn.seat])
    return distance(turn.position, others) - distance(turn.play.after, others)


def knocks_by_seat(turns):
    counts = Counter()
    for turn in turns:
        for step in turn.play.steps:
            hit = [knock.seat for knock in step.knocks] + [step.ousts]
            counts[turn.seat] += sum(seat not in (None, turn.seat) for seat in hit)
    return counts


def margins(game):
    """Before each turn: how far the winners were ahead of the best of the rest, and of the worst."""
    winners = game.final.winners
    for turn in game.turns:
        progress = race(turn.position)["progress"]
        gaps = [progress[winners[0]] - share for seat, share in progress.items() if seat not in winners]
        yield min(gaps), max(gaps)


def test_a_whole_game_has_two_or_three_and_an_unfinished_one_has_none():
    for game in whole_games():
        assert len({one["kind"] for one in highlights(game)}) in (2, 3)
        assert highlights(replace(game, turns=game.turns[:-1])) == []


@pytest.mark.parametrize(("kind", "measure"), [("leap", own_gain), ("blow", others_loss)])
def test_no_turn_beats_the_biggest(kind, measure):
    for game, highlight in told(kind):
        turn = game.turns[highlight["version"] - 1]
        assert 0 < measure(turn) == pytest.approx(max(map(measure, game.turns)))
        done = deeds_of(turn.position.rules, turn.play.steps)
        assert highlight["turn"] == {"seat": turn.seat, "roll": turn.roll, "deeds": done}


def test_a_comeback_is_from_last_place_and_far_behind():
    for game, highlight in told("comeback"):
        assert highlight["seats"] == game.final.winners
        assert any(of_best < -0.14 and of_worst < 0 for of_best, of_worst in margins(game))


def test_a_lead_is_held_for_the_second_half():
    for game, highlight in told("lead"):
        assert highlight["seats"] == game.final.winners
        assert all(of_best > 0 for of_best, _ in list(margins(game))[len(game.turns) // 2 :])


def test_the_most_knocks_are_more_than_anyone_elses():
    for game, highlight in told("knocks"):
        (seat, most), (_, next_most) = knocks_by_seat(game.turns).most_common(2)
        assert (highlight["seats"], highlight["count"]) == ((seat,), most)
        assert most > next_most


def test_nobody_was_home_before_the_first():
    for game, highlight in told("first_home"):
        turn = game.turns[highlight["version"] - 1]
        arrivals = [one for one in game.turns if any("home" in step.target for step in one.play.steps)]
        assert turn is arrivals[0]
        assert any("home" in hole for hole in turn.play.after.holes(highlight["seats"][0]))


@pytest.mark.parametrize("kind", ["comeback", "lead", "knocks"])
def test_whoever_takes_a_seat_over_is_not_credited_with_its_past(kind):
    game, highlight = told(kind)[0]
    seat = highlight["seats"][0]
    last = game.turns[-1].version
    taken_over = replace(game, departures=[Departure(seat, Occupant(bot="easy"), last, "replaced")])
    credited = [one for one in highlights(taken_over) if one["kind"] == kind and one["version"] >= last]
    assert credited == []
