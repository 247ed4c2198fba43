"""The three things that a computer or a browser hands to Aggie."""

from dataclasses import dataclass
from functools import cached_property

from aggie.platform.clock import Clock
from aggie.platform.queues import Queues
from aggie.platform.runner import Runner
from aggie.platform.store import Store


@dataclass(frozen=True)
class Platform:
    store: Store
    clock: Clock
    runner: Runner

    @cached_property
    def queues(self) -> Queues:
        return Queues(self.clock)
