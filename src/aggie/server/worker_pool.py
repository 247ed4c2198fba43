"""Slow work runs in threads, and the slowest in other processes, where it cannot hold a live table up."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial

from aggie.tables.errors import UnavailableError
from aggie.tables.host import Arguments, T, Work

# Each kind has threads of its own, so that loading a table never queues behind bots.
_THREADS = {Work.LOG: 6, Work.QUERY: 8, Work.BOT: 4}
_PROCESSES = 2
_MOST_WAITING = 40
_NICENESS = 10


class WorkerPool:
    """Its threads and processes start with their first job."""

    def __init__(self) -> None:
        self._threads = {
            work: ThreadPoolExecutor(count, work.name.lower()) for work, count in _THREADS.items()
        }
        self._processes: Executor | None = None
        self._waiting = 0

    async def run(
        self,
        work: Work,
        job: Callable[Arguments, T],
        /,
        *arguments: Arguments.args,
        **options: Arguments.kwargs,
    ) -> T:
        call = partial(job, *arguments, **options)
        if work in self._threads:
            return await asyncio.wrap_future(self._threads[work].submit(call))
        return await self._in_another_process(call)

    def close(self) -> None:
        for pool in (*self._threads.values(), self._processes):
            if pool:
                pool.shutdown(cancel_futures=True)

    async def _in_another_process(self, call: Callable[[], T]) -> T:
        if self._waiting >= _MOST_WAITING:
            raise UnavailableError("busy", "The server has too much to work out just now. Try again.")
        if self._processes is None:
            self._processes = ProcessPoolExecutor(
                _PROCESSES, multiprocessing.get_context("spawn"), _start_worker
            )
        pool = self._processes
        self._waiting += 1
        try:
            return await asyncio.wrap_future(pool.submit(call))
        except BrokenExecutor:
            if self._processes is pool:
                self._processes = None
            raise UnavailableError("busy", "That work was interrupted. Try again.") from None
        finally:
            self._waiting -= 1


def _start_worker() -> None:
    """Give way to the parent, leave Ctrl-C to it, and end with it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
