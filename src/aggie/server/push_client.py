"""One notice to one push service (RFC 8030). pywebpush encrypts it, and py-vapid signs it."""

import logging
import re
import time
from collections.abc import Callable
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from types import SimpleNamespace

import aiohttp
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urlencode
from pywebpush import WebPusher, WebPushException
from yarl import URL

from aggie.rooms.access.keyring import Subscription
from aggie.rooms.push.service import Delivery

_TIMEOUT_SECONDS = 30
_KEPT_BY_THE_SERVICE_SECONDS = 7 * 86_400
# Apple's service takes a token that lasts a day at most, and asks for a new one no more than once an hour.
_TOKEN_SECONDS = 12 * 3_600
_TOKEN_REUSED_FOR_SECONDS = 6 * 3_600
_LONGEST_REASON_BYTES = 500
# Microsoft's service says 406 where the others say 429.
_TRY_LATER = (HTTPStatus.NOT_ACCEPTABLE, HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
# How those of Apple, Google and Mozilla say that a subscription was made for another key.
# The status does not tell: Apple's 403 is also for a bad token, which is no fault of the subscription.
_FOR_ANOTHER_KEY = re.compile(
    "VapidPkHashMismatch|do not correspond to the credentials|VAPID public key mismatch"
)
_LONGEST_RETRY_AFTER_SECONDS = 86_400
# Apple's service refuses a sender that names no contact, or one at localhost.
_NO_CONTACT = "mailto:aggie@example.org"

_log = logging.getLogger(__name__)


def new_key() -> str:
    signer = Vapid()
    signer.generate_keys()
    return str(signer.private_pem().decode())


class PushClient:
    def __init__(self, private_key: str) -> None:
        # Its own check of the contact refuses some good host names.
        self._signer = Vapid(Vapid.from_pem(private_key.encode()).private_key, {"no-strict": True})
        self._tokens: dict[tuple[str, str], tuple[int, dict[str, str]]] = {}
        tracing = aiohttp.TraceConfig()
        tracing.on_request_chunk_sent.append(_report_posted)
        self._session = aiohttp.ClientSession(
            timeout=aiohttp.ClientTimeout(_TIMEOUT_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
            trace_configs=[tracing],
        )

    def public_key(self) -> str:
        return str(
            b64urlencode(self._signer.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))
        )

    def can_encrypt_for(self, subscription: Subscription) -> bool:
        try:
            return bool(_encrypted(subscription, b"?"))
        except (WebPushException, ValueError, IndexError):
            return False

    async def send(
        self,
        service: str,
        subscription: Subscription,
        message: bytes,
        topic: str,
        on_posted: Callable[[], None],
    ) -> Delivery:
        headers = {
            **self._authorization(service, _contact(subscription)),
            "Content-Encoding": "aes128gcm",
            "TTL": str(_KEPT_BY_THE_SERVICE_SECONDS),
            "Topic": topic,
            "Urgency": "high",
        }
        body = _encrypted(subscription, message)
        try:
            endpoint = URL(subscription["endpoint"], encoded=True)
            async with self._session.post(
                endpoint,
                data=body,
                headers=headers,
                allow_redirects=False,
                trace_request_ctx={"on_posted": on_posted},
            ) as answer:
                return await _delivery(service, answer)
        except (aiohttp.ClientError, TimeoutError, ValueError) as error:
            _log.info(
                "%s could not be reached (%s). The notice will be tried again.", service, type(error).__name__
            )
            return Delivery("failed")

    async def close(self) -> None:
        await self._session.close()

    def _authorization(self, service: str, contact: str) -> dict[str, str]:
        now = int(time.time())
        self._tokens = {
            claims: (signed_at, header)
            for claims, (signed_at, header) in self._tokens.items()
            if 0 <= now - signed_at < _TOKEN_REUSED_FOR_SECONDS
        }
        if (service, contact) not in self._tokens:
            header = self._signer.sign({"aud": service, "sub": contact, "exp": now + _TOKEN_SECONDS})
            self._tokens[service, contact] = (now, header)
        return self._tokens[service, contact][1]


async def _report_posted(_session: object, trace: SimpleNamespace, _chunk: object) -> None:
    trace.trace_request_ctx["on_posted"]()


def _encrypted(subscription: Subscription, message: bytes) -> bytes:
    keys = {"p256dh": subscription["p256dh"], "auth": subscription["auth"]}
    return bytes(WebPusher({"endpoint": subscription["endpoint"], "keys": keys}).encode(message)["body"])


def _contact(subscription: Subscription) -> str:
    return subscription["origin"] if subscription["origin"].startswith("https://") else _NO_CONTACT


async def _delivery(service: str, answer: aiohttp.ClientResponse) -> Delivery:
    status = answer.status
    if HTTPStatus.OK <= status < HTTPStatus.MULTIPLE_CHOICES:
        return Delivery("sent")
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        _log.info("%s says that a subscription has ended, so it is forgotten.", service)
        return Delivery("gone")
    if status in _TRY_LATER or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        _log.info("%s answered with the status %d. The notice will be tried again.", service, status)
        wait = _seconds_in(answer.headers.get("Retry-After", ""))
        return Delivery("failed", min(wait, _LONGEST_RETRY_AFTER_SECONDS))
    reason = (await answer.content.read(_LONGEST_REASON_BYTES)).decode(errors="replace")
    _log.warning("%s refused a notice with the status %d and the reason %r.", service, status, reason)
    return Delivery("gone" if _FOR_ANOTHER_KEY.search(reason) else "refused")


def _seconds_in(retry_after: str) -> float:
    """It is a count of seconds, or a date."""
    try:
        if retry_after.isdecimal():
            return int(retry_after)
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    except ValueError:
        return 0
