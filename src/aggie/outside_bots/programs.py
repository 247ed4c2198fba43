"""A program as a bot: it is sent the engine's `choose` requests, one a line (docs/engine.md)."""

import json
import os
import shlex
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import IO, cast

from aggie.core.errors import InvalidInputError
from aggie.core.plays import Play
from aggie.core.reading import MAX_JSON_BYTES, parse_json, quote
from aggie.outside_bots.asking import Answerer, BotError, Question
from aggie.outside_bots.functions import legal_play
from aggie.platform.bundle import outside_environment

_SECONDS_TO_END = 1

Process = subprocess.Popen[bytes]


def read_command(command: str) -> list[str]:
    """Words are split as a shell would, but nothing is expanded. On Windows a backslash is part of a path."""
    try:
        words = shlex.split(command.replace("\\", "\\\\") if sys.platform == "win32" else command)
    except ValueError as error:
        raise InvalidInputError("bad_bot", f"Cannot read the command {quote(command)}: {error}.") from None
    if not words:
        raise InvalidInputError("bad_bot", "A command must follow exec:, as in exec:./mybot.")
    return words


@contextmanager
def running(command: str) -> Iterator[Answerer]:
    """A session of its own keeps Ctrl-C from the program, and lets all that it has started be ended with it."""
    words = read_command(command)
    try:
        process = Process(
            words,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            env=outside_environment(),
        )
    except OSError as error:
        raise BotError("bad_bot", f"Cannot run {quote(words[0])}: {error.strerror}.") from None
    try:
        yield partial(_ask, process)
        _end_requests(process)
        _exit_status(process)
    finally:
        _kill(process)
        process.wait()
        # Closing waits for any unanswered question, and something that the program started may hold its pipes open.
        closing = threading.Thread(target=_close_pipes, args=(process,), daemon=True)
        closing.start()
        closing.join(_SECONDS_TO_END)


def _ask(process: Process, question: Question) -> Play:
    position, roll, seed = question
    request = {"op": "choose", "position": position.to_json(), "roll": roll, "seed": seed}
    # A program that has stopped reading is found out when it gives no answer.
    with suppress(OSError):
        _requests(process).write(f"{json.dumps(request)}\n".encode())
        _requests(process).flush()
    line = _answers(process).readline(MAX_JSON_BYTES)
    if not line:
        status = _exit_status(process)
        ending = "closed its output" if status is None else f"ended with exit status {status}"
        raise BotError("bot_stopped", f"{ending} before it answered.")
    return legal_play(question, _text_of_play(line))


def _text_of_play(line: bytes) -> str:
    with suppress(InvalidInputError):
        match parse_json(line):
            case {"play": {"text": str(text)}}:
                return text
            case {"error": {"message": str(message)}}:
                raise BotError("bot_raised", f"answered with an error: {message}")
    shown = quote(line.decode(errors="replace").strip())
    raise BotError("bot_illegal_play", f'answered {shown}, which is not {{"play": {{"text": …}}}}.')


def _requests(process: Process) -> IO[bytes]:
    return cast("IO[bytes]", process.stdin)


def _answers(process: Process) -> IO[bytes]:
    return cast("IO[bytes]", process.stdout)


def _close_pipes(process: Process) -> None:
    _end_requests(process)
    _answers(process).close()


def _end_requests(process: Process) -> None:
    with suppress(OSError):
        _requests(process).close()


def _exit_status(process: Process) -> int | None:
    with suppress(subprocess.TimeoutExpired):
        process.wait(_SECONDS_TO_END)
    return process.returncode


def _kill(process: Process) -> None:
    if sys.platform == "win32":
        process.kill()
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
