"""A gentler game for some of its players: a starting position in which they have marbles out already."""

from collections.abc import Collection
from dataclasses import replace

from aggie.core.position import Position
from aggie.core.rules import Rules, Seat
from aggie.games.registry import game_for


def with_head_starts(rules: Rules, seats: Collection[Seat], first: Seat) -> Position:
    game = game_for(rules)
    usual = game.start(rules, first)
    placing = (game.head_start(rules, seat) if seat in seats else usual.holes(seat) for seat in rules.seats)
    return replace(usual, placing=tuple(tuple(sorted(holes)) for holes in placing))


def head_starts_in(start: Position | None) -> tuple[Seat, ...]:
    """The seats that have one. There are none in a position that is anything else as well."""
    if start is None:
        return ()
    rules = start.rules
    usual = game_for(rules).start(rules, start.turn)
    seats = tuple(seat for seat in rules.seats if start.holes(seat) != usual.holes(seat))
    return seats if start == with_head_starts(rules, seats, start.turn) else ()
