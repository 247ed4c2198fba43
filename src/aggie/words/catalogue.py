"""The message catalogue, for the terminal and for print. The page reads the same files."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType

FOLDER = Path(__file__).parent / "languages"


@cache
def messages(language: str = "en") -> Mapping[str, str]:
    loaded: dict[str, str] = json.loads((FOLDER / f"{language}.json").read_text(encoding="utf-8"))
    return loaded


def page_messages(language: str) -> dict[str, str]:
    """With English for any that the language lacks."""
    return {**messages(), **messages(language)}


@cache
def languages() -> Mapping[str, str]:
    """Each language's own name, by its code."""
    return {file.stem: messages(file.stem)["language"] for file in sorted(FOLDER.glob("*.json"))}


def say(key: str, values: Mapping[str, object] = MappingProxyType({}), language: str = "en") -> str:
    """The sentence for `key`. A tuple fills its blank as "1, 2 or 6", and `count` picks the plural."""
    count = values.get("count")
    wordings = (messages(code).get(form) for code in (language, "en") for form in _forms(key, count, code))
    blanks = {name: _either(v, language) if isinstance(v, tuple) else v for name, v in values.items()}
    return next(filter(None, wordings)).format(**blanks)


def _forms(key: str, count: object, language: str) -> list[str]:
    """The keys that may word a sentence, the best first. The page tries the same ones."""
    general = [f"{key}.other", key]
    if not isinstance(count, int | float):
        return general
    return [f"{key}.{_plural_rule(language)(count)}", *general]


@cache
def _plural_rule(language: str) -> Callable[[float], str]:
    """Gives a number's CLDR form: zero, one, two, few, many or other."""
    from babel import Locale  # It is slow to load, and few sentences have a count.

    return Locale.parse(language, sep="-").plural_form


def _either(items: tuple[object, ...], language: str) -> str:
    *others, last = map(str, items)
    return say("either", {"some": ", ".join(others), "last": last}, language) if others else last
