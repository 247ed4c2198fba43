"""What a step comes to, and what a marble is called, as a player would put them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum

from aggie.core.errors import Blanks
from aggie.core.rules import Hole

_AFTER_THE_LEADER = ("second", "third", "fourth")


class Weight(IntEnum):
    """How much a thing is worth telling."""

    CLERICAL = 0
    DULL = 1
    NOTABLE = 2
    MOMENT = 3


@dataclass(frozen=True)
class Outcome:
    """The catalogue words it twice: `do.<name>` offers it, and `does.<name>` tells it."""

    name: str
    weight: Weight
    values: Blanks = field(default_factory=dict)


@dataclass(frozen=True)
class MarbleName:
    """The catalogue's `marble.<order>` fills a blank of its `marble.at.<place>`."""

    hole: Hole
    order: str
    place: str
    values: Blanks = field(default_factory=dict)


def named_in_order(holes: Sequence[Hole], place: str, **values: int) -> Iterator[MarbleName]:
    """For marbles in one place, the leader first."""
    orders = ["leading", *_AFTER_THE_LEADER[: len(holes) - 2], "last"] if len(holes) > 1 else ["only"]
    for hole, order in zip(holes, orders, strict=False):
        yield MarbleName(hole, order, place, {**values})
