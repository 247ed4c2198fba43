"""Errors that are worded in the catalogue, so that the page can show them in its reader's language."""

from aggie.core.errors import InvalidInputError
from aggie.words.catalogue import say


class WordedError(InvalidInputError):
    """`options` names the house rules that are at odds, for whoever has typed them."""

    options: tuple[str, ...] = ()


def worded(code: str, key: str, /, *options: str, **values: int | str | tuple[int | str, ...]) -> WordedError:
    advice = f" {say('clash.change', {'options': options})}" if options else ""
    error = WordedError(code, say(key, values) + advice).worded(key, **values)
    error.options = options
    return error
