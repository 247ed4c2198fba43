"""Slow work runs in threads, and the slowest in other processes, where it cannot hold a live table up."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from functools import partial

from aggie.platform.errors import busy
from aggie.platform.runner import Arguments, T, Work

# Each kind has threads of its own, so that loading a table never queues behind bots. They are few, because
# they all share the interpreter's lock with the event loop.
_THREADS = {Work.LOG: 2, Work.QUERY: 2, Work.BOT: 2}
_MOST_WAITING = 100


class WorkerPool:
    """Its threads and processes start with their first job. A job that is cancelled while it waits is dropped."""

    def __init__(self) -> None:
        self._threads = {
            work: ThreadPoolExecutor(count, work.name.lower()) for work, count in _THREADS.items()
        }
        # Hints have a process of their own, so that they never queue behind a review. Both give way to the tables.
        self._hints = _Process(niceness=5)
        self._reports = _Process(niceness=15)
        self._next_report = asyncio.Lock()
        self._waiting: Counter[Work] = Counter()

    async def run(self, work: Work, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        call = partial(job, *arguments)
        if work in self._threads:
            return await asyncio.wrap_future(self._threads[work].submit(call))
        if self._waiting[work] >= _MOST_WAITING:
            raise busy()
        self._waiting[work] += 1
        try:
            # Only one report at a time asks for the process, so a big roll goes ahead of the rest.
            async with self._next_report if work is Work.REPORT else nullcontext():
                return await (self._hints if work is Work.ADVICE else self._reports).run(call)
        finally:
            self._waiting[work] -= 1

    def close(self) -> None:
        self._hints.close()
        self._reports.close()
        for pool in self._threads.values():
            pool.shutdown(cancel_futures=True)


class _Process:
    """The executor is given one job at a time, because it cannot take back one that it has queued."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._executor: Executor | None = None
        self._worker: list[multiprocessing.process.BaseProcess] = []
        self._turn = asyncio.Lock()

    async def run(self, call: Callable[[], T]) -> T:
        await self._turn.acquire()
        running = asyncio.ensure_future(self._in_turn(call))
        running.add_done_callback(self._pass_the_turn)
        return await asyncio.shield(running)

    def close(self) -> None:
        """Nothing that it does is stored, so it need not finish."""
        for process in self._worker:
            process.kill()
        if self._executor:
            self._executor.shutdown()

    async def _in_turn(self, call: Callable[[], T]) -> T:
        try:
            return await asyncio.wrap_future(self._submit(call))
        except BrokenExecutor:
            self._executor = None
            raise busy() from None

    def _submit(self, call: Callable[[], T]) -> Future[T]:
        if self._executor:
            return self._executor.submit(call)
        others = multiprocessing.active_children()
        context = multiprocessing.get_context("spawn")
        self._executor = ProcessPoolExecutor(1, context, _start_worker, (self._niceness,))
        with _ctrl_c_held_back():
            future = self._executor.submit(call)
        self._worker = [process for process in multiprocessing.active_children() if process not in others]
        return future

    def _pass_the_turn(self, finished: asyncio.Future[T]) -> None:
        self._turn.release()
        if not finished.cancelled():
            finished.exception()  # Its caller may have gone, and asyncio would log it as never seen.


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A new process inherits this, and so is deaf to Ctrl-C even before it has run any code of ours."""
    if sys.platform == "win32":
        yield
        return
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _start_worker(niceness: int) -> None:
    """Give way to the parent, leave Ctrl-C to it, and end with it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
