"""Texts under ordered keys, changed all or nothing. In a browser, IndexedDB holds them."""

import json
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field
from typing import Protocol

from aggie.platform.errors import ConflictError, UnavailableError, unavailable

_LAST_CHARACTER = "\uffff"


@dataclass
class Change:
    """It is made only if each key in `expected` has that value, where None means that there is no such key.

    `deleted` has beginnings of keys, and comes before `put`.
    """

    room_id: str
    expected: dict[str, str | None] = field(default_factory=dict)
    deleted: list[str] = field(default_factory=list)
    put: dict[str, str] = field(default_factory=dict)


class KeyValues(Protocol):
    async def read(self, first: str, last: str, most: int | None) -> list[str]:
        """The values from one key to another, both included."""

    async def commit(self, change: Change) -> None:
        """Raises `ConflictError` if something is not as expected, and `UnavailableError` if it cannot be kept."""

    def watch(self, on_change: Callable[[Collection[str]], None]) -> None:
        """Report the rooms that other tabs change."""


def end_of(beginning: str) -> str:
    """It sorts after every key that begins so."""
    return beginning + _LAST_CHARACTER


def _conflict() -> ConflictError:
    return ConflictError("conflict", "Something else changed this first. Try again.")


class InMemory:
    """For a browser that refuses to store anything."""

    def __init__(self) -> None:
        self.values: dict[str, str] = {}

    async def read(self, first: str, last: str, most: int | None) -> list[str]:
        if first == last:
            return [self.values[first]] if first in self.values else []
        return [self.values[key] for key in sorted(key for key in self.values if first <= key <= last)[:most]]

    async def commit(self, change: Change) -> None:
        if any(self.values.get(key) != value for key, value in change.expected.items()):
            raise _conflict()
        if doomed := tuple(change.deleted):
            self.values = {key: value for key, value in self.values.items() if not key.startswith(doomed)}
        self.values.update(change.put)

    def watch(self, on_change: Callable[[Collection[str]], None]) -> None:
        """No other tab can see it."""


class Database(Protocol):
    """web/workers/database.js, which speaks JSON."""

    def read(self, first: str, last: str, most: int | None) -> Awaitable[str]: ...

    def commit(self, change: str) -> Awaitable[str]: ...

    def watch(self, on_change: Callable[[str], None]) -> None: ...


class InIndexedDb:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, first: str, last: str, most: int | None) -> list[str]:
        values: list[str] | None = json.loads(await self._database.read(first, last, most))
        if values is None:
            raise unavailable()
        return values

    async def commit(self, change: Change) -> None:
        outcome = await self._database.commit(json.dumps(vars(change)))
        if outcome == "conflict":
            raise _conflict()
        if outcome == "full":
            raise UnavailableError("storage_full", "This device has no room left for the game.")
        if outcome != "kept":
            raise unavailable()

    def watch(self, on_change: Callable[[Collection[str]], None]) -> None:
        from pyodide.ffi import create_proxy

        self._database.watch(create_proxy(lambda room_id: on_change([room_id])))
