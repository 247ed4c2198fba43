"""A record as a text file: one JSON object a line."""

import json
from collections.abc import Iterable, Mapping

MAX_RECORD_BYTES = 32 * 2**20


def to_text(lines: Iterable[Mapping[str, object]]) -> str:
    return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)


def numbered_lines(text: str) -> list[tuple[int, str]]:
    # str.splitlines would also break at characters that a name may hold.
    return [(number, line.strip()) for number, line in enumerate(text.split("\n"), start=1) if line.strip()]
