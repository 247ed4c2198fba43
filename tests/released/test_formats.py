import json
import shutil

import pytest

from aggie.house_rules.files import read_rule_file
from aggie.records.verify import verify
from tests.released import FOLDER
from tests.serving import PATIENCE, Server, Table, run_aggie

pytestmark = pytest.mark.parametrize("release", sorted(FOLDER.glob("[0-9]*")), ids=lambda path: path.name)


@pytest.mark.lengthy
@pytest.mark.parametrize("game", ["marbles", "temple"])
def test_a_record_verifies_and_is_reviewed(release, game):
    verdict = verify((release / f"{game}.jsonl").read_text("utf-8"))
    assert (verdict.dice_checked, verdict.state.status) == (True, "finished")
    assert run_aggie("review", release / f"{game}.jsonl").returncode == 0


def test_a_rule_file_gives_the_same_rules(release):
    expected = json.loads((release / "contents.json").read_text("utf-8"))["rule_file"]
    house = read_rule_file((release / "rules.toml").read_bytes()).to_json()
    assert (house["title"], house["rules"] | expected["rules"]) == (expected["title"], house["rules"])


@pytest.mark.lengthy
def test_a_database_opens_whole_and_its_unfinished_game_goes_on(release, new_database, tmp_path):
    contents, url = json.loads((release / "contents.json").read_text("utf-8")), new_database()
    if url.startswith("sqlite"):
        shutil.copy(release / "games.sqlite3", url.removeprefix("sqlite:///"))
    else:
        assert run_aggie("restore", release / "games.sqlite3", "--database", url).returncode == 0
    with Server(tmp_path, AGGIE_DATABASE=url) as server:
        for game, table_id in contents["finished"].items():
            assert server.http.get(f"/api/tables/{table_id}/record").text == (
                release / f"{game}.jsonl"
            ).read_text("utf-8")
        table = Table(server, contents["unfinished"])
        room = table.in_room("GET", token=table.host).json()
        assert (room["you"]["host"], room["setup"]["title"], room["hints"]) == (True, "Chez Zoë", {"a": 1})
        assert [(player["name"], player["played"]) for player in room["players"]] == [("Zoë", 2), ("Cy", 2)]
        assert (
            len(json.loads(table.in_room("GET", "/season").text.splitlines()[-1])["result"]["players"]) == 2
        )
        with server.socket(f"/rooms/{room['id']}/events") as socket:
            assert json.loads(socket.recv(PATIENCE))["chat"][0]["text"] == "Encore ?"
        code = table.in_room("POST", "/code", table.host).json()["code"]
        assert server.http.post("/api/codes", json={"code": code}).json()["room"] == room["id"]
        assert table.join("Di").status_code == 201
        table.finish()
        verdict = verify(table.record())
        # A restored game goes on with new dice.
        assert (verdict.state.status, verdict.dice_checked) == ("finished", url.startswith("sqlite"))
