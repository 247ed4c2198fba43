"""The barest host: one thread, no port, and a clock that the test can set."""

import asyncio
import json
import time
import uuid
from concurrent.futures import Executor, Future
from contextlib import asynccontextmanager, closing

import httpx

from aggie.api.app import create_api
from aggie.rooms.host import Host
from aggie.storage.address import read_url
from aggie.storage.engine import open_engine
from aggie.storage.sql_store import SqlStore
from tests.serving import PATIENCE, bearer


class InlineExecutor(Executor):
    def submit(self, job, /, *arguments):
        future = Future()
        future.set_result(job(*arguments))
        return future


class InlineRunner:
    async def run(self, work, job, /, *arguments, **options):
        return job(*arguments, **options)


class SettableClock:
    """It runs in real time. `offset` sets the system's time back or forward."""

    offset = 0

    def time(self):
        return time.time() + self.offset

    def monotonic(self):
        return time.monotonic()

    async def sleep(self, seconds):
        await asyncio.sleep(seconds)


@asynccontextmanager
async def hosted(folder, clock=None):
    engine = open_engine(read_url(f"sqlite:///{folder / 'games.sqlite3'}"))
    with closing(SqlStore(engine, InlineExecutor)) as store:
        api = create_api(Host(store, clock or SettableClock(), InlineRunner()))
        http = httpx.AsyncClient(transport=httpx.ASGITransport(api), base_url="http://aggie.test")
        async with api.router.lifespan_context(api), http:
            yield Client(http, api.state.services)


class Client:
    def __init__(self, http, services):
        self.http = http
        self.services = services

    async def send(self, method, path, token=None, **body):
        return await self.http.request(method, f"/api{path}", json=body or None, headers=bearer(token))

    async def call(self, method, path, token=None, **body):
        """The answer's JSON, or the result of one that comes in lines."""
        response = await self.send(method, path, token, **body)
        assert response.is_success, response.text
        if "ndjson" in response.headers.get("content-type", ""):
            return json.loads(response.text.splitlines()[-1])["result"]
        return response.json() if response.content else None

    async def act(self, table, token, version, **action):
        return await self.call(
            "POST", f"/tables/{table}/actions", token, id=uuid.uuid4().hex, version=version, **action
        )

    async def view_when(self, table, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition(view := await self.call("GET", f"/tables/{table}")):  # noqa: ASYNC110
                await asyncio.sleep(0.005)
        return view

    async def play_out(self, table, token, seat, choose):
        """Play one seat to the end of the game, while bots play the others."""
        while True:
            view = await self.view_when(
                table, lambda view: view["winners"] or view["position"]["turn"] == seat
            )
            if view["winners"]:
                return view
            action = {"action": "play", "play": await choose(view)} if view["roll"] else {"action": "roll"}
            await self.act(table, token, view["version"], **action)
