"""What a step comes to, and what a marble is called, as a player would put them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum

from aggie.core.errors import Blanks
from aggie.core.rules import Hole

_ORDINALS = ("first", "second", "third", "fourth")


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


def ranked(holes: Sequence[Hole], place: str) -> Iterator[MarbleName]:
    """For marbles in one place, the leader first."""
    return _named(holes, ["leading", *_ORDINALS[1 : len(holes) - 1], "last"], place, {})


def counted(holes: Sequence[Hole], place: str, **values: int) -> Iterator[MarbleName]:
    """For marbles in one place, of which none need be ahead."""
    return _named(holes, _ORDINALS, place, values)


def _named(
    holes: Sequence[Hole], orders: Sequence[str], place: str, values: Mapping[str, int]
) -> Iterator[MarbleName]:
    for hole, order in zip(holes, orders if len(holes) > 1 else ["only"], strict=False):
        yield MarbleName(hole, order, place, {**values})
