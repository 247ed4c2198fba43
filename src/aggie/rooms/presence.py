"""The screens that are looking at a room, on this server and on others."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from aggie.rooms.store import Screens, Store
from aggie.tables.errors import ConflictError, UnavailableError
from aggie.tables.signal import Signal


class Presence:
    def __init__(self, store: Store, room_id: str, changed: Signal) -> None:
        self._store = store
        self._room_id = room_id
        self._changed = changed
        self._here = Screens()
        self._elsewhere = Screens()
        self._saved: Screens | None = Screens()
        self._stamp = 0
        self._saving: asyncio.Task[None] | None = None

    @property
    def screens(self) -> Screens:
        return self._here + self._elsewhere

    @property
    def is_active(self) -> bool:
        return bool(self._here) or self._saved != self._here

    @contextmanager
    def screen(self, key_hash: str | None) -> Iterator[None]:
        self._count(self._here + Counter([key_hash]))
        try:
            yield
        finally:
            self._count(self._here - Counter([key_hash]))

    async def keep_up(self, stamp: int) -> None:
        self._save_soon()
        if stamp != self._stamp:
            self._elsewhere = await self._store.screens_elsewhere(self._room_id)
            self._stamp = stamp
            self._changed.notify()

    def _count(self, screens: Screens) -> None:
        self._here = screens
        self._changed.notify()
        self._save_soon()

    def _save_soon(self) -> None:
        if self._store.is_shared and self._here != self._saved and (not self._saving or self._saving.done()):
            self._saving = asyncio.create_task(self._save())

    async def _save(self) -> None:
        """What fails is tried again at the next `keep_up`."""
        with suppress(ConflictError, UnavailableError):
            while (screens := self._here) != self._saved:
                self._saved = None  # A write that fails may still have been made.
                await self._store.save_screens(self._room_id, screens)
                self._saved = screens
