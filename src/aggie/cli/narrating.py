"""Steps in words, for a terminal."""

from collections.abc import Mapping

from aggie.core.plays import Step
from aggie.core.rules import Seat
from aggie.words.catalogue import say


def step_in_words(step: Step, names: Mapping[Seat, str]) -> str:
    deed = say(f"step.{step.kind}", {"count": step.pips, "owner": names[step.seat]})
    knocks = [say(f"knock.{knock.kind}", {"owner": names[knock.seat], "count": 1}) for knock in step.knocks]
    return ", ".join([deed, *knocks])
