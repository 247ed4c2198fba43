"""All of a site that is not Aggie's own. It takes a minute to make, so it is kept in the user's cache folder."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from aggie.site_builder import downloads, licences, packing

_HERE = Path(__file__).parent
_RECIPE = ("runtime.py", "downloads.py", "libraries.txt", "licences.py", "packing.py", "compile.mjs")

_UNUSED_IN_THE_STANDARD_LIBRARY = (
    *("_pyrepl/*", "multiprocessing/*", "unittest/*", "wsgiref/*", "xml/*", "xmlrpc/*"),
    *("argparse.py", "bdb.py", "doctest.py", "ftplib.py", "imaplib.py", "mailbox.py", "optparse.py"),
    *("pdb.py", "pickletools.py", "poplib.py", "pydoc.py", "smtplib.py", "tarfile.py"),
    *("_pydatetime.py", "_pyio.py"),
)
_UNUSED_IN_LIBRARIES = (
    *("*.dist-info/licenses/*", "*.dist-info/sboms/*", "*.dist-info/RECORD"),
    *("*.pyi", "*/.agents/*", "*/tests/*"),
    *("pydantic/v1/*", "pydantic/mypy.py", "idna/uts46data.py", "anyio/_backends/_trio.py"),
    *("numpy/f2py/*", "numpy/fft/*", "numpy/ma/*", "numpy/polynomial/*", "numpy/random/*", "numpy/testing/*"),
    *("numpy/_core/include/*", "numpy/_core/lib/*", "numpy/_core/_*_tests.*", "numpy/linalg/lapack_lite.*"),
)
# Python imports straight from a zip file, but compiled code must be a file of its own.
_UNPACKED = {"pydantic_core": "compiled", "charset_normalizer": "compiled", "numpy": "numpy"}


def runtime(say: Callable[[str], None]) -> Path:
    """A folder with `pyodide`, as npm has it, `licences.txt`, and the packs."""
    recipe = hashlib.sha256(b"".join((_HERE / name).read_bytes() for name in _RECIPE)).hexdigest()
    folder = user_cache_path("aggie", appauthor=False) / f"runtime-{recipe[:16]}"
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as scratch:
            draft = _make(Path(scratch), say)
            if not folder.exists():  # Another build may have been quicker.
                draft.rename(folder)
    return folder


def _make(scratch: Path, say: Callable[[str], None]) -> Path:
    draft = scratch / "runtime"
    sources = scratch / "sources"
    pyodide = draft / "pyodide"
    draft.mkdir()
    say("Fetching Pyodide and the libraries…")
    downloads.fetch_pyodide(pyodide)
    wheels = downloads.fetch_wheels(scratch / "wheels")
    say("Compiling them. This takes a minute, once…")
    packing.unzip(
        pyodide / "python_stdlib.zip", sources / "standard-library", _UNUSED_IN_THE_STANDARD_LIBRARY
    )
    for wheel in wheels:
        pack = _UNPACKED.get(wheel.name.partition("-")[0], "libraries")
        packing.unzip(wheel, sources / pack, _UNUSED_IN_LIBRARIES)
    packing.compile_and_pack(sources, pyodide, draft)
    (draft / "licences.txt").write_text(licences.of_the_runtime(wheels), encoding="utf-8")
    return draft
