"""What operating systems, databases and proxies really do. Windows, macOS and Docker are simulated."""

import asyncio
import gc
import os
import re
import weakref
from pathlib import Path

import pytest

from aggie.core.errors import InvalidInputError
from aggie.server.garbage import GarbageCollector
from aggie.server.listening import Acceptor, listen
from aggie.storage.sql.address import database_in
from aggie.storage.sql.engine import open_engine, sole_server
from tests.serving import Server, listening_everywhere, run_aggie, sql

ROOT = Path(__file__).parents[2]
WINDOWS_NETWORK_NAME_DELETED = 64


def test_a_postgresql_database_in_sql_ascii_holds_any_name(postgres, tmp_path):
    import psycopg

    with psycopg.connect(postgres.url("postgres"), autocommit=True) as connection:
        connection.execute("CREATE DATABASE old_encoding ENCODING 'SQL_ASCII' TEMPLATE template0")
    with Server(tmp_path, AGGIE_DATABASE=postgres.url("old_encoding")) as server:
        table = server.table(seats={"a": {"name": "Zoë 🎲"}, "c": {"name": "Cy"}})
        server.restart()
        assert table.advance()["seats"]["a"]["name"] == "Zoë 🎲"


def test_a_read_only_postgresql_database_is_refused_at_the_start(postgres):
    url = postgres.url("postgres?options=-cdefault_transaction_read_only%3Don")
    assert "is read-only" in run_aggie("serve", "--port", 0, "--database", url).stderr


@pytest.mark.parametrize("ending", ["", "-wal", "-shm"])
def test_a_read_only_file_is_refused_at_the_start_by_name(tmp_path, monkeypatch, ending):
    """The superuser may write to anything, so the answer that anyone else would get is made up."""
    barred = tmp_path.resolve() / f"aggie.sqlite3{ending}"
    barred.touch()
    monkeypatch.setattr(os, "access", lambda path, _: path != barred)
    with (
        pytest.raises(InvalidInputError, match=f"{re.escape(str(barred))}.$"),
        sole_server(database_in(tmp_path)),
    ):
        pass


def test_sqlite_is_told_to_flush_in_the_way_that_macos_needs(tmp_path):
    open_engine(database_in(tmp_path)).dispose()
    assert sql(f"sqlite:///{tmp_path / 'aggie.sqlite3'}", "PRAGMA fullfsync") == [(1,)]


async def test_the_listener_outlasts_an_aborted_connection(monkeypatch):
    loop = asyncio.get_running_loop()
    faults = [OSError(WINDOWS_NETWORK_NAME_DELETED, "The specified network name is no longer available")] * 2
    accept = loop.sock_accept

    async def accept_as_on_windows(listener):
        if faults:
            raise faults.pop()
        return await accept(listener)

    class Greeting(asyncio.Protocol):
        def connection_made(self, transport):
            transport.write(b"hello")
            transport.close()

    monkeypatch.setattr(loop, "sock_accept", accept_as_on_windows)
    listener = listen("127.0.0.1", 0)
    acceptor = Acceptor(listener, Greeting)
    reader, writer = await asyncio.open_connection(*listener.getsockname())
    assert (await reader.read(), faults) == (b"hello", [])
    writer.close()
    await acceptor.close()


@pytest.mark.parametrize("path", ["/", "/healthz", "/readyz", "/new/marbles", "/static/js/main.js"])
def test_head_is_answered_like_get(server, path):
    head, get = (
        server.http.request(method, path, headers={"Accept-Encoding": ""}) for method in ("HEAD", "GET")
    )
    assert (head.status_code, head.content) == (200, b"")
    assert head.headers["content-length"] == str(len(get.content))


def test_the_nginx_example_lets_the_largest_record_through():
    assert "client_max_body_size 4m;" in (ROOT / "docs/hosting.md").read_text()


def test_with_the_dockerfiles_settings_no_invitation_has_the_containers_address(tmp_path):
    settings = dict(re.findall(r"(AGGIE_\w+)=(\S+)", (ROOT / "Dockerfile").read_text()))
    assert settings.pop("AGGIE_DATA") == "/data"
    in_a_container = listening_everywhere("172.17.0.2")
    with (
        Server(tmp_path / "plain", patches=in_a_container) as plain,
        Server(tmp_path / "docker", patches=in_a_container, **settings) as docker,
    ):
        assert plain.http.get("/api/wifi").json()["url"].startswith("http://172.17.0.2:")
        assert docker.http.get("/api/wifi").json()["url"] is None


def test_garbage_that_was_frozen_alive_is_collected_in_a_lull():
    class Knot:
        def __init__(self):
            self.itself = self

    try:
        collector = GarbageCollector()
        knots = [Knot() for _ in range(200_000)]
        first = weakref.ref(knots[0])
        collector.tick(is_quiet=False)
        del knots
        for _ in range(400):
            collector.tick(is_quiet=False)
        assert first() is not None
        for _ in range(400):
            collector.tick(is_quiet=True)
        assert first() is None
    finally:
        gc.unfreeze()
        gc.enable()
