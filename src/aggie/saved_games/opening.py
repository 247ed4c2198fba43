"""Add a file's rooms to a store, each to the room that it is a copy of, or else beside it."""

from collections import defaultdict
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import suppress
from dataclasses import replace
from typing import Literal, final

from aggie.core.typed import TypedDict
from aggie.platform.errors import ConflictError, DamagedError
from aggie.platform.keys import ID_DIGITS, hashed, new_id, new_key
from aggie.platform.runner import Work
from aggie.platform.store import EVERY_ROOM
from aggie.platform.supplies import Platform
from aggie.rooms.access.keyring import Keyring
from aggie.rooms.documents import load_room
from aggie.saved_games.reading import SavedFile, SavedRoom
from aggie.saved_games.stored import RoomWithGames, stored_room
from aggie.saved_games.updating import Update
from aggie.tables.coaching import Progress

Outcome = Literal["added", "updated", "known", "copied"]

_LINES_AT_A_TIME = 2_000
_SHARE_SPENT_READING = 0.1
_MOST_TRIES = 10


class Opened(TypedDict):
    """Counts of rooms. One that has gone on differently in the store, or is damaged there, is `copied` beside it.

    `damaged` has the first bad line of each game or room that was left out. `incomplete` has the players of
    each room that came without some of its games.
    """

    added: int
    updated: int
    known: int
    copied: int
    damaged: list[int]
    incomplete: list[list[str]]
    cut_short: bool


@final
class OpenedResult(TypedDict):
    result: Opened


async def open_saved_games(
    platform: Platform, content: bytes, key_hash: str
) -> AsyncGenerator[Progress | OpenedResult, None]:
    """The key becomes the host of each room, and all its players. If this is stopped, doing it again completes it."""
    file = SavedFile(content)
    while (share := await platform.runner.run(Work.LOG, file.read_on, _LINES_AT_A_TIME)) < 1:
        yield Progress(progress=share * _SHARE_SPENT_READING)
    opening = _Opening(platform, file, key_hash)
    for done, saved in enumerate(await opening.rooms_in_order()):
        async for share in opening.open_room(saved):
            opened = (done + share) / len(file.rooms)
            yield Progress(progress=_SHARE_SPENT_READING + opened * (1 - _SHARE_SPENT_READING))
    opening.opened["damaged"] = sorted(set(file.damaged))
    opening.opened["incomplete"] = [
        list(saved.room.players.values()) for saved in file.rooms if len(saved.games) < saved.games_saved
    ]
    yield OpenedResult(result=opening.opened)


class _Opening:
    def __init__(self, platform: Platform, file: SavedFile, key_hash: str) -> None:
        self.opened = Opened(
            added=0, updated=0, known=0, copied=0, damaged=[], incomplete=[], cut_short=file.is_cut_short
        )
        self._platform = platform
        self._file = file
        self._key_hash = key_hash
        self._stored_ids: set[str] = set()
        self._by_origin: dict[str, list[str]] = defaultdict(list)
        # Two rooms of the file never become one. This has the file's id for each of the store's that is spoken for.
        self._matched: dict[str, str] = {}

    async def rooms_in_order(self) -> list[SavedRoom]:
        """Those that the store has by id come first, so that none of their copies takes their place."""
        self._stored_ids = set(await self._platform.store.rooms_of(None, EVERY_ROOM))
        for room_id in sorted(self._stored_ids):
            with suppress(DamagedError):
                if room := await load_room(self._platform.store, room_id):
                    self._by_origin[room.origin].append(room_id)
        return sorted(self._file.rooms, key=lambda saved: saved.room.id not in self._stored_ids)

    async def open_room(self, saved: SavedRoom) -> AsyncIterator[float]:
        """People may be playing in it, and the store refuses a write that is behind."""
        for tries_left in reversed(range(_MOST_TRIES)):
            try:
                async for share in self._try_to_open(saved):
                    yield share
                return
            except ConflictError:
                if not tries_left:
                    raise

    async def _try_to_open(self, saved: SavedRoom) -> AsyncIterator[float]:
        update, outcome = await self._update_for(saved)
        async for share in update.carry_out(self._key_hash):
            yield share
        self.opened[outcome or ("updated" if update.has_news else "known")] += 1

    async def _update_for(self, saved: SavedRoom) -> tuple[Update, Outcome | None]:
        own_id = saved.room.id
        relatives = self._by_origin[saved.room.origin]
        is_elsewhere = False
        for room_id in dict.fromkeys([own_id, *relatives, _id_of_an_early_copy(own_id)]):
            if self._matched.get(room_id, own_id) != own_id:
                continue
            try:
                stored = await stored_room(self._platform, room_id)
            except DamagedError:
                is_elsewhere = True
                continue
            if stored:
                update = Update(self._platform, self._file, saved, stored)
                await update.guard_the_dice()
                if update.is_possible:
                    self._matched[room_id] = own_id
                    return update, None
                is_elsewhere = True
        is_taken = own_id in self._stored_ids
        room_id = new_id() if is_taken else own_id
        self._stored_ids.add(room_id)
        self._matched[room_id] = own_id
        relatives.append(room_id)
        copy_of = saved.room.origin if room_id != saved.room.origin else None
        room = replace(saved.room, id=room_id, copy_of=copy_of, invitation=new_key(), access=Keyring())
        update = Update(self._platform, self._file, saved, RoomWithGames(room, {}, {}))
        return update, "copied" if is_elsewhere else "added"


def _id_of_an_early_copy(room_id: str) -> str:
    """One that was made from a file of version 1 does not name its origin."""
    return hashed(room_id)[:ID_DIGITS]
