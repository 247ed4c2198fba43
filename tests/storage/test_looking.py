"""Commands beside a server of an earlier release, and on a disk that cannot be written."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from aggie import InvalidInputError
from aggie.storage.sql.address import DATABASE_FILE, database_in, file_of, read_url
from aggie.storage.sql.engine import open_engine, sole_server
from aggie.storage.sql.schema import REVISION
from tests.cli.in_process import command, files_limited_to
from tests.released import FOLDER
from tests.released.test_cookies import as_the_first_release_left_it
from tests.serving import sql

SAVED_GAMES = FOLDER / "browser-1" / "games.jsonl"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="mounts a disk of its own")


def revision(url):
    return sql(url, "SELECT * FROM alembic_version")[0][0]


@pytest.fixture
def older(new_database, tmp_path):
    as_the_first_release_left_it(url := new_database(), tmp_path)
    return url


@contextmanager
def earlier_server(url):
    """All that others can see of one: its lock, or its connection."""
    if path := file_of(read_url(url)):
        with closing(sqlite3.connect(f"{path}.lock", isolation_level=None)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield
    else:
        import psycopg

        with psycopg.connect(url, application_name="aggie"):
            yield


def test_an_older_database_is_read_and_not_upgraded(older, tmp_path):
    ((room,),) = sql(older, "SELECT id FROM rooms")
    with earlier_server(older):
        assert room in command("rooms", "--database", older)
        command("games", "save", tmp_path / "saved", "--database", older)
        assert "Games: 1." in command("check", "--database", older)
        command("backup", tmp_path / "backup", "--database", older)
    assert revision(older) == revision(f"sqlite:///{tmp_path / 'backup'}") == "1"
    assert room in (tmp_path / "saved").read_text("utf-8")
    command("restore", tmp_path / "backup", "--data", tmp_path / "new")
    assert room in command("rooms", "--data", tmp_path / "new")


@pytest.mark.parametrize("deed", ["--new", "--recover", "--delete", "open"])
def test_a_command_that_writes_waits_for_an_earlier_server_to_be_stopped(older, deed):
    ((room,),) = sql(older, "SELECT id FROM rooms")
    arguments = {"--new": ["rooms", deed], "open": ["games", deed, SAVED_GAMES]}.get(
        deed, ["rooms", deed, room]
    )
    with earlier_server(older), pytest.raises(InvalidInputError, match=r"earlier release .* Stop that one"):
        command(*arguments, "--database", older)
    assert revision(older) == "1"
    command(*arguments, "--database", older)
    assert revision(older) == REVISION


def test_a_server_does_not_upgrade_under_an_earlier_one(older):
    with earlier_server(older), pytest.raises(InvalidInputError, match="Stop"), sole_server(read_url(older)):
        open_engine(read_url(older))
    assert revision(older) == "1"


def test_a_restore_that_is_refused_upgrades_nothing(older):
    with pytest.raises(InvalidInputError, match="Restore into an empty database"):
        command("restore", FOLDER / "3" / "games.sqlite3", "--database", older)
    assert revision(older) == "1"


def test_nothing_is_restored_under_a_running_server(tmp_path):
    with sole_server(database_in(tmp_path)), pytest.raises(InvalidInputError, match="Stop it first"):
        command("restore", FOLDER / "3" / "games.sqlite3", "--data", tmp_path)


def test_a_file_that_changes_while_it_is_read_without_a_lock_is_not_believed(tmp_path):
    from aggie.storage.sql.reading import engine_to_read

    shutil.copy2(FOLDER / "3" / "games.sqlite3", tmp_path / DATABASE_FILE)
    with pytest.raises(InvalidInputError, match="changed"), engine_to_read(database_in(tmp_path)):
        command("rooms", "--new", "--data", tmp_path)


def test_a_folder_may_have_any_name(tmp_path):
    left_by_a_server(data := tmp_path / "Zoë #1 100%25", ("-wal", "-shm"))
    assert "Lately" in command("rooms", "--data", data)


def left_by_a_server(folder, side_files):
    """With side files it was killed, and the room's new name is only in the log."""
    live = folder.with_name("live")
    live.mkdir()
    folder.mkdir()
    shutil.copyfile(FOLDER / "3" / "games.sqlite3", live / DATABASE_FILE)
    engine = open_engine(database_in(live))
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE rooms SET document = json_set(document, '$.name', 'Lately')")
    if not side_files:
        engine.dispose()
    for ending in ("", *side_files):
        shutil.copy(live / f"{DATABASE_FILE}{ending}", folder)
    engine.dispose()


SPOILING = {
    "read-only": "mount -o remount,ro disk",
    "full": "{ cat /dev/zero > disk/filler 2> /dev/null; export TMPDIR=$PWD/disk SQLITE_TMPDIR=$PWD/disk; }",
}
# Each line of the input is a command, so that Python starts once.
COMMANDS = """
import sys
from aggie.cli.main import main
for line in sys.stdin:
    sys.argv = ["aggie", *line.split()]
    try:
        main()
    except SystemExit as ending:
        print(ending.code or "done")
"""


def on_a_bad_disk(folder, state, *lines):
    """`folder/data` is put on a small disk of its own, `folder/disk`. Modes would not stop the superuser."""
    (folder / "disk").mkdir()
    private = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
    mounting = "mount -t tmpfs -o size=2m tmpfs disk"
    if not shutil.which("unshare") or subprocess.run([*private, mounting], cwd=folder).returncode:
        pytest.skip("this user cannot mount a disk in a namespace of its own")
    script = f'{mounting} && cp data/* disk && {SPOILING[state]} && exec "$0" -c "$1"'
    words = [*private, script, sys.executable, COMMANDS]
    result = subprocess.run(words, cwd=folder, input="\n".join(lines), capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout + result.stderr


@on_linux
@pytest.mark.lengthy
@pytest.mark.parametrize(
    "side_files", [(), ("-wal", "-shm"), ("-wal",)], ids=["stopped", "killed", "log only"]
)
@pytest.mark.parametrize("state", SPOILING)
def test_games_are_got_off_a_disk_that_cannot_be_written(tmp_path, state, side_files):
    left_by_a_server(tmp_path / "data", side_files)
    lines = [f"{start} --data disk" for start in ("rooms", "check", "backup backup", "games save saved")]
    said = on_a_bad_disk(tmp_path, state, *lines)
    assert said.splitlines().count("done") == len(lines), said
    assert "Lately" in said
    assert "Lately" in (tmp_path / "saved").read_text("utf-8")
    assert "Lately" in command("rooms", "--database", f"sqlite:///{tmp_path / 'backup'}")


@on_linux
@pytest.mark.lengthy
@pytest.mark.parametrize(
    ("state", "cause"), [("read-only", "Read-only file system"), ("full", "No space left on device")]
)
def test_what_cannot_be_written_is_named_with_the_cause(tmp_path, state, cause):
    left_by_a_server(tmp_path / "data", ())
    lines = ["backup disk/backup --data data", "games save disk/saved --data data"]
    lines += ["rooms --new --data disk", "restore data/aggie.sqlite3 --data disk/new"]
    said = on_a_bad_disk(tmp_path, state, *lines)
    named = ("write disk/backup", "write disk/saved", "disk/aggie.sqlite3", "disk/new")
    for line, name in zip(said.splitlines(), named, strict=True):
        assert (name in line, cause in line) == (True, True), said


@pytest.mark.skipif(sys.platform == "win32", reason="uses a POSIX limit")
def test_where_no_file_may_grow_a_check_works_and_the_rest_say_why(tmp_path):
    left_by_a_server(data := tmp_path / "data", ())
    with files_limited_to(100):
        assert "Nothing is damaged" in command("check", "--data", data)
        with pytest.raises(InvalidInputError, match=r"Cannot write .*copy: File too large"):
            command("backup", tmp_path / "copy", "--data", data)
        with pytest.raises(InvalidInputError, match=r"aggie.sqlite3: File too large"):
            command("rooms", "--new", "--data", data)
