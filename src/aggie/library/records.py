"""Records of games, to read and to write."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from aggie.core.dice import Roll, read_roll
from aggie.core.errors import AggieError, IllegalPlayError, InvalidInputError
from aggie.core.files import decoded, read_bytes
from aggie.core.plays import Play
from aggie.core.position import Position, read_seat, rules_of
from aggie.core.reading import quote
from aggie.core.rules import Rules, Seat
from aggie.core.text import read_name
from aggie.core.writing import open_for_writing
from aggie.library.playing import as_position

if TYPE_CHECKING:
    from aggie.analysis.shapes import Review
    from aggie.records.history import History

# The imports within functions keep `import aggie` quick.

AnyTurn = tuple[Position | str, Sequence[int], Play | str]


class Turn(NamedTuple):
    """One roll, and what was done with it."""

    position: Position
    roll: Roll
    play: Play


class Record:
    """A game as it was finally played. `dice_checked` is false mid-game, and where the dice were typed in."""

    def __init__(self, history: "History") -> None:
        self._history = history
        from aggie.records.naming import name_of

        self.start = history.start
        self.turns = tuple(Turn(turn.position, turn.roll, turn.play) for turn in history.turns)
        self.winners = history.final.winners
        self.names = {
            seat: one.name or one.bot or name_of(one, history.colours[seat])
            for seat, one in history.seats.items()
        }
        self.dice_checked = history.dice_checked

    def review(self) -> "Review":
        """Everyone's luck and errors, as `aggie review --json` prints them."""
        from aggie.analysis.judging import judge
        from aggie.analysis.review import review

        return review(self._history, judge(self._history.turns))

    def __repr__(self) -> str:
        result = f"won by {' and '.join(self.winners)}" if self.winners else "no winner"
        turns = "1 turn" if len(self.turns) == 1 else f"{len(self.turns)} turns"
        return f"<{self.start.game} record, {turns}, {result}>"


def read_record(path: str | PathLike[str]) -> Record:
    """The game in a record file. Raises `InvalidInputError`, naming the line, if `aggie verify` would refuse it."""
    from aggie.records.files import MAX_RECORD_BYTES
    from aggie.records.history import read_history

    return Record(read_history(decoded(read_bytes(_read_path(path), MAX_RECORD_BYTES))))


def write_record(
    path: str | PathLike[str], turns: Iterable[AnyTurn], *, names: Mapping[Seat, str] | None = None
) -> None:
    """Save a game, whole or not, from the position, roll and play of each turn.

    It replaces a file at `path`, unless that is a database or a file of saved games.
    """
    file = _read_path(path)
    text = _record_text(turns, {} if names is None else names)
    with open_for_writing(file, may_replace=["a record"]) as out:
        out.write(text.encode())


def _record_text(turns: Iterable[AnyTurn], names: Mapping[Seat, str]) -> str:
    from aggie.records.writing import RecordWriter

    if not isinstance(turns, Iterable):
        raise InvalidInputError("bad_record", f"The turns must be a list, not {quote(turns)}.")
    writer = None
    for number, turn in enumerate(turns, start=1):
        with _blaming_turn(number):
            position, roll, play = _read_turn(turn)
        seated = _read_names(position.rules, names) if writer is None else {}
        with _blaming_turn(number):
            writer = writer or RecordWriter(position, seated, _now())
            after = writer.add_turn(position, roll, str(play))
            if isinstance(play, Play) and play.after != after:
                raise IllegalPlayError(
                    "illegal_play", f"{quote(play.text)} is a play of another position or roll."
                )
    if writer is None:
        raise InvalidInputError("bad_record", "A record needs at least one turn.")
    return writer.text()


@contextmanager
def _blaming_turn(number: int) -> Iterator[None]:
    try:
        yield
    except AggieError as error:
        raise type(error)(error.code, f"Turn {number}: {error.message}") from None


def _read_turn(turn: AnyTurn) -> tuple[Position, Roll, Play | str]:
    if not isinstance(turn, tuple | list) or len(turn) != 3:
        raise InvalidInputError("bad_record", f"A turn is a position, a roll and a play, not {quote(turn)}.")
    written, roll, play = turn
    if not isinstance(play, Play | str):
        raise InvalidInputError("bad_play", f"Expected a Play or its text, not {quote(play)}.")
    position = as_position(written)
    return position, read_roll(roll, rules_of(position).dice), play


def _read_names(rules: Rules, names: Mapping[Seat, str]) -> dict[Seat, str]:
    if not isinstance(names, Mapping) or not all(isinstance(name, str) for name in names.values()):
        raise InvalidInputError("bad_record", f"The names must be texts by seat, not {quote(names)}.")
    given = {read_seat(rules, seat): read_name(name) for seat, name in names.items()}
    return {seat: given.get(seat, seat.upper()) for seat in rules.seats}


def _read_path(path: object) -> Path:
    if not isinstance(path, str | PathLike):
        raise InvalidInputError("bad_path", f"Expected the path of a file, not {quote(path)}.")
    return Path(path)


def _now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
