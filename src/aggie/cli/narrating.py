"""Steps in words, for a terminal."""

from collections.abc import Mapping, Sequence

from aggie.core.plays import Step
from aggie.core.rules import Rules, Seat
from aggie.games.deeds import deeds_of
from aggie.words.catalogue import say


def steps_in_words(rules: Rules, steps: Sequence[Step], names: Mapping[Seat, str]) -> str:
    parts = []
    for deed in deeds_of(rules, steps):
        parts.append(say(f"do.{deed['name']}", {**deed["values"], "owner": names[deed["seat"]]}))
        blows = [say(f"do.{blow['name']}", {"owner": names[blow["seat"]]}) for blow in deed["blows"]]
        parts += dict.fromkeys(blows)
    words = ", ".join(parts) or say("choose.pass")
    return words[0].upper() + words[1:]
