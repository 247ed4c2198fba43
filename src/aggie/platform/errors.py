"""Why a table or a room refuses a request."""

from collections.abc import Iterator
from contextlib import contextmanager

from aggie.core.errors import AggieError


class NotFoundError(AggieError):
    """There is no such table, room or player."""


class UnidentifiedError(AggieError):
    """The request has no key that this room knows."""


class ForbiddenError(AggieError):
    """The caller is known, but may not do this."""


class ConflictError(AggieError):
    """Someone else got there first."""


class LimitError(AggieError):
    """A stated limit has been reached."""


class WaitError(LimitError):
    """The limit lifts after `retry_after` seconds."""

    def __init__(self, code: str, message: str, retry_after: int) -> None:
        super().__init__(code, message)
        self.retry_after = retry_after


class UnavailableError(AggieError):
    """The store cannot be used just now. The same request may be sent again."""


class DamagedError(AggieError):
    """What is stored cannot be read, and asking again will not help. It gets its `room_id` on the way up."""

    room_id: str | None = None


def damage(cause: str) -> DamagedError:
    return DamagedError("damaged", cause.rstrip("."))


@contextmanager
def in_room(room_id: str) -> Iterator[None]:
    try:
        yield
    except DamagedError as error:
        error.room_id = room_id
        raise


def no_room() -> NotFoundError:
    return NotFoundError("no_room", "There is no such room on this server.")


def no_table() -> NotFoundError:
    return NotFoundError("no_table", "There is no such table. It may have been deleted.")


def unavailable() -> UnavailableError:
    return UnavailableError(
        "unavailable", "The database cannot be used just now. Send the same request again."
    )


def busy() -> UnavailableError:
    return UnavailableError("busy", "The server has too much to do just now. Send the same request again.")
