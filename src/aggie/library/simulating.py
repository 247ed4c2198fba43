"""Many games between bots. NumPy is loaded only when some are asked for."""

import os
import sys
from collections.abc import Iterable, Mapping
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from aggie.core.dice import read_seed
from aggie.core.errors import InvalidInputError
from aggie.core.position import Position, read_seat
from aggie.core.reading import is_whole, quote
from aggie.core.rules import Rules
from aggie.house_rules.agreement import require_agreement
from aggie.house_rules.lookup import game_or_preset, rules_named
from aggie.house_rules.positions import read_position
from aggie.outside_bots.asking import THINK_SECONDS
from aggie.outside_bots.functions import BotFunction

if TYPE_CHECKING:
    from aggie.lab.simulation import Simulation


def simulate(
    name: str | Rules,
    bots: Iterable[str | BotFunction] | str | BotFunction,
    *,
    games: int = 1_000,
    seed: int = 0,
    first: str | None = None,
    position: Position | str | None = None,
    workers: int | None = None,
    think_seconds: float = THINK_SECONDS,
    **rules: object,
) -> "Simulation":
    """Play many games of a game or a preset, with seats rotated and dice mirrored. See docs/bots.md.

    Each bot is a level's name or a function `(position, roll) -> Play`. Functions run in this process,
    unless `workers` asks for more. Raises `AggieError` if one raises, hangs or answers no legal play.
    """
    from aggie.lab import simulator
    from aggie.lab.match import Match
    from aggie.lab.simulation import Simulation
    from aggie.outside_bots.lineups import read_lineup
    from aggie.outside_bots.supervisor import read_think_seconds

    games = _read_count("games", games)
    workers = None if workers is None else _read_count("workers", workers)
    start = None if position is None else _agreed_start(position, name, rules, first)
    in_force = start.rules if start else rules_named(name, rules)
    several: Iterable[Any] = (
        bots if isinstance(bots, Iterable) and not isinstance(bots, str | Mapping) else [bots]
    )
    match = Match(
        in_force,
        read_lineup(several, in_force),
        read_seed(seed) or 0,
        None if first is None else read_seat(in_force, first),
        start,
        read_think_seconds(think_seconds),
    )
    compiled = not simulator.why_not_compiled(match)
    if compiled:
        simulator.compile_kernels(match, is_shown=_is_anyone_watching())
    if workers is None:
        workers = 1 if simulator.needs_processes(match, compiled) else os.cpu_count() or 1
    # The result keeps only the bots' names, because a caller's function may not survive a copy.
    simulation = Simulation(replace(match, bots=tuple(map(str, match.bots))), compiled)
    with closing(simulator.batches(match, games, workers, compiled=compiled)) as coming:
        for batch in coming:
            simulation.tally.add(batch)
    return simulation


def _agreed_start(
    position: object, name: str | Rules, options: Mapping[str, object], first: str | None
) -> Position:
    start = read_position(position)
    if isinstance(name, Rules):
        require_agreement(start, name.game, {**name.to_json(), **options}, first)
    else:
        house = game_or_preset(name)
        require_agreement(start, house.game, {**house.given, **options}, first)
    return start


def _read_count(what: str, value: object) -> int:
    if not is_whole(value) or value < 1:
        problem = f"The number of {what} must be a whole number above 0, not {quote(value)}."
        raise InvalidInputError(f"bad_{what}", problem)
    return int(value)


def _is_anyone_watching() -> bool:
    is_in_a_notebook = "ipykernel" in sys.modules
    return is_in_a_notebook or (sys.stderr is not None and sys.stderr.isatty())
