"""The errors Aggie raises. Each has a `code` for programs and a message for people."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NotRequired, Self

from aggie.core.typed import TypedDict

Blanks = dict[str, int | str | tuple[int | str, ...]]
"""What fills the blanks of a sentence in the message catalogue."""


class ErrorDetail(TypedDict):
    """`message` is in English. A screen words the catalogue's `key`, or else `error.<code>`, with the `values`.

    `line` is that of a file.
    """

    code: str
    message: str
    key: NotRequired[str]
    values: NotRequired[Blanks]
    line: NotRequired[int]


class ErrorJson(TypedDict):
    error: ErrorDetail


class AggieError(ValueError):
    """The base of every error caused by input rather than by a fault in Aggie."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self._detail = ErrorDetail(code=code, message=message)

    def __str__(self) -> str:
        return self.message

    def worded(self, key: str | None = None, /, **values: int | str | tuple[int | str, ...]) -> Self:
        """With the key and the blanks of a sentence that says it better than its code's."""
        if key:
            self._detail["key"] = key
        if values:
            self._detail["values"] = {**self._detail.get("values", {}), **values}
        return self

    def to_json(self) -> ErrorJson:
        return {"error": self._detail}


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
        placed = InvalidInputError(error.code, f"Line {number}: {error.message}")
        placed._detail = {**error._detail, "message": placed.message, "line": number}
        raise placed from None
