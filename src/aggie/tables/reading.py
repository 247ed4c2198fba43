"""Read a table's log a page at a time, however long it is."""

from collections.abc import AsyncIterator, Callable, Sequence
from typing import TypeVar

from aggie.core.errors import AggieError
from aggie.platform.errors import damage, in_room
from aggie.platform.queues import Purpose
from aggie.platform.runner import Work
from aggie.platform.stored import Event, StoredTable
from aggie.platform.supplies import Platform
from aggie.records.hashing import running_hash

T = TypeVar("T")

PAGE = 250


async def digested_pages(
    platform: Platform,
    table: StoredTable,
    after: tuple[int, str],
    purpose: Purpose,
    digest: Callable[[Sequence[Event]], T],
) -> AsyncIterator[T]:
    """What `digest` makes of each page of the events that follow a version, which has the given hash."""
    version, previous = after
    while True:
        async with platform.queues.page(purpose, (version - after[0]) // PAGE):
            with in_room(table.room_id):
                page = await platform.store.events(table.id, version, PAGE)
                if not page:
                    return
                digested = await platform.runner.run(Work.LOG, _checked, page, version, previous, digest)
        yield digested
        if len(page) < PAGE:
            return
        version += len(page)
        previous = page[-1].entry["hash"]


def _checked(page: Sequence[Event], version: int, previous: str, digest: Callable[[Sequence[Event]], T]) -> T:
    for number, event in enumerate(page, start=version + 1):
        if not is_as_written(event, previous):
            raise damage(f"entry {number} of a game is missing or has been changed")
        previous = event.entry["hash"]
    try:
        return digest(page)
    except AggieError as error:
        raise damage(error.message) from None


def is_as_written(event: Event, previous_hash: str) -> bool:
    are_objects = isinstance(event.entry, dict) and isinstance(event.detail, dict)
    return are_objects and event.entry.get("hash") == running_hash(previous_hash, event.entry)
