"""Set Aggie up in .venv, then start it or test it. Needs nothing but Python.

python3 run.py               open the table in a browser
python3 run.py test          run the tests (further arguments go to pytest)
python3 run.py test --quick  run those that need no browser, no PostgreSQL and little time
python3 run.py play temple   any other `aggie` command
"""

import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)

# This comes first because an old Python fails on the annotations below. The file keeps to 3.6's syntax.
if sys.version_info < OLDEST_PYTHON:
    sys.exit(f"Aggie needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PROJECT = ROOT / "pyproject.toml"
PLAY_LOCK = ROOT / "requirements" / "play.txt"
TEST_LOCK = ROOT / "requirements" / "test.txt"
EXTRAS = ("lab", "cluster", "postgres")
NO_CONNECTION = "The set-up did not finish. It needs the internet once: check the connection and try again."


def succeeds(*command: object) -> bool:
    try:
        return subprocess.run([str(word) for word in command], cwd=ROOT, stdout=sys.stderr).returncode == 0
    except OSError:
        return False


def pip_install(*arguments: object) -> bool:
    return succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *arguments)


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
    if not succeeds(sys.executable, "-m", "venv", *options, VENV):
        sys.exit("Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")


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
    if not (pip_install("-r", PLAY_LOCK) and pip_install("--no-deps", "--editable", ROOT)):
        sys.exit(NO_CONNECTION)
    mark_installed("play")


def set_up_to_test() -> None:
    import tomllib  # An old Python lacks it.

    project = tomllib.loads(PROJECT.read_text(encoding="utf-8"))
    if not is_installed("test"):
        print("Setting the tests up. This takes a few minutes, once.", file=sys.stderr)
        if not pip_install("--constraint", TEST_LOCK, *project["dependency-groups"]["dev"]):
            sys.exit(NO_CONNECTION)
        mark_installed("test")
    for extra in EXTRAS:
        set_up_extra(extra, project["project"]["optional-dependencies"][extra])


def set_up_extra(extra: str, packages: list[str]) -> None:
    """From wheels only, since their sources need LLVM and the like. A failure is tried again next time."""
    if is_installed(extra):
        return
    if pip_install("--only-binary", ":all:", "--constraint", TEST_LOCK, *packages):
        mark_installed(extra)
    else:
        print(f"THE EXTRA `{extra}` DID NOT INSTALL: the tests that need it cannot run.", file=sys.stderr)


def main(arguments: list[str]) -> None:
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
