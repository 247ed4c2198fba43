"""Dice that are sealed before they are rolled, and that anyone can check afterwards (docs/records.md)."""

import hashlib
import hmac
import itertools
import re
import secrets
from collections.abc import Iterator, Mapping

from aggie.core.dice import Roll
from aggie.core.rules import Seat

_UNBIASED_BYTES = 252  # The largest multiple of six that fits in a byte.


def new_secret() -> str:
    return secrets.token_hex(32)


def is_secret(value: object) -> bool:
    return isinstance(value, str) and re.fullmatch("[0-9a-f]{64}", value) is not None


def commitment_to(secret: str) -> str:
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


def rolls(secret: str, entropy: Mapping[Seat, str], drawn: int, dice: int) -> Iterator[Roll]:
    """The rolls that follow the first `drawn` of a game."""
    mixed = ",".join(f"{seat}={value}" for seat, value in sorted(entropy.items()))
    for number in itertools.count(drawn + 1):
        yield tuple(itertools.islice(_faces(bytes.fromhex(secret), f"{mixed}/{number}"), dice))


def _faces(key: bytes, label: str) -> Iterator[int]:
    for block in itertools.count():
        for byte in hmac.digest(key, f"{label}/{block}".encode(), "sha256"):
            if byte < _UNBIASED_BYTES:
                yield byte % 6 + 1
