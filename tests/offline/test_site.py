"""What `aggie site` refuses, and what it pins. tests/browser/test_offline.py uses a real one."""

import json
import re
from pathlib import Path

import pytest

from aggie.core.errors import InvalidInputError
from aggie.site_builder import downloads, tools
from tests.serving import run_aggie

ROOT = Path(__file__).parents[2]


def pins(file):
    return dict(re.findall(r"^([\w-]+)==(\S+)", file.read_text(encoding="utf-8"), re.MULTILINE))


def test_the_browser_runs_the_versions_that_a_computer_does_but_for_numpy():
    in_a_browser, on_a_computer = pins(downloads.LIBRARIES), pins(ROOT / "requirements" / "play.txt")
    assert [name for name, version in in_a_browser.items() if on_a_computer[name] != version] == ["numpy"]
    for_the_page = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]
    assert for_the_page["pyodide"] == downloads.PYODIDE_VERSION


def test_a_missing_tool_is_explained(tmp_path):
    outcome = run_aggie("site", "--out", tmp_path / "site", env={"PATH": str(tmp_path)})
    assert (outcome.returncode, outcome.stderr.count("\n")) == (1, 1)
    assert "Install Node.js" in outcome.stderr
    assert not (tmp_path / "site").exists()


def test_someone_elses_site_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("Our holiday")
    outcome = run_aggie("site", "--out", tmp_path)
    assert "index.html is not Aggie's" in outcome.stderr
    assert (outcome.returncode, (tmp_path / "index.html").read_text()) == (1, "Our holiday")


def test_a_download_that_is_not_the_pinned_one_is_refused(tmp_path, monkeypatch):
    def fetch_something_else(_deed, _command, folder):
        (folder / f"pyodide-{downloads.PYODIDE_VERSION}.tgz").write_text("Something else")

    monkeypatch.setattr(tools, "npm", list)
    monkeypatch.setattr(tools, "run", fetch_something_else)
    with pytest.raises(InvalidInputError, match="pinned hash"):
        downloads.fetch_pyodide(tmp_path / "pyodide")
