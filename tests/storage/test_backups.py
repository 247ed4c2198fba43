import os

import pytest

from aggie.storage.sql.schema import metadata
from tests.serving import Server, run_aggie, sql


def contents(database):
    """The two kinds of database give JSON back differently, so only the keys are compared here."""
    keys = {name: ", ".join(table.primary_key.columns.keys()) for name, table in metadata.tables.items()}
    return {name: sorted(sql(database, f"SELECT {key} FROM {name}")) for name, key in keys.items()}


def test_a_running_server_is_backed_up_to_postgresql_and_back(server_on_each_database, postgres, tmp_path):
    server = server_on_each_database
    finished, playing = server.table(seats={"a": {"name": "Zoë 🎲"}, "c": {"name": "Cy"}}), server.table()
    finished.finish()
    finished.in_room("POST", "/chat", finished.host, text="Again?")
    playing.advance()
    records, stored = [finished.record(), playing.record()], contents(server.database)
    source = server.database
    for number, target in enumerate([postgres.new_database(), f"sqlite:///{tmp_path / 'new' / 'games'}"]):
        file = tmp_path / f"backup{number}"
        assert "Games in it: 2." in run_aggie("backup", file, "--database", source).stdout
        assert os.name == "nt" or file.stat().st_mode & 0o077 == 0
        assert run_aggie("restore", file, "--database", target).returncode == 0
        assert contents(target) == stored
        source = target
    with Server(tmp_path / "again", AGGIE_DATABASE=source) as restored:
        assert [table.through(restored).record() for table in (finished, playing)] == records
        assert playing.through(restored).finish()["winners"]


@pytest.mark.lengthy
def test_nothing_is_overwritten_and_every_mistake_is_named(server, tmp_path):
    server.table()
    good, cut, text = (tmp_path / name for name in ("good", "cut", "text"))
    run_aggie("backup", good, "--data", server.data)
    cut.write_bytes(good.read_bytes()[:-5_000])
    text.write_text("shopping list " * 20)
    for arguments, cause in (
        (("backup", text, "--data", server.data), "exists already"),
        (("backup", tmp_path / "new", "--data", tmp_path / "typo"), "no database at"),
        (("restore", good, "--data", server.data), "Restore into an empty database"),
        (("restore", cut, "--data", tmp_path / "typo"), "malformed"),
        (("restore", text, "--data", tmp_path / "typo"), "not a database"),
    ):
        result = run_aggie(*arguments)
        assert (result.returncode, result.stderr[:7]) == (1, "aggie: "), result.stderr
        assert cause in result.stderr
    assert {path.name for path in tmp_path.iterdir()} == {"good", "cut", "text"}
