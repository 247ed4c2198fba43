"""The edge, where a request becomes a `Caller`. A program sends a bearer token, and a browser a cookie.

A cookie that the server sets outlives script storage, which Safari clears after a week without a visit.
"""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection
from starlette.types import Scope

from aggie.api.network import Network
from aggie.platform.keys import hashed
from aggie.rooms.access.caller import Caller, Entrance

DEVICE_COOKIE = "aggie_device"
# No other site's form can send a header.
DEVICE_HEADER = "aggie-device"


def entrance_of(scope: Scope) -> Entrance:
    entrance: Entrance = scope.get("state", {}).get("entrance", "main")
    return entrance


def address_of(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


def caller_of(connection: HTTPConnection) -> Caller:
    """Where there is no server, the scope comes with its caller."""
    if "caller" not in connection.scope:
        connection.scope["caller"] = _identified(connection, connection.app.state.services.network)
    caller: Caller = connection.scope["caller"]
    return caller


def _identified(connection: HTTPConnection, network: Network) -> Caller:
    """Anything on this computer may be forwarding a stranger, so an address says nothing about trust."""
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    cookie = connection.cookies.get(DEVICE_COOKIE)
    browser = hashed(cookie) if cookie else None
    entrance = entrance_of(connection.scope)
    # A header can lower a caller's standing, though its absence never raises it.
    is_beside_the_door = (
        network.tunnel_status["state"] != "closed" and "x-forwarded-for" in connection.headers
    )
    is_outside = entrance == "tunnel" or (entrance == "main" and (network.is_closed or is_beside_the_door))
    return Caller(
        token=hashed(token.strip()) if scheme.lower() == "bearer" else None,
        browser=browser,
        is_our_page=connection.scope["type"] == "websocket" or DEVICE_HEADER in connection.headers,
        address=address_of(connection.scope),
        entrance=entrance,
        is_outside=is_outside,
        may_be_far_away=is_outside or bool(network.proxy_url) or network.trusts_a_proxy,
        is_owner=bool(browser and network.owners and network.owners.includes(browser)),
    )


async def _caller(connection: HTTPConnection) -> Caller:
    return caller_of(connection)


Who = Annotated[Caller, Depends(_caller)]
