"""What short codes need from storage. A browser has no other devices to invite, and does without."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

WRONG_CODES_KEPT_SECONDS = 86_400


class StoredCode(NamedTuple):
    letters: str
    room_id: str
    invitation_hash: str
    expires: float


class WrongCode(NamedTuple):
    """`chances` is how many codes it could have hit."""

    at: float
    guesser: str
    chances: int


Admit = Callable[[WrongCode, Sequence[WrongCode]], None]
"""Given what a try would be if it were wrong, and the wrong ones so far, the oldest first. It raises to refuse."""


class CodeBook(Protocol):
    """Its changes happen one at a time, among all the servers of a database. It fails as a `Store` does."""

    async def code_of(self, room_id: str, now: float) -> StoredCode | None: ...

    async def keep(self, code: StoredCode, revision: int, now: float, most: int | None) -> StoredCode | None:
        """A live code for the same invitation keeps its letters. None if `most` other rooms have a code.

        It is a conflict if the letters are taken, or the room has passed the `revision`.
        """

    async def look_up(self, letters: str, guesser: str, now: float, admit: Admit | None) -> StoredCode | None:
        """Without `admit`, a wrong code is not noted."""
