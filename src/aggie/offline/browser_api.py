"""Aggie inside a Web Worker. web/workers/python.js makes one `BrowserApi`, and passes it every call."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Protocol

from aggie.api.app import create_api
from aggie.offline.calls import Call, PageEnd
from aggie.offline.runner import OneThreadRunner
from aggie.platform.supplies import Platform
from aggie.platform.system_clock import SystemClock
from aggie.storage.key_value.store import KeyValueStore
from aggie.storage.key_value.values import Database, InIndexedDb, InMemory, KeyValues


class JsBytes(Protocol):
    def to_bytes(self) -> bytes: ...


class BrowserApi:
    def __init__(self, values: KeyValues, fetch_numpy: Callable[[], Awaitable[bool]]) -> None:
        platform = Platform(KeyValueStore(values), SystemClock(), OneThreadRunner(fetch_numpy))
        self._api = create_api(platform, carries_games=True)
        self._tasks = {asyncio.ensure_future(self._api.state.maintenance.run())}

    @classmethod
    def start(
        cls, fetch_numpy: Callable[[], Awaitable[bool]], database: Database | None = None
    ) -> "BrowserApi":
        return cls(InIndexedDb(database) if database else InMemory(), fetch_numpy)

    def call(self, request: str, body: JsBytes, page: PageEnd) -> Call:
        call = Call(request, body.to_bytes(), page)
        task = asyncio.ensure_future(self._answer(call))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return call

    async def _answer(self, call: Call) -> None:
        self._api.include_routers(call.scope)
        await call.answer(self._api)
