"""A computer with nothing installed: an empty home folder, and a PATH with only a browser and Tailscale."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import psutil

PATIENCE = 90
T = TypeVar("T")

_STAND_IN = Path(__file__).resolve().with_name("stand_in.py")
_APP, _PROGRAM, _DATA = {
    "win32": ("Aggie.exe", "Aggie.exe", "AppData/Local/aggie"),
    "darwin": ("Aggie.app", "Aggie.app/Contents/MacOS/aggie", "Library/Application Support/aggie"),
}.get(sys.platform, ("aggie", "aggie", ".local/share/aggie"))


def eventually(what: str, find: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.01)
    return found


class Computer:
    def __init__(self, built_in: Path, scratch: Path) -> None:
        self.home = scratch / "Zoë Côté"
        self.folder = self.home / "Jeux de société"
        self.data = self.home / _DATA
        self.temporary = self.home / "temporary"
        self.program = self.folder / _PROGRAM
        self._tools = scratch / "tools"
        self._started: list[subprocess.Popen[bytes]] = []
        for folder in (self.folder, self.temporary, self._tools):
            folder.mkdir(parents=True)
        if (built_in / _APP).is_dir():
            shutil.copytree(built_in / _APP, self.folder / _APP, symlinks=True)
        else:
            shutil.copy(built_in / _APP, self.folder)
        self._install("tailscale")
        self._environment = {
            **_needed_by_the_system(self._tools),
            **dict.fromkeys(("HOME", "USERPROFILE"), str(self.home)),
            **dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(self.temporary)),
            "WIN_PD_OVERRIDE_LOCAL_APPDATA": str(self.home / "AppData/Local"),
            "BROWSER": str(self._install("browser")),
        }
        for name in ("python", "python3"):
            assert not shutil.which(name, path=self._environment["PATH"])

    def megabytes(self) -> float:
        files = [file for file in self.folder.rglob("*") if file.is_file() and not file.is_symlink()]
        return sum(file.stat().st_size for file in files) / 1e6

    def double_click(self) -> "subprocess.Popen[bytes]":
        process = subprocess.Popen(
            [self.program],
            cwd=self.home,
            env=self._environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
        )
        self._started.append(process)
        return process

    def run(self, *arguments: str | Path, given: str = "") -> str:
        return subprocess.run(
            [self.program, *arguments],
            cwd=self.home,
            env=self._environment,
            input=given.encode(),
            stdout=subprocess.PIPE,
            timeout=PATIENCE,
            check=True,
        ).stdout.decode(errors="replace")

    def next_start_of(self, name: str) -> list[str]:
        """The arguments of a stand-in, whose environment must have no trace of the app."""
        note = self._tools / f"{name}.json"
        eventually(f"the app to start {name}", note.exists)
        start: dict[str, Any] = json.loads(note.read_text())
        note.unlink()
        environment = start["environment"]
        assert not [name for name in environment if name.startswith(("LD_", "DYLD_", "_PYI_", "SSL_"))]
        return list(start["arguments"])

    def processes(self) -> list[psutil.Process]:
        """The app's, and those of the programs that it started."""
        ours = (str(self.folder), str(self._tools))
        return [
            process
            for process in psutil.process_iter(["cmdline"])
            if any(word.startswith(ours) for word in process.info["cmdline"] or ())
        ]

    def switch_off(self) -> None:
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                process.kill()
        for started in self._started:
            started.wait()

    def _install(self, name: str) -> Path:
        command = f'"{sys.executable}" "{_STAND_IN}" "{self._tools}" {name}'
        if sys.platform == "win32":
            script = self._tools / f"{name}.cmd"
            script.write_text(f"@{command} %*\n")
        else:
            script = self._tools / name
            script.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
            script.chmod(0o755)
        return script


def _needed_by_the_system(tools: Path) -> dict[str, str]:
    if sys.platform != "win32":
        return {"PATH": str(tools)}
    kept = {name: os.environ[name] for name in ("SYSTEMROOT", "COMSPEC", "PATHEXT")}
    return {**kept, "PATH": f"{tools};{kept['SYSTEMROOT']}\\System32"}
