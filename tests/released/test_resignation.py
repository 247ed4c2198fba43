"""In this database Ann resigned, and the bot that took her seat won. Its release gave her 0 games of 0."""

import json
import shutil

from tests.released import FOLDER
from tests.serving import Server, run_aggie, sql

STORED = FOLDER / "resignation"


def test_a_resignation_stored_by_the_first_release_is_a_game_played_and_lost(new_database, tmp_path):
    ids = json.loads((STORED / "contents.json").read_text("utf-8"))
    url = new_database()
    if url.startswith("sqlite"):
        shutil.copy(STORED / "games.sqlite3", url.removeprefix("sqlite:///"))
    else:
        assert run_aggie("restore", STORED / "games.sqlite3", "--database", url).returncode == 0
    with Server(tmp_path, AGGIE_DATABASE=url) as server:
        room = server.http.get(f"/api/rooms/{ids['room']}").json()
        season, review = (
            json.loads(server.http.get(path).text.splitlines()[-1])["result"]
            for path in (f"/api/rooms/{ids['room']}/season", f"/api/tables/{ids['table']}/review")
        )
    expected = [("Ann", 1, 0), ("Cy", 1, 0)]
    assert [(one["name"], one["played"], one["won"]) for one in room["players"]] == expected
    assert [(one["name"], len(one["luck"]), one["won"]) for one in season["players"]] == expected
    assert room["bots"] == {"played": 1, "won": 1}
    assert (review["winners"], review["seats"]["a"].get("name")) == (["a"], None)
    for report in (room["games"][0]["result"], review):
        assert [(one["occupant"]["name"], one["how"]) for one in report["departures"]] == [
            ("Ann", "resigned")
        ]


def test_a_damaged_game_does_not_stop_the_upgrade(tmp_path):
    url = f"sqlite:///{shutil.copy(STORED / 'games.sqlite3', tmp_path)}"
    sql(url, "UPDATE events SET entry = json_remove(entry, '$.seat')")
    with Server(tmp_path, AGGIE_DATABASE=url) as server:
        assert server.table().finish()["winners"]
