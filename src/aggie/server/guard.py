"""In front of the API: a request's host, origin and rate are checked, and its answer gets the safety headers."""

import logging
from functools import cache
from typing import Any, cast

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from aggie.api.callers import address_of, entrance_of
from aggie.api.limits import REQUESTS
from aggie.api.preferences import language_of
from aggie.api.refusals import refusal, status_of
from aggie.core.errors import AggieError
from aggie.platform.errors import ForbiddenError
from aggie.server.host_names import HostNames
from aggie.server.limits import Limits
from aggie.server.page import CONTENT_POLICY
from aggie.words.catalogue import say

_POLICY = f"{CONTENT_POLICY}; frame-ancestors 'none'"
_SAFETY_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cache-control", b"no-cache"),
]
_HEALTH_CHECKS = ("/healthz", "/readyz")
_UNKNOWN_NAME = (
    "This Aggie does not answer to the name that was asked for. "
    "If you run it on the internet under that name, give its address as --public-url."
)
_PROXY_ON_WIFI = (
    "This Aggie's Wi-Fi address is only for devices at home. Point your proxy at 127.0.0.1 instead."
)

_log = logging.getLogger(__name__)


class Guard:
    def __init__(self, app: ASGIApp, limits: Limits, names: HostNames) -> None:
        self._app = app
        self._limits = limits
        self._names = names
        # Both tunnel programs end X-Forwarded-For with the visitor's real address, and set X-Forwarded-Proto.
        self._guard_the_tunnel = cast(
            "ASGIApp", ProxyHeadersMiddleware(cast("Any", self._guard), "127.0.0.1")
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        guard = self._guard_the_tunnel if entrance_of(scope) == "tunnel" else self._guard
        return await guard(scope, receive, send)

    async def _guard(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "HEAD" and not scope["path"].startswith(("/api/", "/static/")):
            scope = {**scope, "method": "GET"}  # uvicorn leaves the body out.

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_SAFETY_HEADERS]
            await send(message)

        scope = self._as_the_browser_sent_it(scope)
        try:
            self._check_host(scope)
            if _is_for_the_api(scope):
                _check_origin(Headers(scope=scope))
                self._limits.spend(REQUESTS, address_of(scope))
        except AggieError as error:
            return await _refusal(error, scope)(scope, receive, send_safely)
        return await self._app(scope, receive, send_safely if scope["type"] == "http" else send)

    def _as_the_browser_sent_it(self, scope: Scope) -> Scope:
        """A bare proxy hides the scheme of the public address, and may put its target in place of the host."""
        public_url = self._names.proxy_url
        if public_url is None or Headers(scope=scope).get("origin") != public_url:
            return scope
        scheme, _, host = public_url.partition("://")
        restored = {**scope, "scheme": scheme if scope["type"] == "http" else scheme.replace("http", "ws")}
        MutableHeaders(scope=restored)["host"] = host
        return restored

    def _check_host(self, scope: Scope) -> None:
        """No name is refused at the tunnel, where every caller is from outside as it is."""
        host = Headers(scope=scope).get("host")
        entrance = entrance_of(scope)
        if not host or entrance == "tunnel" or scope["path"] in _HEALTH_CHECKS or self._names.is_direct(host):
            return
        if not self._names.is_proxied(host):
            raise ForbiddenError("bad_host", _UNKNOWN_NAME)
        if entrance == "wifi":
            raise ForbiddenError("proxy_on_wifi", _PROXY_ON_WIFI)


def _is_for_the_api(scope: Scope) -> bool:
    return bool(scope["path"].startswith(("/api/", "/readyz")))


def _refusal(error: AggieError, scope: Scope) -> Response:
    """Someone who asked for a page has no script yet that could word it."""
    if _is_for_the_api(scope):
        return refusal(error)
    _tell_the_operator_once(error.message)
    sentence = say(f"error.{error.code}", language=language_of(HTTPConnection(scope)))
    return PlainTextResponse(sentence, status_of(error))


@cache
def _tell_the_operator_once(remedy: str) -> None:
    """The page may be a guest's, so it does not say what only the operator can do."""
    _log.warning("A page was refused. %s", remedy)


def _check_origin(headers: Headers) -> None:
    """A browser names the page that sent a request. A program names none, and is welcome."""
    origin = headers.get("origin")
    if origin is not None and origin.partition("://")[2].lower() != headers.get("host", "-").lower():
        raise ForbiddenError(
            "bad_origin",
            "Only this server's own pages may call it. Behind a proxy, give its address as --public-url.",
        )
