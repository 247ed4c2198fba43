"""Tunnel programs as they really are, played by shell scripts."""

import asyncio
import os
import time
from contextlib import asynccontextmanager
from dataclasses import replace
from types import SimpleNamespace

import pytest

from aggie.server.tunnel import Tunnel
from aggie.server.tunnel_programs import PROGRAMS
from tests.serving import PATIENCE, is_running
from tests.stand_ins.tunnel import only_linux

pytestmark = only_linux

FUNNEL = "echo https://home.tail1234.ts.net/"
QUICK = "echo '|  https://quick.trycloudflare.com  |'"
REGISTERED = "echo 'INF Registered tunnel connection connIndex=0'"
RETRYING = "echo 'INF Retrying connection in up to 2s'"
WAIT = f"exec sleep {2 * PATIENCE}"


@asynccontextmanager
async def tunnel_through(folder, name, *lines, **changes):
    """Gives the tunnel, and a function that waits for its next report."""
    script = folder / name
    script.write_text("\n".join(["#!/bin/sh", f"cd {folder}", *lines, ""]))
    script.chmod(0o755)
    reports = asyncio.Queue()
    program = replace(PROGRAMS[name], files=(str(script),), **changes)
    tunnel = Tunnel(program, None, lambda status, _: reports.put_nowait(status))

    def serve(listener):
        return SimpleNamespace(close=lambda: asyncio.to_thread(listener.close))

    tunnel.start(serve)
    try:
        async with asyncio.timeout(PATIENCE):
            assert (await reports.get())["state"] == "opening"
            yield tunnel, reports.get
    finally:
        await tunnel.shut_down()


@pytest.mark.parametrize("manner", [":", "trap '' TERM"], ids=["willing", "stubborn"])
async def test_closing_ends_a_program_that_a_wrapper_started(tmp_path, manner):
    (tmp_path / "real").write_text(f"{manner}; echo $$ > pid; {FUNNEL}; {WAIT}")

    async with tunnel_through(tmp_path, "tailscale", "sh real", "exit $?") as (tunnel, report):
        assert (await report())["state"] == "open"
        await tunnel.close()
    assert not is_running(int((tmp_path / "pid").read_text()))


async def test_a_wrapper_that_dies_takes_its_program_with_it(tmp_path):
    async with tunnel_through(tmp_path, "tailscale", f"{WAIT} &", "echo $! > pid") as (_, report):
        assert (await report())["state"] == "down"
        assert not is_running(int((tmp_path / "pid").read_text()))


@pytest.mark.parametrize(
    ("name", "shown", "expected"),
    [("tailscale", "cli=$TAILSCALE_BE_CLI", "cli=1"), ("cloudflare", "$*", " --protocol http2 ")],
)
async def test_a_program_is_told_what_it_would_guess_wrong(tmp_path, name, shown, expected):
    async with tunnel_through(tmp_path, name, f'echo "{shown}"') as (_, report):
        assert expected in (await report())["said"]


@pytest.mark.parametrize(
    "lines", [[QUICK, RETRYING], [QUICK, REGISTERED]], ids=["never connects", "ends before it resolves"]
)
async def test_an_address_that_never_worked_is_never_offered(tmp_path, lines):
    async with tunnel_through(tmp_path, "cloudflare", *lines) as (_, report):
        assert (await report())["state"] == "down"


async def test_an_address_is_offered_a_while_after_it_connects_and_not_while_it_is_lost(tmp_path):
    os.mkfifo(tmp_path / "go")
    lines = [QUICK, REGISTERED, RETRYING, "read _ < go", RETRYING, REGISTERED, WAIT]

    started = time.monotonic()
    async with tunnel_through(tmp_path, "cloudflare", *lines, seconds_to_resolve=1) as (_, report):
        assert (await report())["state"] == "down"
        (tmp_path / "go").write_text("\n")
        assert (await report())["url"] == "https://quick.trycloudflare.com"
        assert time.monotonic() - started >= 1
    assert PROGRAMS["cloudflare"].seconds_to_resolve >= 3
