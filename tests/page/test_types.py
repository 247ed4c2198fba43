"""`npm run check` holds the page to the API's schema. These show that it would notice a difference."""

import json
import shutil

import pytest

from aggie.api.app import Api
from tests.page.node import ROOT, installed, node

pytestmark = pytest.mark.xdist_group("types")

MISTAKES = [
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


@pytest.fixture(scope="module")
def generate(tmp_path_factory):
    """From a schema whose views have all lost `undo_seat`, as when it is deleted in Python."""
    installed("openapi-typescript")
    schema = Api().openapi()
    for shape in schema["components"]["schemas"].values():
        if "undo_seat" in shape.get("required", []):
            shape["required"].remove("undo_seat")
            del shape["properties"]["undo_seat"]
    file = tmp_path_factory.mktemp("schema") / "openapi.json"
    file.write_text(json.dumps(schema), encoding="utf-8")
    return lambda *flags: node(ROOT / "tests/page/generate-types.mjs", "--schema", file, *flags)


def test_stale_types_fail_the_check(generate):
    checked = generate("--check")
    assert checked.returncode != 0
    assert "is stale" in checked.stderr


def test_tsc_notices_a_lost_field_and_every_wrong_call(generate, tmp_path):
    shutil.copy(ROOT / "tsconfig.json", tmp_path)
    page = shutil.copytree(ROOT / "src/aggie/web", tmp_path / "src/aggie/web") / "js"
    generate("--out", page / "schema.d.ts").check_returncode()
    lines = [
        'import { call } from "./transport/api.js";',
        'import { callWithProgress } from "./ui/progress.js";',
        *(f"// @ts-expect-error\n{mistake}" for mistake in MISTAKES),
    ]
    (page / "mistakes.js").write_text("\n".join(lines), encoding="utf-8")
    checked = node(installed("typescript-7") / "bin/tsc", "--project", tmp_path)
    assert checked.returncode != 0
    assert "Property 'undo_seat' does not exist" in checked.stdout
    assert "mistakes.js" not in checked.stdout
