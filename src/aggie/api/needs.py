"""How a route names the permission that it needs, and finds the room that it is about."""

from typing import Annotated

from fastapi import Depends, params
from fastapi.openapi.models import HTTPBearer
from fastapi.security.base import SecurityBase
from starlette.requests import HTTPConnection

from aggie.api.callers import caller_of
from aggie.api.services import rooms_of
from aggie.rooms.access.permissions import Permission, require
from aggie.rooms.live_room import LiveRoom
from aggie.tables.table import Table

KEY_IS_OPTIONAL: dict[str, object] = {"security": [{"bearer": []}, {}]}


class Need:
    def __init__(self, permission: Permission, *, is_checked_here: bool) -> None:
        self.permission = permission
        self._is_checked_here = is_checked_here

    async def __call__(self, connection: HTTPConnection) -> None:
        if not self._is_checked_here or self.permission is Permission.LOOK:
            return
        caller = caller_of(connection)
        if self.permission.is_for_members:
            live = await _room_of(connection)
            live.require(self.permission, caller, player=connection.path_params.get("player"))
        else:
            require(self.permission, await rooms_of(connection).asking(caller))


class _NeedOfAKey(Need, SecurityBase):
    scheme_name = "bearer"
    model = HTTPBearer(description="A seat's token or the host's. Aggie's own page sends a cookie instead.")


def needs(permission: Permission, *, is_checked_here: bool = True) -> list[params.Depends]:
    """For the `dependencies` of a route or a router. It is checked before the route runs."""
    kind = _NeedOfAKey if permission.is_for_members else Need
    return [params.Depends(kind(permission, is_checked_here=is_checked_here))]


def checks_for_itself(permission: Permission) -> list[params.Depends]:
    """For a route that passes its caller on, because the answer lies in its body or the room must not be loaded."""
    return needs(permission, is_checked_here=False)


async def _room_of(connection: HTTPConnection) -> LiveRoom:
    """That of the address's room or table. It is looked up once for a request."""
    scope = connection.scope
    ids = connection.path_params
    if "room" not in scope and "table_id" in ids:
        scope["room"], scope["table"] = await rooms_of(connection).table(ids["table_id"])
    elif "room" not in scope:
        scope["room"] = await rooms_of(connection).room(ids["room_id"])
    live: LiveRoom = scope["room"]
    return live


async def _room(connection: HTTPConnection, room_id: str) -> LiveRoom:
    return await _room_of(connection)


async def _table(connection: HTTPConnection, table_id: str) -> tuple[LiveRoom, Table]:
    return await _room_of(connection), connection.scope["table"]


Live = Annotated[LiveRoom, Depends(_room)]
AtTable = Annotated[tuple[LiveRoom, Table], Depends(_table)]
