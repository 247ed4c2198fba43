"""`aggie simulate`: many games between bots."""

import json
import os
import sys
from contextlib import closing, nullcontext, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from aggie.cli.arguments import AsJson, Rule, ThinkSeconds, agreed_start, house_rules
from aggie.cli.output import INTERRUPTED, complaint_about, progress_bar
from aggie.core.extras import require
from aggie.core.position import Position, read_seat
from aggie.core.reading import unknown
from aggie.core.rules import Rules
from aggie.core.writing import open_for_writing
from aggie.outside_bots.asking import THINK_SECONDS, BotError

if TYPE_CHECKING:
    from aggie.lab.simulation import Simulation

_PICTURES = (".png", ".svg", ".pdf")
_BOTS = (
    "One for each seat or team, as in expert,medium. The last fills the rest. "
    "Your own is a function, mybot:choose, or a program, exec:COMMAND."
)


def simulate(
    game: Annotated[str | None, typer.Argument(help="marbles, temple, a preset or a rule file.")] = None,
    games: Annotated[int, typer.Option(min=1, max=10**15)] = 1_000,
    bots: Annotated[list[str] | None, typer.Option(help=_BOTS)] = None,
    rule: Rule = None,
    first: Annotated[str | None, typer.Option(help="The seat that always begins.")] = None,
    seed: int = 0,
    workers: Annotated[int | None, typer.Option(min=1, max=1_024, show_default="every core")] = None,
    scheduler: Annotated[str | None, typer.Option(help="The address of a Dask scheduler to play on.")] = None,
    as_json: AsJson = False,
    plot: Annotated[Path | None, typer.Option(help="Also draw them, as .png, .svg or .pdf.")] = None,
    position: Annotated[
        str | None, typer.Option(help="A position to play every game on from, on one line.")
    ] = None,
    think_seconds: ThinkSeconds = THINK_SECONDS,
) -> None:
    """Play many games between bots, with seats rotated and dice mirrored. Ctrl-C prints what it has."""
    from aggie.lab import simulator
    from aggie.lab.match import Match
    from aggie.lab.simulation import Simulation
    from aggie.outside_bots.lineups import read_lineup
    from aggie.outside_bots.supervisor import read_think_seconds

    first = first.lower() if first else None
    rules, start = _rules_and_start(game, rule, position, first)
    # What a bot prints must not end up in the report.
    with redirect_stdout(sys.stderr):
        lineup = read_lineup(bots or ["medium"], rules)
    beginner = first and read_seat(rules, first)
    match = Match(rules, lineup, seed, beginner, start, read_think_seconds(think_seconds))
    if plot:
        if plot.suffix.lower() not in _PICTURES:
            raise unknown("bad_plot", "kind of picture", plot.suffix, _PICTURES)
        require("matplotlib", "lab", "A plot")
    if reason := simulator.why_not_compiled(match):
        print(f"Using the readable engine, which is far slower: {reason}.", file=sys.stderr)
    simulation = Simulation(match, compiled=not reason)
    with open_for_writing(plot) if plot else nullcontext() as picture:
        with redirect_stdout(sys.stderr):
            status = _play(simulation, games, workers or os.cpu_count() or 1, scheduler)
        print(json.dumps(simulation.to_json()) if as_json else simulation)
        if plot and picture:
            from aggie.lab.plot import draw

            draw(simulation.to_json(), simulation.tally.lengths, picture, plot.suffix.lower()[1:])
    if simulation.tally.games < games:
        raise typer.Exit(status)


def _rules_and_start(
    game: str | None, rule: list[str] | None, line: str | None, first: str | None
) -> tuple[Rules, Position | None]:
    if line is not None:
        start = agreed_start(line, game, rule, first)
        return start.rules, start
    if game is None:
        raise typer.BadParameter("Name a game, such as marbles, or give a --position.")
    return house_rules(game, rule).rules, None


def _play(simulation: "Simulation", games: int, workers: int, scheduler: str | None) -> int:
    """Add the games to the simulation as they are finished, and give the exit status."""
    from aggie.lab import simulator
    from aggie.lab.cluster import ClusterLostError

    match = simulation.match
    tally = simulation.tally
    coming = simulator.batches(match, games, workers, compiled=simulation.compiled, scheduler=scheduler)
    try:
        if simulation.compiled and not scheduler:
            simulator.compile_kernels(match, is_shown=True)
        with closing(coming), progress_bar("Playing", games) as advance:
            for batch in coming:
                tally.add(batch)
                advance(batch.games)
    except KeyboardInterrupt:
        status = INTERRUPTED
    except (BotError, ClusterLostError) as error:
        if not tally.games:
            raise
        print(complaint_about(error), file=sys.stderr)
        status = 1
    else:
        return 0
    print(f"Stopped after {tally.games:,} of {games:,} games.", file=sys.stderr)
    return status
