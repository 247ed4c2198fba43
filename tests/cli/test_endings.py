"""However a command is stopped, it ends with a sentence, and keeps what it has."""

import json
import os
import signal
import socket
import subprocess
import sys
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from tests.long_games import PLAN, add_passes
from tests.processes import AGGIE, started
from tests.serving import PATIENCE, Server, eventually, run_aggie

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses POSIX signals, links and /dev/full")


@pytest.mark.lengthy
def test_sigterm_during_a_review_and_with_stalled_readers_logs_no_fault(tmp_path):
    with Server(tmp_path) as server:
        long, longer = (server.http.post("/api/tables", json=PLAN).json()["id"] for _ in range(2))
        server.kill()
        add_passes(server.data / "aggie.sqlite3", long, 9_000)
        add_passes(server.data / "aggie.sqlite3", longer, 20_000)
        server.start()
        assert server.http.get(f"/api/tables/{longer}").json()["version"] == 40_001
        upgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        upgrade += "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
        stalled = [socket.socket() for _ in range(2)]
        for reader, (route, headers) in zip(stalled, (("record", ""), ("events", upgrade)), strict=True):
            reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1_024)
            reader.connect(("127.0.0.1", server.port))
            reader.sendall(
                f"GET /api/tables/{longer}/{route} HTTP/1.1\r\nHost: here\r\n{headers}\r\n".encode()
            )
        with server.http.stream("GET", f"/api/tables/{long}/review") as review:
            lines = review.iter_lines()
            assert "progress" in next(lines)
            server.process.terminate()
            assert server.process.wait(PATIENCE) == 0
        for reader in stalled:
            reader.close()
        assert "ERROR" not in server.log.read_text()


@pytest.mark.lengthy
@pytest.mark.needs_extra("lab")
@pytest.mark.parametrize("arguments", [["simulate", "temple"], ["train", "marbles", "--out", "net.npz"]])
def test_ctrl_c_while_numba_compiles_ends_at_once_and_quietly(tmp_path, arguments):
    cache = tmp_path / "cache"
    environment = {**os.environ, "XDG_CACHE_HOME": str(cache)}
    # Not forked, because the way in which Python itself shuts down is the point.
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = subprocess.Popen([*AGGIE, *arguments], cwd=tmp_path, env=environment, **pipes)
    try:
        eventually(cache.exists)
        spent = psutil.Process(command.pid).cpu_times
        compiling = spent().user + 1.5
        eventually(lambda: spent().user > compiling)
        command.send_signal(signal.SIGINT)
        _, errors = command.communicate(timeout=PATIENCE)
    finally:
        command.kill()
    complaints = [line for line in errors.splitlines() if not line.startswith("Compiling")]
    assert (command.returncode, len(complaints) <= 1) == (130, True), errors
    assert list(tmp_path.iterdir()) == [cache]


@pytest.fixture
def cluster():
    from distributed import LocalCluster

    options = {"host": "127.0.0.1", "dashboard_address": None, "protocol": "tcp://", "processes": False}
    with LocalCluster(n_workers=0, threads_per_worker=1, **options) as running:
        yield running


@pytest.mark.lengthy
@pytest.mark.needs_extra("cluster")
def test_a_scheduler_with_no_workers_is_said_to_have_none(cluster):
    hurried = SimpleNamespace(monotonic=partial(next, iter(range(0, 600, 4))), sleep=abs)
    arguments = ["simulate", "marbles", "--scheduler", cluster.scheduler_address]
    result = run_aggie(*arguments, patches={"aggie.lab.cluster.time": hurried})
    assert (result.returncode, "has had no workers" in result.stderr) == (1, True), result.stderr


@pytest.mark.lengthy
@pytest.mark.needs_extra("cluster")
def test_a_scheduler_that_stops_leaves_the_finished_games(cluster):
    cluster.scale(1)
    arguments = ["simulate", "marbles", "--bots", "easy", "--games", "1000000", "--json"]
    patches = {"aggie.lab.cluster._PATIENCE_SECONDS": 3}
    with started(*arguments, "--scheduler", cluster.scheduler_address, patches=patches) as command:
        eventually(lambda: cluster.scheduler.n_tasks > 6)
        cluster.close()
        result = command.outcome()
    assert (result.returncode, "has stopped answering" in result.stderr) == (1, True), result.stderr
    assert "Traceback" not in result.stderr
    assert json.loads(result.stdout)["games"] > 0


@pytest.mark.parametrize("arguments", [["--version"], ["play", "--people", "none"], ["--help"]])
def test_a_full_disk_under_the_output_is_one_sentence(arguments):
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*AGGIE, *arguments], stdout=full, stderr=subprocess.PIPE, text=True)
    assert result.returncode == 1
    assert result.stderr == "aggie: Cannot write the output: No space left on device.\n"


def test_out_writes_through_a_link_and_touches_nothing_beside_it(tmp_path):
    real, link, neighbour, full = (
        tmp_path / name for name in ("real.svg", "link.svg", "link.svg.part", "full.svg")
    )
    real.touch(mode=0o640)
    link.symlink_to(real)
    full.symlink_to("/dev/full")
    neighbour.write_text("mine")
    assert run_aggie("print", "board", "marbles", "--out", link).returncode == 0
    assert "No space left" in run_aggie("print", "board", "marbles", "--out", full).stderr
    assert (link.is_symlink(), "<svg" in real.read_text(), real.stat().st_mode & 0o777) == (True, True, 0o640)
    assert (neighbour.read_text(), set(tmp_path.iterdir())) == ("mine", {real, link, neighbour, full})
