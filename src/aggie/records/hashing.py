"""The running hash, by which each line of a record vouches for all those before it."""

import hashlib
import json
from collections.abc import Mapping


def running_hash(previous: str, line: Mapping[str, object]) -> str:
    fields = {name: value for name, value in line.items() if name != "hash"}
    canonical = json.dumps(fields, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return hashlib.sha256((previous + canonical).encode()).hexdigest()


def sealed(previous: str, line: Mapping[str, object]) -> dict[str, object]:
    return {**line, "hash": running_hash(previous, line)}
