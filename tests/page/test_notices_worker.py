"""What the notices' worker leaves showing."""

import json

from aggie.server.page import WEB
from tests.page.node import ROOT, node


def showing_after(*steps):
    """When their events have ended, and again when the worker's timers have run. Each is a title, and `silent`."""
    ran = node(ROOT / "tests/page/notices-worker.mjs", WEB / "workers/notices.js", json.dumps(steps))
    assert ran.returncode == 0, ran.stderr
    return [dict(json.loads(line)) for line in ran.stdout.splitlines()]


def push(title, room="ours", kind="turn"):
    return {"push": {"title": title, "url": f"/r/{room}", "tag": room, "kind": kind}}


def test_a_games_notices_do_not_pile_up():
    shown, _ = showing_after(push("first"), push("elsewhere", "theirs"), push("second"))
    assert list(shown) == ["elsewhere", "second"]


def test_a_withdrawal_is_shown_in_silence_and_then_goes():
    assert showing_after(push("turn"), push("over", kind="withdrawal")) == [{"over": True}, {}]


def test_a_withdrawal_does_not_take_the_next_turns_notice_with_it():
    assert showing_after(push("over", kind="withdrawal"), push("next")) == [{"next": False}] * 2


def test_opening_one_room_clears_its_notices_and_loses_no_others():
    shown, _ = showing_after(push("seen"), push("elsewhere", "theirs"), {"seen": "ours"})
    assert list(shown) == ["elsewhere"]
