"""The programs that a site is built with."""

import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from aggie.core.errors import InvalidInputError
from aggie.core.extras import is_installed
from aggie.platform.bundle import outside_environment

_LINES_OF_A_COMPLAINT = 8
_LONGEST_LINE = 300
_GET_NODE = "Install Node.js 20 or newer from https://nodejs.org, which brings npm too."
_GET_PIP = "Install pip, or run `python3 run.py site` in a clone of Aggie."


def node() -> list[str]:
    return _found(["node"], "to compile Python for the browser", _GET_NODE)


def npm() -> list[str]:
    return _found(["npm"], "to fetch Pyodide", _GET_NODE)


def pip() -> list[str]:
    """pipx and uv install Aggie without one."""
    if is_installed("pip"):
        return [sys.executable, "-m", "pip"]
    return _found(["pip", "pip3"], "to fetch Python's libraries", _GET_PIP)


def run(deed: str, command: Sequence[str | Path], folder: Path) -> None:
    outcome = subprocess.run(
        command,
        cwd=folder,
        env=outside_environment(),
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if outcome.returncode:
        said = (outcome.stderr or outcome.stdout).strip().splitlines()[-_LINES_OF_A_COMPLAINT:]
        raise InvalidInputError(
            "tool_failed",
            "\n  ".join([f"Cannot {deed}. The tool said:", *(line[:_LONGEST_LINE] for line in said)]),
        )


def _found(names: Sequence[str], purpose: str, advice: str) -> list[str]:
    for name in names:
        if path := shutil.which(name):
            return [path]
    raise InvalidInputError(
        "missing_tool", f"`aggie site` needs {names[0]} {purpose}, and cannot find it. {advice}"
    )
