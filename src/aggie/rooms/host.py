"""The three things that a host hands to Aggie."""

from dataclasses import dataclass

from aggie.rooms.store import Store
from aggie.tables.host import Clock, Runner


@dataclass(frozen=True)
class Host:
    store: Store
    clock: Clock
    runner: Runner
