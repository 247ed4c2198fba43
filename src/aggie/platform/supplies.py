"""What a computer or a browser hands to Aggie."""

from dataclasses import dataclass
from functools import cached_property

from aggie.platform.clock import Clock
from aggie.platform.code_book import CodeBook
from aggie.platform.queues import Queues
from aggie.platform.runner import Runner
from aggie.platform.store import Store


@dataclass(frozen=True)
class Platform:
    store: Store
    clock: Clock
    runner: Runner
    codes: CodeBook | None = None

    @cached_property
    def queues(self) -> Queues:
        return Queues(self.clock)
