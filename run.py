"""Set Aggie up in .venv, then start it or test it. Needs nothing but Python.

python3 run.py                open the table in a browser
python3 run.py test           run the tests (further arguments go to pytest)
python3 run.py test --quick   run those that need no browser, no PostgreSQL and little time
python3 run.py app --out DIR  pack Aggie with its Python, as an app for this kind of computer
python3 run.py play temple    any other `aggie` command
"""

import argparse
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from subprocess import PIPE, STDOUT

OLDEST_PYTHON = (3, 11)

# This comes first because an old Python fails on the annotations below. The file keeps to 3.6's syntax.
if sys.version_info < OLDEST_PYTHON:
    sys.exit(f"Aggie needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON_IN_A_VENV = "Scripts/python.exe" if os.name == "nt" else "bin/python"
PYTHON = VENV / PYTHON_IN_A_VENV
PROJECT = ROOT / "pyproject.toml"
PLAY_LOCK = ROOT / "requirements" / "play.txt"
TEST_LOCK = ROOT / "requirements" / "test.txt"
APP_LOCK = ROOT / "requirements" / "app.txt"
APP_NAME = {"win32": "Aggie.exe", "darwin": "Aggie.app"}.get(sys.platform, "aggie")
EXTRAS = ("lab", "cluster", "postgres")
# What pip or venv prints, and what that means. The first that is found counts, since a slow line also gets retries.
CAUSES = {
    "No space left|not enough space|quota exceeded": "The disk is full. Make some room and try again.",
    "Permission denied|Access is denied|Read-only file system": "It may not write to a folder that it needs.",
    "ensurepip is not|No module named '?(venv|ensurepip)": "On Debian or Ubuntu, install python3-venv.",
    "CERTIFICATE_VERIFY_FAILED": "The package index's certificate was not trusted. Check the date, and any proxy.",
    "Failed building wheel|Failed to build|metadata-generation-failed": (
        "A library has no ready-made build for this Python on this system, and could not be compiled here."
    ),
    "connection broken|ConnectionError|timed out": "It needs the internet once: check the connection and try again.",
    "built without a shared library": "An app needs a Python with a shared library. On Debian, install python3-dev.",
    "objdump is required": "An app needs objdump. On Debian or Ubuntu, install binutils.",
    "No matching distribution": "The package index offered no build of a library for this Python on this system.",
}


def failure_of(*command: object) -> str | None:
    """All that it printed, if it failed. That is also shown as it comes."""
    words = [str(word) for word in command]
    printed = []
    try:
        with subprocess.Popen(
            words, cwd=ROOT, stdout=PIPE, stderr=STDOUT, text=True, errors="replace"
        ) as running:
            for line in running.stdout or ():
                print(line, end="", file=sys.stderr)
                printed.append(line)
    except OSError as error:
        return str(error)
    return "".join(printed) if running.returncode else None


def stop_at(failure: str | None) -> None:
    if failure is None:
        return
    cause = next((cause for signs, cause in CAUSES.items() if re.search(signs, failure)), None)
    last_line = failure.strip().rpartition("\n")[2]
    sys.exit(f"The set-up did not finish. {cause or last_line}")


def pip_install(*arguments: object, python: Path = PYTHON) -> str | None:
    return failure_of(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *arguments)


def environment_works() -> bool:
    """It only links to its Python, which may since have been upgraded in place or removed."""
    probe = "import sys; print(*sys.version_info[:2], sep='.')"
    try:
        settings = (VENV / "pyvenv.cfg").read_text(encoding="utf-8")
        answer = subprocess.run([PYTHON, "-I", "-c", probe], capture_output=True, text=True)
    except OSError:
        return False
    made_with = re.findall(r"^version\w* = (\d+\.\d+)", settings, re.MULTILINE)
    return answer.stdout.strip() in made_with


def make_environment(*options: str) -> None:
    """Without --clear it only adds what is missing, such as the pip that uv leaves out."""
    stop_at(failure_of(sys.executable, "-m", "venv", *options, VENV))


def fingerprint() -> str:
    """Changes when something else must be installed, or when the folder has moved."""
    inputs = b"".join(file.read_bytes() for file in (PROJECT, PLAY_LOCK, TEST_LOCK))
    return hashlib.sha256(inputs + os.fsencode(ROOT)).hexdigest()


def is_installed(part: str) -> bool:
    stamp = VENV / f"{part}.installed"
    return stamp.exists() and stamp.read_text() == fingerprint()


def mark_installed(part: str) -> None:
    (VENV / f"{part}.installed").write_text(fingerprint())


def set_up_to_play() -> None:
    is_working = environment_works()
    if is_working and is_installed("play"):
        return
    print("Setting Aggie up. This takes a minute, once.", file=sys.stderr)
    make_environment(*([] if is_working else ["--clear"]))
    stop_at(pip_install("-r", PLAY_LOCK))
    stop_at(pip_install("--no-deps", "--editable", ROOT))
    mark_installed("play")


def set_up_to_test() -> None:
    import tomllib  # An old Python lacks it.

    project = tomllib.loads(PROJECT.read_text(encoding="utf-8"))
    if not is_installed("test"):
        print("Setting the tests up. This takes a few minutes, once.", file=sys.stderr)
        stop_at(pip_install("--constraint", TEST_LOCK, *project["dependency-groups"]["dev"]))
        mark_installed("test")
    for extra in EXTRAS:
        set_up_extra(extra, project["project"]["optional-dependencies"][extra])


def set_up_extra(extra: str, packages: list[str]) -> None:
    """From wheels only, since their sources need LLVM and the like. A failure is tried again next time."""
    if is_installed(extra):
        return
    if pip_install("--only-binary", ":all:", "--constraint", TEST_LOCK, *packages) is None:
        mark_installed(extra)
    else:
        print(f"THE EXTRA `{extra}` DID NOT INSTALL: the tests that need it cannot run.", file=sys.stderr)


def pack_app(scratch: Path) -> Path:
    """In an environment of its own, because PyInstaller would take any extra or tool that .venv has."""
    python = scratch / "venv" / PYTHON_IN_A_VENV
    stop_at(failure_of(sys.executable, "-m", "venv", scratch / "venv"))
    stop_at(pip_install("--no-compile", "-r", APP_LOCK, python=python))
    stop_at(pip_install("--no-deps", ROOT, python=python))
    folders = ("--workpath", scratch / "work", "--distpath", scratch / "packed")
    stop_at(failure_of(python, "-m", "PyInstaller", "--log-level", "ERROR", *folders, "app/aggie.spec"))
    return scratch / "packed" / APP_NAME


def make_app(arguments: list[str]) -> None:
    """An earlier app in the folder is replaced, and all else there is left."""
    parser = argparse.ArgumentParser("python3 run.py app", description="Pack Aggie with its Python.")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="the folder to put it in")
    app = parser.parse_args(arguments).out / APP_NAME
    if app.is_dir() and app.suffix != ".app":
        sys.exit(f"Cannot write {app}: it is a folder. Choose another with --out.")
    try:
        app.parent.mkdir(parents=True, exist_ok=True)
        print("Packing Aggie. This takes a few minutes.", file=sys.stderr)
        with tempfile.TemporaryDirectory() as scratch:
            packed = pack_app(Path(scratch))
            if app.is_dir():
                shutil.rmtree(app)
            app.unlink(missing_ok=True)
            shutil.move(packed, app)
    except OSError as error:
        sys.exit(f"Cannot write {app}: {error.strerror}.")
    print(f"Wrote {app}.")


def main(arguments: list[str]) -> None:
    if arguments[:1] == ["app"]:
        make_app(arguments[1:])
        return
    set_up_to_play()
    if arguments[:1] == ["test"]:
        set_up_to_test()
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", *arguments[1:]]
    else:
        command = [str(PYTHON), "-m", "aggie", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    try:
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main(sys.argv[1:])
