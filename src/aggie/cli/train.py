"""`aggie train`: make one of the networks again."""

from pathlib import Path
from typing import Annotated

import typer

from aggie.bots.recipes import RECIPES
from aggie.cli.output import progress_bar
from aggie.core.extras import require
from aggie.core.reading import unknown
from aggie.core.writing import open_for_writing


def train(
    name: Annotated[str, typer.Argument(help=f"One of: {', '.join(RECIPES)}.")],
    out: Annotated[Path, typer.Option(help="The .npz file to write.")],
    seed: Annotated[int, typer.Option(min=0)] = 1,
    rounds: Annotated[int | None, typer.Option(min=1, show_default="as for the shipped network")] = None,
) -> None:
    """Train a network by self-play (see docs/bots.md)."""
    if name not in RECIPES:
        raise unknown("unknown_network", "network", name, RECIPES)
    require("numba", "lab", "Training")
    import numpy as np

    from aggie.bots import network
    from aggie.lab import curriculum, learning, training
    from aggie.lab.interrupting import interruptibly

    recipe = RECIPES[name]
    chance = np.random.default_rng(seed)
    weights = (
        network.load(network.FOLDER / f"{recipe.parent}.npz") if recipe.parent else learning.untrained(chance)
    )
    rounds = rounds or recipe.rounds
    tables = curriculum.tables_for(recipe, chance)
    with open_for_writing(out) as file, progress_bar("Training", rounds) as advance:

        def learn() -> None:
            for _ in training.train(weights, tables, rounds, recipe.positions_a_round, chance):
                advance(1)

        interruptibly(learn)
        np.savez_compressed(file, allow_pickle=False, **weights)
