"""The options that say which database a command works on."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from platformdirs import user_data_path

if TYPE_CHECKING:
    from sqlalchemy import URL

Data = Annotated[
    Path | None,
    typer.Option(
        envvar="AGGIE_DATA", help="The folder that keeps the games.", show_default="your data folder"
    ),
]
Database = Annotated[
    str | None,
    typer.Option(envvar="AGGIE_DATABASE", help="A postgresql:// or sqlite:/// URL, in place of that folder."),
]


def data_folder(given: Path | None) -> Path:
    return given or user_data_path("aggie", appauthor=False)


def database_url(data: Path | None, database: str | None) -> "URL":
    from aggie.storage.sql.address import database_in, read_url

    return read_url(database) if database else database_in(data_folder(data))
