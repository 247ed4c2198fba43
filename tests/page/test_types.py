"""The page is checked against the API's schema, so a change to one that breaks the other is caught."""

import copy
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from aggie.api.app import Api

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def npm():
    program = shutil.which("npm")
    if program is None or not (ROOT / "node_modules").is_dir():
        problem = "THE PAGE'S TYPES WERE NOT TESTED: put npm on PATH, and run `npm ci`"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(problem)

    def run(script, *arguments):
        command = [program, "run", "--silent", script, "--", *arguments]
        return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)

    return run


@pytest.fixture(scope="module")
def schema():
    return Api().openapi()


@pytest.fixture
def page(tmp_path):
    """A copy of the page's scripts, laid out as tsconfig.json expects."""
    shutil.copy(ROOT / "tsconfig.json", tmp_path)
    shutil.copytree(ROOT / "src/aggie/web/workers", tmp_path / "src/aggie/web/workers")
    return shutil.copytree(ROOT / "src/aggie/web/js", tmp_path / "src/aggie/web/js")


@pytest.fixture
def generate(npm, page, tmp_path):
    def run(schema, *flags):
        file = tmp_path / "openapi.json"
        file.write_text(json.dumps(schema), encoding="utf-8")
        return npm("types", "--schema", file, "--out", page / "schema.d.ts", *flags)

    return run


@pytest.fixture
def tsc(npm, page, tmp_path):
    return lambda: npm("tsc", "--project", tmp_path)


def without(schema, field):
    """Every view that inherits a field loses it, as when it is deleted in Python."""
    changed = copy.deepcopy(schema)
    for shape in changed["components"]["schemas"].values():
        if field in shape.get("required", []):
            shape["required"].remove(field)
            del shape["properties"][field]
    assert changed != schema
    return changed


@pytest.mark.lengthy
def test_the_page_passes_with_the_schema_as_it_is(generate, tsc, schema):
    generate(schema).check_returncode()
    checked = tsc()
    assert checked.returncode == 0, checked.stdout


def test_removing_a_field_from_the_table_view_fails_tsc(generate, tsc, schema):
    generate(without(schema, "undo_seat")).check_returncode()
    checked = tsc()
    assert checked.returncode != 0
    assert "Property 'undo_seat' does not exist" in checked.stdout


def test_stale_types_fail_the_check(generate, schema):
    checked = generate(without(schema, "undo_seat"), "--check")
    assert checked.returncode != 0
    assert "is stale" in checked.stderr


def test_a_call_is_checked_against_its_route(page, tsc):
    mistakes = [
        'call("GET", "/nowhere");',
        'call("PUT", "/games");',
        'call("GET", "/rooms/{room_id}");',
        'call("POST", "/rooms/{room_id}/chat", { room_id: "r" });',
        'call("POST", "/rooms/{room_id}/chat", { room_id: "r", body: { text: 1 } });',
        'call("POST", "/board", { body: { game: "g", rule: {} } });',
        'call("POST", "/files/rules", { body: {} });',
        '(await call("GET", "/wifi")).address;',
        '(await callWithProgress(document.body, "GET", "/rooms/{room_id}/season", { room_id: "r" })).verdict;',
    ]
    lines = [
        'import { call } from "./transport/api.js";',
        'import { callWithProgress } from "./ui/progress.js";',
        *(f"// @ts-expect-error\n{mistake}" for mistake in mistakes),
    ]
    (page / "mistakes.js").write_text("\n".join(lines), encoding="utf-8")
    checked = tsc()
    assert checked.returncode == 0, checked.stdout
