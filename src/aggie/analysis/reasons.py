"""What is to be said for and against a play, from facts of the position."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from aggie.bots.facts import board_facts
from aggie.core.dice import FACES
from aggie.core.plays import Play, displaced
from aggie.core.position import Marble, Position
from aggie.core.presentation import Remark
from aggie.core.rules import Seat
from aggie.games.registry import game_of
from aggie.words.catalogue import messages

_ROLLS_WORTH_A_WORD = 2.5
_ENOUGH_SAID = 3


class _Threat(NamedTuple):
    throws: int
    attacker: Seat


def reasons(position: Position, play: Play, plays: Sequence[Play]) -> list[Remark]:
    """A remark's `seat` is the other player whom it names."""
    if play.after.winners:
        return [_remark("wins")]
    if not play.steps:
        return [_remark("waits" if len(plays) > 1 else "no_choice")]
    found = [*_progress(position, play, plays), *_harm(position, play), *_danger(position, play)]
    if len(found) < _ENOUGH_SAID:
        found += _aim(position, play)
    return found or [_remark("onward")]


def _remark(name: str, seat: Seat | None = None, **values: int) -> Remark:
    return Remark(f"coach.{name}", "", {**values}, seat)


def _rolls_needed(position: Position, seats: Collection[Seat]) -> float:
    facts = board_facts(position.rules).holes
    return sum(facts[seat][hole].rolls for seat in seats for hole in position.holes(seat))


def _marbles_moved(play: Play) -> list[Marble]:
    return [(step.seat, step.origin) for step in play.steps]


def _progress(position: Position, play: Play, plays: Sequence[Play]) -> Iterator[Remark]:
    deeds = [f"does.{step.kind}" for step in play.steps if f"coach.does.{step.kind}" in messages()]
    if deeds:
        yield _remark(deeds[0])
    saved = _rolls_saved(position, play, plays)
    if saved >= _ROLLS_WORTH_A_WORD:
        yield _remark("saves", count=round(saved))


def _rolls_saved(position: Position, play: Play, plays: Sequence[Play]) -> float:
    """Against the slowest other use of the same marble, or else against standing still."""
    team = position.rules.team_of[position.turn]
    same_marble = [other.after for other in plays if _marbles_moved(other) == _marbles_moved(play)[:1]]
    alternatives = [after for after in same_marble if after != play.after] or [position]
    slowest = max(_rolls_needed(alternative, team) for alternative in alternatives)
    return slowest - _rolls_needed(play.after, team)


def _harm(position: Position, play: Play) -> Iterator[Remark]:
    for seat in dict.fromkeys(displaced(play)):
        lost = _rolls_needed(play.after, [seat]) - _rolls_needed(position, [seat])
        if seat != position.turn:
            yield _remark("bumps", seat, count=max(1, round(lost)))


def _marbles_of(position: Position, seats: Collection[Seat]) -> set[Marble]:
    return {(seat, hole) for seat in seats for hole in position.holes(seat)}


def _opponents(position: Position) -> list[Seat]:
    return [seat for seat in position.rules.seats if seat not in position.rules.team_of[position.turn]]


def _danger(position: Position, play: Play) -> Iterator[Remark]:
    team = position.rules.team_of[position.turn]
    before = _marbles_of(position, team)
    after = _marbles_of(play.after, team)
    arrived = after - before
    concerns = [
        ("exposed", play.after, arrived),
        ("escapes", position, before - after),
        ("leaves", play.after, before & after),
    ]
    for name, moment, marbles in concerns:
        threat = max(_Threat(_throws_that_hit(moment, seat, marbles), seat) for seat in _opponents(position))
        if threat.throws:
            yield _remark(name, threat.attacker, count=threat.throws, total=_all_throws(position))
            break
    warnings = game_of(position).presentation.warnings(play.after)
    if any((warning.seat, warning.hole) in arrived for warning in warnings):
        yield _remark("at_stake")


def _aim(position: Position, play: Play) -> Iterator[Remark]:
    def throws_for_the_mover(moment: Position) -> int:
        return _throws_that_hit(moment, position.turn, _marbles_of(moment, _opponents(position)))

    throws = throws_for_the_mover(play.after)
    if throws > throws_for_the_mover(position):
        yield _remark("aims", count=throws, total=_all_throws(position))


def _all_throws(position: Position) -> int:
    """The ways that the dice can fall."""
    throws: int = len(FACES) ** position.rules.dice
    return throws


def _throws_that_hit(position: Position, attacker: Seat, marbles: Collection[Marble]) -> int:
    """If it were the attacker's turn."""
    game = game_of(position)
    while position.turn != attacker:
        position = game.turn_passed(position)

    def hits(play: Play) -> bool:
        return any(hole not in play.after.holes(seat) for seat, hole in marbles)

    rolls = game.rolls(position.rules)
    chance = sum(chance for roll, chance in rolls if any(map(hits, game.plays(position, roll))))
    return round(chance * _all_throws(position))
