"""PostgreSQL's advisory locks. One program upgrades at a time, and none while an earlier release is connected."""

import time

from sqlalchemy import Connection, text

from aggie.storage.sql.schema import REVISION

APPLICATION = "aggie"

_MIGRATION_LOCK = int.from_bytes(b"aggie")
_CODES_LOCK = int.from_bytes(b"codes")
_REVISION_LOCKS = int.from_bytes(b"aggi")
# Every connection says which revision it needs. Those of the first releases say nothing.
DECLARE_REVISION = f"SELECT pg_advisory_lock_shared({_REVISION_LOCKS}, {REVISION})"
_EARLIER_RELEASES = text(f"""
    SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database()
    AND application_name IN ('{APPLICATION}', nullif(current_setting('application_name'), ''))
    AND pid NOT IN (
        SELECT pid FROM pg_locks
        WHERE locktype = 'advisory' AND classid = {_REVISION_LOCKS} AND objid >= {REVISION}
    )
""")
_LOOKS = 10
_SECONDS_BETWEEN_LOOKS = 0.1


def wait_for_turn(connection: Connection) -> None:
    """Servers that start together take turns, each until its transaction ends."""
    connection.exec_driver_sql(f"SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")


def lock_codes(connection: Connection) -> None:
    """Until the transaction ends, no other server gives out a short code or looks one up."""
    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_CODES_LOCK})")


def is_an_earlier_release_connected(connection: Connection) -> bool:
    """A connection that is just being made or closed looks like one for a moment."""
    for _ in range(_LOOKS):
        connection.exec_driver_sql("SELECT pg_stat_clear_snapshot()")
        if not connection.scalar(_EARLIER_RELEASES):
            return False
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    return True
