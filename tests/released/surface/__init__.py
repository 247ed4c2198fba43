"""What a program can rely on, seen from outside and written as a tree of names.

The JSON files here were taken from the first release, and are never made again.
"""

import json
from pathlib import Path

FOLDER = Path(__file__).parent

# Under these two keys is a list. The first may only shrink, and the second may only grow at its end.
REQUIRED = "(required)"
IN_ORDER = "(in order)"


def released(part):
    return json.loads((FOLDER / f"{part}.json").read_text("utf-8"))


def broken_promises(old, new, path=""):
    """A line for each thing that has gone, has changed, or is newly required."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return [] if old == new else [f"{path}: was {old!r}, is {new!r}"]
    broken = []
    for name, before in old.items():
        here = f"{path} > {name}" if path else name
        if name not in new:
            broken.append(f"{here}: gone")
        elif name == REQUIRED:
            broken += [f"{path}: now requires {added}" for added in new[name] if added not in before]
        elif name == IN_ORDER:
            broken += broken_promises(before, new[name][: len(before)], here)
        else:
            broken += broken_promises(before, new[name], here)
    return broken
