"""Read a file of saved games a line at a time. Damage costs only the game or the room that it is in."""

import io
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, islice
from typing import Any, NamedTuple

from aggie.core.errors import InvalidInputError
from aggie.core.reading import is_whole
from aggie.platform.keys import is_id
from aggie.platform.stored import Event
from aggie.records.hashing import running_hash
from aggie.records.header import FORMAT as RECORD_FORMAT
from aggie.records.header import HeaderLine
from aggie.records.state import State
from aggie.records.verify import read_log
from aggie.rooms.documents import room_from
from aggie.rooms.room import Room
from aggie.saved_games.format import FORMAT, FORMAT_VERSION, MAX_FILE_BYTES
from aggie.saved_games.trails import Trail
from aggie.tables.views import event_detail

Fields = dict[str, Any]

_LONGEST_LINE = 16 * 2**20
_LINES_TO_TELL_BY = 3
_HIGHEST_NUMBER = 10**7
_NOT_AS_WRITTEN = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


@dataclass
class SavedGame:
    """Its record follows the file's `line`, from the `place` on. `secret` is its dice's, if the file gives it away."""

    id: str
    line: int
    place: int
    last_hash: str
    trail: Trail
    seconds_left: int | None
    secret: str | None
    hash_so_far: str = ""


@dataclass
class SavedRoom:
    """`games` has the whole ones, by number."""

    room: Room
    games_saved: int
    games_to_come: int
    games: dict[int, SavedGame] = field(default_factory=dict)


class PlayedGame(NamedTuple):
    header: HeaderLine
    events: list[Event]
    state: State


class SavedFile:
    """`damaged` has the first bad line of each game or room that cannot be read."""

    def __init__(self, file: bytes) -> None:
        if len(file) > MAX_FILE_BYTES:
            raise InvalidInputError(
                "too_large", f"A file of saved games can be {MAX_FILE_BYTES:,} bytes at most."
            )
        self.rooms: list[SavedRoom] = []
        self.damaged: list[int] = []
        self.is_cut_short = False
        self._size = len(file)
        self._text = io.TextIOWrapper(io.BytesIO(file), json.detect_encoding(file), errors="replace")
        self._room: SavedRoom | None = None
        self._game: SavedGame | None = None
        self._last_line = 0
        self._is_skipping = False
        self._awaits_its_end = False
        _check_format([_parsed(text) for _, text in islice(self._lines(), _LINES_TO_TELL_BY)])
        self._text.seek(0)
        self._unread = self._lines()

    def read_on(self, lines: int) -> float:
        """Gives the share that has been read. A game's lines are checked against their hashes, and not kept."""
        portion = list(map(self._take, islice(self._unread, lines)))
        if len(portion) == lines:
            return min(self._text.buffer.tell() / self._size, 0.999)
        if self._awaits_its_end:
            self.is_cut_short = True
            self.damaged = [number for number in self.damaged if number != self._last_line]
        return 1

    def played_through(self, game: SavedGame) -> PlayedGame | None:
        """None if it breaks the rules."""
        self._text.seek(game.place)
        record = [text for _, text in islice(self._lines(), len(game.trail))]
        events = []
        try:
            state, entries = read_log("\n".join(record))
            for entry, after in entries:
                events.append(Event(entry, event_detail(state, entry, after)))
                state = after
        except _NOT_AS_WRITTEN:
            self.damaged.append(game.line)
            return None
        return PlayedGame(json.loads(record[0]), events, state)

    def _lines(self) -> Iterator[tuple[int, str]]:
        for number in count(1):
            line = self._text.readline(_LONGEST_LINE)
            if not line:
                return
            # A file that was joined to another has its byte-order mark in the middle.
            if text := line.strip().strip("\ufeff\x1a"):
                yield number, text

    def _take(self, line: tuple[int, str]) -> None:
        number, text = line
        self._last_line = number
        fields = _parsed(text)
        if fields.get("format") == FORMAT:
            self._begin_file(fields)
            return
        try:
            if "document" in fields:
                self._begin_room(number, fields)
            elif "table" in fields:
                self._begin_game(number, fields)
            elif "end" in fields:
                self._end_room(number)
                self._awaits_its_end = False
            else:
                self._add_to_game(fields)
        except _NOT_AS_WRITTEN:
            self._skip_from(number)

    def _skip_from(self, number: int) -> None:
        if not self._is_skipping:
            self.damaged.append(number)
        self._is_skipping = True
        self._game = None

    def _begin_file(self, fields: Fields) -> None:
        _check_version(fields)
        self.is_cut_short |= self._awaits_its_end
        self._awaits_its_end = True
        self._room = self._game = None

    def _begin_room(self, number: int, fields: Fields) -> None:
        self._end_room(number)
        self._awaits_its_end = True
        _check_hash("", fields)
        room = room_from(_read_id(fields["room"]), fields["document"])
        self._room = SavedRoom(room, int(fields["games"]), int(fields["games"]))
        self.rooms.append(self._room)
        self._is_skipping = False

    def _end_room(self, number: int) -> None:
        if self._game or (self._room and self._room.games_to_come > 0):
            self._skip_from(number)
        self._room = self._game = None

    def _begin_game(self, number: int, fields: Fields) -> None:
        if self._game:
            self._skip_from(number)
        room = self._room
        _check_hash("", fields)
        if not room or room.games_to_come <= 0 or fields.get("room", room.room.id) != room.room.id:
            raise ValueError("The line that began this game's room is damaged.")
        if not (is_whole(fields["number"]) and 0 < fields["number"] < _HIGHEST_NUMBER):
            raise ValueError("That is not a game's number.")
        seconds_left = fields.get("seconds_left")
        self._game = SavedGame(
            _read_id(fields["table"]),
            number,
            self._text.tell(),
            fields["last_hash"],
            Trail(fields["number"]),
            seconds_left if is_whole(seconds_left) else None,
            fields.get("secret"),
        )
        self._is_skipping = False

    def _add_to_game(self, fields: Fields) -> None:
        # Counted here and not at the line before, so that a game counts even if one of the two is damaged.
        game = self._game
        is_first_line = not game.trail.marks if game else fields.get("format") == RECORD_FORMAT
        if self._room and is_first_line:
            self._room.games_to_come -= 1
        if not (self._room and game):
            raise ValueError("This line belongs to no game.")
        _check_hash(game.hash_so_far, fields)
        game.hash_so_far = fields["hash"]
        game.trail.add(fields)
        game.secret = fields.get("secret", game.secret)
        if game.hash_so_far == game.last_hash:
            self._room.games[game.trail.number] = game
            self._game = None


def _parsed(text: str) -> Fields:
    try:
        return dict(json.loads(text)) if text.startswith("{") else {}
    except (ValueError, RecursionError):
        return {}


def _check_format(first_lines: list[Fields]) -> None:
    """A room's line will do, if the very first is damaged."""
    if first_lines and first_lines[0].get("format") == RECORD_FORMAT:
        raise InvalidInputError(
            "only_a_record", "This is the record of one game, and not a file of saved games."
        )
    if not any(line.get("format") == FORMAT or {"room", "document"} <= line.keys() for line in first_lines):
        raise InvalidInputError(
            "not_saved_games", "This is not a file of saved games. A backup goes to `aggie restore`."
        )


def _check_version(fields: Fields) -> None:
    if is_whole(fields.get("format_version")) and fields["format_version"] > FORMAT_VERSION:
        raise InvalidInputError("newer_saved_games", "A newer Aggie saved these games. Upgrade to open them.")


def _check_hash(previous: str, fields: Fields) -> None:
    if fields["hash"] != running_hash(previous, fields):
        raise ValueError("A line has been changed.")


def _read_id(text: str) -> str:
    if not is_id(text):
        raise ValueError("That is not an id.")
    return text
