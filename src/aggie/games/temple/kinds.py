"""What a marble can do in Temple Challenge, and have done to it."""

from aggie.core.plays import Kind


class StepKind(Kind):
    ENTER = "enter"
    ROUND = "round"
    CLIMB = "climb"
    OFF = "off"
    SEND_BACK = "send_back"

    @property
    def is_plain(self) -> bool:
        return self is StepKind.ROUND

    @property
    def is_its_marbles_last(self) -> bool:
        return self not in (StepKind.ENTER, StepKind.ROUND)


class KnockKind(Kind):
    FALL = "fall"
