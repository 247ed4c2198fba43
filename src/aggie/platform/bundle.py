"""Aggie as an app, in which one program holds Python and every library."""

import os
import sys

BUNDLE: str | None = getattr(sys, "_MEIPASS", None)
# The app has no Python to run a script with, so it starts itself with one of these as its first argument.
AS_BROWSER_OPENER = "--as-browser-opener"
AS_TETHER = "--as-tether"


def outside_environment() -> dict[str, str]:
    """For a program that is not Aggie, which would load the app's libraries in place of its own.

    The app's own processes need the environment as it is.
    """
    if not BUNDLE:
        return dict(os.environ)
    environment = {
        name: value
        for name, value in os.environ.items()
        if not (name.startswith("_PYI_") or value.startswith(BUNDLE))
    }
    if library_path := environment.pop("LD_LIBRARY_PATH_ORIG", None):
        environment["LD_LIBRARY_PATH"] = library_path
    return environment
