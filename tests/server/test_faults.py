"""When the database fails, a client is told to try again, and nothing that was answered is lost."""

import json
import sqlite3
import sys
from contextlib import closing, contextmanager

import psutil
import pytest

from aggie.records.verify import verify
from tests.serving import PATIENCE, RANDOM_BOTS, Server, eventually, refusal, run_aggie, sql

EAGER = {"aggie.tables.duty_clock._RETRY_SECONDS": 0.1}


def survives(server, outage):
    table = server.table(rules={"players": 2})
    bots = server.table(rules={"players": 2}, seats=RANDOM_BOTS, settings={"pace": 0.2})
    with server.socket(f"/tables/{table.id}/events") as socket:
        answered = [table.advance() for _ in range(5)][-1]
        token, action = table.next_action()
        with outage():
            refused = table.send(token, id="again", **action)
            assert (*refusal(refused), refused.headers["Retry-After"]) == (503, "unavailable", "1")
            assert server.http.get("/healthz").status_code == 200
        eventually(lambda: table.send(token, id="again", **action).status_code == 200)
        assert server.http.get("/readyz").status_code == 200
        heard = [json.loads(socket.recv(PATIENCE))["version"] for _ in range(7)]
        assert heard == list(range(1, 8))
    stored = bots.stored_version()
    eventually(lambda: bots.stored_version() > stored)
    assert "The database cannot be used" in server.log.read_text()
    server.restart()
    assert (verify(table.record()).state.version, answered["hash"] in table.record()) == (7, True)


def test_postgresql_crashes_and_comes_back(postgres, tmp_path):
    @contextmanager
    def outage():
        postgres.crash()
        try:
            assert refusal(server.http.get("/readyz")) == (503, "unavailable")
            yield
        finally:
            postgres.start()

    with Server(tmp_path, patches=EAGER, AGGIE_DATABASE=postgres.new_database()) as server:
        survives(server, outage)


def test_a_dropped_connection_is_not_even_noticed(postgres, tmp_path):
    with Server(tmp_path, AGGIE_DATABASE=postgres.new_database()) as server:
        table = server.table()
        others = "datname = current_database() AND pid != pg_backend_pid()"
        sql(server.database, f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {others}")
        assert table.advance()["version"] == 2


@pytest.mark.lengthy
def test_another_program_locks_the_file(tmp_path):
    @contextmanager
    def outage():
        with closing(sqlite3.connect(server.data / "aggie.sqlite3")) as other:
            other.execute("BEGIN EXCLUSIVE")
            yield

    with Server(tmp_path, patches={**EAGER, "aggie.storage.sql.engine._LOCK_SECONDS": 0.3}) as server:
        survives(server, outage)


@pytest.mark.skipif(sys.platform != "linux", reason="limits a running process")
def test_the_files_cannot_grow(tmp_path):
    """A limit on file size fails the same writes as a full disk does, and needs no root."""

    @contextmanager
    def outage():
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, ((server.data / "aggie.sqlite3-wal").stat().st_size, usual[1]))
        yield
        process.rlimit(psutil.RLIMIT_FSIZE, usual)

    with Server(tmp_path, patches=EAGER) as server:
        survives(server, outage)


def test_a_second_server_on_one_file_is_refused(server):
    result = run_aggie("serve", "--port", 0, "--data", server.data)
    assert (result.returncode, result.stderr[:32]) == (1, "aggie: Another Aggie is serving ")
    assert server.table().advance()["roll"]
