"""Hints do not wait for reports, and work that nobody waits for is dropped."""

import asyncio
import multiprocessing
import os
import signal
import time
from contextlib import closing
from pathlib import Path

import pytest

from aggie.platform.errors import UnavailableError
from aggie.platform.runner import Work
from aggie.server.worker_pool import WorkerPool


async def test_a_hint_is_answered_while_reports_fill_their_queue():
    with closing(WorkerPool()) as pool:
        reports = [asyncio.create_task(pool.run(Work.REPORT, time.sleep, 600)) for _ in range(100)]
        await asyncio.sleep(0)
        with pytest.raises(UnavailableError, match="too much to do"):
            await pool.run(Work.REPORT, os.getpid)
        assert await pool.run(Work.ADVICE, os.getpid) != os.getpid()
        for report in reports:
            report.cancel()


async def test_a_job_whose_caller_has_gone_is_never_begun(tmp_path):
    with closing(WorkerPool()) as pool:
        jobs = [asyncio.create_task(pool.run(Work.REPORT, Path.touch, tmp_path / name)) for name in "abc"]
        await asyncio.sleep(0)
        jobs[1].cancel()
        await jobs[2]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a", "c"]


async def test_a_worker_that_dies_is_replaced():
    with closing(WorkerPool()) as pool:
        with pytest.raises(UnavailableError):
            await pool.run(Work.REPORT, os._exit, 1)
        assert await pool.run(Work.REPORT, abs, -2) == 2


async def test_a_big_roll_goes_ahead_of_the_reports_that_are_waiting():
    with closing(WorkerPool()) as pool:
        kinds = [Work.REPORT] * 3 + [Work.BIG_ROLL]
        moments = await asyncio.gather(*(pool.run(kind, time.perf_counter_ns) for kind in kinds))
    assert sorted(moments).index(moments[-1]) == 1


@pytest.mark.skipif(os.name != "posix", reason="uses a POSIX signal")
async def test_a_worker_that_is_still_starting_is_deaf_to_ctrl_c():
    others = multiprocessing.active_children()
    with closing(WorkerPool()) as pool:
        job = asyncio.create_task(pool.run(Work.REPORT, os.getpid))
        while not (started := set(multiprocessing.active_children()) - set(others)):  # noqa: ASYNC110
            await asyncio.sleep(0)
        (worker,) = started
        os.kill(worker.pid, signal.SIGINT)
        assert await job == worker.pid
