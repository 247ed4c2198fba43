"""Answers that take a while: they come in parts, and the work stops if the caller goes."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable
from typing import TypeVar

from fastapi import Request, Response
from fastapi.responses import PlainTextResponse, StreamingResponse
from pydantic_core import to_json
from starlette.background import BackgroundTask
from starlette.types import Send

from aggie.api.refusals import explained
from aggie.core.errors import AggieError
from aggie.platform.damage import report
from aggie.platform.errors import DamagedError

T = TypeVar("T")

JSON_LINES = "application/x-ndjson"
_SENT_WHOLE = 2**20


async def unless_caller_goes(request: Request, work: Awaitable[T]) -> T:
    """Only for work that changes nothing, since it may be stopped anywhere."""

    async def caller_gone() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working = asyncio.ensure_future(work)
    watching = asyncio.create_task(caller_gone())
    try:
        await asyncio.wait([working, watching], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise AggieError("caller_gone", "Nobody is waiting for this any more.")
        return working.result()
    finally:
        working.cancel()
        watching.cancel()


def json_answer(encoded: bytes) -> Response:
    return Response(encoded, media_type="application/json")


async def slow_json(request: Request, work: Awaitable[bytes]) -> Response:
    return json_answer(await unless_caller_goes(request, work))


async def long_text(request: Request, pages: AsyncIterator[str]) -> Response:
    """Text that is short enough is read before it is sent, so that any refusal has its status."""

    async def beginning() -> str:
        text = ""
        while len(text) < _SENT_WHOLE and (page := await anext(pages, "")):
            text += page
        return text

    first = await unless_caller_goes(request, beginning())
    if len(first) < _SENT_WHOLE:
        return PlainTextResponse(first)
    return _AllOrNothing(_with_first(first, pages), media_type="text/plain")


async def json_lines(request: Request, messages: AsyncGenerator[T, None]) -> StreamingResponse:
    """A refusal before the first line has its status. A later one is a line too."""
    first = await unless_caller_goes(request, anext(messages))

    async def lines() -> AsyncIterator[bytes]:
        try:
            async for message in _with_first(first, messages):
                yield to_json(message) + b"\n"
        except AggieError as error:
            yield to_json(explained(error, request).to_json()) + b"\n"

    async def tidy_up() -> None:
        """If the caller goes, they would otherwise keep their place in a queue until they were collected."""
        await messages.aclose()

    headers = {"X-Accel-Buffering": "no"}
    return StreamingResponse(
        lines(), media_type=JSON_LINES, headers=headers, background=BackgroundTask(tidy_up)
    )


def lines_ending_in(result: type) -> dict[str, object]:
    """For a route's schema: lines of progress, then the result or an error.

    OpenAPI 3.1 cannot describe a stream, so the schema is that of one line.
    """
    shapes = [{"$ref": f"#/components/schemas/{name}"} for name in ("Progress", result.__name__, "ErrorJson")]
    return {"responses": {"200": {"content": {JSON_LINES: {"schema": {"anyOf": shapes}}}}}}


async def _with_first(first: T, rest: AsyncIterator[T]) -> AsyncIterator[T]:
    yield first
    async for item in rest:
        yield item


class _AllOrNothing(StreamingResponse):
    """After an error the answer is left unfinished, which breaks the connection: half a record must not look whole."""

    async def stream_response(self, send: Send) -> None:
        try:
            await super().stream_response(send)
        except AggieError as error:
            if isinstance(error, DamagedError):
                report(error)
