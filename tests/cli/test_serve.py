import os
import signal
import socket
import sys

import pytest

from tests.processes import AGGIE
from tests.serving import Server, eventually, run_aggie

only_posix = pytest.mark.skipif(os.name != "posix", reason="uses POSIX commands and signals")


@only_posix
def test_aggie_alone_opens_the_browser_and_stops_on_ctrl_c(tmp_path):
    with Server(tmp_path, AGGIE, BROWSER="echo opened %s") as server:
        eventually(lambda: f"opened http://localhost:{server.port}" in server.log.read_text())
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a browser")
def test_a_machine_without_a_browser_gets_a_helpful_line(tmp_path, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"):
        monkeypatch.delenv(name, raising=False)
    with Server(tmp_path, AGGIE) as server:
        eventually(lambda: "No browser could be opened" in server.log.read_text())
        assert server.http.get("/").is_success


@pytest.mark.parametrize("command", [[], ["serve"]])
def test_a_taken_port_gets_a_helpful_line(command):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = run_aggie(*command, "--port", port)
    assert result.returncode == 1
    assert result.stderr.startswith(f"aggie: Port {port} is in use by another program. Add --port ")


@only_posix
def test_a_second_aggie_opens_the_first(server, tmp_path):
    own_folders = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    result = run_aggie("--port", server.port, env={**os.environ, **own_folders, "BROWSER": "true"})
    assert result.returncode == 0
    assert result.stdout == f"Aggie is already running at http://localhost:{server.port}\n"


def test_an_unusable_data_folder_is_named(tmp_path):
    (tmp_path / "file").touch()
    result = run_aggie("serve", "--port", 0, "--data", tmp_path / "file")
    assert result.returncode == 1
    assert result.stderr.startswith("aggie: Cannot keep games in")
