"""How a second Aggie finds the one that is running: that one notes its port in the data folder."""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

_NOTE = "port"


@contextmanager
def noting_port(home: Path, port: int) -> Iterator[None]:
    """For the holder of the database's lock. One that is killed leaves its note, so that alone proves nothing."""
    with suppress(OSError):
        (home / _NOTE).write_text(str(port))
    try:
        yield
    finally:
        with suppress(OSError):
            (home / _NOTE).unlink()


def noted_port(home: Path) -> int | None:
    try:
        return int((home / _NOTE).read_text())
    except (OSError, ValueError):
        return None


def is_aggie(host: str, port: int, seconds: float) -> bool:
    try:
        with closing(HTTPConnection(host, port, timeout=seconds)) as connection:
            connection.request("GET", "/healthz")
            return bool(json.loads(connection.getresponse().read(200))["server"] == "aggie")
    except (OSError, HTTPException, ValueError, LookupError, TypeError):
        return False
