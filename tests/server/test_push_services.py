"""What each push service asks of a sender, and what its answers mean."""

import time
from email.utils import formatdate

import pytest

from aggie.server.push_client import PushClient, new_key

NOW = 1_800_000_000


async def send(client, service):
    given = service.subscription("a")
    subscription = {"endpoint": given["endpoint"], **given["keys"], "origin": "http://localhost"}
    return await client.send(service.origin, subscription, b"{}", "topic", lambda: None)


async def test_a_token_is_reused_for_hours_and_renewed_before_it_expires(service, monkeypatch):
    client = PushClient(new_key())
    started = time.time()
    for hours in (0, 0, 2, 13, -13):
        monkeypatch.setattr(time, "time", lambda hours=hours: started + hours * 3_600)
        await send(client, service)
    await client.close()
    tokens = [notice.headers["Authorization"] for notice in service.received]
    assert [tokens.index(token) for token in tokens] == [0, 0, 0, 3, 4]


@pytest.mark.parametrize(
    ("status", "reason", "outcome"),
    [
        (403, '{"reason":"BadJwtToken"}', "refused"),
        (401, "", "refused"),
        (400, '{"reason":"VapidPkHashMismatch"}', "gone"),
        (403, "the VAPID credentials do not correspond to the credentials used", "gone"),
        (401, '{"message":"VAPID public key mismatch"}', "gone"),
    ],
)
async def test_a_refusal_is_logged_and_ends_only_a_subscription_for_another_key(
    service, caplog, status, reason, outcome
):
    client = PushClient(new_key())
    service.answers = [(status, {}, reason)]
    delivery = await send(client, service)
    await client.close()
    assert delivery.outcome == outcome
    assert f"status {status} and the reason {reason!r}" in caplog.text


@pytest.mark.parametrize(
    ("status", "headers", "wait"),
    [
        (429, {"Retry-After": 4}, 4),
        (429, {"Retry-After": formatdate(NOW + 60, usegmt=True)}, 60),
        (503, {}, 0),
        pytest.param(406, {"Retry-After": 90}, 90, id="Microsoft's"),
    ],
)
async def test_a_service_may_ask_for_a_wait(service, monkeypatch, status, headers, wait):
    monkeypatch.setattr(time, "time", lambda: NOW)
    client = PushClient(new_key())
    service.answers = [(status, headers)]
    delivery = await send(client, service)
    await client.close()
    assert delivery == ("failed", wait)
