"""Bring a stored room up to date with a saved one. If this is stopped, doing it again completes it."""

from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from dataclasses import replace

from aggie.platform.errors import DamagedError
from aggie.platform.keys import new_id
from aggie.platform.runner import Work
from aggie.platform.stored import Event, StoredTable, TableUpdate
from aggie.platform.supplies import Platform
from aggie.records import fair_dice
from aggie.records.results import result_of
from aggie.records.state import State
from aggie.rooms.access.keyring import HOST
from aggie.rooms.changes import facts_of
from aggie.rooms.documents import as_stored
from aggie.rooms.room import Room
from aggie.saved_games.merging import Copy, MergedGames, merge_games, merge_rooms
from aggie.saved_games.reading import PlayedGame, SavedFile, SavedGame, SavedRoom
from aggie.saved_games.stored import RoomWithGames
from aggie.tables.duties import duty_of
from aggie.tables.log import TableLog, every_event
from aggie.tables.referee import Referee

_LEAST_SECONDS_TO_MOVE = 3_600


class Update:
    def __init__(self, platform: Platform, file: SavedFile, saved: SavedRoom, stored: RoomWithGames) -> None:
        self.has_news = False
        self._platform = platform
        self._file = file
        self._saved = saved
        self._stored = stored
        self._room = stored.room
        self._tables = dict(stored.tables)
        self._ours = Copy(stored.room, stored.trails)
        self._theirs = Copy(saved.room, {number: game.trail for number, game in saved.games.items()})
        self._games = merge_games(self._ours, self._theirs)

    @property
    def is_possible(self) -> bool:
        return self._games is not None

    async def guard_the_dice(self) -> None:
        """A file of version 1 carried its secrets, so a copy elsewhere may have shown or revealed the same dice."""
        for number, table in self._stored.tables.items():
            game = self._saved.games.get(number)
            if table.result or not table.secret or not game or game.secret != table.secret:
                continue
            will_end = self.is_possible and game.trail.is_over
            if not will_end and not self._stored.trails[number].goes_on_from(game.trail):
                events = [event async for event in every_event(self._platform, table)]
                self._tables[number] = replace(table, id=new_id(), secret=fair_dice.new_secret())
                due = await self._platform.store.duty_at(table.id)
                await self._save(self._room, self._tables[number], table.id, events, due)

    async def carry_out(self, key_hash: str) -> AsyncIterator[float]:
        """Gives the share that is done, as it goes. The key becomes the room's host, and all its players."""
        games = self._games
        assert games
        in_play = await self._game_in_play(games)
        merged = merge_rooms(self._ours, self._theirs, games, in_play)
        is_changed = _as_merged(merged) != _as_merged(self._stored.room)
        self.has_news = bool(is_changed or games.taken or games.dropped)
        due = self._due(in_play, merged, games) if in_play else None
        has_another_limit = merged.table_settings.turn_seconds != self._room.table_settings.turn_seconds
        if in_play and has_another_limit and max(games.trails) not in games.taken:
            await self._platform.store.append(self._tables[max(games.trails)], [], TableUpdate(duty_at=due))
        room = merged if is_changed else self._room
        room = room.with_access(room.access.granting(key_hash, HOST, *room.players))
        if room != self._room:
            await self._save(room.tidied())
        for number in games.dropped:
            await self._save(self._room, dropping=self._tables.pop(number).id)
        for done, number in enumerate(games.taken):
            yield done / len(games.taken)
            await self._take(self._saved.games[number], due)
        if in_play:
            await self._bring_names_up_to_date(self._tables[max(games.trails)], in_play)

    async def _game_in_play(self, games: MergedGames) -> State | None:
        latest = games.latest
        if latest is None or latest.is_over:
            return None
        if latest.number not in games.taken:
            return (await self._read_log(self._tables[latest.number])).state
        played = await self._played_through(self._saved.games[latest.number])
        return played.state if played else None

    def _due(self, state: State, room: Room, games: MergedGames) -> float | None:
        """A limit of days goes on from where it was saved. The time in between is not counted."""
        duty = duty_of(state, room.table_settings, None)
        if duty is None or not duty.outlasts_a_restart:
            return self._platform.clock.time() + (duty.delay if duty else 0)
        game = self._saved.games.get(max(games.trails))
        is_same_turn = game is not None and game.trail.includes(games.trails[game.trail.number])
        is_same_limit = self._saved.room.table_settings.turn_seconds == room.table_settings.turn_seconds
        left = game.seconds_left if game and is_same_turn and is_same_limit else None
        seconds = duty.delay if left is None else min(max(left, _LEAST_SECONDS_TO_MOVE), duty.delay)
        return self._platform.clock.time() + seconds

    async def _take(self, game: SavedGame, due: float | None) -> None:
        played = await self._played_through(game)
        if played is None:
            return
        number = game.trail.number
        old = self._tables.get(number)
        result = result_of(played.state) if played.state.ended else None
        if old and game.trail.goes_on_from(self._stored.trails[number]):
            update = TableUpdate(duty_at=None, result=result) if result else TableUpdate(duty_at=due)
            await self._platform.store.append(
                old, played.events[len(self._stored.trails[number]) - 1 :], update
            )
            return
        secret = fair_dice.new_secret() if played.state.commitment else None
        table = StoredTable(await self._id_for(game), self._room.id, number, played.header, secret, result)
        await self._save(self._room, table, old.id if old else None, played.events, due)
        self._tables[number] = table

    async def _id_for(self, game: SavedGame) -> str:
        """Links to a game go on working. Those to the original do not lead into a copy.

        No id is used for a second log, because a server may still have the first in memory.
        """
        number = game.trail.number
        was_here = number in self._tables or any(one.number == number for one in self._room.deleted_games)
        if was_here or self._room.id != self._saved.room.id:
            return new_id()
        with suppress(DamagedError):
            if not await self._platform.store.table(game.id):
                return game.id
        return new_id()

    async def _bring_names_up_to_date(self, table: StoredTable, state: State) -> None:
        referee = Referee(state, self._room.table_settings, table.secret, 0)
        drafts = [
            one for player, name in self._room.chosen_names.items() for one in referee.renaming(player, name)
        ]
        if drafts:
            advance = (await self._read_log(table)).prepare(drafts, None)
            await self._platform.store.append(table, advance.events, TableUpdate())

    async def _read_log(self, table: StoredTable) -> TableLog:
        log = TableLog(self._platform, table)
        if advance := await log.unread():
            log.adopt(advance)
        return log

    async def _played_through(self, game: SavedGame) -> PlayedGame | None:
        return await self._platform.runner.run(Work.LOG, self._file.played_through, game)

    async def _save(
        self,
        room: Room,
        adding: StoredTable | None = None,
        dropping: str | None = None,
        log: Sequence[Event] = (),
        duty_at: float | None = None,
    ) -> None:
        self._room = replace(room, revision=self._room.revision + 1)
        await self._platform.store.save_room(as_stored(self._room), adding, dropping, log, duty_at)


def _as_merged(room: Room) -> object:
    return facts_of(room), room.changed_at, room.deleted_games, room.games, room.hints
