"""How much of the turn timer's limit each player has used, so that nothing which interrupts it refills it."""

from collections.abc import Iterable, Sequence

from aggie.core.rules import Seat
from aggie.core.typed import TypedDict
from aggie.platform.stored import Event
from aggie.records.state import Moment, State

_SECONDS_AFTER_A_CUT = 3_600


class TimeUsed(TypedDict):
    """At the `moment` with that number, a `seat` has used so many `seconds`, and had so many `left`."""

    moment: int
    seat: Seat
    seconds: float
    left: float


class TimeSheet:
    def __init__(self) -> None:
        self._lines: dict[tuple[int, Seat], TimeUsed] = {}

    def lines(self) -> list[TimeUsed]:
        return list(self._lines.values())

    def add(self, lines: Iterable[TimeUsed]) -> None:
        self._lines |= {(line["moment"], line["seat"]): line for line in lines}

    def note(self, moment: Moment, seat: Seat, waited: float, limit: float) -> None:
        """`waited` began at what `seconds_used` gave."""
        since = waited - self.seconds_used(moment, seat, limit)
        line = self._lines.get((moment.number, seat))
        used, left = (line["seconds"], line["left"]) if line else (0, limit)
        left = min(left - since, limit - waited)
        self.add([TimeUsed(moment=moment.number, seat=seat, seconds=used + since, left=left)])

    def seconds_used(self, moment: Moment, seat: Seat, limit: float) -> float:
        """A limit that is cut leaves up to an hour of what was left before."""
        line = self._lines.get((moment.number, seat))
        if line is None:
            return 0
        return min(line["seconds"], limit - min(line["left"], limit, _SECONDS_AFTER_A_CUT))

    def follow(self, state: State, events: Sequence[Event]) -> None:
        """Forget what cannot come again. Whoever had begun to think about an undone play starts afresh."""
        earliest = min(moment.number for moment in (*state.undoable, state.now))
        is_undone = any(event.entry["kind"] == "undo" for event in events)
        self._lines = {
            (moment, seat): line
            for (moment, seat), line in self._lines.items()
            if moment >= earliest and (seat == state.turn or not is_undone)
        }
