"""The routes of one table. Its id is enough to watch; acting takes a seat's key."""

from collections.abc import AsyncGenerator, AsyncIterator

from fastapi import APIRouter, Request, Response, WebSocket
from fastapi.responses import PlainTextResponse
from pydantic import Field
from pydantic_core import to_json

from aggie.api.callers import Who, caller_of
from aggie.api.limits import NEW_GAMES, RECORDS
from aggie.api.needs import KEY_IS_OPTIONAL, AtTable, checks_for_itself, needs
from aggie.api.preferences import prefers_minimal
from aggie.api.repeats import RepeatablePlan, issuer_for
from aggie.api.services import rooms_of, runner_of, spend
from aggie.api.slow_answers import json_answer, long_text, unless_caller_goes
from aggie.api.sockets import stream
from aggie.core.errors import InvalidInputError
from aggie.platform.runner import Work
from aggie.records.dice_report import DiceReport
from aggie.rooms.access.permissions import Permission, require
from aggie.rooms.registry import NewRoom
from aggie.rooms.views import RoomOfTable
from aggie.tables.plays import every_play_as_json, few_plays, plays_as_json
from aggie.tables.referee import Action
from aggie.tables.settings import RequestModel
from aggie.tables.table import Table
from aggie.tables.views import TableView

router = APIRouter(prefix="/api/tables", tags=["tables"])


class Entropy(RequestModel):
    seat: str
    value: str = Field(pattern="^[0-9a-f]{0,64}$")


@router.post("", status_code=201, dependencies=needs(Permission.MAKE_ROOMS))
async def create_table(request: Request, plan: RepeatablePlan) -> NewRoom:
    """Make a table, in a new room."""
    spend(request, NEW_GAMES)
    return await rooms_of(request).open_room(plan, caller_of(request).device, await issuer_for(request, plan))


@router.post(
    "/{table_id}/actions", response_model=TableView, dependencies=checks_for_itself(Permission.TAKE_PART)
)
async def act(request: Request, table_id: str, action: Action) -> Response:
    # The busiest route, so it looks nothing up beforehand, and its answer's shape is not checked.
    table = await rooms_of(request).act(table_id, action, caller_of(request))
    return await _view(request, table)


@router.get("/{table_id}", response_model=TableView, dependencies=needs(Permission.LOOK))
async def view_table(request: Request, table_id: str) -> Response:
    """With `Prefer: return=minimal`, here or on an action, `plays` is left out. In Temple it can run to megabytes."""
    _, table = await rooms_of(request).table(table_id)
    return await _view(request, table)


async def _view(request: Request, table: Table) -> Response:
    view = to_json(table.view())
    if prefers_minimal(request):
        return json_answer(view)
    now = table.state.now
    if (few := few_plays(now)) is not None:
        plays = plays_as_json(few)
    else:
        require(Permission.ASK_FOR_HEAVY_WORK, await rooms_of(request).asking(caller_of(request)))
        plays = await unless_caller_goes(
            request, runner_of(request).run(Work.BIG_ROLL, every_play_as_json, now)
        )
    return json_answer(b'%s,"plays":%s}' % (view[:-1], plays))


@router.websocket("/{table_id}/events", dependencies=needs(Permission.LOOK))
async def table_events(socket: WebSocket, table_id: str, since: str = "0") -> None:
    async def messages() -> AsyncGenerator[str, None]:
        version = _read_version(since)
        _, table = await rooms_of(socket).table(table_id)
        async for message in table.follow(version):
            yield message

    await stream(socket, messages())


def _read_version(text: str) -> int:
    """FastAPI would refuse a bad one during the handshake, and a page is never told why that failed."""
    if not (text.isascii() and text.removeprefix("-").isdigit() and len(text) < 10):
        raise InvalidInputError("bad_request", "since must be a version number.")
    return max(int(text), 0)


@router.get("/{table_id}/record", response_class=PlainTextResponse, dependencies=needs(Permission.LOOK))
async def record(request: Request, table_id: str) -> Response:
    spend(request, RECORDS)
    return await long_text(request, record_of(request, table_id))


async def record_of(request: Request, table_id: str) -> AsyncIterator[str]:
    _, table = await rooms_of(request).table(table_id)
    async for page in table.record():
        yield page


@router.get("/{table_id}/dice", dependencies=needs(Permission.LOOK))
async def dice(request: Request, table_id: str) -> DiceReport:
    """Each seat's rolls beside what fair dice do."""
    spend(request, RECORDS)
    _, table = await unless_caller_goes(request, rooms_of(request).table(table_id))
    return await unless_caller_goes(request, table.dice_report())


@router.post("/{table_id}/entropy", status_code=204, dependencies=needs(Permission.TAKE_PART))
async def add_entropy(at: AtTable, entropy: Entropy, caller: Who) -> None:
    """Stir a seat's own randomness into the dice, before the first roll."""
    live, table = at
    await table.add_entropy(entropy.seat, entropy.value, live.roles(caller))


@router.post("/{table_id}/hurry", status_code=204, dependencies=needs(Permission.TAKE_PART))
async def hurry(at: AtTable, caller: Who) -> None:
    """Have the bots play without pausing, until it is a person's turn. Nobody else's moment for undo is cut short."""
    live, table = at
    await table.hurry(live.roles(caller))


@router.get("/{table_id}/room", openapi_extra=KEY_IS_OPTIONAL, dependencies=needs(Permission.LOOK))
async def room_of_table(at: AtTable, caller: Who) -> RoomOfTable:
    """The table's room, for its members. Anyone else learns only how the table is run."""
    live, table = at
    return live.view_from_table(table, caller.key)


@router.post("/{table_id}/abandon", status_code=204, dependencies=needs(Permission.RUN_THE_ROOM))
async def abandon(at: AtTable) -> None:
    """End the game without a winner, and reveal its dice."""
    _, table = at
    await table.abandon()


@router.delete("/{table_id}", status_code=204, dependencies=needs(Permission.RUN_THE_ROOM))
async def delete_table(at: AtTable) -> None:
    live, table = at
    await live.delete_table(table.id)
