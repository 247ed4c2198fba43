"""How many wrong codes may be tried. A try could hit any live code, so it costs one chance for each."""

import math
from collections.abc import Sequence

from aggie.platform.code_book import WRONG_CODES_KEPT_SECONDS, WrongCode
from aggie.platform.errors import WaitError

CHANCES_A_DAY = 98
CHANCES_FOR_AN_ADDRESS = CHANCES_A_DAY // 4
# With more, an address could not afford one try.
MOST_LIVE_CODES = CHANCES_FOR_AN_ADDRESS


def admit(attempt: WrongCode, earlier: Sequence[WrongCode]) -> None:
    """A right code is refused too, or the refusal would tell a guesser that theirs was wrong."""
    own = [one for one in earlier if one.guesser == attempt.guesser]
    wait = max(_wait(attempt, earlier, CHANCES_A_DAY), _wait(attempt, own, CHANCES_FOR_AN_ADDRESS))
    if wait:
        message = "Too many wrong codes have been tried. The invitation's link still works."
        raise WaitError("too_many_guesses", message, wait)


def _wait(attempt: WrongCode, earlier: Sequence[WrongCode], allowed: int) -> int:
    """Seconds until enough of the earlier ones have been forgotten."""
    chances = 0
    for one in (attempt, *reversed(earlier)):
        chances += one.chances
        if chances > allowed:
            return math.ceil(one.at + WRONG_CODES_KEPT_SECONDS - attempt.at)
    return 0
