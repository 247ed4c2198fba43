"""Rooms, their keys, chat and screens, and tables with their event logs."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _belongs_to(name: str, owner: str, *, primary_key: bool = True) -> sa.Column[str]:
    key = sa.ForeignKey(f"{owner}.id", ondelete="CASCADE")
    return sa.Column(name, sa.String(32), key, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("used_at", sa.Double, nullable=False, index=True),
        sa.Column("document", sa.JSON, nullable=False),
    )
    op.create_table(
        "grants",
        _belongs_to("room_id", "rooms"),
        sa.Column("key_hash", sa.String(64), primary_key=True, index=True),
        sa.Column("role", sa.String(32), primary_key=True),
        sa.Column("handover", sa.Boolean, nullable=False),
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.String(32), primary_key=True),
        _belongs_to("room_id", "rooms", primary_key=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("header", sa.JSON, nullable=False),
        sa.Column("secret", sa.String(64)),
        sa.Column("result", sa.JSON),
        sa.Column("tally", sa.JSON),
        sa.Column("duty_at", sa.Double, index=True),
        sa.UniqueConstraint("room_id", "number", name="one_table_for_each_number"),
    )
    op.create_table(
        "events",
        _belongs_to("table_id", "tables"),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("action_id", sa.String(64)),
        sa.Column("entry", sa.JSON, nullable=False),
        sa.Column("detail", sa.JSON, nullable=False),
        sa.UniqueConstraint("table_id", "action_id", name="one_effect_for_each_action"),
    )
    op.create_table(
        "chat",
        _belongs_to("room_id", "rooms"),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("message", sa.JSON, nullable=False),
    )
    op.create_table(
        "presence",
        _belongs_to("room_id", "rooms"),
        sa.Column("server_id", sa.String(32), primary_key=True),
        sa.Column("screens", sa.JSON, nullable=False),
        sa.Column("mark", sa.Integer, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
