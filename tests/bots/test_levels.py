from collections import Counter

import pytest

import aggie
from aggie.games.registry import GAMES
from tests.games.positions import marbles, temple
from tests.games.strategies import covering, played_out


def test_random_picks_evenly():
    bot, position = aggie.Bot("random", seed=1), marbles(a="centre")
    picks = Counter(bot.choose(position, [1]).text for _ in range(1000))
    assert len(picks) == 5
    assert all(160 < count < 240 for count in picks.values())


@pytest.mark.parametrize(
    ("position", "roll", "text"),
    [
        pytest.param(marbles(a="a2 b7"), [3], "a2-a5", id="stops on a star"),
        pytest.param(marbles(a="a5"), [3], "a5-d5", id="rides the fast track"),
        pytest.param(marbles(a="centre"), [1], "centre-d5", id="leaves the centre towards home"),
        pytest.param(marbles(players=2, a="b6 c7", c="b8"), [2], "b6-b8", id="bumps"),
        pytest.param(marbles(players=2, a="d8 b7", c="d6"), [5], "d8-home1", id="runs for cover"),
        pytest.param(marbles(players=2, a="b12 a7"), [2], "a7-a9", id="keeps off an opponent's starter"),
        pytest.param(
            marbles(team_size=2, bump_partner=True, a="b6 c7", c="b8"), [2], "c7-c9", id="spares a partner"
        ),
        pytest.param(temple(a="6a0 home home home"), [2, 2], "6a0^home", id="wins"),
        pytest.param(temple(a="1a5"), [6, 6], "1a5^home", id="climbs all the way"),
    ],
)
def test_medium(position, roll, text):
    assert aggie.Bot("medium").choose(position, roll).text == text


def test_medium_sends_a_marble_back_from_high_on_the_temple():
    position = temple(players=2, a="1a5 1c5", c="5a1")
    assert "5a1" not in aggie.Bot("medium").choose(position, [4, 4]).after.holes("c")


@pytest.mark.parametrize(("game", "games", "least"), [("marbles", 60, 51), ("temple", 12, 10)])
def test_medium_beats_random(game, games, least):
    start, wins = aggie.new(game, players=2), 0
    for seed in range(games):
        ours, theirs = ("ac", "ca")[seed % 2]
        wins += played_out(start, {ours: "medium", theirs: "random"}, seed).winners == (ours,)
    assert wins >= least


@pytest.mark.lengthy
@pytest.mark.parametrize("game", GAMES)
def test_medium_against_itself_finishes_under_any_rules(game):
    for start, seed in covering(game):
        assert (
            played_out(start, dict.fromkeys(start.rules.seats, "medium"), seed).winners in start.rules.teams
        )
