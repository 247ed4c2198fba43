"""The door to the internet: a tunnel program, kept running."""

import asyncio
import os
import re
import sys
from asyncio.subprocess import PIPE, STDOUT
from collections import deque
from collections.abc import AsyncIterable, AsyncIterator, Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from aggie.api.network import CLOSED, TunnelStatus
from aggie.platform.bundle import AS_TETHER, BUNDLE
from aggie.server.listening import Serve, listen
from aggie.server.tunnel_programs import Program, find_program, installed_programs

_TETHER = [AS_TETHER] if BUNDLE else ["-I", str(Path(__file__).with_name("tether.py"))]
_SECONDS_TO_OPEN = 60
_LONGEST_PAUSE_SECONDS = 300
_STEADY_AFTER_SECONDS = 60
_LINES_KEPT = 4
_LONGEST_LINE = 300


class Tunnel:
    """It has a listening socket of its own, so that what comes through it is never taken for this computer's.

    `program` is run at the start. So is one that the page left open, if its address lasts; `memory` has its name.
    """

    def __init__(
        self, program: Program | None, memory: Path | None, report: Callable[[TunnelStatus, bool], None]
    ) -> None:
        self.status = CLOSED
        self._program = program
        self._memory = memory
        self._report = report
        self._first_url: str | None = None
        self._serve: Serve
        self._running: asyncio.Task[None] | None = None
        self._switching = asyncio.Lock()

    @property
    def lasts(self) -> bool:
        return self._program is None or self._program.lasts

    def installed(self) -> list[str]:
        return [program.name for program in installed_programs()]

    def start(self, serve: Serve) -> None:
        self._serve = serve
        if program := self._program or self._remembered():
            self._run(program)

    async def open(self, name: str) -> None:
        """A second request leaves a working tunnel, and so its address, alone."""
        program = find_program(name)
        async with self._switching:
            if program != self._program or self.status["state"] in ("closed", "down"):
                await self._stop()
                self._run(program)
            self._remember(program)

    async def close(self) -> None:
        async with self._switching:
            self._remember(None)
            await self.shut_down()

    async def shut_down(self) -> None:
        """Unlike `close`, this leaves a lasting door to open at the next start."""
        await self._stop()
        self._program = None
        self._set(CLOSED)

    async def _stop(self) -> None:
        if self._running:
            self._running.cancel()
            await asyncio.wait([self._running])
            self._running = None

    def _remembered(self) -> Program | None:
        with suppress(OSError):
            name = self._memory.read_text(errors="replace") if self._memory else None
            return next((program for program in installed_programs() if program.name == name), None)
        return None

    def _remember(self, program: Program | None) -> None:
        if self._memory and program and program.lasts:
            self._memory.parent.mkdir(parents=True, exist_ok=True)
            self._memory.write_text(program.name)
        elif self._memory:
            self._memory.unlink(missing_ok=True)

    def _set(self, status: TunnelStatus) -> None:
        self._first_url = self._first_url or status["url"]
        is_news = (status["state"], status["url"]) != (self.status["state"], self.status["url"])
        self.status = {**status, "has_moved": status["url"] not in (None, self._first_url)}
        if is_news:
            self._report(self.status, self.lasts)

    def _run(self, program: Program) -> None:
        self._program = program
        self._set({**CLOSED, "state": "opening", "program": program.name})
        self._running = asyncio.create_task(self._keep_running(program))

    async def _keep_running(self, program: Program) -> None:
        listener = listen("127.0.0.1", 0)
        acceptor = self._serve(listener)
        clock = asyncio.get_running_loop().time
        pause = 1
        try:
            while True:
                started = clock()
                await self._run_once(program, listener.getsockname()[1])
                pause = 1 if clock() - started > _STEADY_AFTER_SECONDS else pause
                await asyncio.sleep(pause)
                pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)
        finally:
            await acceptor.close()

    async def _run_once(self, program: Program, port: int) -> None:
        said: deque[str] = deque(maxlen=_LINES_KEPT)
        command = [sys.executable, *_TETHER, *program.command(port)]
        try:
            # In a session of its own, it does not take Ctrl-C for itself and seem to have failed.
            process = await asyncio.create_subprocess_exec(
                *command,
                stdin=PIPE,
                stdout=PIPE,
                stderr=STDOUT,
                start_new_session=True,
                env={**os.environ, **program.environment},
            )
            assert process.stdin
            assert process.stdout
            try:
                await self._follow(program, process.stdout, said)
            finally:
                process.stdin.close()
                await process.communicate()
        except TimeoutError:
            said.append(f"It did not open in {_SECONDS_TO_OPEN} seconds.")
        except (OSError, ValueError) as error:
            said.append(str(error))
        self._set({**CLOSED, "state": "down", "program": program.name, "said": "\n".join(said)})

    async def _follow(self, program: Program, output: AsyncIterable[bytes], said: deque[str]) -> None:
        """Until the program ends, or is no more use."""
        blank: TunnelStatus = {**CLOSED, "program": program.name}
        loop = asyncio.get_running_loop()
        url = None
        resolves_at = None
        # Closing this calls off an offer of the address that is not yet due.
        with ExitStack() as offer:
            async with asyncio.timeout(_SECONDS_TO_OPEN) as patience:
                async for line in _lines(output, said):
                    if not url and (address := re.search(program.address, line)):
                        url = address[0]
                    if re.search(program.expired, line) and resolves_at is not None:
                        # Before its first connection, a new tunnel may just not be known everywhere yet.
                        return
                    if not url and (approval := re.search(program.approval, line)):
                        patience.reschedule(None)
                        self._set({**blank, "state": "approval", "approval_url": approval[0]})
                    elif url and re.search(program.connected, line):
                        patience.reschedule(None)
                        resolves_at = resolves_at or loop.time() + program.seconds_to_resolve
                        opened: TunnelStatus = {**blank, "state": "open", "url": url}
                        offer.callback(loop.call_at(resolves_at, self._set, opened).cancel)
                    elif resolves_at is not None and re.search(program.lost, line):
                        offer.close()
                        self._set({**blank, "state": "down", "said": "\n".join(said)})


async def _lines(output: AsyncIterable[bytes], said: deque[str]) -> AsyncIterator[str]:
    """The latest are kept in `said`."""
    async for raw in output:
        if line := raw.decode(errors="replace").strip():
            said.append(line[:_LONGEST_LINE])
            yield line
