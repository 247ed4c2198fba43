"""How far a game has got, in little memory, and whether one copy of it has all that another has."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from aggie.rooms.room import DeletedGame

_MARK_BYTES = 8
# A table writes these by itself, or repeats in them what its room knows.
_NOBODYS_DOING = ("entropy", "new_dice", "opening", "forgo", "return", "rename")


@dataclass
class Trail:
    """`marks` has the beginning of each line's hash. The last thing that a person did is at the line `settled`."""

    number: int
    marks: bytearray = field(default_factory=bytearray)
    settled: int = 0
    is_over: bool = False

    def __len__(self) -> int:
        return len(self.marks) // _MARK_BYTES

    def add(self, line: Mapping[str, Any]) -> None:
        self.marks += bytes.fromhex(line["hash"][: 2 * _MARK_BYTES])
        self.is_over = line.get("kind") == "end"
        if "by" not in line and line.get("kind") not in _NOBODYS_DOING:
            self.settled = len(self)

    def is_same_game(self, other: "Trail") -> bool:
        return self.number == other.number and self._mark(1) == other._mark(1)

    def goes_on_from(self, other: "Trail") -> bool:
        return self.marks.startswith(other.marks)

    def includes(self, other: "Trail") -> bool:
        """It has all that people did in the other. What bots and the timer have done since may differ."""
        return self.marks.startswith(other.marks[: other.settled * _MARK_BYTES])

    def is_among(self, deleted: Sequence[DeletedGame]) -> bool:
        """A game in which people have done anything more, or anything else, is not the one that was deleted."""
        if not deleted:
            return False
        own = DeletedGame.with_hashes(self.number, map(self._mark, range(1, self.settled + 1)))
        return any(one.number == own.number and one.marks.startswith(own.marks) for one in deleted)

    def _mark(self, line: int) -> str:
        return self.marks[(line - 1) * _MARK_BYTES : line * _MARK_BYTES].hex()
