import os
import re

import pytest

from tests.serving import Server, close_code, eventually, refusal, sql


@pytest.mark.skipif(os.name != "posix", reason="uses a POSIX signal")
def test_sigterm_closes_the_sockets_and_exits_cleanly(server_on_each_database):
    server = server_on_each_database
    table = server.table()
    with server.socket(f"/tables/{table.id}/events") as socket:
        server.process.terminate()
        assert close_code(socket) == 1012
    assert server.process.wait(30) == 0
    log = server.log.read_text()
    assert "Games are kept in" in log
    assert log.endswith("INFO Stopped.\n")
    assert table.id not in log


def test_idle_rooms_are_deleted_only_when_asked(tmp_path):
    with Server(tmp_path) as server:
        idle, resumed = server.table(), server.table()
        sql(server.database, "UPDATE rooms SET used_at = used_at - 31 * 86400")
        server.restart()
        resumed.advance()
        assert idle.view()["version"] == 1
    with Server(tmp_path, AGGIE_KEEP_DAYS="30", AGGIE_MAX_ROOMS="2", AGGIE_RATE_LIMITS="") as server:
        eventually(lambda: "unused for 30 days: 1" in server.log.read_text())
        assert [server.http.get(table.path).status_code for table in (idle, resumed)] == [404, 200]
        server.table()
        assert refusal(server.http.post("/api/tables", json={"game": "temple"})) == (429, "too_many_rooms")


@pytest.mark.parametrize(("trusted", "seen"), [("", "127.0.0.1"), ("127.0.0.1", "203.0.113.9")])
def test_a_forwarded_address_is_believed_only_from_a_named_proxy(tmp_path, trusted, seen):
    with Server(tmp_path, AGGIE_TRUST_PROXY=trusted, AGGIE_LOG_LEVEL="debug") as server:
        server.http.get("/readyz", headers={"X-Forwarded-For": "198.51.100.1, 203.0.113.9"})
        assert seen in eventually(lambda: re.search(r".*/readyz.*", server.log.read_text()))[0]
