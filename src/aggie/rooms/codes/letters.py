"""What a code is made of: no vowels, so that it spells no word, and no two letters that sound alike."""

import secrets

LENGTH = 6
ALPHABET = "FHKLMQRTWX"
# Whoever listens does not know the alphabet, so a letter that they may hear instead counts as the one that was said.
_MISHEARD = str.maketrans("BCDEGPVZSNJ", "TTTTTTTTFMK")
_RUDE = ("FML", "KKK", "WTF", "XXX")

FEWEST_CODES: int = len(ALPHABET) ** LENGTH - sum(
    (LENGTH - len(run) + 1) * len(ALPHABET) ** (LENGTH - len(run)) for run in _RUDE
)


def new_letters() -> str:
    while True:
        letters = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
        if not any(run in letters for run in _RUDE):
            return letters


def read_letters(typed: str) -> str | None:
    """None if no code looks like that."""
    letters = "".join(filter(str.isalnum, typed)).upper().translate(_MISHEARD)
    return letters if len(letters) == LENGTH and set(letters) <= set(ALPHABET) else None
