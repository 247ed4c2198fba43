"""A request's body is of bounded size and, unless it is a file, well-formed JSON before a route sees it."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from aggie.api.refusals import refusal
from aggie.core.errors import AggieError, InvalidInputError
from aggie.core.reading import MAX_JSON_BYTES, parse_json
from aggie.house_rules.files import MAX_RULE_FILE_BYTES
from aggie.saved_games.format import MAX_FILE_BYTES

_MAX_RECORD_UPLOAD_BYTES = 4 * 2**20
_MAX_FILE_BYTES = {
    "/api/files/rules": MAX_RULE_FILE_BYTES,
    "/api/files/replay": _MAX_RECORD_UPLOAD_BYTES,
    "/api/files/review": _MAX_RECORD_UPLOAD_BYTES,
}
FILE_BODY = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}
"""How a route under /api/files/ describes its body, which is a file as it was saved and not JSON."""


class CheckedBodies:
    def __init__(self, app: ASGIApp, *, carries_games: bool) -> None:
        self._app = app
        self._files = (
            {**_MAX_FILE_BYTES, "/api/saved-games": MAX_FILE_BYTES} if carries_games else _MAX_FILE_BYTES
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and scope["method"] != "GET" and scope["path"].startswith("/api/"):
            try:
                receive = await _checked_body(scope, receive, self._files.get(scope["path"]))
            except AggieError as error:
                return await refusal(error)(scope, receive, send)
        return await self._app(scope, receive, send)


async def _checked_body(scope: Scope, receive: Receive, most_of_a_file: int | None) -> Receive:
    most = most_of_a_file or MAX_JSON_BYTES
    too_large = InvalidInputError("too_large", f"What is sent here can be {most:,} bytes at most.")
    if int(Headers(scope=scope).get("content-length", 0)) > most:
        raise too_large
    parts = []
    size = 0
    more = True
    while more:
        message = await receive()
        parts.append(message.get("body", b""))
        size += len(parts[-1])
        more = message.get("more_body", False)
        if size > most:
            raise too_large
    body = b"".join(parts)
    if body and not most_of_a_file:
        parse_json(body)
        # `curl -d` calls its body a form. It has just been read as JSON, so it is JSON.
        others = [header for header in scope["headers"] if header[0] != b"content-type"]
        scope["headers"] = [*others, (b"content-type", b"application/json")]
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again
