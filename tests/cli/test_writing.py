"""No command costs anybody their games, or shows their dice secrets to others."""

import sys

import pytest

import aggie
from aggie.site_builder import building
from aggie.storage.sql.address import DATABASE_FILE, database_in
from aggie.storage.sql.engine import open_engine, sole_server
from tests.cli.in_process import command, files_limited_to
from tests.released import FOLDER

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses links, modes and limits")

RECORD = (FOLDER / "1" / "marbles.jsonl").read_bytes()
SAVED_GAMES = (FOLDER / "browser-1" / "games.jsonl").read_bytes()
DATABASE = (FOLDER / "3" / "games.sqlite3").read_bytes()
GAMES = {
    "record": RECORD,
    "record in UTF-16": RECORD.decode().encode("utf-16"),
    "saved games": SAVED_GAMES,
    "saved games without their first line": SAVED_GAMES.partition(b"\n")[2],
    "database": DATABASE,
    "database without its header": bytes(100) + DATABASE[100:],
}
TURNS = [(aggie.new("marbles", players=2), [6], "base-a0")]


@pytest.fixture
def data(tmp_path):
    folder = tmp_path / "data"
    folder.mkdir()
    (folder / DATABASE_FILE).write_bytes(DATABASE)
    return folder


@pytest.mark.parametrize("content", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("out", ["games", "save"]),
        ("out", ["backup"]),
        ("out", ["check", "--save"]),
        ("out.svg", ["print", "board", "marbles", "--out"]),
        ("out.pdf", ["print", "rules", "marbles", "--out"]),
        pytest.param("out.png", ["simulate", "marbles", "--plot"], marks=pytest.mark.needs_extra("lab")),
        pytest.param(
            "out.npz", ["train", "marbles", "--rounds", "1", "--out"], marks=pytest.mark.needs_extra("lab")
        ),
    ],
    ids=lambda value: "-".join(value[:2]) if isinstance(value, list) else "",
)
def test_no_command_replaces_games(tmp_path, data, monkeypatch, name, arguments, content):
    monkeypatch.setenv("AGGIE_DATA", str(data))
    file, link = tmp_path / name, tmp_path / f"link-{name}"
    file.write_bytes(content)
    link.symlink_to(file)
    for path in (file, link):
        with pytest.raises(aggie.InvalidInputError, match=r"exists already|left as it is"):
            command(*arguments, path)
    assert (file.read_bytes(), set(tmp_path.iterdir())) == (content, {data, file, link})


def test_saved_games_are_replaced_when_asked_and_are_private(tmp_path, data):
    new, old = tmp_path / "new", tmp_path / "old"
    old.write_bytes(SAVED_GAMES)
    old.chmod(0o644)
    command("games", "save", new, "--data", data)
    assert new.stat().st_mode & 0o777 == 0o600
    command("games", "save", old, "--data", data, "--replace")
    assert (old.read_bytes(), old.stat().st_mode & 0o777) == (new.read_bytes(), 0o600)


@pytest.mark.parametrize("ending", ["", "-wal", "-shm", "-journal", ".lock"])
@pytest.mark.parametrize("arguments", [["games", "save", "--replace"], ["backup"]], ids=["save", "backup"])
def test_nothing_takes_the_place_of_the_database_or_its_side_files(data, arguments, ending):
    with pytest.raises(aggie.InvalidInputError, match=r"database|exists already"):
        command(*arguments, data / f"{DATABASE_FILE}{ending}", "--data", data)
    assert [file.read_bytes() for file in data.iterdir()] == [DATABASE]


def test_the_library_replaces_a_record_but_no_other_games(tmp_path):
    file = tmp_path / "game.jsonl"
    for content in (SAVED_GAMES, DATABASE):
        file.write_bytes(content)
        with pytest.raises(aggie.InvalidInputError, match="left as it is"):
            aggie.write_record(file, TURNS)
        assert file.read_bytes() == content
    file.write_bytes(RECORD)
    aggie.write_record(file, TURNS)
    assert len(aggie.read_record(file).turns) == 1


def test_a_write_that_fails_leaves_the_old_file_whole(tmp_path, data):
    record, saved = tmp_path / "record", tmp_path / "saved"
    record.write_bytes(RECORD)
    saved.write_bytes(SAVED_GAMES)
    with files_limited_to(100):
        with pytest.raises(aggie.InvalidInputError, match="record: File too large"):
            aggie.write_record(record, TURNS)
        with pytest.raises(aggie.InvalidInputError, match="saved: File too large"):
            command("games", "save", saved, "--data", data, "--replace")
    assert (record.read_bytes(), saved.read_bytes()) == (RECORD, SAVED_GAMES)
    assert set(tmp_path.iterdir()) == {data, record, saved}


def test_a_database_that_was_copied_in_becomes_private_with_its_side_files(data):
    (data / DATABASE_FILE).chmod(0o644)
    with sole_server(database_in(data)):
        engine = open_engine(database_in(data))
        with engine.begin():
            modes = {
                file.name.removeprefix(DATABASE_FILE): file.stat().st_mode & 0o777 for file in data.iterdir()
            }
        engine.dispose()
    assert modes == dict.fromkeys(["", "-wal", "-shm", ".lock"], 0o600)


def test_a_site_spares_games_in_its_folder_and_a_failed_build_leaves_the_old_page(tmp_path, monkeypatch):
    files = {f"{building.FILES}/page.js": b"1", "index.html": b"The old page"}
    monkeypatch.setattr(building.tools, "node", list)
    monkeypatch.setattr(building, "runtime", lambda _say: None)
    monkeypatch.setattr(building, "_site", lambda _runtime: files)
    command("site", "--out", tmp_path)
    (saved := tmp_path / building.FILES / "games.jsonl").write_bytes(SAVED_GAMES)
    command("site", "--out", tmp_path)
    files["index.html"] = bytes(1_000)
    with files_limited_to(100), pytest.raises(aggie.InvalidInputError, match="File too large"):
        command("site", "--out", tmp_path)
    assert (tmp_path / "index.html").read_bytes() == b"The old page"
    (tmp_path / "index.html").unlink()
    (tmp_path / "index.html").symlink_to(saved)
    with pytest.raises(aggie.InvalidInputError, match="holds saved games"):
        command("site", "--out", tmp_path)
    assert saved.read_bytes() == SAVED_GAMES
