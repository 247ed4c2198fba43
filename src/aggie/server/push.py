"""The `Push` of `aggie.rooms.push.service`. Its libraries take a while to load, so that waits for the first use."""

import asyncio
import logging
import os
from collections.abc import Callable, Collection
from importlib import import_module
from typing import TYPE_CHECKING

from aggie.core.errors import InvalidInputError
from aggie.rooms.access.keyring import Subscription
from aggie.rooms.push.service import Delivery
from aggie.server.origins import read_origin
from aggie.server.push_services import service_of
from aggie.storage.sql.outbox import SqlOutbox

if TYPE_CHECKING:
    from aggie.server.push_client import PushClient

_log = logging.getLogger(__name__)


def further_services() -> list[str]:
    listed = os.environ.get("AGGIE_PUSH_ORIGINS", "").split(",")
    return [read_origin(text, "AGGIE_PUSH_ORIGINS") for text in listed if text.strip()]


class WebPush:
    def __init__(self, outbox: SqlOutbox, further: Collection[str]) -> None:
        self.outbox = outbox
        self._further = further
        self._client: PushClient | None = None
        self._loading = asyncio.Lock()

    async def public_key(self) -> str:
        return (await self._loaded()).public_key()

    async def check(self, subscription: Subscription) -> None:
        if service_of(subscription["endpoint"], self._further) is None:
            raise InvalidInputError(
                "bad_endpoint",
                "That endpoint is not at a known push service. AGGIE_PUSH_ORIGINS can name others.",
            )
        if not (await self._loaded()).can_encrypt_for(subscription):
            raise InvalidInputError(
                "bad_push_keys", "The subscription's keys are not those that a browser gives."
            )

    async def send(
        self, subscription: Subscription, message: bytes, topic: str, on_posted: Callable[[], None]
    ) -> Delivery:
        service = service_of(subscription["endpoint"], self._further)
        if service is None:
            _log.warning("A notice was not sent, because its push service is no longer allowed.")
            return Delivery("refused")
        return await (await self._loaded()).send(service, subscription, message, topic, on_posted)

    async def close(self) -> None:
        if self._client:
            await self._client.close()

    async def _loaded(self) -> "PushClient":
        async with self._loading:
            if self._client is None:
                await asyncio.to_thread(import_module, "aggie.server.push_client")
                from aggie.server.push_client import PushClient, new_key

                self._client = PushClient(await self.outbox.push_key(new_key))
        return self._client
