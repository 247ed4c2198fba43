"""Start a server on loopback for a benchmark, and stop it again."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection

import psutil

LOOPBACK = "127.0.0.1"
AGGIE = [sys.executable, "-m", "aggie", "--data", "{folder}", "--port", "{port}"]
CHROMIUM_FLAGS = [
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-gpu",
    "--disable-software-rasterizer",
]
_GIVE_UP_SECONDS = 30


def aggie_on(database: str | None) -> list[str]:
    return [*AGGIE, "--database", database] if database else AGGIE


@dataclass(frozen=True)
class Running:
    port: int
    process: psutil.Process
    seconds_to_ready: float

    def megabytes(self) -> float:
        return self.process.memory_info().rss / 1e6


@contextmanager
def running(command: list[str], errors: int | None = None) -> Iterator[Running]:
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    environment = {**os.environ, "AGGIE_RATE_LIMITS": "off", "BROWSER": "true"}
    with tempfile.TemporaryDirectory() as folder:
        words = [word.replace("{folder}", folder).replace("{port}", str(port)) for word in command]
        started = time.perf_counter()
        with subprocess.Popen(words, env=environment, stdout=subprocess.DEVNULL, stderr=errors) as server:
            try:
                while not _is_ready(port):
                    if time.perf_counter() - started > _GIVE_UP_SECONDS:
                        raise TimeoutError("The server did not start.")
                    time.sleep(0.005)
                yield Running(port, psutil.Process(server.pid), time.perf_counter() - started)
            finally:
                server.terminate()


def _is_ready(port: int) -> bool:
    try:
        with closing(HTTPConnection(LOOPBACK, port, timeout=_GIVE_UP_SECONDS)) as connection:
            connection.request("GET", "/healthz")
            return connection.getresponse().status == 200
    except OSError:
        return False
