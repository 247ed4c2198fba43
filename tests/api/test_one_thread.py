"""The API needs nothing from its platform but a store, a clock and a runner."""

import inspect
import multiprocessing.process
import socket
import subprocess
import threading

import pytest

from aggie.api.app import routers
from aggie.records.verify import verify
from tests.api.hosting import hosted
from tests.serving import QUICK_MARBLES, QUICK_TEMPLE


@pytest.fixture
def no_threads_processes_or_ports(monkeypatch):
    def refuse(*_, **__):
        raise AssertionError("this platform has no threads, processes or ports")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    monkeypatch.setattr(multiprocessing.process.BaseProcess, "start", refuse)
    monkeypatch.setattr(subprocess.Popen, "__init__", refuse)
    monkeypatch.setattr(socket.socket, "bind", refuse)


@pytest.mark.lengthy
@pytest.mark.usefixtures("no_threads_processes_or_ports")
@pytest.mark.parametrize(("game", "rules"), [("marbles", QUICK_MARBLES), ("temple", QUICK_TEMPLE)])
async def test_a_whole_game_with_a_bot_is_played_and_reviewed(game, rules, tmp_path, caplog):
    async with hosted(tmp_path) as api:
        seats = {"a": {"name": "Ann"}, "c": {"bot": "expert"}}
        made = await api.call(
            "POST", "/tables", game=game, rules=rules, seats=seats, settings={"hints": True}
        )
        table = f"/tables/{made['id']}"
        token = made["tokens"]["a"]

        async def coachs_choice(view):
            await api.call("POST", "/choices", position=view["position"], roll=view["roll"])
            return (await api.call("POST", f"{table}/hints", token))["plays"][0]["text"]

        winners = (await api.play_out(made["id"], token, "a", coachs_choice))["winners"]
        assert verify((await api.send("GET", f"{table}/record")).text).dice_checked
        assert (await api.call("GET", f"{table}/review"))["winners"] == winners
        assert (await api.call("GET", f"{table}/replay"))["winners"] == winners
        assert (await api.call("GET", f"{table}/dice"))["seats"]["c"]["rolls"] > 0
        (ann,) = (await api.call("GET", f"/rooms/{made['room']['id']}/season"))["players"]
        assert ann["won"] == winners.count("a")
    assert caplog.text == ""


def test_no_route_is_a_plain_function_which_fastapi_would_run_in_a_thread():
    endpoints = [route.endpoint for router in routers() for route in router.routes]
    assert len(endpoints) > 40
    assert [one.__name__ for one in endpoints if not inspect.iscoroutinefunction(one)] == []
