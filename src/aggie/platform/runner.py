"""Where slow work is done: in threads and processes on a computer, and on one thread in a browser."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Protocol, TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")


class Work(Enum):
    """The kinds of slow work, the most urgent first. A runner may keep them from waiting for each other."""

    LOG = auto()
    """Reading a table's log."""
    QUERY = auto()
    """A question about the rules."""
    BOT = auto()
    ADVICE = auto()
    """A hint or a ruling."""
    BIG_ROLL = auto()
    """Advice on a roll that has very many plays, or the list of them."""
    REPORT = auto()
    """A replay, a review, an estimate or a printout."""


class Runner(Protocol):
    async def run(self, work: Work, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """From `ADVICE` on, work may go to another process, so such a job must be one that can be pickled."""


class InlineRunner:
    """For a command, where nothing else is waiting."""

    async def run(self, work: Work, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return job(*arguments)
