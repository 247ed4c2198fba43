"""Names, titles and chat, in any script."""

import re
import unicodedata

from aggie.core.errors import InvalidInputError

MAX_NAME_LENGTH = 40
MAX_TITLE_LENGTH = 80
MAX_CHAT_LENGTH = 280

# These reorder the text around them. The joiners and marks that scripts and emoji need are kept.
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Unicode's default-ignorable code points, and the blank of Braille.
_INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164"
    "\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)


def without_controls(text: str) -> str:
    """On one line, and without what a terminal or a page would obey."""
    spaced = unicodedata.normalize("NFC", " ".join(text.split()))
    kept = (c for c in spaced if unicodedata.category(c) != "Cc" and c not in _DIRECTION_OVERRIDES)
    return "".join(kept).strip()


def shows_nothing(text: str) -> bool:
    return all(unicodedata.category(c) in ("Cf", "Zs", "Mn", "Me") for c in _INVISIBLE.sub("", text))


def likeness(name: str) -> str:
    """Equal for names that differ only in case, spaces, letter forms or what cannot be seen."""
    plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", name)).casefold()
    return "".join(plain.replace("’", "'").split())


def read_line(text: str, what: str, longest: int) -> str:
    line = without_controls(text)
    if shows_nothing(line):
        raise InvalidInputError("empty_text", f"A {what} cannot be empty.")
    if len(line) > longest:
        raise InvalidInputError(
            "text_too_long", f"A {what} is at most {longest} characters, not {len(line)}."
        ).worded(most=longest)
    return line


def read_name(text: str) -> str:
    return read_line(text, "name", MAX_NAME_LENGTH)


def read_title(text: str | None) -> str | None:
    """A blank title is no title."""
    if not text or shows_nothing(without_controls(text)):
        return None
    return read_line(text, "title", MAX_TITLE_LENGTH)
