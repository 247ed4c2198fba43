"""Aggie inside a Web Worker. web/workers/python.js makes one `BrowserApi`, and passes it every call."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Protocol

from aggie.api.app import create_api
from aggie.offline.calls import Call, Caller
from aggie.offline.runner import OneThreadRunner
from aggie.platform.supplies import Platform
from aggie.platform.system_clock import SystemClock
from aggie.storage.key_value.store import KeyValueStore
from aggie.storage.key_value.values import Database, InIndexedDb, InMemory, KeyValues

_SAVED_GAMES = "/api/saved-games"


class JsBytes(Protocol):
    def to_bytes(self) -> bytes: ...


class BrowserApi:
    def __init__(self, values: KeyValues, fetch_numpy: Callable[[], Awaitable[bool]]) -> None:
        self._platform = Platform(KeyValueStore(values), SystemClock(), OneThreadRunner(fetch_numpy))
        self._api = create_api(self._platform)
        self._tasks = {asyncio.ensure_future(self._api.state.maintenance.run())}

    @classmethod
    def start(
        cls, fetch_numpy: Callable[[], Awaitable[bool]], database: Database | None = None
    ) -> "BrowserApi":
        return cls(InIndexedDb(database) if database else InMemory(), fetch_numpy)

    def call(self, request: str, body: JsBytes, caller: Caller) -> Call:
        call = Call(request, body.to_bytes(), caller)
        task = asyncio.ensure_future(self._answer(call))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return call

    async def _answer(self, call: Call) -> None:
        if call.scope["path"] != _SAVED_GAMES:
            self._api.include_routers(call.scope)
            return await call.answer(self._api)
        from aggie.offline.saved_games import (
            saved_games_api,  # Few visits need it, and each would wait for it.
        )

        return await call.answer(saved_games_api(self._platform))
