"""A PostgreSQL cluster of the tests' own, on loopback."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

# PostgreSQL refuses to run as root.
OWNER = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


def find_programs():
    """Debian keeps them off PATH."""
    found = [shutil.which("pg_ctl"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), reverse=True)]
    return next((Path(path).parent for path in found if path), None)


class Postgres:
    def __init__(self, settings="fsync = off"):
        self._folder = Path(tempfile.mkdtemp(prefix="aggie-postgres-"))
        self._numbers = itertools.count()
        if OWNER:
            shutil.chown(self._folder, OWNER)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        self._run("initdb", "--no-sync", "--auth=trust", "--username=aggie", "--encoding=UTF8", "--locale=C")
        with (self._folder / "data" / "postgresql.conf").open("a") as file:
            file.write(
                f"port = {self._port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\n{settings}\n"
            )
        self.start()

    def _run(self, program, *arguments, check=True):
        command = [find_programs() / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, user=OWNER, cwd=self._folder, check=check, stdout=subprocess.DEVNULL)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log")

    def crash(self):
        self._run("pg_ctl", "stop", "--wait", "--mode", "immediate", check=False)

    def url(self, name):
        return f"postgresql://aggie@127.0.0.1:{self._port}/{name}"

    def new_database(self):
        """A schema stands in for a database, which would take hundreds of files."""
        import psycopg  # Every test imports this file, and not every platform has a wheel.

        name = f"games{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE SCHEMA {name}")
        return self.url(f"postgres?options=-csearch_path%3D{name}")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)
