"""An answer that comes a line at a time, each line a JSON object."""

import json
from collections.abc import AsyncIterator, Mapping

from fastapi.responses import StreamingResponse

from aggie.core.errors import AggieError

MEDIA_TYPE = "application/x-ndjson"


def json_lines(messages: AsyncIterator[Mapping[str, object]]) -> StreamingResponse:
    """The status has been sent by the time of an error, so that is a line too."""

    async def lines() -> AsyncIterator[str]:
        try:
            async for message in messages:
                yield json.dumps(message) + "\n"
        except AggieError as error:
            yield json.dumps(error.to_json()) + "\n"

    return StreamingResponse(lines(), media_type=MEDIA_TYPE, headers={"X-Accel-Buffering": "no"})


def lines_ending_in(result: type) -> dict[str, object]:
    """For a route's schema: lines of progress, then the result or an error.

    OpenAPI 3.1 cannot describe a stream, so the schema is that of one line.
    """
    shapes = [{"$ref": f"#/components/schemas/{name}"} for name in ("Progress", result.__name__, "ErrorJson")]
    return {"responses": {"200": {"content": {MEDIA_TYPE: {"schema": {"anyOf": shapes}}}}}}
