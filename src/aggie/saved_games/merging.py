"""Two copies of a room made into one, with all that people did in either. Nothing here reads or stores."""

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from aggie.records.state import State
from aggie.rooms.changes import Facts, facts_of, facts_under, just_after, with_facts
from aggie.rooms.names import told_apart
from aggie.rooms.room import DeletedGame, Room
from aggie.saved_games.trails import Trail

_GOES_WITH_THE_GAME = ("setup", "pause")


class Copy(NamedTuple):
    """A room in one place, with its games by number."""

    room: Room
    trails: Mapping[int, Trail]


@dataclass(frozen=True)
class MergedGames:
    """`trails` has all the games by number. Some are `taken` from the file, and some of the store's are `dropped`."""

    trails: dict[int, Trail]
    taken: list[int]
    dropped: list[int]

    @property
    def latest(self) -> Trail | None:
        return self.trails[max(self.trails)] if self.trails else None


def merge_games(stored: Copy, saved: Copy) -> MergedGames | None:
    """None if the two have gone on differently, so that one room cannot hold both."""
    deleted: dict[int, list[DeletedGame]] = defaultdict(list)
    for game in stored.room.deleted_games | saved.room.deleted_games:
        deleted[game.number].append(game)
    trails = {number: one for number, one in stored.trails.items() if not one.is_among(deleted[number])}
    dropped = sorted(stored.trails.keys() - trails.keys())
    taken = []
    for number, offered in sorted(saved.trails.items()):
        kept = trails.get(number)
        if offered.is_among(deleted[number]) or (kept and _has_no_news(offered, kept)):
            continue
        if kept and not offered.includes(kept):
            return None
        trails[number] = offered
        taken.append(number)
    has_game_left_lying = not all(trails[number].is_over for number in sorted(trails)[:-1])
    if has_game_left_lying and taken and stored.trails:
        return None
    return MergedGames(trails, taken, dropped)


def _has_no_news(offered: Trail, kept: Trail) -> bool:
    goes_further = offered.goes_on_from(kept) and len(offered) > len(kept)
    return kept.includes(offered) and not goes_further


def merge_rooms(stored: Copy, saved: Copy, games: MergedGames, in_play: State | None) -> Room:
    """Of each fact the later change wins, unless the game that is `in_play` could not go on with it."""
    merger = _Merger(stored.room, saved.room, has_file_gone_further=bool(games.taken))
    at_the_table = [copy.room for copy in (stored, saved) if _is_at(copy, games.latest)]
    if in_play:
        merger.keep_what_goes_with_the_game(at_the_table)
        merger.keep_those_seated(in_play)
    merger.tell_twins_apart()
    if not merger.facts.get("setting/turn_seconds"):
        merger.overrule("pause", None)
    room = replace(
        with_facts(stored.room, merger.facts),
        changed_at=merger.changed_at,
        deleted_games=stored.room.deleted_games | saved.room.deleted_games,
        games=max(stored.room.games, saved.room.games, *games.trails),
        hints={},
    )
    for one in at_the_table:
        for seat, versions in one.hints.items():
            for version in versions:
                room = room.hinting(seat, version)
    return room


def _is_at(copy: Copy, latest: Trail | None) -> bool:
    own = copy.trails[max(copy.trails)] if copy.trails else None
    return bool(own and latest and own.is_same_game(latest))


class _Merger:
    def __init__(self, stored: Room, saved: Room, *, has_file_gone_further: bool) -> None:
        self._rooms = [saved, stored] if has_file_gone_further else [stored, saved]
        self._facts_in = {id(room): facts_of(room) for room in self._rooms}
        self.changed_at = {
            name: max(room.changed_at.get(name, 0) for room in self._rooms)
            for name in {**stored.changed_at, **saved.changed_at}
        }
        names = self._facts_in[id(stored)] | self._facts_in[id(saved)]
        latest = {name: self._latest(name, self._rooms) for name in names}
        self.facts: Facts = {name: fact for name, fact in latest.items() if fact is not None}

    def _latest(self, name: str, rooms: list[Room]) -> Any:
        """Of a change whose time was not noted, it is only known that the copy which has been played on is fresher."""
        versions = [(room.changed_at.get(name, 0), self._facts_in[id(room)].get(name)) for room in rooms]
        if not any(time for time, _ in versions):
            return next((fact for _, fact in versions if fact is not None), None)
        return max(versions, key=lambda version: (version[0], json.dumps(version[1], sort_keys=True)))[1]

    def overrule(self, name: str, fact: Any) -> None:
        if self.facts.get(name) == fact:
            return
        self.changed_at[name] = just_after(self.changed_at.get(name, 0))
        if fact is None:
            del self.facts[name]
        else:
            self.facts[name] = fact

    def keep_what_goes_with_the_game(self, at_the_table: list[Room]) -> None:
        if len(at_the_table) == 1:
            for name in _GOES_WITH_THE_GAME:
                self.overrule(name, self._latest(name, at_the_table))

    def keep_those_seated(self, state: State) -> None:
        for name in (f"player/{one.player}" for one in state.seats.values() if one.player):
            still_there = [room for room in self._rooms if name in self._facts_in[id(room)]]
            if name not in self.facts and still_there:
                self.overrule(name, self._latest(name, still_there))

    def tell_twins_apart(self) -> None:
        """Two who were given one name in different places. Whoever has had it longer keeps it."""
        players = facts_under(self.facts, "player")
        names: dict[str, str] = {}
        for player in sorted(players, key=lambda one: (self.changed_at.get(f"player/{one}", 0), one)):
            name = players[player]["name"]
            rivals = [other for one, other in names.items() if not self._were_together(player, one, players)]
            names[player] = told_apart(name, rivals)
            self.overrule(f"player/{player}", {**players[player], "name": names[player]})

    def _were_together(self, player: str, other: str, players: Facts) -> bool:
        """A program's room may have two of one name."""
        return any(
            all(room.players.get(one) == players[one]["name"] for one in (player, other))
            for room in self._rooms
        )
