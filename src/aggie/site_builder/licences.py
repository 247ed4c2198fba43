"""The licences of everything that a site hands out."""

from collections.abc import Iterable
from importlib.metadata import files
from pathlib import Path
from zipfile import ZipFile

from aggie.server.page import WEB
from aggie.site_builder.downloads import PYODIDE_VERSION

# Its npm package has no licence files to copy.
_PYODIDE = f"""\
Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide/tree/{PYODIDE_VERSION}
This site has it unchanged, but for its standard library, which is compiled and lacks some modules.

It contains Python 3.14, Copyright (c) 2001 Python Software Foundation; All Rights Reserved. The Python Software
Foundation License is given in full below, under typing_extensions. The licences of what Python itself includes
are at https://docs.python.org/3.14/license.html

It is built with Emscripten, Copyright (c) 2010-2014 Emscripten authors, and includes the musl C library,
Copyright (c) 2005-2020 Rich Felker, et al. Both are under the MIT licence, whose terms are given above for Aggie.
"""


def of_aggie() -> str:
    """With what its page carries."""
    own = [file for file in files("aggie") or () if file.match("*.dist-info/licenses/LICENSE")]
    hashes = (WEB / "vendor/noble-hashes/LICENSE").read_text(encoding="utf-8")
    aggie = _section("Aggie", [file.read_text(encoding="utf-8") for file in own])
    return aggie + _section("@noble/hashes", [hashes])


def of_the_runtime(wheels: Iterable[Path]) -> str:
    return "".join([_section(f"Pyodide {PYODIDE_VERSION}", [_PYODIDE]), *map(_of_wheel, wheels)])


def _of_wheel(wheel: Path) -> str:
    with ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if ".dist-info/" in name and "licen" in name.lower()]
        texts = [archive.read(name).decode() for name in names if not name.endswith("/")]
    return _section(" ".join(wheel.name.split("-")[:2]), texts)


def _section(title: str, texts: Iterable[str]) -> str:
    return "\n".join(["=" * 80, title, "=" * 80, "", *texts, ""])
