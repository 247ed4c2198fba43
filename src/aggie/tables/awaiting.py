"""Whom a table is waiting for, and what its players' devices should be told."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from aggie.core.rules import Seat
from aggie.platform.stored import OwedNotice
from aggie.records.state import State
from aggie.tables.duties import Duty
from aggie.tables.referee import overtaker, rolls_itself, shown_turn
from aggie.tables.settings import Settings

_SECONDS_TO_CHANGE_A_MIND = 3
_SECONDS_TO_SEE_AN_EXTRA_ROLL = 120
_EARLIEST_REMINDER_SECONDS = 86_400

SubscriptionsOf = Callable[[str], Mapping[str, str]]
"""For a player, the id of each subscription, with the hash of its device's key."""


class Awaited(NamedTuple):
    """The `player` at a `seat` has been able to act since the version `moved_at`."""

    seat: Seat
    player: str
    moved_at: int


def awaited(state: State, settings: Settings, duty: Duty | None) -> Awaited | None:
    if state.status != "playing" or (duty and duty.kind != "timer"):
        return None
    seat = shown_turn(state, settings)
    player = state.seats[seat].player
    return Awaited(seat, player, state.now_version) if player else None


def seconds_until_notice(state: State, settings: Settings, last_entry: str) -> float | None:
    """None for someone who is in the middle of their turn, unless it has gone on without them."""
    if overtaker(state, settings):
        return settings.grace_seconds
    if not state.has_acted:
        return _SECONDS_TO_CHANGE_A_MIND if settings.undo and state.undo else 0
    if rolls_itself(state, settings) and last_entry == "roll":
        return _SECONDS_TO_SEE_AN_EXTRA_ROLL
    return None


def reminder_seconds(duty: Duty | None) -> float | None:
    """How long before a limit of days runs out its player is reminded. It is more than a night's sleep."""
    return min(duty.delay / 2, _EARLIEST_REMINDER_SECONDS) if duty and duty.outlasts_a_restart else None


class Audience(NamedTuple):
    """Those to be told of a change that was made `now`, perhaps by the device with the key `actor`."""

    subscriptions_of: SubscriptionsOf
    now: float
    actor: str | None = None

    def of_a_wait(self, wait: Awaited, seconds_until_news: float | None) -> list[OwedNotice]:
        """With no news, the player may still need a reminder, or have a notice that has become untrue."""
        is_news = seconds_until_news is not None
        due_at = self.now + (_SECONDS_TO_CHANGE_A_MIND if seconds_until_news is None else seconds_until_news)
        return [
            OwedNotice(subscription, wait.seat, wait.moved_at, due_at, is_news, has_acted=key == self.actor)
            for subscription, key in self.subscriptions_of(wait.player).items()
        ]

    def of_the_end(self, state: State, seen_by: Seat | None) -> list[OwedNotice]:
        return [
            notice._replace(is_news=seat != seen_by and not notice.has_acted)
            for seat, occupant in state.seats.items()
            if occupant.player
            for notice in self.of_a_wait(Awaited(seat, occupant.player, state.now_version), 0)
        ]
