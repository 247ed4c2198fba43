"""Save every game to a file, and open one. A server has no such routes, since the file has every room."""

from collections.abc import AsyncGenerator

from fastapi import FastAPI, Request, Response

from aggie.api.refusals import explain_refusals
from aggie.api.slow_answers import json_lines, long_text
from aggie.offline.calls import DEVICE_KEY
from aggie.platform.keys import hashed
from aggie.platform.supplies import Platform
from aggie.saved_games.opening import OpenedResult, open_saved_games
from aggie.saved_games.saving import saved_games
from aggie.tables.coaching import Progress


def saved_games_api(platform: Platform) -> FastAPI:
    api = FastAPI(openapi_url=None)
    explain_refusals(api)

    @api.get("/api/saved-games")
    async def save(request: Request) -> Response:
        return await long_text(request, saved_games(platform))

    @api.post("/api/saved-games")
    async def open_file(request: Request) -> Response:
        lines: AsyncGenerator[Progress | OpenedResult, None] = open_saved_games(
            platform, await request.body(), hashed(DEVICE_KEY)
        )
        return await json_lines(request, lines)

    return api
