"""Tell the operator of a damaged room."""

import logging
from functools import lru_cache

from aggie.platform.errors import DamagedError

WAY_OUT = "`aggie check` says what is lost, and can save the rest."

_log = logging.getLogger(__name__)


def report(error: DamagedError) -> None:
    _log_once(error.room_id, error.message)


@lru_cache(maxsize=1_000)
def _log_once(room_id: str | None, cause: str) -> None:
    _log.error("%s is damaged: %s. %s", f"The room {room_id}" if room_id else "The database", cause, WAY_OUT)
