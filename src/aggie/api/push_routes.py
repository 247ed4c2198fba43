"""Web Push: the server's key, a member's subscription, and word that they are looking."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from aggie.api.callers import Who
from aggie.api.needs import AtTable, Live, needs
from aggie.api.preferences import language_of
from aggie.api.services import services_of
from aggie.core.typed import TypedDict
from aggie.platform.errors import NotFoundError
from aggie.platform.keys import hashed
from aggie.rooms.access.keyring import Subscription
from aggie.rooms.access.permissions import Permission
from aggie.rooms.push import subscriptions
from aggie.rooms.push.service import Push

router = APIRouter(prefix="/api", tags=["push"])


class PushKeys(BaseModel):
    p256dh: str = Field(max_length=100)
    auth: str = Field(max_length=100)


class PushSubscription(BaseModel):
    """As a browser's `toJSON()` gives it, whatever else that may come to hold."""

    endpoint: str = Field(max_length=2_000)
    keys: PushKeys
    language: str | None = Field(
        default=None, description="Of the notices. By default, `Accept-Language` decides."
    )


class PushKey(TypedDict):
    """The server's VAPID public key, in base64url."""

    key: str


def _push_of(request: Request) -> Push:
    push = services_of(request).push
    if push is None:
        raise NotFoundError("no_push", "This Aggie has no server to send notices from.")
    return push


@router.get("/push", dependencies=needs(Permission.LOOK))
async def push_key(request: Request) -> PushKey:
    return {"key": await _push_of(request).public_key()}


@router.put("/rooms/{room_id}/push", status_code=204, dependencies=needs(Permission.TAKE_PART))
async def subscribe(request: Request, live: Live, given: PushSubscription, caller: Who) -> None:
    subscription = Subscription(
        id=hashed(given.endpoint)[:32],
        key_hash=str(caller.key),
        endpoint=given.endpoint,
        p256dh=given.keys.p256dh,
        auth=given.keys.auth,
        language=language_of(request, given.language),
        origin=f"{request.url.scheme}://{request.url.netloc}",
        is_through_tunnel=caller.entrance == "tunnel",
    )
    await _push_of(request).check(subscription)
    await subscriptions.subscribe(live, subscription)


@router.delete("/rooms/{room_id}/push", status_code=204, dependencies=needs(Permission.TAKE_PART))
async def unsubscribe(live: Live, caller: Who) -> None:
    await subscriptions.unsubscribe(live, lambda subscription: subscription["key_hash"] == caller.key)


@router.post("/tables/{table_id}/attention", status_code=204, dependencies=needs(Permission.TAKE_PART))
async def note_attention(request: Request, at: AtTable, caller: Who) -> None:
    """The caller is at a screen that shows their turn, or the end of the game."""
    live, table = at
    now = services_of(request).platform.clock.time()
    await subscriptions.note_attention(live, table, caller, _push_of(request).outbox, now)
