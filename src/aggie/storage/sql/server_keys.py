"""Secrets that all the servers of one database share."""

from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import insert, select

from aggie.platform.errors import ConflictError
from aggie.storage.sql.schema import server_keys
from aggie.storage.sql.worker import BatchWorker


async def server_key(reader: BatchWorker, writer: BatchWorker, name: str, make: Callable[[], str]) -> str:
    """The first server that needs one makes it for all."""
    query = select(server_keys.c.secret).filter_by(name=name)
    adding = insert(server_keys).values(name=name)
    while not (secret := await reader.run(lambda connection: connection.scalar(query))):
        with suppress(ConflictError):
            await writer.run(lambda connection: connection.execute(adding, {"secret": make()}).rowcount)
    return str(secret)
