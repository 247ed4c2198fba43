"""Rooms' short codes, and the wrong ones that have been tried."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    # A salvaged copy of an older database has today's tables already.
    op.create_table(
        "codes",
        sa.Column("letters", sa.String(8), primary_key=True),
        sa.Column("room_id", sa.String(32), sa.ForeignKey("rooms.id", ondelete="CASCADE"), nullable=False),
        sa.Column("invitation_hash", sa.String(64), nullable=False),
        sa.Column("expires", sa.Double, nullable=False),
        sa.UniqueConstraint("room_id", name="one_code_for_each_room"),
        if_not_exists=True,
    )
    op.create_table(
        "wrong_codes",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("guesser", sa.String(64), nullable=False),
        sa.Column("chances", sa.Integer, nullable=False),
        if_not_exists=True,
    )
