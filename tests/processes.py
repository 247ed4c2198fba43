"""Aggie in a process of its own, forked from one that has done its imports, which take over a second."""

import multiprocessing
import os
import pkgutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from importlib import import_module
from multiprocessing import resource_tracker
from pathlib import Path
from unittest.mock import patch

AGGIE = (sys.executable, "-m", "aggie")
PRELOADED = ("aggie.api", "aggie.cli", "aggie.server", "aggie.storage.sql")

context = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
context.set_forkserver_preload(
    ["unittest.mock", "psycopg"]
    + [
        one.name
        for name in PRELOADED
        for one in pkgutil.iter_modules(import_module(name).__path__, f"{name}.")
    ]
)


class Forked(context.Process):
    """Used like a `Popen`. `streams` are the paths of its input, output and errors.

    `patches` gives new values by their dotted names, such as a shorter wait or another home address.
    """

    def __init__(self, arguments, streams, env=None, cwd=".", patches=()):
        super().__init__()
        self.argv = ["aggie", *map(str, arguments)]
        self.streams = list(map(Path, streams))
        self.env = dict(os.environ if env is None else env)
        self.cwd = cwd
        self.patches = dict(patches)
        self.start()

    def run(self):
        for number, (path, mode) in enumerate(zip(self.streams, "raa", strict=True)):
            with path.open(mode) as file:
                os.dup2(file.fileno(), number)
        sys.stdin = os.fdopen(0)
        sys.argv = self.argv
        os.environ.clear()
        os.environ.update(self.env)
        os.chdir(self.cwd)
        # With the tests' tracker, the semaphores of every killed server would be reported after the last test.
        resource_tracker._resource_tracker._fd = None
        for name, value in self.patches.items():
            patch(name, value).start()
        import_module("aggie.__main__")

    def send_signal(self, number):
        os.kill(self.pid, number)

    def wait(self, timeout=60):
        self.join(timeout)
        assert self.exitcode is not None, "it never ended"
        return self.exitcode

    def outcome(self):
        return subprocess.CompletedProcess(self.argv, self.wait(), *map(Path.read_text, self.streams[1:]))


@contextmanager
def started(*arguments, input="", **options):  # noqa: A002
    with tempfile.TemporaryDirectory() as folder:
        streams = [Path(folder, name) for name in ("input", "output", "errors")]
        streams[0].write_text(input)
        command = Forked(arguments, streams, **options)
        try:
            yield command
        finally:
            command.kill()
            command.wait()


def run_aggie(*arguments, **options):
    with started(*arguments, **options) as command:
        return command.outcome()
