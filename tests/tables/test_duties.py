from dataclasses import replace

from aggie.records.applying import initial_state
from aggie.rooms.issuing import Issuer
from aggie.rooms.planning import GamePlan, plan_game, table_for
from aggie.tables.duties import UNDO_SECONDS, duty_of
from aggie.tables.settings import Settings


def begun(first):
    seats = {"a": {"name": "Ann"}, "c": {"bot": "medium"}}
    plan = GamePlan(game="marbles", rules={"players": 2}, seats=seats, first=first)
    room = plan_game(plan, None, None, Issuer())
    return replace(initial_state(table_for(room, "", None, "").header), begun=True)


def test_a_bot_leaves_a_moment_for_undo():
    after_a_play = replace(begun("c"), undoable=(begun("a").now,))
    assert duty_of(after_a_play, Settings(undo=True, pace=1), None) == ("bot", UNDO_SECONDS)
    assert duty_of(after_a_play, Settings(undo=False, pace=1), None) == ("bot", 1)


def test_by_default_a_person_may_take_weeks():
    assert duty_of(begun("a"), Settings(), None) is None


def test_the_timer_stops_when_everyone_seems_to_have_gone():
    timed = Settings(turn_seconds=30)
    assert duty_of(replace(begun("a"), timeouts=5), timed, None) == ("timer", 30)
    assert duty_of(replace(begun("a"), timeouts=6), timed, None) is None
