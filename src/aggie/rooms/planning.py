"""From a request for a game to a room's set-up, and from a set-up to a table."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import BeforeValidator, Field
from pydantic_core import PydanticCustomError

from aggie.bots.levels import read_level
from aggie.core.errors import InvalidInputError
from aggie.core.position import Position, read_seat
from aggie.core.reading import quote, unknown
from aggie.core.rules import COLOURS, Rules, Seat
from aggie.core.text import read_name, read_title
from aggie.games.registry import read_rules
from aggie.house_rules.agreement import require_agreement
from aggie.house_rules.lookup import game_or_preset
from aggie.house_rules.positions import read_position
from aggie.platform.errors import ConflictError
from aggie.platform.stored import StoredTable
from aggie.records import fair_dice
from aggie.records.header import Header, Occupant, read_start
from aggie.rooms.head_start import start_for
from aggie.rooms.issuing import Issuer
from aggie.rooms.names import colour_name, is_taken, require_no_bots, told_apart, with_colours_for_names
from aggie.rooms.room import Room, Setup
from aggie.tables.settings import RequestModel, Settings


def _object_or_line(value: object) -> object:
    """Pydantic would complain of each side of the union, in Python's words."""
    if not isinstance(value, dict | str):
        raise PydanticCustomError("position_type", "Input should be an object, or a position's line")
    return value


SentPosition = Annotated[dict[str, Any] | str, BeforeValidator(_object_or_line)]


class SeatPlan(RequestModel):
    """A new player's `name`, a `player` of the room, or a `bot`. With none of them the seat is left open."""

    name: str | None = None
    player: str | None = None
    bot: str | None = None
    colour: str | None = None
    unnamed: bool = Field(default=False, description="A new player who goes by their colour.")
    head_start: bool | None = Field(
        default=None,
        description="This player begins with marbles out, in later games too. Null changes nothing.",
    )

    @property
    def is_a_new_player(self) -> bool:
        return (self.unnamed or self.name is not None) and self.bot is None and self.player is None


class GamePlan(RequestModel):
    game: str
    rules: dict[str, Any] = Field(default={})
    title: str | None = Field(default=None, description="The family's name for its house rules.")
    seats: dict[str, SeatPlan] = Field(default={}, description="A seat that is not listed is left open.")
    first: str | None = Field(default=None, description="The seat that begins, in place of the opening roll.")
    position: SentPosition | None = Field(
        default=None,
        description="To play on from, under the same rules. With its one-line form, `rules` may be left out.",
    )
    real_dice: bool = Field(default=False, description="People roll their own dice and type them in.")
    settings: Settings | None = None
    wait_for_start: bool = Field(
        default=False, description="If a seat is open, play begins only when someone starts it."
    )

    def rules_in_force(self) -> Rules:
        if not isinstance(self.position, str):
            return read_rules(self.game, self.rules)
        start = read_position(self.position)
        house = game_or_preset(self.game)
        require_agreement(start, house.game, {**house.given, **self.rules}, self.first)
        return start.rules

    def start(self) -> Position | None:
        rules = self.rules_in_force()
        return None if self.position is None else read_start(read_position(self.position).to_json(), rules)


def tokens_for(plan: GamePlan, issuer: Issuer) -> dict[Seat, str]:
    """One for each seat whose player is new."""
    return {
        seat: issuer.token_for(f"seat {seat}") for seat, wish in plan.seats.items() if wish.is_a_new_player
    }


def plan_game(plan: GamePlan, room: Room | None, device: str | None, issuer: Issuer) -> Room:
    """Set a room up, or a new one. New players belong to the caller: to its `device` too, if it has one."""
    rules = plan.rules_in_force()
    for seat in plan.seats:
        read_seat(rules, seat)
    first = None if plan.first is None else read_seat(rules, plan.first)
    setup = Setup(
        rules,
        dict.fromkeys(rules.seats, Occupant()),
        _colours(plan, rules),
        first,
        plan.real_dice,
        read_title(plan.title),
    )
    room = room or Room(issuer.id_of("room"), issuer.token_for("invitation"), setup, Settings())
    room = replace(
        room, setup=setup, settings=plan.settings or room.settings, house_rules=room.every_games_rules()
    )
    tokens = tokens_for(plan, issuer)
    # A program may send the same plan for every game, so its names need differ only at the table.
    at_the_table = {wish.player for wish in plan.seats.values()}
    taken = [name for player, name in room.chosen_names.items() if device or player in at_the_table]
    for seat, wish in plan.seats.items():
        if seat in tokens:
            colour = setup.colours[seat]
            name = colour_name(colour) if wish.name is None else _free_name(wish.name, taken, device)
            player = room.id_for_a_player_named(name)
            room = room.with_player(player, name, tokens[seat], device)
            if wish.name is None:
                room = replace(room, unnamed={**room.unnamed, player: colour})
            else:
                taken.append(name)
            wish = SeatPlan(player=player, head_start=wish.head_start)
        room = _with_head_start(room.seating(seat, read_occupant(wish, room)), wish)
    return with_colours_for_names(room).waiting_for_start(is_wanted=plan.wait_for_start)


def _with_head_start(room: Room, wish: SeatPlan) -> Room:
    if wish.head_start and wish.player is None:
        raise InvalidInputError("bad_seat", "A head start is for a player, not for a bot or an open seat.")
    if wish.head_start is None or wish.player is None:
        return room
    return room.with_head_start(wish.player, is_given=wish.head_start)


def _free_name(wish: str, taken: list[str], device: str | None) -> str:
    """A person at a form can be asked for another name. A program's twins are numbered, as it cannot."""
    name = read_name(wish)
    if device:
        require_no_bots(name)
        if is_taken(name, taken):
            raise ConflictError("same_name", "Two players cannot have the same name.")
    return told_apart(name, taken)


def read_occupant(wish: SeatPlan, room: Room) -> Occupant:
    if wish.player is None:
        if wish.bot is None:
            return Occupant()
        return Occupant(None if wish.name is None else read_name(wish.name), bot=read_level(wish.bot))
    if wish.bot is not None:
        raise InvalidInputError("bad_seat", "A seat is for a player or a bot, not both.")
    if wish.player not in room.players:
        raise InvalidInputError("unknown_player", f"This room has no player {quote(wish.player)}.")
    return room.occupant(wish.player)


def _colours(plan: GamePlan, rules: Rules) -> dict[Seat, str]:
    wished = {seat: wish.colour for seat, wish in plan.seats.items() if wish.colour is not None}
    for colour in wished.values():
        if colour not in COLOURS:
            raise unknown("bad_colour", "colour", colour, COLOURS)
    if len(set(wished.values())) < len(wished):
        raise InvalidInputError("bad_colour", "Two seats cannot have the same colour.")
    spare = (colour for colour in COLOURS if colour not in wished.values())
    return {seat: wished.get(seat) or next(spare) for seat in rules.seats}


def table_for(room: Room, table_id: str, start: Position | None, at: str) -> StoredTable:
    """A table as the room is set up, with a dice secret of its own."""
    setup = room.setup
    secret = None if setup.real_dice else fair_dice.new_secret()
    commitment = fair_dice.commitment_to(secret) if secret else None
    start = start or start_for(room)
    first = start.turn if start else setup.first
    header = Header(setup.rules, setup.seats, setup.colours, first, commitment, at, start)
    return StoredTable(table_id, room.id, room.games, header.to_line(), secret)
