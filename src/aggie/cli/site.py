"""`aggie site`."""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer


def site(out: Annotated[Path, typer.Option(help="The folder to write it in.")]) -> None:
    """Write Aggie as a static site, which plays in a browser with no server and no network."""
    from aggie.site_builder.building import build

    size = build(out, partial(print, file=sys.stderr))
    print(f"Wrote {out} ({size / 1e6:.0f} MB). Put it on any HTTPS file host, or try it here:")
    print(f'  python3 -m http.server --bind 127.0.0.1 --directory "{out}"')
