"""The API behind its guard, and the page."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from aggie.api.app import create_api
from aggie.api.network import Network
from aggie.api.services import rooms_of
from aggie.rooms.host import Host
from aggie.server.guard import Guard
from aggie.server.limits import Limits
from aggie.tables.errors import NotFoundError, UnavailableError

_WEB = Path(__file__).parent.parent / "web"
_PAGE = _WEB / "index.html"


def create_app(host: Host, limits: Limits, network: Network, keep_days: int | None) -> FastAPI:
    app = create_api(host, limits, network, keep_days)
    app.add_middleware(Guard, limits=limits)
    _add_pages(app)
    return app


def _add_pages(app: FastAPI) -> None:
    @app.get("/", include_in_schema=False)
    @app.get("/new/{_game}", include_in_schema=False)
    @app.get("/learn/{_game}", include_in_schema=False)
    @app.get("/referee/{_game}", include_in_schema=False)
    @app.get("/replay", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(_PAGE)

    @app.get("/t/{table_id}", include_in_schema=False)
    @app.get("/replay/{table_id}", include_in_schema=False)
    @app.get("/r/{room_id}", include_in_schema=False)
    @app.get("/r/{room_id}/tv", include_in_schema=False)
    async def page_of_a_game(request: Request) -> FileResponse:
        rooms = rooms_of(request)
        ids = request.path_params
        try:
            await (rooms.table(ids["table_id"]) if "table_id" in ids else rooms.room(ids["room_id"]))
        except NotFoundError:
            return FileResponse(_PAGE, 404)
        except UnavailableError:
            return FileResponse(_PAGE, 503)  # The page keeps trying by itself.
        return FileResponse(_PAGE)

    # Windows takes types from its registry, where they are often wrong, and browsers then refuse modules.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("application/manifest+json", ".webmanifest")
    app.mount("/static", GZipMiddleware(StaticFiles(directory=_WEB)))
