"""Folders of Python, compiled and packed."""

import gzip
from collections.abc import Collection, Iterable
from fnmatch import fnmatchcase
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from aggie.site_builder import tools

_COMPILER = Path(__file__).with_name("compile.mjs")
# Without it they import everything at once, including what Pyodide lacks.
_READ_THEIR_OWN_SOURCE = ("anyio/__init__.py", "anyio/abc/__init__.py")


def is_among(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def unzip(archive: Path, folder: Path, leaving_out: Collection[str]) -> None:
    with ZipFile(archive) as files:
        files.extractall(folder, [name for name in files.namelist() if not is_among(name, leaving_out)])


def compile_and_pack(sources: Path, pyodide: Path, out: Path) -> None:
    """Each folder in `sources` becomes a pack in `out`, with bytecode in place of its Python."""
    tools.run("compile Python for the browser", [*tools.node(), _COMPILER, pyodide, sources], sources)
    for folder in sources.iterdir():
        (out / f"{folder.name}.pack").write_bytes(_packed(folder))


def _packed(folder: Path) -> bytes:
    """A plain zip file inside gzip, which the browser undoes far faster than Python would."""
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for file in sorted(folder.rglob("*")):
            name = file.relative_to(folder).as_posix()
            if file.is_file() and _is_wanted(name):
                archive.writestr(ZipInfo(name), file.read_bytes())
    return gzip.compress(content.getvalue(), mtime=0)


def _is_wanted(name: str) -> bool:
    needs_source = name.removesuffix("c") in _READ_THEIR_OWN_SOURCE
    return not name.endswith(".pyc" if needs_source else ".py")
