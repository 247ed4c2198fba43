"""No unfinished game shares its dice secret with another, as one that was copied from a file could.

A notice is kept after it is sent, for its reminder and its withdrawal.
"""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"

_tables = sa.table("tables", sa.column("id", sa.String), sa.column("secret", sa.String), sa.column("result"))


def upgrade() -> None:
    connection = op.get_bind()
    # A salvaged copy of an older database has today's columns already.
    present = {column["name"] for column in sa.inspect(connection).get_columns("notices")}
    for name, default in (("is_news", sa.true()), ("is_showing", sa.false())):
        if name not in present:
            op.add_column("notices", sa.Column(name, sa.Boolean, nullable=False, server_default=default))
    shared = sa.select(_tables.c.secret).group_by(_tables.c.secret).having(sa.func.count() > 1)
    at_risk = sa.select(_tables.c.id).where(_tables.c.result.is_(None), _tables.c.secret.in_(shared))
    for table_id in connection.scalars(at_risk).all():
        renewal = sa.update(_tables).where(_tables.c.id == table_id).values(secret=secrets.token_hex(32))
        connection.execute(renewal)
