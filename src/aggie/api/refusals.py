"""Every refusal has one shape: {"error": {"code", "message"}}."""

from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from aggie.core.errors import AggieError, ErrorJson
from aggie.platform import errors
from aggie.platform.damage import WAY_OUT, report

_STATUS_BY_CODE = {"bad_json": 400, "too_large": 413}
_STATUS_BY_KIND = {
    errors.UnidentifiedError: 401,
    errors.ForbiddenError: 403,
    errors.NotFoundError: 404,
    errors.ConflictError: 409,
    errors.LimitError: 429,
    errors.DamagedError: 500,
    errors.UnavailableError: 503,
}
_DAMAGED_THINGS = {"room_id": "The room", "table_id": "The room of the table"}
_LONGEST_FIELD_NAME = 80
DESCRIBED: dict[int | str, dict[str, Any]] = {
    "4XX": {"description": "Refused", "model": ErrorJson},
    503: {"description": "Not just now: send the same request again", "model": ErrorJson},
}
"""For the OpenAPI schema, in place of FastAPI's own shape of error."""


def status_of(error: AggieError) -> int:
    by_kind = (status for kind, status in _STATUS_BY_KIND.items() if isinstance(error, kind))
    return _STATUS_BY_CODE.get(error.code) or next(by_kind, 422)


def explained(error: AggieError, connection: HTTPConnection) -> AggieError:
    """Damage is told to the operator in full. A caller learns no id but the one that it gave."""
    if not isinstance(error, errors.DamagedError):
        return error
    ids = connection.path_params
    error.room_id = error.room_id or ids.get("room_id")
    report(error)
    named = (f"{words} {ids[name]}" for name, words in _DAMAGED_THINGS.items() if name in ids)
    return errors.DamagedError("damaged", f"{next(named, 'The database')} is damaged. {WAY_OUT}")


def refusal(error: AggieError) -> JSONResponse:
    headers = {}
    if isinstance(error, errors.WaitError):
        headers["Retry-After"] = str(error.retry_after)
    if isinstance(error, errors.UnavailableError):
        headers["Retry-After"] = "1"
    if isinstance(error, errors.UnidentifiedError):
        headers["WWW-Authenticate"] = "Bearer"
    return JSONResponse(error.to_json(), status_of(error), headers)


def explain_refusals(app: FastAPI) -> None:
    @app.exception_handler(AggieError)
    async def refused(request: Request, error: AggieError) -> JSONResponse:
        return refusal(explained(error, request))

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        fault = error.errors()[0]
        field = ".".join(map(str, fault["loc"][1:] or fault["loc"]))[:_LONGEST_FIELD_NAME]
        return refusal(AggieError("bad_request", f"{field}: {fault['msg']}."))

    @app.exception_handler(HTTPException)
    async def unrouted(_: Request, error: HTTPException) -> JSONResponse:
        code = error.detail.lower().replace(" ", "_")
        return JSONResponse(AggieError(code, f"{error.detail}.").to_json(), error.status_code, error.headers)
