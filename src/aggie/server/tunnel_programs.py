"""The programs that can give this computer an address on the internet, and what they print."""

import shutil
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field

from aggie.core.errors import InvalidInputError
from aggie.core.reading import unknown

_NEVER = "(?!)"
_HOW_TO_GET_ONE = """\
Install one of these, then try again:
  Tailscale gives an address that lasts. Get it from https://tailscale.com/download and sign in.
  cloudflared needs no account, but gives a new address each time:
    macOS: brew install cloudflared
    Windows: winget install --id Cloudflare.cloudflared
    Linux: https://pkg.cloudflare.com"""


@dataclass(frozen=True)
class Program:
    """From `address` to `expired` are patterns for a line of its output.

    The address is offered `seconds_to_resolve` after it has connected.
    """

    name: str
    files: tuple[str, ...]
    arguments: str
    lasts: bool
    address: str
    connected: str
    approval: str = _NEVER
    lost: str = _NEVER
    expired: str = _NEVER
    seconds_to_resolve: float = 0
    environment: Mapping[str, str] = field(default_factory=dict)

    def path(self) -> str | None:
        return next(filter(None, map(shutil.which, self.files)), None)

    def command(self, port: int) -> list[str]:
        return [self.path() or self.files[0], *self.arguments.format(port=port).split()]


# Without --bg, a funnel lasts only as long as its command.
_TAILSCALE = Program(
    "tailscale",
    ("tailscale", "/Applications/Tailscale.app/Contents/MacOS/Tailscale"),
    "funnel {port}",
    lasts=True,
    address=r"^https://[a-z0-9.-]+\.ts\.net(:\d+)?",
    connected=r"^https://[a-z0-9.-]+\.ts\.net",
    approval=r"https://login\.tailscale\.com/\S+",
    # The Mac's app is also its command, and otherwise guesses from the environment which one is wanted.
    environment={"TAILSCALE_BE_CLI": "1"},
)
# Left to itself, a quick tunnel uses QUIC, which needs UDP. Older releases never try anything else.
_CLOUDFLARE = Program(
    "cloudflare",
    # An app that Finder starts does not have Homebrew on its PATH.
    ("cloudflared", "/opt/homebrew/bin/cloudflared", "/usr/local/bin/cloudflared")
    if sys.platform == "darwin"
    else ("cloudflared",),
    "tunnel --no-autoupdate --protocol http2 --url http://127.0.0.1:{port}",
    lasts=False,
    address=r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com",
    lost="Retrying connection",
    connected="Registered tunnel connection",
    expired="Tunnel not found",
    # A device that looks the new name up too soon remembers that it does not exist.
    seconds_to_resolve=5,
)
PROGRAMS = {program.name: program for program in (_TAILSCALE, _CLOUDFLARE)}


def installed_programs() -> list[Program]:
    """The better one comes first."""
    return [program for program in PROGRAMS.values() if program.path()]


def find_program(name: str | None) -> Program:
    if name is not None and name not in PROGRAMS:
        raise unknown("bad_tunnel", "tunnel", name, list(PROGRAMS))
    for program in installed_programs():
        if name in (None, program.name):
            return program
    missing = PROGRAMS[name].files[0] if name else "a tunnel program"
    raise InvalidInputError("no_tunnel", f"Sharing needs {missing}, and cannot find it. {_HOW_TO_GET_ONE}")
