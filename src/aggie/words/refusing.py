"""Errors that are worded in the catalogue, so that the page can show them in its reader's language."""

from aggie.core.errors import Blanks, ErrorJson, InvalidInputError
from aggie.words.catalogue import say


class WordedError(InvalidInputError):
    """`options` names the house rules that are at odds, for whoever has typed them."""

    key: str
    values: Blanks
    options: tuple[str, ...] = ()

    def to_json(self) -> ErrorJson:
        return {"error": {"code": self.code, "message": self.message, "key": self.key, "values": self.values}}


def worded(code: str, key: str, /, *options: str, **values: int | str | tuple[int | str, ...]) -> WordedError:
    advice = f" {say('clash.change', {'options': options})}" if options else ""
    error = WordedError(code, say(key, values) + advice)
    error.key = key
    error.values = values
    error.options = options
    return error
