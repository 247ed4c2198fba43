"""Progress, files and failures, for commands that take a while."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import BinaryIO

from aggie.core.errors import AggieError
from aggie.core.writing import held_in, naming_the_failure, open_for_writing
from aggie.outside_bots.asking import BotError

INTERRUPTED = 130


def complaint_about(error: AggieError) -> str:
    """The only traceback that is ever shown is that of the user's own bot."""
    trace = error.trace if isinstance(error, BotError) else ""
    return f"{trace}aggie: {error}"


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Drawn on standard error, and only in a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task(label, total=total)
        yield lambda count: progress.advance(task, count)


def open_for_saved_games(path: Path, *, replace: bool) -> AbstractContextManager[BinaryIO]:
    """Even `replace` spares a database, which a server may be using."""
    with naming_the_failure(path):
        is_taken = path.is_file() and path.stat().st_size > 0
        if is_taken and not replace and held_in(path.resolve()) != "a database":
            raise FileExistsError(0, "it exists already. Choose another name, or add --replace")
    return open_for_writing(path, is_private=True, may_replace=["saved games", "a record"] if replace else [])
