"""Lay a site out. Whatever is in its `files` folder is named by its content, so builds can never be mixed."""

import hashlib
import html
import json
import posixpath
import re
import shutil
from base64 import b64encode
from codecs import BOM_UTF8
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from aggie.core.errors import InvalidInputError
from aggie.core.writing import held_in, open_for_writing
from aggie.server.page import CONTENT_POLICY, WEB, document, loading_sentences
from aggie.site_builder import licences, packing, tools
from aggie.site_builder.answers import ready_answers
from aggie.site_builder.runtime import runtime
from aggie.words.catalogue import languages

FILES = "aggie-files"

_PACKAGE = WEB.parent
_NOT_FOR_A_BROWSER = (
    *("*__pycache__*", "cli/*", "lab/*", "storage/sql/*", "web/*", "site_builder/*", "printing/fonts/*"),
    *("client/*", "server/*", "__main__.py"),
)
_NETWORKS = "bots/weights/*"
_NOT_OF_THE_PAGE = (
    "*.d.ts",
    "*.json",
    "index.html",
    "manifest.webmanifest",
    "workers/service-worker.js",
    "workers/notices.js",
)
_FRONT_PAGE = ("js/main.js", "js/offline/app.js", "js/screens/home.js", "js/offline/this-device.js")

Files = dict[str, bytes]


def build(out: Path, say: Callable[[str], None]) -> int:
    """Gives the site's size in bytes. An earlier site in the folder is replaced, and all else there is left."""
    _require_free(out)
    tools.node()
    made = runtime(say)
    say("Compiling Aggie…")
    files = _site(made)
    _write(files, out)
    return sum(map(len, files.values()))


def _require_free(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise InvalidInputError("unwritable", f"Cannot write {out}: it is a file, and a site needs a folder.")
    for name in ("index.html", "service-worker.js", "manifest.webmanifest", "licences.txt"):
        if (out / name).exists() and not (out / FILES).is_dir():
            raise InvalidInputError(
                "unwritable", f"{out / name} is not Aggie's, and would be lost. Choose another folder."
            )


def _site(made: Path) -> Files:
    python = {name: (_named(name, content), content) for name, content in _python_files(made).items()}
    answers = {
        request: (_named("answer.json", content), content) for request, content in ready_answers().items()
    }
    page = _files_in(WEB, _NOT_OF_THE_PAGE)
    static = f"{FILES}/page-{_fingerprint(page)}"
    settings = {
        "python": {name: {"url": url, "bytes": len(content)} for name, (url, content) in python.items()},
        "answers": {request: url for request, (url, _) in answers.items()},
        "sentences": {code: _sentences(code) for code in languages()},
    }
    files = {f"{static}/{name}": content for name, content in page.items()}
    files |= dict([*python.values(), *answers.values()])
    checked = {
        url: f"sha256-{b64encode(hashlib.sha256(content).digest()).decode()}"
        for url, content in files.items()
    }
    # A plain host names no encoding for a text file.
    files["licences.txt"] = BOM_UTF8 + licences.of_aggie().encode() + (made / "licences.txt").read_bytes()
    files["manifest.webmanifest"] = _manifest(static)
    build_id = _fingerprint(
        {**files, "": (WEB / "workers/service-worker.js").read_bytes() + _index(static, page, settings)}
    )
    files["index.html"] = _index(static, page, {**settings, "build": build_id})
    files["service-worker.js"] = _service_worker(build_id, checked)
    return files


def _python_files(made: Path) -> Files:
    """Some hosts give .mjs no type that a browser would run."""
    pyodide = made / "pyodide"
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    return {
        "pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
        "pyodide-module.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "pyodide.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": json.dumps({**lock, "packages": {}}).encode(),
        **{archive.name: archive.read_bytes() for archive in sorted(made.glob("*.pack"))},
        **_aggie_compiled(pyodide),
    }


def _aggie_compiled(pyodide: Path) -> Files:
    with TemporaryDirectory() as scratch:
        sources = Path(scratch, "sources")
        for name, content in _files_in(_PACKAGE, _NOT_FOR_A_BROWSER).items():
            pack = "networks" if packing.is_among(name, [_NETWORKS]) else "aggie"
            _write_file(sources / pack / "aggie" / name, content)
        packing.compile_and_pack(sources, pyodide, Path(scratch))
        return {archive.name: archive.read_bytes() for archive in sorted(Path(scratch).glob("*.pack"))}


def _sentences(language: str) -> dict[str, str]:
    sentences = loading_sentences(language)
    return {**sentences, "too_old": sentences["too_old_offline"]}


def _index(static: str, page: Files, settings: Mapping[str, object]) -> bytes:
    head = (
        f'\n    <meta http-equiv="Content-Security-Policy" content="{CONTENT_POLICY}">'
        f'\n    <meta name="aggie-site" content="{html.escape(json.dumps(settings))}">'
    )
    head += "".join(
        f'\n    <link rel="modulepreload" href="{static}/{name}">' for name in _first_modules(page)
    )
    return document(
        _sentences("en"), language="en", static=static, manifest="manifest.webmanifest", head=head
    ).encode()


def _first_modules(page: Files) -> list[str]:
    """Those of the front page. Left to itself, a browser would find them one import at a time."""
    found = list(_FRONT_PAGE)
    for name in found:
        for target in re.findall(r'^import .*from "(.+)";$', page[name].decode(), re.MULTILINE):
            imported = posixpath.normpath(posixpath.join(name, "..", target))
            found += [] if imported in found else [imported]
    return found


def _manifest(static: str) -> bytes:
    served = json.loads((WEB / "manifest.webmanifest").read_bytes())
    icons = [{**icon, "src": icon["src"].replace("/static", static)} for icon in served["icons"]]
    return json.dumps({**served, "start_url": "./", "scope": "./", "icons": icons}).encode()


def _service_worker(build_id: str, checked: Mapping[str, str]) -> bytes:
    listing = f"const BUILD = {json.dumps({'id': build_id, 'files': checked}, indent=1)};\n\n"
    return listing.encode() + (WEB / "workers/service-worker.js").read_bytes()


def _files_in(folder: Path, leaving_out: tuple[str, ...]) -> Files:
    files = {
        file.relative_to(folder).as_posix(): file for file in sorted(folder.rglob("*")) if file.is_file()
    }
    return {
        name: file.read_bytes() for name, file in files.items() if not packing.is_among(name, leaving_out)
    }


def _named(name: str, content: bytes) -> str:
    stem, _, extension = name.partition(".")
    return f"{FILES}/{stem}-{_fingerprint({name: content})}.{extension}"


def _fingerprint(files: Files) -> str:
    hashes = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    return hashlib.sha256(json.dumps(hashes, sort_keys=True).encode()).hexdigest()[:12]


def _write(files: Files, out: Path) -> None:
    """The folder may be being served, so what names the new files comes after them, and the old ones go last."""
    try:
        for name, content in files.items():
            if not (out / name).is_file() or (out / name).read_bytes() != content:
                (out / name).parent.mkdir(parents=True, exist_ok=True)
                with open_for_writing(out / name) as file:
                    file.write(content)
        wanted = {Path(name).parts[1] for name in files if name.startswith(FILES)}
        for old in (out / FILES).iterdir():
            if old.name not in wanted and not held_in(old):
                shutil.rmtree(old) if old.is_dir() else old.unlink()
    except OSError as error:
        raise InvalidInputError("unwritable", f"Cannot write {out}: {error.strerror}.") from None


def _write_file(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
