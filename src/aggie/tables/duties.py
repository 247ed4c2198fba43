"""What a table does by itself, and when: the opening, bots, forced plays and the turn timer.

A duty follows from the record and the settings alone, so a restarted server takes it up again.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from aggie.bots.levels import STAND_IN, Bot
from aggie.core.plays import Play
from aggie.records.entries import Draft, MadeBy
from aggie.records.state import State
from aggie.tables.referee import Referee, overtaker
from aggie.tables.settings import Settings

UNDO_SECONDS = 2.5
_PACES_TO_READ_A_PASS = 1.6
# After so many rolls and plays for each person, the timer takes it that everyone has gone, and waits.
_TIMEOUTS_EACH = 6


class Duty(NamedTuple):
    kind: Literal["opening", "bot", "auto", "overtake", "timer"]
    delay: float

    @property
    def is_a_time_limit(self) -> bool:
        """It takes something from a person who could have acted."""
        return self.kind in ("timer", "overtake")


def duty_of(state: State, settings: Settings, plays: Sequence[Play]) -> Duty | None:
    if state.ended or state.has_open_seat:
        return None
    people = [seat for seat, occupant in state.seats.items() if not occupant.bot]
    if not state.begun:
        awaited = state.header.commitment and any(seat not in state.entropy for seat in people)
        return Duty("opening", settings.entropy_seconds if awaited else 0)
    undo_moment = UNDO_SECONDS if settings.undo and state.undo else 0
    if state.turn not in people:
        return Duty("bot", max(settings.pace, undo_moment))
    if _plays_itself(plays, settings):
        return Duty("auto", settings.pace * _PACES_TO_READ_A_PASS)
    following = overtaker(state, settings)
    if following and following not in people:
        return Duty("overtake", max(settings.grace_seconds, undo_moment))
    if settings.turn_seconds and state.timeouts < _TIMEOUTS_EACH * len(people):
        rolled_by_timer = state.now.roll and state.timeouts
        grace = settings.grace_seconds if following else 0
        return Duty("timer", settings.pace if rolled_by_timer else max(settings.turn_seconds, grace))
    return None


def _plays_itself(plays: Sequence[Play], settings: Settings) -> bool:
    if len(plays) != 1 or settings.auto == "never":
        return False
    return settings.auto == "forced" or all(step.kind.is_imposed for step in plays[0].steps)


def entries_for(duty: Duty, referee: Referee) -> list[Draft]:
    """May take as long as a bot thinks."""
    state = referee.state
    if duty.kind == "opening":
        return [referee.opening()]
    by: MadeBy = "bot" if duty.kind == "overtake" else duty.kind
    # The table has shown the next seat's turn, so that is whose time has run out.
    if following := overtaker(state, referee.settings):
        return [{"kind": "forgo", "seat": state.turn}, {**referee.drawn_roll(following), "by": by}]
    if not state.now.roll:
        return [{**referee.drawn_roll(state.turn), "by": by}]
    play = Bot(state.seats[state.turn].bot or STAND_IN).choose(state.position, state.now.roll)
    return [{"kind": "play", "seat": state.turn, "play": play.text, "by": by}]
