"""A request that makes something can be sent again, if it has an `id`."""

import json

from fastapi import Request
from pydantic import Field

from aggie.api.callers import caller_of
from aggie.api.services import services_of
from aggie.platform.keys import key_from
from aggie.rooms.issuing import Issuer
from aggie.rooms.planning import GamePlan
from aggie.tables.settings import RequestModel


class Repeatable(RequestModel):
    id: str | None = Field(
        default=None,
        min_length=1,
        max_length=64,
        description="Make it random. The same request again has no second effect, and gets the same answer.",
    )


class RepeatablePlan(GamePlan, Repeatable):
    pass


async def issuer_for(request: Request, body: Repeatable) -> Issuer:
    """Another caller, or another request, may happen on the same id, and must not get this one's tokens."""
    if body.id is None:
        return Issuer()
    secret = await services_of(request).platform.store.secret()
    caller = caller_of(request)
    sent = json.dumps(body.model_dump(mode="json"), sort_keys=True)
    return Issuer(key_from(secret, caller.key or caller.address, request.scope["path"], sent))
