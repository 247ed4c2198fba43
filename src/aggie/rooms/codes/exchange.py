"""A code for a room's invitation, and the invitation for a code."""

from collections.abc import Callable
from contextlib import suppress

from aggie.core.typed import TypedDict
from aggie.platform.code_book import CodeBook, StoredCode
from aggie.platform.errors import ConflictError, LimitError, NotFoundError
from aggie.platform.keys import hashed, key_from
from aggie.rooms.access.caller import Caller
from aggie.rooms.access.permissions import Permission, require
from aggie.rooms.codes import guessing
from aggie.rooms.codes.letters import new_letters, read_letters
from aggie.rooms.registry import RoomRegistry

_LIFE_SECONDS = 8 * 3600
_RENEWED_WITHIN_SECONDS = 4 * 3600


class ShortCode(TypedDict):
    """`expires` is in seconds since 1970."""

    code: str
    expires: int


class WayIn(TypedDict):
    room: str
    invitation: str


class CodeExchange:
    def __init__(self, rooms: RoomRegistry, *, is_limited: bool) -> None:
        if rooms.platform.codes is None:
            raise _no_code()
        self._book: CodeBook = rooms.platform.codes
        self._rooms = rooms
        self._clock = rooms.platform.clock
        self._most = guessing.MOST_LIVE_CODES if is_limited else None
        self._admit = guessing.admit if is_limited else None

    async def code_for(
        self, room_id: str, caller: Caller, invitation: str | None, pay_for_a_new_one: Callable[[], None]
    ) -> ShortCode:
        while True:
            live = await self._rooms.room(room_id)
            require(Permission.SEE_THE_CODE, live.asking(caller, invitation=invitation))
            room = live.room
            now = self._clock.time()
            wanted = StoredCode(new_letters(), room_id, hashed(room.invitation), int(now) + _LIFE_SECONDS)
            code = await self._book.code_of(room_id, now)
            if code is None or code.invitation_hash != wanted.invitation_hash:
                pay_for_a_new_one()
            elif code.expires > now + _RENEWED_WITHIN_SECONDS:
                return _shown(code)
            with suppress(ConflictError):
                if kept := await self._book.keep(wanted, room.revision, now, self._most):
                    return _shown(kept)
                raise LimitError("too_many_codes", "Too many rooms have a code just now. Use the link.")

    async def way_in(self, typed: str, caller: Caller, address: str) -> WayIn:
        """A code that has ended gets the same answer as one that never was."""
        letters = read_letters(typed)
        guesser = key_from(await self._rooms.platform.store.secret(), "guesser", address)
        code = (
            await self._book.look_up(letters, guesser, self._clock.time(), self._admit) if letters else None
        )
        if code is None:
            raise _no_code()
        try:
            live = await self._rooms.room(code.room_id)
        except NotFoundError:
            raise _no_code() from None
        if code.invitation_hash != hashed(live.room.invitation):
            raise _no_code()
        require(Permission.USE_THE_CODE, live.asking(caller))
        return {"room": live.room.id, "invitation": live.room.invitation}


def _shown(code: StoredCode) -> ShortCode:
    return {"code": code.letters, "expires": int(code.expires)}


def _no_code() -> NotFoundError:
    return NotFoundError("no_code", "No room has that code just now. Check it, or ask for the link.")
