"""Node, and the packages that `npm ci` installs."""

import shutil
import subprocess
from pathlib import Path

from tests.extras import cannot_run

ROOT = Path(__file__).parents[2]


def installed(package):
    folder = ROOT / "node_modules" / package
    return folder if folder.is_dir() else cannot_run("THE PAGE WAS NOT TESTED: run `npm ci`")


def node(*arguments, given=None):
    program = shutil.which("node") or cannot_run("THE PAGE WAS NOT TESTED: put node on PATH")
    return subprocess.run(
        [program, *arguments], input=given, capture_output=True, encoding="utf-8", check=False
    )


def printed_by(script, *arguments, given=None):
    """The script is one of this folder's."""
    result = node(Path(__file__).with_name(script), *arguments, given=given)
    assert result.returncode == 0, result.stderr
    return result.stdout
