"""Debian's WebKit and Firefox, which Playwright cannot drive. Each can open an address, run a script and click."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress
from itertools import count

import httpx
from websockets.sync.client import connect

from tests.extras import cannot_run
from tests.serving import PATIENCE, eventually

START_UP_SECONDS = 120


def pointer_click(x, y):
    moves = [
        {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    return [{"type": "pointer", "id": "mouse", "actions": moves}]


class WebKit:
    """Over WebDriver."""

    def __init__(self, http):
        self._http = http
        self._session = ""
        options = {"webkitgtk:browserOptions": {"args": ["--automation"]}}
        self._session = "/" + self._send("", capabilities={"alwaysMatch": options})["sessionId"]

    def _send(self, path, **body):
        response = self._http.post(f"/session{self._session}{path}", json=body)
        assert response.is_success, response.text
        return response.json()["value"]

    def goto(self, url):
        self._send("/url", url=url)

    def evaluate(self, expression):
        return self._send("/execute/sync", script=f"return {expression}", args=[])

    def click(self, x, y):
        self._send("/actions", actions=pointer_click(x, y))


class Firefox:
    """Over WebDriver BiDi."""

    def __init__(self, line):
        self._line = line
        self._ids = count()
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]

    def _send(self, method, **params):
        self._line.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._line.recv(START_UP_SECONDS))
        assert answer["type"] == "success", answer
        return answer["result"]

    def goto(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        script = {"expression": f"JSON.stringify(({expression}) ?? null)", "awaitPromise": False}
        outcome = self._send("script.evaluate", target={"context": self._tab}, **script)
        assert outcome["type"] == "success", outcome
        return json.loads(outcome["result"]["value"])

    def click(self, x, y):
        self._send("input.performActions", context=self._tab, actions=pointer_click(x, y))


@contextmanager
def running(command, folder, **environment):
    """In a process group of its own, so that all that it starts ends with it. Gives its log."""
    log = folder / "browser.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            command,
            stdout=output,
            stderr=output,
            env={**os.environ, "HOME": str(folder), **environment},
            start_new_session=True,
        )
    try:
        yield log
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait(PATIENCE)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def webkit(folder):
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        cannot_run("NO WEBKIT TESTS RAN: install webkit2gtk-driver, xvfb and xauth")
    port = free_port()
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=START_UP_SECONDS, trust_env=False)

    def is_listening():
        with suppress(httpx.TransportError):
            return http.get("/status")

    with running(command, folder, WEBKIT_DISABLE_COMPOSITING_MODE="1"), http:
        eventually(is_listening)
        yield WebKit(http)


@contextmanager
def firefox(folder):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program or os.name == "nt":
        cannot_run("NO FIREFOX TESTS RAN: install firefox-esr")
    (folder / "user.js").write_text(
        'user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);'
    )
    command = [program, "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"]
    with running(command, folder) as log:
        address = eventually(lambda: re.search(r"BiDi listening on (\S+)\n", log.read_text()))[1]
        with connect(f"{address}/session", proxy=None, open_timeout=START_UP_SECONDS) as line:
            yield Firefox(line)
