import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import insert, select

from aggie import InvalidInputError
from aggie.platform.errors import ConflictError, UnavailableError
from aggie.storage.sql.address import DATABASE_FILE, database_in, read_url
from aggie.storage.sql.engine import engine_for, open_engine, upgrade
from aggie.storage.sql.schema import REVISION, metadata, rooms
from aggie.storage.sql.worker import BatchWorker, database_thread
from tests.serving import run_aggie, sql


def test_the_migrations_build_todays_schema(new_database):
    with engine_for(read_url(new_database())).begin() as connection:
        upgrade(connection)
        migrated = MigrationContext.configure(connection)
        assert (compare_metadata(migrated, metadata), migrated.get_current_revision()) == ([], REVISION)


def test_a_new_database_is_one_that_alembic_can_take_on(new_database):
    with open_engine(read_url(new_database())).begin() as connection:
        upgrade(connection)
        assert MigrationContext.configure(connection).get_current_revision() == REVISION


def test_servers_that_start_together_make_one_schema(postgres):
    url = postgres.new_database()
    with ThreadPoolExecutor(4) as pool:
        for engine in pool.map(open_engine, [read_url(url)] * 4):
            engine.dispose()
    assert sql(url, "SELECT * FROM alembic_version") == [(REVISION,)]


def test_a_database_from_a_newer_release_is_refused(new_database):
    open_engine(read_url(url := new_database())).dispose()
    sql(url, "UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(InvalidInputError, match="newer Aggie"):
        open_engine(read_url(url))
    assert sql(url, "SELECT * FROM alembic_version") == [("999",)]


def test_a_newer_file_or_one_that_is_no_database_is_left_byte_for_byte(tmp_path):
    file = tmp_path / DATABASE_FILE
    sql(f"sqlite:///{file}", "CREATE TABLE alembic_version AS SELECT '999' AS version_num")
    for content, cause in ((file.read_bytes(), "newer Aggie"), (b"shopping list " * 20, "not a database")):
        file.write_bytes(content)
        with pytest.raises(InvalidInputError, match=cause):
            open_engine(database_in(tmp_path))
        assert file.read_bytes() == content


@pytest.mark.parametrize("url", ["games.db", "sqlite://", "mysql:///games", "postgresql://host:port/x"])
def test_other_addresses_are_refused(url):
    with pytest.raises(InvalidInputError, match="must be sqlite:///path/to/file or postgresql://"):
        read_url(url)


def test_a_database_that_cannot_be_opened_is_named_without_its_password(postgres):
    result = run_aggie("serve", "--port", 0, "--database", postgres.url("missing").replace("@", ":hunter2@"))
    assert result.stderr.startswith("aggie: Cannot open the PostgreSQL database missing on 127.0.0.1")
    assert "hunter2" not in result.stderr


def adding(name):
    row = {"id": name, "revision": 1, "used_at": 0, "document": {}}
    return lambda connection: connection.execute(insert(rooms), row) and name


async def test_one_conflict_does_not_spoil_the_work_committed_with_it(new_database):
    with closing(BatchWorker(open_engine(read_url(new_database())), database_thread())) as worker:
        writes = (worker.run(adding(name)) for name in "aab")
        first, second, third = await asyncio.gather(*writes, return_exceptions=True)
        stored = await worker.run(lambda connection: connection.scalars(select(rooms.c.id)).all())
    assert (first, type(second), third, sorted(stored)) == ("a", ConflictError, "b", ["a", "b"])


async def test_a_row_that_another_server_has_locked_fails_only_its_own_room(postgres, monkeypatch):
    monkeypatch.setattr("aggie.storage.sql.engine._LOCK_SECONDS", 0.2)
    engine = open_engine(read_url(postgres.new_database()))
    with closing(BatchWorker(engine, database_thread())) as worker, engine.begin() as frozen:
        adding("a")(frozen)
        writes = (worker.run(adding(name)) for name in "ab")
        locked, other = await asyncio.gather(*writes, return_exceptions=True)
    assert (type(locked), other) == (UnavailableError, "b")
