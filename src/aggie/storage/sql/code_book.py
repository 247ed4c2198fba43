"""The code book of `aggie.platform.code_book`, in SQL."""

from sqlalchemy import Connection, delete, func, insert, select

from aggie.platform.code_book import WRONG_CODES_KEPT_SECONDS, Admit, StoredCode, WrongCode
from aggie.platform.errors import ConflictError
from aggie.platform.keys import new_id
from aggie.storage.sql.postgres_locks import lock_codes
from aggie.storage.sql.schema import codes, rooms, wrong_codes
from aggie.storage.sql.worker import BatchWorker


def _live_code(connection: Connection, now: float, **match: str) -> StoredCode | None:
    row = connection.execute(select(codes).filter_by(**match).where(codes.c.expires > now)).first()
    return StoredCode(*row) if row else None


def _count_live(connection: Connection, now: float) -> int:
    return connection.scalar(select(func.count()).where(codes.c.expires > now)) or 0


def _admitted(connection: Connection, guesser: str, now: float, admit: Admit) -> WrongCode:
    """A try costs something even where there is no code, so that nobody learns that there is none."""
    attempt = WrongCode(now, guesser, max(1, _count_live(connection, now)))
    is_remembered = wrong_codes.c.at > now - WRONG_CODES_KEPT_SECONDS
    earlier = connection.execute(select(wrong_codes).where(is_remembered).order_by(wrong_codes.c.at))
    admit(attempt, [WrongCode(row.at, row.guesser, row.chances) for row in earlier])
    return attempt


def _take_turn(connection: Connection, now: float) -> None:
    """SQLite has only one writer as it is."""
    if connection.dialect.name == "postgresql":
        lock_codes(connection)
    connection.execute(delete(codes).where(codes.c.expires <= now))
    connection.execute(delete(wrong_codes).where(wrong_codes.c.at <= now - WRONG_CODES_KEPT_SECONDS))


class SqlCodeBook:
    def __init__(self, reader: BatchWorker, writer: BatchWorker) -> None:
        self._reader = reader
        self._writer = writer

    async def code_of(self, room_id: str, now: float) -> StoredCode | None:
        return await self._reader.run(lambda connection: _live_code(connection, now, room_id=room_id))

    async def keep(self, code: StoredCode, revision: int, now: float, most: int | None) -> StoredCode | None:
        def write(connection: Connection) -> StoredCode | None:
            _take_turn(connection, now)
            if connection.scalar(select(rooms.c.revision).filter_by(id=code.room_id)) != revision:
                raise ConflictError("conflict", "The room has just been changed. Try again.")
            earlier = _live_code(connection, now, room_id=code.room_id)
            if earlier is None and most is not None and _count_live(connection, now) >= most:
                return None
            kept = code
            if earlier and earlier.invitation_hash == code.invitation_hash:
                kept = code._replace(letters=earlier.letters)
            connection.execute(delete(codes).filter_by(room_id=code.room_id))
            connection.execute(insert(codes), kept._asdict())
            return kept

        return await self._writer.run(write)

    async def look_up(self, letters: str, guesser: str, now: float, admit: Admit | None) -> StoredCode | None:
        if admit is None:
            return await self._reader.run(lambda connection: _live_code(connection, now, letters=letters))

        def write(connection: Connection) -> StoredCode | None:
            _take_turn(connection, now)
            attempt = _admitted(connection, guesser, now, admit)
            code = _live_code(connection, now, letters=letters)
            if code is None:
                connection.execute(insert(wrong_codes), {"id": new_id(), **attempt._asdict()})
            return code

        # A flood of tries is refused here, and so does not hold up the moves that are being written.
        await self._reader.run(lambda connection: _admitted(connection, guesser, now, admit))
        return await self._writer.run(write)
