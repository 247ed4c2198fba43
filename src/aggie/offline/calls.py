"""A request or a socket from the page, as a call to an ASGI application."""

import asyncio
import json
import logging
from typing import Protocol
from urllib.parse import unquote

from starlette.types import ASGIApp, Message, Scope

from aggie.platform.keys import hashed
from aggie.rooms.access.caller import Caller

# Its key need not be secret: nobody else can call, and a file of saved games carries no keys.
_THIS_DEVICE = Caller(browser=hashed("this-device"), is_our_page=True, has_the_store=True)
_ORDINARY_CLOSE = 1000

_log = logging.getLogger(__name__)


class PageEnd(Protocol):
    """The page's end, in web/workers/python.js."""

    def begin(self, status: int, content_type: str) -> None: ...

    def write(self, data: bytes | str) -> None: ...

    def end(self, code: int | None) -> None:
        """Without a code, the answer was cut short."""


class Call:
    """`request` is JSON: a `method`, which a socket lacks, a `path` and `headers`."""

    def __init__(self, request: str, body: bytes, page: PageEnd) -> None:
        self.scope = _scope(**json.loads(request))
        self._page = page
        self._code: int | None = None
        self._heard: asyncio.Queue[Message] = asyncio.Queue()
        first = "http.request" if self.scope["type"] == "http" else "websocket.connect"
        self._heard.put_nowait({"type": first, "body": body})

    def hang_up(self) -> None:
        self._heard.put_nowait({"type": f"{self.scope['type']}.disconnect", "code": _ORDINARY_CLOSE})

    async def answer(self, app: ASGIApp) -> None:
        try:
            await app(self.scope, self._heard.get, self._send)
        except Exception:
            _log.exception("A fault in answering %s", self.scope["path"])
        finally:
            self._page.end(self._code)

    async def _send(self, message: Message) -> None:
        match message["type"]:
            case "http.response.start":
                content_type = dict(message["headers"]).get(b"content-type", b"")
                self._page.begin(message["status"], content_type.decode())
            case "http.response.body":
                self._page.write(message.get("body", b""))
                self._code = None if message.get("more_body") else _ORDINARY_CLOSE
            case "websocket.accept":
                self._page.begin(101, "")
            case "websocket.send":
                self._page.write(message["text"])
            case "websocket.close":
                self._code = message["code"]


def _scope(path: str, headers: dict[str, str], method: str | None = None) -> Scope:
    route, _, query = path.partition("?")
    return {
        "type": "http" if method else "websocket",
        "asgi": {"version": "3.0"},
        "method": method,
        "path": unquote(route),
        "query_string": query.encode(),
        "headers": [(name.lower().encode(), value.encode()) for name, value in headers.items()],
        "caller": _THIS_DEVICE,
    }
