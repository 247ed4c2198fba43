"""Node, and the packages that `npm ci` installs."""

import shutil
import subprocess
from pathlib import Path

from tests.extras import cannot_run

ROOT = Path(__file__).parents[2]


def installed(package):
    folder = ROOT / "node_modules" / package
    return folder if folder.is_dir() else cannot_run("THE PAGE WAS NOT TESTED: run `npm ci`")


def program():
    return shutil.which("node") or cannot_run("THE PAGE WAS NOT TESTED: put node on PATH")


def node(*arguments):
    return subprocess.run([program(), *arguments], capture_output=True, encoding="utf-8", check=False)
