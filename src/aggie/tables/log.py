"""A table's log in the store, and the state that it adds up to."""

from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import reduce
from typing import TypeVar

from aggie.core.errors import AggieError
from aggie.core.plays import Play
from aggie.platform.clock import Clock
from aggie.platform.errors import damage, in_room
from aggie.platform.runner import Work
from aggie.platform.stored import Event, OwedNotice, StoredTable, TableUpdate
from aggie.platform.supplies import Platform
from aggie.records.applying import applied, initial_state
from aggie.records.dice_report import DiceReport, RollsBySeat, dice_report
from aggie.records.entries import Draft, EndReason, Entry, read_entry, sealed_entry
from aggie.records.files import to_text
from aggie.records.hashing import running_hash
from aggie.records.own_dice import taking_over_the_dice
from aggie.records.results import result_of
from aggie.records.state import State
from aggie.tables.broadcast import RECENT_MESSAGES
from aggie.tables.reading import PAGE, digested_pages
from aggie.tables.referee import ending
from aggie.tables.views import event_detail

T = TypeVar("T")

# A game in which marbles can still move may yet go on for ever, as between people who only undo.
MAX_ENTRIES = 100_000
_USE_NOTED_EVERY_SECONDS = 3_600


def timestamp(clock: Clock) -> str:
    return datetime.fromtimestamp(clock.time(), UTC).isoformat(timespec="seconds").replace("+00:00", "Z")


@dataclass(frozen=True)
class Advance:
    """The latest events, the state after them, and the only play of the roll in hand, if it has only one.

    `had_choice` is whether what can then be undone had an alternative, as a typed roll always has.
    """

    events: Sequence[Event]
    state: State
    only_play: Play | None
    had_choice: bool


class TableLog:
    def __init__(self, platform: Platform, stored: StoredTable) -> None:
        with in_room(stored.room_id):
            self.state = state_at_the_start(stored)
        self.only_play: Play | None = None
        self.had_choice = False
        self._platform = platform
        self._stored = stored
        self._may_have_stored_duty = True
        self._use_noted_at = 0.0

    async def record(self) -> AsyncIterator[str]:
        """A page at a time."""
        header = to_text([self._stored.header])
        async for text in self._pages(lambda page: to_text(event.entry for event in page)):
            yield header + text
            header = ""
        if header:
            yield header

    async def dice_report(self) -> DiceReport:
        rolls = RollsBySeat(self.state.header)
        async for _ in self._pages(lambda page: rolls.add(event.entry for event in page)):
            pass
        async with self._platform.queues.page("download", self.state.version // PAGE):
            return await self._platform.runner.run(Work.LOG, dice_report, rolls)

    def _pages(self, digest: Callable[[Sequence[Event]], T]) -> AsyncIterator[T]:
        return digested_pages(
            self._platform, self._stored, (0, self._stored.header["hash"]), "download", digest
        )

    def prepare(self, drafts: Sequence[Draft], action_id: str | None) -> Advance:
        """Check and seal the drafts, and end the game if they finish it. Nothing is stored yet."""
        state = self.state
        events: list[Event] = []
        waiting = [*taking_over_the_dice(state, self._stored.secret), *drafts]
        while waiting:
            entry = sealed_entry(
                waiting.pop(0), state.version + 1, timestamp(self._platform.clock), state.hash
            )
            after = applied(state, entry)
            events.append(Event(entry, event_detail(state, entry, after), None if events else action_id))
            state = after
            reason = None if state.ended else _reason_to_end(entry, state)
            if reason or (state.position.winners and not state.ended):
                waiting = [ending(state, self._stored.secret, reason)]
        return self._advance(events, state)

    async def commit(
        self, advance: Advance, duty_at: float | None, notices: Sequence[OwedNotice], revision: int | None
    ) -> None:
        update = TableUpdate(notices=notices) if notices else TableUpdate()
        if duty_at is not None or self._may_have_stored_duty:
            update["duty_at"] = duty_at
        if advance.state.ended:
            update["result"] = result_of(advance.state)
        now = self._platform.clock.time()
        if now - self._use_noted_at > _USE_NOTED_EVERY_SECONDS:
            update["used_at"] = now
        await self._platform.store.append(self._stored, advance.events, update, revision)
        self._may_have_stored_duty = duty_at is not None
        self._use_noted_at = update.get("used_at", self._use_noted_at)

    async def store_duty(self, duty_at: float | None, notices: Sequence[OwedNotice]) -> None:
        self._may_have_stored_duty = True
        await self._platform.store.append(self._stored, [], {"duty_at": duty_at, "notices": notices})

    async def unread(self) -> Advance | None:
        """What the store holds beyond this state."""
        state = self.state
        latest: Sequence[Event] = ()

        def digest(page: Sequence[Event]) -> tuple[Sequence[Event], State]:
            # A newer server may share the store, so even its entries are checked.
            return page, reduce(applied, (read_entry(event.entry) for event in page), state)

        async for page, after in digested_pages(
            self._platform, self._stored, (state.version, state.hash), "load", digest
        ):
            latest = [*latest[-RECENT_MESSAGES:], *page]
            state = after
        if not latest:
            return None
        self._may_have_stored_duty = True
        return self._advance(latest, state)

    def adopt(self, advance: Advance) -> None:
        self.state = advance.state
        self.only_play = advance.only_play
        self.had_choice = advance.had_choice

    def _advance(self, events: Sequence[Event], state: State) -> Advance:
        game = state.header.game
        now = state.now
        undo = state.undo
        plays = game.first_plays(now.position, now.roll, 2) if now.roll else ()
        had_choice = bool(undo and not (undo.roll and game.is_forced(undo.position, undo.roll)))
        return Advance(events, state, plays[0] if len(plays) == 1 else None, had_choice)


def state_at_the_start(stored: StoredTable) -> State:
    header = stored.header
    if not isinstance(header, dict) or header.get("hash") != running_hash("", header):
        raise damage("the first line of a game has been changed")
    try:
        return initial_state(header)
    except AggieError as error:
        raise damage(error.message) from None


async def every_event(platform: Platform, table: StoredTable) -> AsyncIterator[Event]:
    async for page in digested_pages(platform, table, (0, state_at_the_start(table).hash), "download", list):
        for event in page:
            yield event


def _reason_to_end(entry: Entry, state: State) -> EndReason | None:
    if entry["kind"] in ("opening", "play") and state.header.game.is_stuck(state.position):
        return "stuck"
    return "too_long" if state.version >= MAX_ENTRIES else None
