"""What a marble can do in Temple Challenge, and have done to it."""

from aggie.core.plays import Kind


class StepKind(Kind):
    ENTER = "enter"
    ROUND = "round"
    CLIMB = "climb"
    OFF = "off"
    SEND_BACK = "send_back"


class KnockKind(Kind):
    FALL = "fall"
