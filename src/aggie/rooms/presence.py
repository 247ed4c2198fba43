"""The screens that are looking at a room, on this server and on others."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from aggie.platform.errors import ConflictError, UnavailableError
from aggie.platform.signal import Signal
from aggie.platform.store import Store
from aggie.platform.stored import Screens

_HIDDEN = "hidden:"


class OpenScreen:
    """One whose page is hidden, as in a tab behind others, is still present. But nobody is looking at it."""

    def __init__(self, key_hash: str | None) -> None:
        self.mark = key_hash
        self.on_change: Callable[[], None] = lambda: None
        self._key_hash = key_hash

    def set_hidden(self, is_hidden: bool) -> None:
        mark = _HIDDEN + self._key_hash if is_hidden and self._key_hash else self._key_hash
        if mark != self.mark:
            self.mark = mark
            self.on_change()


class Presence:
    def __init__(self, store: Store, room_id: str, changed: Signal) -> None:
        self._store = store
        self._room_id = room_id
        self._changed = changed
        self._open: set[OpenScreen] = set()
        self._here = Screens()
        self._elsewhere = Screens()
        self._saved: Screens | None = Screens()
        self._stamp = 0
        self._saving: asyncio.Task[None] | None = None

    @property
    def screens(self) -> Screens:
        marks = (self._here + self._elsewhere).elements()
        return Screens(mark and mark.removeprefix(_HIDDEN) for mark in marks)

    @property
    def looking(self) -> set[str]:
        return {mark for mark in self._here + self._elsewhere if mark and not mark.startswith(_HIDDEN)}

    @property
    def is_active(self) -> bool:
        return bool(self._here) or self._saved != self._here

    @contextmanager
    def showing(self, screen: OpenScreen) -> Iterator[None]:
        self._open.add(screen)
        screen.on_change = self._count
        self._count()
        try:
            yield
        finally:
            self._open.remove(screen)
            self._count()

    async def keep_up(self, stamp: int) -> None:
        self._save_soon()
        if stamp != self._stamp:
            self._elsewhere = await self._store.screens_elsewhere(self._room_id)
            self._stamp = stamp
            self._changed.notify()

    def _count(self) -> None:
        self._here = Screens(screen.mark for screen in self._open)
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
