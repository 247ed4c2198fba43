"""Pin the libraries that run in a browser, by hash, at the versions in play.txt."""

import hashlib
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from aggie.site_builder.downloads import FOR_PYODIDE, LIBRARIES

WANTED = ("charset-normalizer", "fastapi")
NUMPY = "numpy==2.6.0rc1"
HEADING = "# Written by requirements/lock. NumPy is a release candidate, as no release has a wheel for Pyodide yet.\n"


def pin(wheel: Path) -> str:
    name, version = wheel.name.split("-")[:2]
    return f"{name.replace('_', '-')}=={version} --hash=sha256:{hashlib.sha256(wheel.read_bytes()).hexdigest()}\n"


with TemporaryDirectory() as folder:
    download = [sys.executable, "-m", "pip", "download", "--quiet", *FOR_PYODIDE, "--dest", folder]
    subprocess.run(
        [*download, "--constraint", str(Path(__file__).with_name("play.txt")), *WANTED], check=True
    )
    subprocess.run([*download, NUMPY], check=True)
    LIBRARIES.write_text(HEADING + "".join(map(pin, sorted(Path(folder).iterdir()))))
