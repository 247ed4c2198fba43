"""The errors Aggie raises. Each has a `code` for programs and a message for people."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NotRequired

from aggie.core.typed import TypedDict

Blanks = dict[str, int | str | tuple[int | str, ...]]
"""What fills the blanks of a sentence in the message catalogue."""


class ErrorDetail(TypedDict):
    """`key` and `values` are there if the message is in the catalogue."""

    code: str
    message: str
    key: NotRequired[str]
    values: NotRequired[Blanks]


class ErrorJson(TypedDict):
    error: ErrorDetail


class AggieError(ValueError):
    """The base of every error caused by input rather than by a fault in Aggie."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message

    def to_json(self) -> ErrorJson:
        return {"error": {"code": self.code, "message": self.message}}


class InvalidInputError(AggieError):
    """The input is malformed, or describes something that cannot be."""


class IllegalPlayError(AggieError):
    """The input is well formed, but the rules do not allow it now."""


@contextmanager
def at_line(number: int) -> Iterator[None]:
    """Name a file's line in any error that is raised within."""
    try:
        yield
    except AggieError as error:
        raise InvalidInputError(error.code, f"Line {number}: {error.message}") from None
