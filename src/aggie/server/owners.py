"""The browsers that belong to whoever runs this Aggie, and the links that make a browser one of them."""

import os
import secrets
import time
from contextlib import suppress
from pathlib import Path

from aggie.platform.errors import ConflictError
from aggie.platform.keys import hashed

_PRIVATE = 0o700
_KEY_BYTES = 24


def owners_link(url: str, key: str) -> str:
    """A browser sends no fragment, so the key is in no proxy's log and no Referer."""
    return f"{url}/#owner={key}"


def _exists(file: Path) -> bool:
    """A server on PostgreSQL may have a data folder that it cannot read, where `Path.exists` would raise."""
    return os.access(file, os.F_OK)


class OwnersFolder:
    """Each browser, and the key that works once, is an empty file that is named by its hash.

    The `printed_key` lasts only as long as this process, because what a server prints is often kept.
    """

    def __init__(self, data: Path) -> None:
        self.printed_key = secrets.token_hex(_KEY_BYTES)
        self._folder = data / "owners"

    def key_for_one_use(self) -> str:
        """For a browser's command line, which other users of the computer can read. It replaces any before it."""
        self.cancel_unused_keys()
        key = secrets.token_hex(_KEY_BYTES)
        self._make(self._file_of_key(key))
        return key

    def cancel_unused_keys(self) -> None:
        with suppress(OSError):  # A server on PostgreSQL may have no use for its data folder.
            for unused in self._folder.glob("key-*"):
                unused.unlink()

    def has_unused_key(self, *, within_seconds: float) -> bool:
        with suppress(OSError):  # It may be spent meanwhile.
            ages = [time.time() - unused.stat().st_mtime for unused in self._folder.glob("key-*")]
            return any(abs(age) < within_seconds for age in ages)
        return False

    def includes(self, browser: str) -> bool:
        return _exists(self._file_of_browser(browser))

    def admit(self, browser: str, key: str) -> bool:
        for_one_use = self._file_of_key(key)
        if _exists(for_one_use) or secrets.compare_digest(hashed(key), hashed(self.printed_key)):
            self._make(self._file_of_browser(browser))
            for_one_use.unlink(missing_ok=True)
        return self.includes(browser)

    def _file_of_key(self, key: str) -> Path:
        return self._folder / f"key-{hashed(key)}"

    def _file_of_browser(self, browser: str) -> Path:
        return self._folder / f"browser-{browser}"

    def _make(self, file: Path) -> None:
        try:
            self._folder.mkdir(_PRIVATE, parents=True, exist_ok=True)
            file.touch()
        except OSError as error:
            raise ConflictError(
                "cannot_keep_owner", f"Cannot note the owner in {self._folder}: {error.strerror}."
            ) from None
