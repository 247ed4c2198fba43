"""Wait for a lock, but not for ever."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aggie.platform.errors import unavailable

_TIMEOUT_SECONDS = 5


@asynccontextmanager
async def locked_or_refused(lock: asyncio.Lock) -> AsyncIterator[None]:
    """While the store is stuck each holder waits for it in turn, and retries would make the queue endless."""
    try:
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            await lock.acquire()
    except TimeoutError:
        raise unavailable() from None
    try:
        yield
    finally:
        lock.release()
