"""The coach's slow work, handed to a runner. A review goes in portions, to show progress and let others in."""

from collections.abc import AsyncIterator
from typing import final

from aggie.analysis.replay import Replay, replay
from aggie.analysis.shapes import Advice, Review
from aggie.core.dice import Roll
from aggie.core.errors import InvalidInputError
from aggie.core.position import Position
from aggie.core.typed import TypedDict
from aggie.records.history import History, read_history
from aggie.tables.host import Runner, Work

MOST_ROLLS_REVIEWED = 10_000


class TooLongError(InvalidInputError):
    """The game has too many rolls to review."""


@final
class Progress(TypedDict):
    """From 0 to 1."""

    progress: float


@final
class ReviewResult(TypedDict):
    result: Review


class Coach:
    """The analysis is imported only when it is wanted, because NumPy would slow a host's start."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner

    async def advise(self, position: Position, roll: Roll) -> Advice:
        from aggie.analysis.advice import advise

        return await self._runner.run(Work.ADVICE, advise, position, roll)

    async def replay(self, record: str) -> Replay:
        return await self._runner.run(Work.REPORT, replay, record)

    async def review(self, record: str) -> AsyncIterator[Progress | ReviewResult]:
        """A record that cannot be reviewed is refused here, before there is any progress to report."""
        history = await self._runner.run(Work.REPORT, read_history, record)
        if len(history.turns) > MOST_ROLLS_REVIEWED:
            limit = f"The server reviews games of up to {MOST_ROLLS_REVIEWED:,} rolls."
            raise TooLongError("too_large", f"{limit} `aggie review` takes longer ones.").worded(
                "error.too_long_to_review"
            )
        return self._reviewing(history)

    async def _reviewing(self, history: History) -> AsyncIterator[Progress | ReviewResult]:
        from aggie.analysis.judging import Judgement, in_portions, judge
        from aggie.analysis.review import review

        judgements: list[Judgement] = []
        for portion in in_portions(history.turns):
            yield Progress(progress=len(judgements) / len(history.turns))
            judgements += await self._runner.run(Work.REPORT, judge, portion)
        yield ReviewResult(result=await self._runner.run(Work.REPORT, review, history, judgements))
