"""A result names the players who left the game, and a tally counts only a player's own moves."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"

_tables = sa.table(
    "tables",
    sa.column("id", sa.String),
    sa.column("header", sa.JSON),
    sa.column("result", sa.JSON(none_as_null=True)),
    sa.column("tally", sa.JSON(none_as_null=True)),
)
_events = sa.table(
    "events", sa.column("table_id", sa.String), sa.column("version"), sa.column("entry", sa.JSON)
)


def _tables_with(*markers: str) -> sa.ColumnElement[bool]:
    """Found by the text of their entries, which both databases keep as it was written."""
    has_marker = sa.or_(*(sa.cast(_events.c.entry, sa.Text).contains(marker) for marker in markers))
    return _tables.c.id.in_(sa.select(_events.c.table_id).where(has_marker))


def upgrade() -> None:
    connection = op.get_bind()
    # A tally is worked out again when its season is next asked for.
    changed_hands = _tables_with('"sit"', '"resign"', '"stand_in"', '"timer"')
    connection.execute(sa.update(_tables).where(changed_hands).values(tally=None))
    resigned = sa.select(_tables.c.id, _tables.c.header, _tables.c.result).where(
        _tables.c.result.is_not(None), _tables_with('"resign"')
    )
    for table_id, header, result in connection.execute(resigned).all():
        log = sa.select(_events.c.entry).where(_events.c.table_id == table_id).order_by(_events.c.version)
        with suppress(KeyError, TypeError):  # One damaged game must not keep the others shut.
            departures = list(_resignations(header["seats"], connection.scalars(log).all()))
            corrected = {**result, "departures": departures}
            connection.execute(sa.update(_tables).where(_tables.c.id == table_id).values(result=corrected))


def _resignations(seats: Mapping[str, Any], entries: Sequence[Any]) -> Iterator[dict[str, Any]]:
    occupants = dict(seats)
    for entry in entries:
        if entry["kind"] == "sit":
            occupants[entry["seat"]] = entry["occupant"]
        elif entry["kind"] == "resign":
            player = {field: occupants[entry["seat"]][field] for field in ("name", "player")}
            yield {"seat": entry["seat"], "occupant": player, "version": entry["version"], "how": "resigned"}
