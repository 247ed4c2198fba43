"""The first line of a record: what is fixed before play."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NotRequired, cast

from aggie.core.errors import InvalidInputError
from aggie.core.game import AnyGame
from aggie.core.position import Position, PositionJson, impossible, read_seat
from aggie.core.reading import Unchecked, is_whole, quote, read_object
from aggie.core.rules import Rules, RulesJson, Seat
from aggie.core.typed import TypedDict
from aggie.games.registry import game_for, read_position, read_rules
from aggie.records.hashing import running_hash

FORMAT = "aggie-record"
FORMAT_VERSION = 1


class OccupantJson(TypedDict, total=False):
    name: str
    player: str
    bot: str


class SeatedJson(OccupantJson):
    colour: str


class HeaderLine(TypedDict):
    format: str
    format_version: int
    game: str
    rules: RulesJson
    seats: dict[Seat, OccupantJson]
    colours: dict[Seat, str]
    first: Seat | None
    dice: Literal["committed", "typed"]
    commitment: str | None
    at: str
    start: NotRequired[PositionJson]
    hash: NotRequired[str]


_REQUIRED = sorted(HeaderLine.__required_keys__)


def damaged(message: str) -> InvalidInputError:
    return InvalidInputError("bad_record", message)


def read_hex(value: object, what: str, *, digits: str = "64") -> str:
    if not isinstance(value, str) or not re.fullmatch(f"[0-9a-f]{{{digits}}}", value):
        count = digits.replace(",", " to ")
        raise damaged(f"The {what} must be {count} lower-case hex digits, not {quote(value)}.")
    return value


def read_start(value: object, rules: Rules) -> Position:
    """A position to play on from."""
    position = read_position(value)
    if position.rules != rules:
        raise impossible("The position to play on from has other rules than the game.")
    if position.winners:
        raise impossible("That game is already won, so it cannot be played on.")
    return position


@dataclass(frozen=True)
class Occupant:
    """Who has a seat: a `player` of the room, a `bot`, a bot standing in for a player, or nobody yet."""

    name: str | None = None
    player: str | None = None
    bot: str | None = None

    @property
    def is_open(self) -> bool:
        return self.player is None and self.bot is None

    @property
    def has_stand_in(self) -> bool:
        return self.player is not None and self.bot is not None

    def without_stand_in(self) -> "Occupant":
        return Occupant(self.name, self.player) if self.player else self

    def is_same(self, other: "Occupant") -> bool:
        """A player is the same under a new name, or while a bot stands in."""
        return self.player == other.player if self.player else self == other

    def to_json(self) -> OccupantJson:
        return cast(
            "OccupantJson", {field: value for field, value in vars(self).items() if value is not None}
        )

    @classmethod
    def read(cls, value: object) -> "Occupant":
        fields = read_object(value, "a seat", "bad_record", (), ("name", "player", "bot"))
        if not all(isinstance(text, str) for text in fields.values()):
            raise damaged(f"A seat is described by texts, not {quote(value)}.")
        return cls(**fields)


def seated(seats: Mapping[Seat, Occupant], colours: Mapping[Seat, str]) -> dict[Seat, SeatedJson]:
    return {seat: {**occupant.to_json(), "colour": colours[seat]} for seat, occupant in seats.items()}


@dataclass(frozen=True)
class Header:
    """`first` is None where the opening roll decides, and `commitment` where people roll real dice.

    `start` is set for a game that is played on from a position.
    """

    rules: Rules
    seats: Mapping[Seat, Occupant]
    colours: Mapping[Seat, str]
    first: Seat | None
    commitment: str | None
    at: str
    start: Position | None = None

    @property
    def game(self) -> AnyGame:
        return game_for(self.rules)

    def first_position(self, first: Seat) -> Position:
        return self.start or self.game.start(self.rules, first)

    def to_line(self) -> HeaderLine:
        line: HeaderLine = {
            "format": FORMAT,
            "format_version": FORMAT_VERSION,
            "game": self.rules.game,
            "rules": self.rules.to_json(),
            "seats": {seat: occupant.to_json() for seat, occupant in self.seats.items()},
            "colours": dict(self.colours),
            "first": self.first,
            "dice": "committed" if self.commitment else "typed",
            "commitment": self.commitment,
            "at": self.at,
        }
        if self.start:
            line["start"] = self.start.to_json()
        line["hash"] = running_hash("", line)
        return line

    @classmethod
    def read(cls, data: Unchecked) -> "Header":
        if data.get("format") != FORMAT:
            raise damaged("This is not an Aggie game record.")
        if is_whole(data.get("format_version")) and data["format_version"] > FORMAT_VERSION:
            raise InvalidInputError(
                "newer_record", "A newer Aggie wrote this record. Upgrade Aggie to read it."
            )
        read_object(data, "the header", "bad_record", _REQUIRED, HeaderLine.__optional_keys__)
        rules = read_rules(data["game"], data["rules"])
        seats = read_object(data["seats"], "the seats", "bad_record", rules.seats)
        colours = read_object(data["colours"], "the colours", "bad_record", rules.seats)
        start = read_start(data["start"], rules) if "start" in data else None
        if start and start.turn != data["first"]:
            raise damaged(f"Seat {start.turn} is to roll at the start, not {quote(data['first'])}.")
        return cls(
            rules,
            {seat: Occupant.read(seats[seat]) for seat in rules.seats},
            {seat: str(colour) for seat, colour in colours.items()},
            None if data["first"] is None else read_seat(rules, data["first"]),
            None if data["dice"] == "typed" else read_hex(data["commitment"], "commitment"),
            data["at"],
            start,
        )
