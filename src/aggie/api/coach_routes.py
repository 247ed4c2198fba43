"""The coach's routes: hints, the referee, replays, reviews and a room's season."""

from collections.abc import AsyncIterator

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from aggie.analysis.replay import Replay
from aggie.analysis.shapes import Advice
from aggie.api.bodies import FILE_BODY
from aggie.api.callers import Who
from aggie.api.limits import ADVICE, LONG_WORK
from aggie.api.needs import AtTable, needs
from aggie.api.preferences import prefers_minimal
from aggie.api.rules_routes import RollQuery
from aggie.api.services import coach_of, rooms_of, runner_of, services_of, spend
from aggie.api.slow_answers import json_answer, json_lines, lines_ending_in, unless_caller_goes
from aggie.api.table_routes import record_of
from aggie.core.files import decoded
from aggie.platform.runner import Work
from aggie.rooms import coaching
from aggie.rooms.access.permissions import Permission
from aggie.rooms.coaching import SeasonResult
from aggie.tables.coaching import ReviewResult

router = APIRouter(prefix="/api", tags=["coach"])

_REVIEW_LINES = lines_ending_in(ReviewResult)


@router.post("/advice", response_model=Advice, dependencies=needs(Permission.ASK_FOR_HEAVY_WORK))
async def advice(request: Request, query: RollQuery) -> Response:
    """Every play of a roll with its winning chance and reasons, and why the other marbles cannot move."""
    position, roll = query.read()
    spend(request, ADVICE)
    return json_answer(
        await unless_caller_goes(
            request, coach_of(request).advise(position, roll, brief=prefers_minimal(request))
        )
    )


@router.post(
    "/tables/{table_id}/hints",
    response_model=Advice,
    dependencies=needs(Permission.ASK_FOR_HEAVY_WORK, Permission.TAKE_PART),
)
async def hint(request: Request, at: AtTable, caller: Who) -> Response:
    """The advice for the roll in hand. The room is told that it was taken."""
    live, table = at
    roll = coaching.roll_to_hint_at(live, table, caller)
    state = table.state
    spend(request, ADVICE)
    advised = await unless_caller_goes(
        request, coach_of(request).advise(state.position, roll, brief=prefers_minimal(request))
    )
    await coaching.note_hint(live, table, state)
    return json_answer(advised)


@router.get(
    "/tables/{table_id}/replay", response_model=Replay, dependencies=needs(Permission.ASK_FOR_HEAVY_WORK)
)
async def replay(request: Request, table_id: str) -> Response:
    """Every position and play, without those that were taken back."""
    spend(request, LONG_WORK)
    return json_answer(
        await unless_caller_goes(request, coach_of(request).replay(record_of(request, table_id)))
    )


@router.post(
    "/files/replay",
    response_model=Replay,
    openapi_extra=FILE_BODY,
    dependencies=needs(Permission.ASK_FOR_HEAVY_WORK),
)
async def replay_file(request: Request) -> Response:
    spend(request, LONG_WORK)
    record = _as_text(request, await request.body())
    return json_answer(await unless_caller_goes(request, coach_of(request).replay(record)))


@router.get(
    "/tables/{table_id}/review",
    response_class=StreamingResponse,
    openapi_extra=_REVIEW_LINES,
    dependencies=needs(Permission.ASK_FOR_HEAVY_WORK),
)
async def review(request: Request, table_id: str) -> StreamingResponse:
    """Lines of `progress`, then one with the `result`."""
    spend(request, LONG_WORK)
    return await json_lines(request, coach_of(request).review(record_of(request, table_id)))


@router.post(
    "/files/review",
    response_class=StreamingResponse,
    openapi_extra={**FILE_BODY, **_REVIEW_LINES},
    dependencies=needs(Permission.ASK_FOR_HEAVY_WORK),
)
async def review_file(request: Request) -> StreamingResponse:
    spend(request, LONG_WORK)
    return await json_lines(request, coach_of(request).review(_as_text(request, await request.body())))


@router.get(
    "/rooms/{room_id}/season",
    response_class=StreamingResponse,
    openapi_extra=lines_ending_in(SeasonResult),
    dependencies=needs(Permission.ASK_FOR_HEAVY_WORK),
)
async def season(request: Request, room_id: str) -> StreamingResponse:
    """Lines of `progress`, then one with the `result`."""
    spend(request, LONG_WORK)
    live = await rooms_of(request).room(room_id)
    lines = coaching.add_up_season(coach_of(request), services_of(request).platform.store, live)
    return await json_lines(request, lines)


async def _as_text(request: Request, file: bytes) -> AsyncIterator[str]:
    yield await runner_of(request).run(Work.REPORT, decoded, file)
