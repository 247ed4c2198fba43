"""What a notice says, as web/workers/notices.js is sent it."""

import hmac
import json
import math
from typing import Literal

from aggie.core.rules import Seat
from aggie.records.naming import name_of
from aggie.records.state import State
from aggie.rooms.access.keyring import Subscription
from aggie.rooms.room import Room
from aggie.tables.table import Table
from aggie.words.catalogue import say

Kind = Literal["turn", "reminder", "end", "withdrawal"]
"""A browser must show something for every push, so a `withdrawal` is a quiet notice in the place of an untrue one."""

_HOUR = 3_600


def message_for(
    kind: Kind, room: Room, table: Table, player: str, subscription: Subscription, public_url: str | None
) -> bytes:
    language = subscription["language"]
    state = table.state
    game = say(f"game.{state.header.rules.game}", language=language)
    others = ", ".join(
        _name_at(seat, state, language)
        for seat, one in state.seats.items()
        if one.player not in (None, player)
    )
    time_left = _time_left(table, language) if kind == "reminder" else None
    message = {
        "title": _title(kind, state, player, language),
        "body": " · ".join(filter(None, [time_left, game, room.name or others])),
        "url": _link(room, subscription, public_url),
        "tag": table.id,
        "lang": language,
        "kind": kind,
    }
    return json.dumps(message, ensure_ascii=False).encode()


def topic_for(table_id: str, subscription: Subscription) -> str:
    """The push service can read it. Keyed with a secret that the service never sees, it tells it nothing."""
    return hmac.digest(subscription["auth"].encode(), table_id.encode(), "sha256").hex()[:32]


def _title(kind: Kind, state: State, player: str, language: str) -> str:
    if kind == "withdrawal":
        return say("push.withdrawn", language=language)
    if kind == "end":
        return _outcome(state, language)
    seat = state.seats_of(frozenset([player]))[0]
    return say("turn.yours", {"name": _name_at(seat, state, language)}, language)


def _outcome(state: State, language: str) -> str:
    from babel.lists import format_list  # It is slow to load.

    winners = [_name_at(seat, state, language) for seat in state.position.winners]
    if winners:
        names = format_list(winners, locale=language.replace("-", "_"))
        return say("said.win", {"names": names, "count": len(winners)}, language)
    return say(f"said.ended.{state.end_reason}" if state.end_reason else "said.abandoned", language=language)


def _time_left(table: Table, language: str) -> str:
    """Rounded up, so that it stays true while the notice is showing."""
    view = table.view()
    seconds = (view["deadline"] or 0) - view["server_time"]
    return say("push.hours_left", {"count": max(1, math.ceil(seconds / _HOUR))}, language)


def _name_at(seat: Seat, state: State, language: str) -> str:
    return name_of(state.seats[seat], state.header.colours[seat], language)


def _link(room: Room, subscription: Subscription, public_url: str | None) -> str:
    """At a tunnel's new address the device is a stranger, and needs the invitation to say who it is."""
    if subscription["is_through_tunnel"] and public_url not in (None, subscription["origin"]):
        return f"{public_url}/r/{room.id}#invite={room.invitation}"
    return f"/r/{room.id}"
