"""A command without the second that a new process takes."""

import sys
from contextlib import contextmanager
from unittest.mock import patch

from typer.testing import CliRunner

from aggie.cli.main import app


def command(*arguments):
    """Gives what it printed. A refusal is raised."""
    words = list(map(str, arguments))
    with patch.object(sys, "argv", ["aggie", *words]):
        result = CliRunner().invoke(app, words, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


@contextmanager
def files_limited_to(size):
    """It stops even the superuser's writes, as a quota would."""
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, (soft, hard))
