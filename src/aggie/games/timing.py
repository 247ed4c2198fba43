"""How long a screen takes to show each thing. The page is sent these, and a bot waits for as long."""

from aggie.core.typed import TypedDict


class Timing(TypedDict):
    """In paces: a pace is about one turn of a bot's, and is a table's setting."""

    dice: float
    passing: float
    hop: float
    shortest_play: float
    longest_play: float
    hit: float
    fall: float


TIMING = Timing(dice=0.24, passing=0.17, hop=0.12, shortest_play=0.28, longest_play=0.49, hit=0.55, fall=0.38)
