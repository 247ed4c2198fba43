"""A room as it is stored: its players, their keys, and how its next game is set up."""

import hashlib
import json
import re
import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple, NotRequired

from aggie.core.rules import Rules, RulesJson, Seat
from aggie.core.text import likeness
from aggie.core.typed import TypedDict
from aggie.games.registry import read_rules
from aggie.records.header import Occupant, OccupantJson
from aggie.rooms.access import Access, AccessJson, Subscription
from aggie.tables.errors import LimitError
from aggie.tables.settings import Settings
from aggie.tables.time_used import TimeUsed

HOST = "host"
MAX_PLAYERS = 24
ID_DIGITS = 20
_MARK_DIGITS = 6


def new_id() -> str:
    """Unguessable, because an id lets its holder watch."""
    return secrets.token_hex(ID_DIGITS // 2)


def is_id(text: str) -> bool:
    return re.fullmatch(f"[0-9a-f]{{{ID_DIGITS}}}", text) is not None


def new_key() -> str:
    return secrets.token_urlsafe(24)


def hashed(key: str) -> str:
    """Keys are long and random, so a plain hash is enough to keep them out of the database."""
    return hashlib.sha256(key.encode()).hexdigest()


def key_from(*parts: str) -> str:
    """The same key for the same parts, so that a repeated request can be given it again. One must be secret."""
    return hashed(json.dumps(parts))[:48]


def without(by_player: Mapping[str, str], player: str) -> dict[str, str]:
    return {other: value for other, value in by_player.items() if other != player}


class SetupJson(TypedDict):
    game: str
    rules: RulesJson
    seats: dict[Seat, OccupantJson]
    colours: dict[Seat, str]
    first: Seat | None
    real_dice: bool
    title: str | None


class HouseRulesOfGame(TypedDict):
    rules: RulesJson
    title: str | None


class StoredPlayer(TypedDict):
    id: str
    name: str


class BoardResult(TypedDict):
    """A game that was played on a real board. `winners` has the ids of some of its `players`."""

    id: str
    game: str
    at: str
    players: list[StoredPlayer]
    winners: list[str]


class PausedBy(TypedDict):
    """Who stopped the turn timer. A host who has no player has no `name`."""

    name: str | None


class Pause(PausedBy):
    used: NotRequired[list[TimeUsed]]


class DeletedGame(NamedTuple):
    """Enough to know it again in a file of saved games, however far it had got there: a mark for each line."""

    number: int
    marks: str

    @classmethod
    def with_hashes(cls, number: int, hashes: Iterable[str]) -> "DeletedGame":
        return cls(number, "".join(one[:_MARK_DIGITS] for one in hashes))


class RoomDocument(TypedDict):
    """Everything but the id, the revision and the grants, which a store looks rooms up by."""

    invitation: str
    setup: SetupJson
    settings: dict[str, Any]
    players: list[StoredPlayer]
    locked: bool
    games: int
    hints: dict[Seat, Sequence[int]]
    name: NotRequired[str | None]
    unnamed: NotRequired[dict[str, str]]
    house_rules: NotRequired[dict[str, HouseRulesOfGame]]
    results: NotRequired[list[BoardResult]]
    real_board: NotRequired[bool]
    pause: NotRequired[Pause | None]
    private_chat: NotRequired[bool]
    access: NotRequired[AccessJson]
    copy_of: NotRequired[str | None]
    changed_at: NotRequired[dict[str, float]]
    deleted_games: NotRequired[list[tuple[int, str]]]


@dataclass(frozen=True)
class Grant:
    """The holder of a key has a role: `HOST` or a player's id. A `handover` key only claims it, once."""

    key_hash: str
    role: str
    handover: bool = False


@dataclass(frozen=True)
class Setup:
    rules: Rules
    seats: Mapping[Seat, Occupant]
    colours: Mapping[Seat, str]
    first: Seat | None
    real_dice: bool
    title: str | None = None

    def to_json(self) -> SetupJson:
        return {
            "game": self.rules.game,
            "rules": self.rules.to_json(complete=False),
            "seats": {seat: occupant.to_json() for seat, occupant in self.seats.items()},
            "colours": dict(self.colours),
            "first": self.first,
            "real_dice": self.real_dice,
            "title": self.title,
        }

    @classmethod
    def read(cls, data: SetupJson) -> "Setup":
        rules = read_rules(data["game"], data["rules"])
        seats = {seat: Occupant.read(data["seats"][seat]) for seat in rules.seats}
        return cls(rules, seats, data["colours"], data["first"], data["real_dice"], data["title"])


@dataclass(frozen=True)
class Room:
    """`players` gives names by id. `games` counts the tables that were ever made here.

    `hints` has, for each seat of the latest table, the versions at which it took one. `unnamed` has the
    players who gave no name, each with the colour that they had last (up to database 3, a language).
    `house_rules` keeps those of each game that was played here before the present one.
    `real_board` says that the set-up was last made for a real board, and not for a table.
    A `private_chat` is sent to members only.
    `changed_at` and `deleted_games` are for merging it with a copy that was carried by file.
    """

    id: str
    invitation: str = field(repr=False)
    setup: Setup
    settings: Settings
    players: Mapping[str, str] = field(default_factory=dict)
    grants: frozenset[Grant] = frozenset()
    locked: bool = False
    games: int = 0
    hints: Mapping[Seat, Sequence[int]] = field(default_factory=dict)
    revision: int = 0
    name: str | None = None
    unnamed: Mapping[str, str] = field(default_factory=dict)
    house_rules: Mapping[str, HouseRulesOfGame] = field(default_factory=dict)
    results: Sequence[BoardResult] = ()
    real_board: bool = False
    pause: Pause | None = None
    private_chat: bool = False
    access: Access = field(default_factory=Access, repr=False)
    copy_of: str | None = None
    changed_at: Mapping[str, float] = field(default_factory=dict)
    deleted_games: frozenset[DeletedGame] = frozenset()

    @property
    def origin(self) -> str:
        """The same in every copy of a room."""
        return self.copy_of or self.id

    @property
    def chosen_names(self) -> dict[str, str]:
        return {player: name for player, name in self.players.items() if player not in self.unnamed}

    @property
    def table_settings(self) -> Settings:
        return self.settings.model_copy(update={"turn_seconds": None}) if self.pause else self.settings

    @cached_property
    def hosts_player(self) -> str | None:
        """The one player that the host's devices have. Where they have several, there is no telling."""
        host_keys = {grant.key_hash for grant in self.grants if grant.role == HOST}
        beside = {role for key_hash in host_keys for role in self.roles_of(key_hash)} - {HOST}
        return beside.pop() if len(beside) == 1 else None

    def passes_on_the_host(self, giver: str | None, player: str, *, wish: bool | None) -> bool:
        """Whether a device that the `giver` lets in for one of its own players becomes a host too."""
        return {HOST, player} <= self.roles_of(giver) and (
            player == self.hosts_player if wish is None else wish
        )

    def unhosting(self, player: str, *, sparing: str | None = None) -> "Room":
        """A device that is the host for this player alone stops being it."""
        devices = {
            grant.key_hash for grant in self.grants if self.roles_of(grant.key_hash) == {HOST, player}
        } - {sparing}
        return self.dropping(
            g for g in self.grants if g.role == HOST and self.access.device_with(g.key_hash) in devices
        )

    def subscriptions_of(self, player: str) -> dict[str, Subscription]:
        return {
            one["id"]: one
            for one in self.access.subscriptions
            if Grant(one["key_hash"], player) in self.grants
        }

    def tidied(self) -> "Room":
        """Without what it knew about keys and players that have gone."""
        keys = {grant.key_hash for grant in self.grants}
        return replace(self, access=self.access.only_for(keys, {HOST, *self.players}))

    def roles_of(self, key_hash: str | None) -> frozenset[str]:
        return frozenset(g.role for g in self.grants if g.key_hash == key_hash and not g.handover)

    def granting(self, role: str, key_hash: str | None) -> "Room":
        return replace(self, grants=self.grants | {Grant(key_hash, role)}) if key_hash else self

    def issuing(self, role: str, token: str, device: str | None) -> "Room":
        """The role goes to a new token, and to the device that is handed it."""
        room = self.granting(role, hashed(token)).granting(role, device)
        if device is None:
            return room
        return replace(
            room, access=replace(room.access, tokens={**room.access.tokens, hashed(token): device})
        )

    def revoking(self, role: str) -> "Room":
        """With any key that was to hand it over."""
        offers = {grant.key_hash for grant in self.grants if grant.handover and grant.role == role}
        return self.dropping(
            g for g in self.grants if g.role == role or (role != HOST and g.key_hash in offers)
        )

    def dropping(self, grants: Iterable[Grant]) -> "Room":
        return replace(self, grants=self.grants.difference(grants))

    def offering(self, role: str, key: str, *, as_host: bool = False) -> "Room":
        """With a key that hands `role` over, in place of any earlier one."""
        earlier = {grant.key_hash for grant in self.grants if grant.handover and grant.role == role}
        kept = {grant for grant in self.grants if grant.key_hash not in earlier}
        offered = {Grant(hashed(key), one, handover=True) for one in (role, HOST if as_host else role)}
        return replace(self, grants=frozenset(kept | offered))

    def id_for_a_player_named(self, name: str) -> str:
        """Someone who joins two copies of a room gets the same one in both, and is one person when they are merged."""
        ids = (key_from(self.origin, likeness(name), str(number))[:8] for number in count())
        return next(one for one in ids if one not in self.players and f"player/{one}" not in self.changed_at)

    def with_player(self, player: str, name: str, token: str, device: str | None) -> "Room":
        if len(self.players) >= MAX_PLAYERS:
            raise LimitError("room_full", f"A room holds at most {MAX_PLAYERS} players.")
        return replace(self, players={**self.players, player: name}).issuing(player, token, device)

    def seating(self, seat: Seat, occupant: Occupant) -> "Room":
        seats = {one: occupant if one == seat else seated for one, seated in self.setup.seats.items()}
        return replace(self, setup=replace(self.setup, seats=seats))

    def moving(self, occupant: Occupant, seat: Seat) -> "Room":
        """A player who has another seat changes places with whoever has this one."""
        room = self
        for other, seated in self.setup.seats.items():
            if occupant.player and seated.player == occupant.player:
                room = room.seating(other, self.setup.seats[seat])
        return room.seating(seat, occupant)

    def without_player(self, player: str) -> "Room":
        room = self.revoking(player)
        for seat in self.seats_of(player):
            room = room.seating(seat, Occupant())
        return replace(room, players=without(self.players, player), unnamed=without(self.unnamed, player))

    def seats_of(self, player: str) -> list[Seat]:
        return [seat for seat, occupant in self.setup.seats.items() if occupant.player == player]

    def with_names(self, players: Mapping[str, str]) -> "Room":
        room = replace(self, players=players)
        for player in players:
            for seat in self.seats_of(player):
                room = room.seating(seat, room.occupant(player))
        return room

    def every_games_rules(self) -> dict[str, HouseRulesOfGame]:
        setup = self.setup
        present = HouseRulesOfGame(rules=setup.rules.to_json(complete=False), title=setup.title)
        return {**self.house_rules, setup.rules.game: present}

    def hinting(self, seat: Seat, version: int) -> "Room":
        return replace(self, hints={**self.hints, seat: sorted({*self.hints.get(seat, ()), version})})

    def hint_counts(self) -> dict[Seat, int]:
        return {seat: len(versions) for seat, versions in self.hints.items()}

    def occupant(self, player: str) -> Occupant:
        return Occupant(self.chosen_names.get(player), player)

    def document(self) -> RoomDocument:
        return {
            "invitation": self.invitation,
            "setup": self.setup.to_json(),
            "settings": self.settings.model_dump(),
            "players": [{"id": player, "name": name} for player, name in self.players.items()],
            "locked": self.locked,
            "games": self.games,
            "hints": dict(self.hints),
            "name": self.name,
            "unnamed": dict(self.unnamed),
            "house_rules": dict(self.house_rules),
            "results": list(self.results),
            "real_board": self.real_board,
            "pause": self.pause,
            "private_chat": self.private_chat,
            "access": self.access.to_json(),
            "copy_of": self.copy_of,
            "changed_at": dict(self.changed_at),
            "deleted_games": sorted(self.deleted_games),
        }

    @classmethod
    def read(cls, room_id: str, revision: int, document: RoomDocument, grants: frozenset[Grant]) -> "Room":
        return cls(
            room_id,
            document["invitation"],
            Setup.read(document["setup"]),
            Settings(**document["settings"]),
            {player["id"]: player["name"] for player in document["players"]},
            grants,
            document["locked"],
            document["games"],
            document["hints"],
            revision,
            document.get("name"),
            document.get("unnamed", {}),
            document.get("house_rules", {}),
            tuple(document.get("results", ())),
            document.get("real_board", False),
            document.get("pause"),
            document.get("private_chat", False),
            Access(**document["access"]) if "access" in document else Access(),
            document.get("copy_of"),
            document.get("changed_at", {}),
            frozenset(map(DeletedGame._make, document.get("deleted_games", ()))),
        )
