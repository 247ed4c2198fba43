"""The coach's routes: hints, the referee, replays, reviews and a room's season."""

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse

from aggie.analysis.replay import Replay
from aggie.analysis.shapes import Advice
from aggie.api.bodies import FILE_BODY
from aggie.api.callers import Key
from aggie.api.json_lines import json_lines, lines_ending_in
from aggie.api.limits import ADVICE, LONG_WORK
from aggie.api.rules_routes import RollQuery
from aggie.api.services import coach_of, rooms_of, services_of, spend
from aggie.core.files import decoded
from aggie.rooms import coaching
from aggie.rooms.coaching import SeasonResult
from aggie.tables.coaching import ReviewResult

router = APIRouter(prefix="/api", tags=["coach"])

_REVIEW_LINES = lines_ending_in(ReviewResult)


@router.post("/advice")
async def advice(request: Request, query: RollQuery) -> Advice:
    """Every play of a roll with its winning chance and reasons, and why the other marbles cannot move."""
    position, roll = query.read()
    spend(request, ADVICE)
    return await coach_of(request).advise(position, roll)


@router.post("/tables/{table_id}/hints")
async def hint(request: Request, table_id: str, key: Key) -> Advice:
    """The advice for the roll in hand. The room is told that it was taken."""
    live, table = await rooms_of(request).table(table_id)
    roll = coaching.roll_to_hint_at(live, table, key)
    spend(request, ADVICE)
    return await coaching.hint(coach_of(request), live, table, roll)


@router.get("/tables/{table_id}/replay")
async def replay(request: Request, table_id: str) -> Replay:
    """Every position and play, without those that were taken back."""
    spend(request, LONG_WORK)
    return await coach_of(request).replay(await rooms_of(request).record(table_id))


@router.post("/files/replay", openapi_extra=FILE_BODY)
async def replay_file(request: Request) -> Replay:
    spend(request, LONG_WORK)
    return await coach_of(request).replay(decoded(await request.body()))


@router.get("/tables/{table_id}/review", response_class=StreamingResponse, openapi_extra=_REVIEW_LINES)
async def review(request: Request, table_id: str) -> StreamingResponse:
    """Lines of `progress`, then one with the `result`."""
    spend(request, LONG_WORK)
    return json_lines(await coach_of(request).review(await rooms_of(request).record(table_id)))


@router.post("/files/review", response_class=StreamingResponse, openapi_extra={**FILE_BODY, **_REVIEW_LINES})
async def review_file(request: Request) -> StreamingResponse:
    spend(request, LONG_WORK)
    return json_lines(await coach_of(request).review(decoded(await request.body())))


@router.get(
    "/rooms/{room_id}/season", response_class=StreamingResponse, openapi_extra=lines_ending_in(SeasonResult)
)
async def season(request: Request, room_id: str) -> StreamingResponse:
    """Lines of `progress`, then one with the `result`."""
    spend(request, LONG_WORK)
    live = await rooms_of(request).room(room_id)
    return json_lines(coaching.add_up_season(coach_of(request), services_of(request).host.store, live))
