"""Go through a copy of a store, and leave in it only what is whole. It is never run on the store itself."""

import json
import sqlite3
import time
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from aggie.analysis.shapes import PlayerTally
from aggie.core.errors import AggieError
from aggie.core.plays import StepJson
from aggie.platform.keys import new_key
from aggie.platform.stored import ChatMessage, Event, StoredTable
from aggie.records import fair_dice
from aggie.records.applying import applied
from aggie.records.entries import read_entry, sealed_entry
from aggie.records.header import Occupant
from aggie.records.own_dice import taking_over_the_dice
from aggie.records.results import result_of
from aggie.records.state import State
from aggie.rooms.documents import document_of, room_from
from aggie.rooms.names import with_colours_for_names
from aggie.rooms.room import Room, Setup
from aggie.rooms.score import past_game
from aggie.tables.log import state_at_the_start
from aggie.tables.reading import is_as_written
from aggie.tables.referee import ending
from aggie.tables.settings import Settings
from aggie.tables.views import event_detail

_ORPHANS = (
    "DELETE FROM grants WHERE room_id NOT IN (SELECT id FROM rooms)",
    "DELETE FROM chat WHERE room_id NOT IN (SELECT id FROM rooms)",
    "DELETE FROM tables WHERE room_id NOT IN (SELECT id FROM rooms)",
    "DELETE FROM events WHERE table_id NOT IN (SELECT id FROM tables)",
)


class Finding(NamedTuple):
    room_id: str
    what: str


def mend(copy: sqlite3.Connection) -> list[Finding]:
    copy.text_factory = lambda text: text.decode(errors="replace")
    # A room that has lost its own row still has its keys. One that was deleted has neither.
    room_ids = [
        room_id for (room_id,) in copy.execute("SELECT id FROM rooms UNION SELECT room_id FROM grants")
    ]
    findings = [Finding(room_id, what) for room_id in room_ids for what in _mend_room(copy, room_id)]
    for statement in _ORPHANS:
        copy.execute(statement)
    copy.commit()
    return findings


def _parsed(text: object) -> Any:
    try:
        return json.loads(str(text))
    except ValueError:
        return None


def _is_a_tally(tally: Any) -> bool:
    return isinstance(tally, dict) and all(_has_fields(one, PlayerTally) for one in tally.values())


def _has_fields(value: object, shape: Any) -> bool:
    return isinstance(value, dict) and shape.__required_keys__ <= value.keys()


def _mend_room(copy: sqlite3.Connection, room_id: str) -> Iterator[str]:
    query = "SELECT id, number, header, secret, result, tally FROM tables WHERE room_id = ? ORDER BY number"
    games = copy.execute(query, [room_id]).fetchall()
    for table_id, number, header, secret, result, tally in games:
        game = _Game(copy, StoredTable(table_id, room_id, number, _parsed(header), secret, _parsed(result)))
        if tally is not None and not _is_a_tally(_parsed(tally)):
            copy.execute("UPDATE tables SET tally = NULL WHERE id = ?", [table_id])
            yield f"the luck in game {number} cannot be read, and will be worked out again"
        if what := game.mend(was_over=result is not None or table_id != games[-1][0]):
            yield f"game {number} {what}"
    for number, message in copy.execute(
        "SELECT number, message FROM chat WHERE room_id = ?", [room_id]
    ).fetchall():
        if not _has_fields(_parsed(message), ChatMessage):
            copy.execute("DELETE FROM chat WHERE room_id = ? AND number = ?", [room_id, number])
            yield "a chat message is lost"
    if not _is_readable(copy, room_id):
        yield _rebuild_room(copy, room_id)


def _is_readable(copy: sqlite3.Connection, room_id: str) -> bool:
    try:
        (document,) = copy.execute("SELECT document FROM rooms WHERE id = ?", [room_id]).fetchone()
        room_from(room_id, json.loads(document))
    except (LookupError, TypeError, ValueError):
        return False
    return True


def _rebuild_room(copy: sqlite3.Connection, room_id: str) -> str:
    """From its latest game, so that the games have a room to be in."""
    copy.execute("DELETE FROM rooms WHERE id = ?", [room_id])
    query = "SELECT id, number, header, secret FROM tables WHERE room_id = ? ORDER BY number DESC"
    latest = copy.execute(query, [room_id]).fetchone()
    if latest is None:
        return "the whole room is lost"
    table_id, number, header_line, secret = latest
    state = _Game(copy, StoredTable(table_id, room_id, number, json.loads(header_line), secret)).replayed()
    header = state.header
    seats = {seat: occupant.without_stand_in() for seat, occupant in state.seats.items()}
    setup = Setup(header.rules, seats, header.colours, None, header.commitment is None)
    players = {one.player: one.name or "" for one in seats.values() if one.player}
    unnamed = {one.player: header.colours[seat] for seat, one in seats.items() if one.player and not one.name}
    room = Room(room_id, new_key(), setup, Settings(), players, games=number, unnamed=unnamed)
    document = json.dumps(document_of(with_colours_for_names(room)))
    copy.execute(
        "INSERT INTO rooms (id, revision, used_at, document) VALUES (?, 1, ?, ?)",
        [room_id, time.time(), document],
    )
    return "its settings and invitation are lost, and its players are those of its latest game"


class _Game:
    def __init__(self, copy: sqlite3.Connection, stored: StoredTable) -> None:
        self._copy = copy
        self._stored = stored

    def mend(self, *, was_over: bool) -> str | None:
        """Says what was wrong. The running hash vouches for a whole game, so only a broken one is played through."""
        stored = self._stored
        try:
            commitment = state_at_the_start(stored).header.commitment
        except AggieError:
            return self._drop("is lost, because its first line is")
        has_lost_its_dice = commitment is not None and not fair_dice.is_secret(stored.secret)
        if has_lost_its_dice:
            self._renew_dice()
        if self._is_whole(was_over):
            return "had a damaged dice secret, and has a new one" if has_lost_its_dice else None
        stored_count = len(self._events())
        state = self.replayed()
        kept = state.version
        self._copy.execute("DELETE FROM events WHERE table_id = ? AND version > ?", [stored.id, kept])
        if state.ended:
            self._note_result(state)
        if state.ended or (kept == stored_count and not was_over):
            return "had a damaged summary, which can be made again"
        if not (was_over or state.position.winners):
            return f"is whole up to entry {kept}, and goes on from there"
        self._end(state)
        return f"is whole up to entry {kept}, and ends there"

    def replayed(self) -> State:
        """As far as it is whole. What screens are told of each entry is written afresh."""
        state = state_at_the_start(self._stored)
        for event in self._events():
            if not is_as_written(Event(event.entry, {}), state.hash):
                break
            after = applied(state, read_entry(event.entry))
            detail = json.dumps(event_detail(state, event.entry, after))
            update = "UPDATE events SET detail = ? WHERE table_id = ? AND version = ?"
            self._copy.execute(update, [detail, self._stored.id, after.version])
            state = after
        return state

    def _renew_dice(self) -> None:
        self._stored = replace(self._stored, secret=fair_dice.new_secret())
        self._copy.execute(
            "UPDATE tables SET secret = ? WHERE id = ?", [self._stored.secret, self._stored.id]
        )

    def _events(self) -> list[Event]:
        """One that is stored under the wrong version counts as unreadable."""
        query = "SELECT version, entry, detail FROM events WHERE table_id = ? ORDER BY version"
        rows = enumerate(self._copy.execute(query, [self._stored.id]), start=1)
        return [
            Event(_parsed(entry if version == number else None), _parsed(detail))
            for number, (version, entry, detail) in rows
        ]

    def _is_whole(self, was_over: bool) -> bool:
        previous = self._stored.header["hash"]
        winners = None
        for event in self._events():
            if not is_as_written(event, previous):
                return False
            if not all(_has_fields(step, StepJson) for step in event.detail.get("steps", ())):
                return False
            previous = event.entry["hash"]
            winners = event.entry.get("winners")
        if winners is None:
            return not was_over
        result = self._stored.result
        try:
            are_seats_whole = result and all(map(Occupant.read, result["seats"].values()))
            return bool(
                result and are_seats_whole and result["winners"] == winners and past_game(self._stored)
            )
        except (LookupError, TypeError, AttributeError, AggieError):
            return False

    def _end(self, state: State) -> None:
        stored = self._stored
        insert = "INSERT INTO events (table_id, version, entry, detail) VALUES (?, ?, ?, '{}')"
        for draft in (*taking_over_the_dice(state, stored.secret), ending(state, stored.secret, "damaged")):
            entry = sealed_entry(draft, state.version + 1, stored.header["at"], state.hash)
            self._copy.execute(insert, [stored.id, entry["version"], json.dumps(entry)])
            state = applied(state, entry)
        self._note_result(state)

    def _note_result(self, state: State) -> None:
        update = "UPDATE tables SET result = ?, tally = NULL, duty_at = NULL WHERE id = ?"
        self._copy.execute(update, [json.dumps(result_of(state)), self._stored.id])

    def _drop(self, why: str) -> str:
        self._copy.execute("DELETE FROM tables WHERE id = ?", [self._stored.id])
        return why
