"""The names of a room's players. No two go by one, and whoever gave none goes by their colour."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import count, product

from aggie.core.rules import COLOURS, Seat
from aggie.core.text import MAX_NAME_LENGTH, likeness
from aggie.rooms.room import Room, without
from aggie.tables.errors import ConflictError
from aggie.words.catalogue import languages, say


def is_taken(name: str, others: Iterable[str]) -> bool:
    return likeness(name) in map(likeness, others)


def require_free(name: str, others: Iterable[str]) -> None:
    if is_taken(name, others):
        raise ConflictError(
            "name_taken", "Someone here has that name. If it is you, ask the host for your seat."
        )


def require_no_bots(name: str) -> None:
    bots = (say(f"bot.{colour}", language=language) for colour, language in product(COLOURS, languages()))
    if is_taken(name, bots):
        raise ConflictError("bots_name", "That is a bot's name.")


def told_apart(name: str, others: Iterable[str]) -> str:
    """The name itself if it is free, or else with the first number that makes it so."""
    taken = list(others)
    numbered = (f"{name[: MAX_NAME_LENGTH - 3]} {number}" for number in count(2))
    return next(one for one in numbered if not is_taken(one, taken)) if is_taken(name, taken) else name


def renamed(room: Room, player: str, name: str) -> Room:
    require_no_bots(name)
    require_free(name, without(room.players, player).values())
    named = replace(room, unnamed=without(room.unnamed, player), renamed=room.renamed | {player})
    return named.with_names({**room.players, player: name})


def noting_unnamed(room: Room, names: Mapping[str, str]) -> Room:
    """Note the players whose name, among `names`, is only their seat's colour: they gave none."""
    unnamed = dict(room.unnamed)
    for player, name in names.items():
        for seat, language in product(room.seats_of(player), languages()):
            if player not in room.renamed and name == _colour_at(room, seat, language):
                unnamed[player] = language
    return replace(room, unnamed=unnamed)


def with_colours_for_names(room: Room) -> Room:
    """Each seated player who gave no name goes by the colour that they have now."""
    seats = {player: room.seats_of(player)[0] for player in room.unnamed if room.seats_of(player)}
    names = {player: name for player, name in room.players.items() if player not in seats}
    for player, seat in seats.items():
        names[player] = told_apart(_colour_at(room, seat, room.unnamed[player]), names.values())
    return room.with_names({player: names[player] for player in room.players})


def _colour_at(room: Room, seat: Seat, language: str) -> str:
    return say(f"colour.{room.setup.colours[seat]}", language=language)
