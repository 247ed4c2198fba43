"""Games between bots, roll by roll, for the other benchmarks."""

from collections.abc import Iterator, Sequence

import aggie
from aggie.records.header import Occupant
from aggie.records.history import History, Turn

# Training and tuning drew their dice from other generators, with small seeds.
SEED = 900_000_000


def _bots_at(position: aggie.Position, levels: Sequence[str]) -> dict[str, Occupant]:
    return {seat: Occupant(bot=level) for seat, level in zip(position.rules.seats, levels, strict=True)}


def turns_of(position: aggie.Position, levels: Sequence[str], seed: int) -> Iterator[Turn]:
    dice = aggie.Dice(SEED + seed)
    seats = _bots_at(position, levels)
    bots = {seat: aggie.Bot(level, seed) for seat, level in zip(position.rules.seats, levels, strict=True)}
    while not position.winners:
        roll = dice.roll(position)
        turn = Turn(position, roll, bots[position.turn].choose(position, roll), seats)
        position = turn.play.after
        yield turn


def history_of(game: str, levels: Sequence[str], seed: int) -> History:
    start = aggie.new(game, players=len(levels), first=aggie.Dice(seed))
    return History(start, list(turns_of(start, levels, seed)), _bots_at(start, levels), {})
