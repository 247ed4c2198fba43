"""What a marble can do in Marbles, and have done to it."""

from aggie.core.plays import Kind


class StepKind(Kind):
    START = "start"
    WALK = "walk"
    HOP = "hop"
    CENTRE = "centre"
    LEAVE_CENTRE = "leave_centre"
    HOME = "home"
    PENALTY = "penalty"
    THIRD_DOUBLE = "third_double"

    @property
    def is_plain(self) -> bool:
        return self is StepKind.WALK

    @property
    def is_imposed(self) -> bool:
        return self in (StepKind.PENALTY, StepKind.THIRD_DOUBLE)


class KnockKind(Kind):
    BUMP = "bump"
