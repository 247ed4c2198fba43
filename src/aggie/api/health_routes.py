"""For whatever watches over a server."""

from typing import Literal

from fastapi import APIRouter, Request

from aggie.api.needs import needs
from aggie.api.services import services_of
from aggie.core.typed import TypedDict
from aggie.rooms.access.permissions import Permission

router = APIRouter()


class Readiness(TypedDict):
    status: Literal["ok"]


class Health(Readiness):
    server: Literal["aggie"]


@router.get("/healthz", dependencies=needs(Permission.LOOK))
async def health() -> Health:
    return {"status": "ok", "server": "aggie"}


@router.get("/readyz", dependencies=needs(Permission.LOOK))
async def readiness(request: Request) -> Readiness:
    """200 if the database takes a write, and 503 if not."""
    await services_of(request).platform.store.check()
    return {"status": "ok"}
