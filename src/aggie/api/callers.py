"""Who is asking. A program sends a bearer token; a browser is known by a cookie.

A cookie that the server sets outlives script storage, which Safari clears after a week without a visit.
"""

from typing import Annotated, Literal

from fastapi import Depends
from fastapi.openapi.models import HTTPBearer
from fastapi.security.base import SecurityBase
from starlette.requests import HTTPConnection
from starlette.types import Scope

from aggie.platform.keys import hashed
from aggie.words.catalogue import languages

DEVICE_COOKIE = "aggie_device"
DEVICE_HEADER = "aggie-device"
KEY_IS_OPTIONAL: dict[str, object] = {"security": [{}]}
"""For the schema of a route that answers watchers too."""
KEY_IS_NEEDED: dict[str, object] = {"security": [{"bearer": []}]}
"""For the schema of a route that calls `key_of` itself."""

Entrance = Literal["main", "wifi", "tunnel"]


def entrance_of(scope: Scope) -> Entrance:
    """Which of the host's listening sockets took the connection. No header can change that."""
    entrance: Entrance = scope.get("state", {}).get("entrance", "main")
    return entrance


def address_of(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


def browser_of(connection: HTTPConnection) -> str | None:
    """The hash of the cookie."""
    key = connection.cookies.get(DEVICE_COOKIE)
    return hashed(key) if key else None


def device_of(connection: HTTPConnection) -> str | None:
    """In a room the cookie counts only where the page asks, with a header that no other site's form can send."""
    asked = connection.scope["type"] == "websocket" or DEVICE_HEADER in connection.headers
    return browser_of(connection) if asked else None


def key_of(connection: HTTPConnection) -> str | None:
    """The hash of the caller's key."""
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return hashed(token.strip()) if scheme.lower() == "bearer" else device_of(connection)


class _BearerOrDevice(SecurityBase):
    scheme_name = "bearer"
    model = HTTPBearer(description="A seat's token or the host's. Aggie's own page sends a cookie instead.")

    async def __call__(self, connection: HTTPConnection) -> str | None:
        return key_of(connection)


Key = Annotated[str | None, Depends(_BearerOrDevice())]


def prefers_minimal(connection: HTTPConnection) -> bool:
    """RFC 7240's way to ask for a shorter answer."""
    return "return=minimal" in connection.headers.get("prefer", "")


def language_of(connection: HTTPConnection, chosen: str | None = None) -> str:
    """Browsers list their languages with the most wanted first."""
    wishes = [
        wish.partition(";")[0].strip() for wish in connection.headers.get("accept-language", "").split(",")
    ]
    codes = (code for wish in (chosen or "", *wishes) for code in (wish, wish.partition("-")[0]))
    known = languages()
    return next((code for code in codes if code in known), "en")
