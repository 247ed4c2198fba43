"""A set-up with more or fewer seats, or with other teams. People keep their colours, and if they can their partners."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from aggie.core.rules import COLOURS, SEATING, Rules, Seat
from aggie.games.registry import read_rules
from aggie.platform.errors import ConflictError
from aggie.records.header import Occupant
from aggie.rooms.room import Setup
from aggie.words.refusing import WordedError


class _Chair(NamedTuple):
    occupant: Occupant
    colour: str
    begins: bool = False


def resized(setup: Setup, players: int, team_size: int) -> Setup:
    rules = _rules_for(setup.rules, players, team_size)
    keeps_teams = team_size == setup.rules.team_size and team_size > 1
    old = _fullest_teams_first(setup) if keeps_teams else setup.rules.seats
    new = chain(*rules.teams) if keeps_teams else rules.seats
    chairs = [_Chair(setup.seats[seat], setup.colours[seat], seat == setup.first) for seat in old]
    chair_at = dict(zip(new, _so_many(chairs, players), strict=True))
    return replace(
        setup,
        rules=rules,
        seats={seat: chair_at[seat].occupant for seat in rules.seats},
        colours={seat: chair_at[seat].colour for seat in rules.seats},
        first=next((seat for seat, chair in chair_at.items() if chair.begins), None),
    )


def _rules_for(rules: Rules, players: int, team_size: int) -> Rules:
    """The family's own rules stay. Only one that cannot go with so many, such as too few arms, gives way."""
    given = {**rules.to_json(complete=False), "players": players, "team_size": team_size}
    try:
        return read_rules(rules.game, given)
    except WordedError as clash:
        yielding = set(clash.options) - set(SEATING)
        return read_rules(rules.game, {name: value for name, value in given.items() if name not in yielding})


def _fullest_teams_first(setup: Setup) -> list[Seat]:
    def empty_chairs(team: Sequence[Seat]) -> int:
        return sum(setup.seats[seat].player is None for seat in team)

    return list(chain(*sorted(setup.rules.teams, key=empty_chairs)))


def _so_many(chairs: list[_Chair], count: int) -> list[_Chair]:
    """Open seats go first and then bots, the last of each first."""
    spare = [chair for chair in reversed(chairs) if chair.occupant.player is None]
    surplus = max(0, len(chairs) - count)
    if surplus > len(spare):
        raise ConflictError("too_few_seats", "More people than that are at the table.")
    dropped = sorted(spare, key=lambda chair: not chair.occupant.is_open)[:surplus]
    kept = [chair for chair in chairs if chair not in dropped]
    unused = [colour for colour in COLOURS if all(chair.colour != colour for chair in kept)]
    return [*kept, *(_Chair(Occupant(), colour) for colour in unused)][:count]
