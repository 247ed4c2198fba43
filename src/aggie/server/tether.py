"""python tether.py PROGRAM…: run it until standard input ends. So it stops even if Aggie is killed.

The program may be a script that starts the real one, as `tailscale` is on a Mac, so all that it started is stopped too.
"""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

_SECONDS_TO_STOP = 2
_SECONDS_BETWEEN_LOOKS = 0.02


def _stop(program: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        if program.poll() is None:
            subprocess.run(["taskkill", "/T", "/F", "/PID", str(program.pid)], capture_output=True)
        return
    deadline = time.monotonic() + _SECONDS_TO_STOP
    # Signalling fails once the group is empty. On a Mac the error is then sometimes a PermissionError.
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(program.pid, signal.SIGTERM)
        while time.monotonic() < deadline:
            time.sleep(_SECONDS_BETWEEN_LOOKS)
            os.killpg(program.pid, 0)
        os.killpg(program.pid, signal.SIGKILL)


def _set_after(wait: Callable[[], object], event: threading.Event) -> None:
    wait()
    event.set()


def run_tethered(command: list[str]) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        program = subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True)
    except OSError as error:
        sys.exit(f"Cannot run {command[0]}: {error.strerror}.")
    is_over = threading.Event()
    with suppress(KeyboardInterrupt):
        for wait in (program.wait, lambda: os.read(sys.stdin.fileno(), 1)):
            threading.Thread(target=_set_after, args=(wait, is_over), daemon=True).start()
        is_over.wait()
    _stop(program)


if __name__ == "__main__":
    run_tethered(sys.argv[1:])
