"""Lessons, and the summary of the rules in force."""

import pytest

import aggie
from aggie.games.registry import GAMES

LESSONS = [lesson for game in GAMES.values() for lesson in game.presentation.lessons()]


def summary(game, **rules):
    return GAMES[game].presentation.summary(aggie.new(game, **rules).rules)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lessons_goal_is_legal(lesson):
    goal = aggie.find_play(lesson.position, lesson.roll, lesson.goal)
    assert goal.after in {play.after for play in aggie.plays(lesson.position, lesson.roll)}


@pytest.mark.parametrize(("game", "letter", "count"), [("marbles", "M", 13), ("temple", "T", 11)])
def test_a_team_games_summary_covers_every_rule(game, letter, count):
    rules = {remark.rule for remark in summary(game, team_size=2)}
    assert rules == {f"{letter}{number}" for number in range(1, count + 1)}


def test_the_summary_follows_the_options():
    keys = {remark.key for remark in summary("marbles", centre="none", again_on=[])}
    assert {"rule.marbles.centre_none", "rule.marbles.never_again"} <= keys
    assert not {"rule.marbles.exit_any", "rule.marbles.third_six_last", "rule.marbles.partners"} & keys
