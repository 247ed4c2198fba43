"""Open a page in the user's browser."""

import os
import subprocess
import sys
import time
import webbrowser
from pathlib import Path

from aggie.core.errors import AggieError
from aggie.platform.bundle import AS_BROWSER_OPENER, BUNDLE

_SIGNS_OF_A_SCREEN = {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"}
_SECONDS_FOR_A_BROWSER = 5


def open_as_owner(url: str, home: Path) -> None:
    from aggie.server.owners import OwnersFolder, owners_link

    owners = OwnersFolder(home)
    # After two quick double clicks, a new key would cancel the one that is on its way to the browser.
    while owners.has_unused_key(within_seconds=_SECONDS_FOR_A_BROWSER):
        time.sleep(0.1)
    try:
        link = owners_link(url, owners.key_for_one_use())
    except AggieError as error:
        print(error)
        link = url
    if not open_page(link):
        print(
            f"No browser could be opened here. Open {link} yourself, or use --wifi to play on another device."
        )


def open_page(link: str) -> bool:
    # Without a screen, Python would hand the terminal over to a text browser.
    if sys.platform not in ("win32", "darwin") and not _SIGNS_OF_A_SCREEN & set(os.environ):
        return False
    if BUNDLE:
        # `webbrowser` can be given no environment but that of its own process.
        return subprocess.call([sys.executable, AS_BROWSER_OPENER, link]) == 0
    return open_from_this_process(link)


def open_from_this_process(link: str) -> bool:
    try:
        return webbrowser.open(link)
    except webbrowser.Error:
        return False
