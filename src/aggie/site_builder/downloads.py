"""Pyodide and the libraries, fetched by the ordinary clients and held to their pinned hashes."""

import hashlib
import tarfile
from pathlib import Path

from aggie.core.errors import InvalidInputError
from aggie.site_builder import tools

PYODIDE_VERSION = "314.0.8"
PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
FOR_PYODIDE = ("--only-binary=:all:", "--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14")
LIBRARIES = Path(__file__).with_name("libraries.txt")

_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)


def fetch_pyodide(folder: Path) -> None:
    folder.mkdir()
    tools.run(
        "fetch Pyodide", [*tools.npm(), "pack", "--ignore-scripts", f"pyodide@{PYODIDE_VERSION}"], folder
    )
    package = folder / f"pyodide-{PYODIDE_VERSION}.tgz"
    if hashlib.sha256(package.read_bytes()).hexdigest() != PYODIDE_SHA256:
        raise InvalidInputError(
            "wrong_hash", f"npm gave a {package.name} that does not match its pinned hash."
        )
    with tarfile.open(package) as archive:
        for member in archive:
            name = member.name.removeprefix("package/")
            if name in _PYODIDE_FILES and (file := archive.extractfile(member)):
                (folder / name).write_bytes(file.read())
    package.unlink()


def fetch_wheels(folder: Path) -> list[Path]:
    folder.mkdir()
    options = ["--quiet", "--no-deps", "--require-hashes", *FOR_PYODIDE, "--requirement"]
    tools.run("fetch Python's libraries", [*tools.pip(), "download", *options, LIBRARIES], folder)
    return sorted(folder.glob("*.whl"))
