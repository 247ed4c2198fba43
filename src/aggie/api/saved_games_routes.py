"""Save every game to a file, and open one. A server leaves these routes out, and has commands for that."""

from fastapi import APIRouter, Request, Response

from aggie.api.callers import Who
from aggie.api.needs import needs
from aggie.api.services import services_of
from aggie.api.slow_answers import json_lines, long_text
from aggie.rooms.access.permissions import Permission
from aggie.saved_games.opening import open_saved_games
from aggie.saved_games.saving import saved_games

router = APIRouter(prefix="/api/saved-games", dependencies=needs(Permission.CARRY_GAMES))


@router.get("")
async def save(request: Request) -> Response:
    return await long_text(request, saved_games(services_of(request).platform))


@router.post("")
async def open_file(request: Request, caller: Who) -> Response:
    platform = services_of(request).platform
    return await json_lines(request, open_saved_games(platform, await request.body(), str(caller.key)))
