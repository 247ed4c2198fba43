"""run.py, in a folder of its own, with pip left out."""

import ast
import runpy
import shutil
import subprocess
import sys
import tomllib
import venv
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import pytest

from tests.extras import MODULES

ROOT = Path(__file__).parent.parent
OFFLINE = """WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError(...)': /simple/segno/
ERROR: No matching distribution found for segno==1.6.6
"""


class Installer:
    """Stands in for the commands that are slow or need the network."""

    def __init__(self):
        self.commands = []
        self.unavailable = None

    def __call__(self, *command):
        line = " ".join(map(str, command))
        self.commands.append(line)
        if command[1:3] == ("-m", "venv"):
            folder = command[-1]
            venv.create(folder, clear="--clear" in command, symlinks=sys.platform != "win32")
        return OFFLINE if self.unavailable and self.unavailable in line else None


@pytest.fixture
def installer():
    return Installer()


def loaded(tmp_path):
    shutil.copy(ROOT / "run.py", tmp_path)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    shutil.copytree(ROOT / "requirements", tmp_path / "requirements")
    spec = spec_from_file_location("run", tmp_path / "run.py")
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.fixture
def run(tmp_path, installer):
    module = loaded(tmp_path)
    module.failure_of = installer
    module.set_up_to_play()
    installer.commands.clear()
    return module


def upgrade_python(run):
    settings = run.VENV / "pyvenv.cfg"
    settings.write_text(settings.read_text().replace(f"= 3.{sys.version_info.minor}.", "= 3.10."))


def remove_python(run):
    run.PYTHON.unlink()
    run.PYTHON.symlink_to(run.ROOT / "removed")


def test_a_second_start_installs_nothing(run, installer):
    run.set_up_to_play()
    assert installer.commands == []


@pytest.mark.parametrize("mishap", [upgrade_python, remove_python])
def test_a_broken_environment_is_made_again(run, installer, mishap):
    run.set_up_to_test()
    mishap(run)
    installer.commands.clear()
    run.set_up_to_play()
    assert run.environment_works()
    assert "--editable" in installer.commands[-1]
    assert not run.is_installed("test")


def test_a_new_lock_is_installed_into_the_same_environment(run, installer):
    run.PLAY_LOCK.write_text("segno\n")
    run.set_up_to_play()
    assert [command.split(" -m ")[1].split()[0] for command in installer.commands] == ["venv", "pip", "pip"]
    assert "--clear" not in installer.commands[0]


@pytest.mark.parametrize(
    ("extra", "package"), [("lab", "numba"), ("cluster", "distributed"), ("postgres", "psycopg[")]
)
def test_an_extra_without_a_wheel_is_named_and_tried_again(run, installer, capsys, extra, package):
    installer.unavailable = f" {package}"
    run.set_up_to_test()
    assert f"`{extra}` DID NOT INSTALL" in capsys.readouterr().err
    assert [part for part in ("test", *run.EXTRAS) if not run.is_installed(part)] == [extra]
    installer.unavailable = None
    run.set_up_to_test()
    assert run.is_installed(extra)


def test_the_tests_do_not_start_without_their_tools(run, installer):
    installer.unavailable = " pytest-xdist"
    with pytest.raises(SystemExit, match="check the connection"):
        run.set_up_to_test()


@pytest.mark.skipif(sys.platform == "win32", reason="pip is played by a shell script")
@pytest.mark.parametrize(
    ("printed", "cause"),
    [
        (OFFLINE, "check the connection"),
        ("ERROR: Failed building wheel for cryptography", "could not be compiled"),
        ("error: metadata-generation-failed", "could not be compiled"),
        (OFFLINE + "ERROR: Could not install packages: [Errno 28] No space left on device", "disk is full"),
        ("ERROR: No matching distribution found for numpy==2.5.5", "offered no build"),
        ("Hello\nERROR: Something new", "finish. ERROR: Something new$"),
    ],
)
def test_a_failed_install_gives_its_cause(tmp_path, capfd, printed, cause):
    run = loaded(tmp_path)
    run.make_environment = lambda *_: None
    run.PYTHON.parent.mkdir(parents=True)
    run.PYTHON.write_text(f"#!/bin/sh\ncat >&2 <<'END'\n{printed}\nEND\nexit 1\n")
    run.PYTHON.chmod(0o755)
    with pytest.raises(SystemExit, match=cause):
        run.set_up_to_play()
    assert printed in capfd.readouterr().err


@pytest.mark.skipif(sys.platform == "darwin", reason="a Mac's app is a folder")
def test_an_app_replaces_only_an_earlier_one_and_needs_no_venv(tmp_path):
    run = loaded(tmp_path)

    def pack_app(scratch):
        (scratch / "packed").write_text("new")
        return scratch / "packed"

    run.pack_app = pack_app
    app = tmp_path / run.APP_NAME
    app.write_text("old")
    run.main(["app", "--out", str(tmp_path)])
    assert app.read_text() == "new"
    assert run.PROJECT.exists()
    assert not run.VENV.exists()
    (tmp_path / "src" / run.APP_NAME).mkdir(parents=True)
    for unfit in (tmp_path / "src", run.PROJECT):
        with pytest.raises(SystemExit, match="Cannot write"):
            run.main(["app", "--out", str(unfit)])


def test_the_app_has_the_libraries_that_are_tested():
    play, app = ((ROOT / "requirements" / name).read_text().splitlines() for name in ("play.txt", "app.txt"))
    assert set(play) < set(app)


def test_every_extra_is_set_up_and_known_to_the_tests(run):
    declared = tomllib.loads(run.PROJECT.read_text("utf-8"))["project"]["optional-dependencies"]
    assert set(run.EXTRAS) == set(MODULES) == set(declared) - {"all"}


def test_an_old_python_gets_the_friendly_line(monkeypatch):
    ast.parse((ROOT / "run.py").read_text("utf-8"), feature_version=(3, 6))
    monkeypatch.setattr(sys, "version_info", (3, 8, 18))
    without_generics = {"list": object}
    with pytest.raises(SystemExit, match=r"Aggie needs Python 3\.11 or newer"):
        runpy.run_path(str(ROOT / "run.py"), without_generics)


def run_pytest(folder, source, *arguments):
    """With this project's hooks, as if Numba were not installed."""
    (folder / "test_sample.py").write_text(source)
    program = "import sys, pytest; sys.modules['numba'] = None; pytest.main()"
    command = [sys.executable, "-c", program, "-p", "tests.conftest", "--disable-plugin-autoload", "-ra"]
    return subprocess.run([*command, folder, *arguments], cwd=ROOT, capture_output=True, text=True).stdout


@pytest.mark.lengthy
@pytest.mark.parametrize("source", ["import numba", "def test_it(): import numba"])
@pytest.mark.parametrize(("ci", "skips"), [("", True), ("true", False)])
def test_a_missing_extra_skips_loudly_but_not_in_ci(tmp_path, monkeypatch, source, ci, skips):
    monkeypatch.setenv("CI", ci)
    report = run_pytest(tmp_path, source)
    assert "the extra `lab` is not installed" in report
    assert ("1 skipped" in report) == skips


def test_the_quick_set_leaves_out_postgresql_and_what_is_lengthy(tmp_path):
    source = """import pytest
def test_both(new_database): ...
def test_cluster(postgres): ...
@pytest.mark.lengthy
def test_slow(): ...
"""
    report = run_pytest(tmp_path, source, "--quick", "--verbose")
    assert "test_both[sqlite] PASSED" in report
    assert "1 passed, 3 deselected" in report
