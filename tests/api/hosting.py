"""The barest platform: one thread, no port, and a clock that the test can stop."""

import asyncio
import json
import uuid
from concurrent.futures import Executor, Future
from contextlib import asynccontextmanager, closing

import httpx

from aggie.api.app import create_api
from aggie.platform.runner import InlineRunner
from aggie.platform.supplies import Platform
from aggie.platform.system_clock import SystemClock
from aggie.storage.key_value.store import KeyValueStore
from aggie.storage.sql.address import read_url
from aggie.storage.sql.engine import open_engine
from aggie.storage.sql.store import SqlStore
from tests.serving import PATIENCE, bearer


class InlineExecutor(Executor):
    def submit(self, job, /, *arguments):
        future = Future()
        future.set_result(job(*arguments))
        return future


class StoppedClock:
    """Time passes only when the test lets it. Changing `booted_at` sets the system's time."""

    def __init__(self, booted_at=1_800_000_000):
        self.booted_at = booted_at
        self._uptime = 0
        self._sleepers = []

    def time(self):
        return self.booted_at + self._uptime

    def uptime(self):
        return self._uptime

    def after_downtime(self, seconds):
        """The clock of a platform that starts so much later."""
        return StoppedClock(self.time() + seconds)

    async def sleep(self, seconds):
        alarm = asyncio.Event()
        self._sleepers.append((self._uptime + seconds, alarm))
        await (alarm.wait() if seconds > 0 else asyncio.sleep(0))

    async def let_pass(self, seconds):
        """All at once, so that what falls due is done, and what it sets going starts afresh."""
        await _come_to_rest()
        self._uptime += seconds
        for due, alarm in self._sleepers:
            if due <= self._uptime:
                alarm.set()
        self._sleepers = [(due, alarm) for due, alarm in self._sleepers if not alarm.is_set()]
        await _come_to_rest()


async def _come_to_rest():
    """This platform waits for nothing but its clock, so a number of turns of the loop finishes all its work."""
    for _ in range(100):
        await asyncio.sleep(0)


@asynccontextmanager
async def hosted(folder, clock=None, push=None):
    engine = open_engine(read_url(f"sqlite:///{folder / 'games.sqlite3'}"))
    with closing(SqlStore(engine, InlineExecutor)) as store:
        if push:
            push.outbox = store.outbox
        async with hosted_on(store, clock, push) as client:
            yield client


def hosted_as_in_a_browser(values, clock=None):
    return hosted_on(KeyValueStore(values), clock)


@asynccontextmanager
async def hosted_on(store, clock, push=None):
    api = create_api(Platform(store, clock or SystemClock(), InlineRunner()), push=push)
    api.include_routers()
    http = httpx.AsyncClient(transport=httpx.ASGITransport(api), base_url="http://aggie.test")
    async with api.router.lifespan_context(api), http:
        yield Client(http, api)


class Client:
    def __init__(self, http, api):
        self.http = http
        self.api = api
        self.services = api.state.services

    async def send(self, method, path, token=None, **body):
        return await self.http.request(method, f"/api{path}", json=body or None, headers=bearer(token))

    async def call(self, method, path, token=None, **body):
        """The answer's JSON, or the result of one that comes in lines."""
        response = await self.send(method, path, token, **body)
        assert response.is_success, response.text
        if "ndjson" in response.headers.get("content-type", ""):
            return json.loads(response.text.splitlines()[-1])["result"]
        return response.json() if response.content else None

    async def view(self, table):
        return await self.call("GET", f"/tables/{table['id']}")

    async def record(self, table):
        return (await self.send("GET", f"/tables/{table['id']}/record")).text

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
