"""Text files, however an editor or a shell has saved them."""

from pathlib import Path

from aggie.core.errors import InvalidInputError

# Latin-1 is for a comment in some other code page, whose bytes Windows-1252 may lack.
_NARROW = ["ascii", "utf_8", "cp1252", "latin_1"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_WORD_PROCESSOR_MARKS = (b"{\\rtf", b"PK\3\4", b"\xd0\xcf\x11\xe0", b"%PDF")


def read_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise InvalidInputError("unreadable", f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > most:
        raise InvalidInputError("too_large", f"{path} is larger than the limit of {most:,} bytes.")
    return data


def decoded(data: bytes) -> str:
    """The text, with every line ending in a line feed."""
    from charset_normalizer import from_bytes  # It would slow the start of every command.

    if data.startswith(_WORD_PROCESSOR_MARKS):
        raise InvalidInputError("not_text", "This is a formatted document. Save it as plain text.")
    # A comment that names an encoding may be out of date, so it is not believed.
    readings = from_bytes(data, cp_isolation=_NARROW + _WIDE, threshold=1.0, preemptive_behaviour=False)
    # The best guess for a short file with a ™ or a € in it can be wrong, so the narrow ones go in their order.
    narrow = [one for one in readings if one.encoding in _NARROW and b"\0" not in data]
    match = min(narrow, key=lambda one: _NARROW.index(one.encoding), default=readings.best())
    if match is None:
        raise InvalidInputError(
            "not_text", "This is not text in UTF-8, UTF-16, UTF-32 or Windows-1252. Save it as UTF-8."
        )
    # DOS tools end a file with Ctrl-Z.
    text = str(match).lstrip("\ufeff").rstrip("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n")
