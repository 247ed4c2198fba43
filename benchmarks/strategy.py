"""The figures of the strategy pages. Each question meets a dilemma in real games, and plays both answers out."""

import argparse
import math
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

import numpy as np
from games import SEED, turns_of

import aggie
from aggie import Play, Position
from aggie.bots.board_arrays import arrays_for
from aggie.bots.search import at_a_glance
from aggie.core.plays import displaced
from aggie.lab.kernels.matches import play_games
from aggie.lab.match import Match
from aggie.records.history import Turn


class Dilemma(NamedTuple):
    """The plays that say yes, those that say no, and the kind of case that it is."""

    yes: Sequence[Play]
    no: Sequence[Play]
    case: str


def does(play: Play, *kinds: str) -> bool:
    return any(step.kind in kinds for step in play.steps)


def split(plays: Sequence[Play], test: Callable[[Play], bool]) -> tuple[list[Play], list[Play]]:
    return [play for play in plays if test(play)], [play for play in plays if not test(play)]


def rolls_lost(position: Position, play: Play) -> float:
    places = arrays_for(position.rules).facts.holes
    return sum(
        sum(places[seat][hole].rolls for hole in play.after.holes(seat))
        - sum(places[seat][hole].rolls for hole in position.holes(seat))
        for seat in set(displaced(play))
    )


def centre(turn: Turn, plays: Sequence[Play]) -> Dilemma:
    yes, no = split([play for play in plays if not displaced(play)], lambda play: does(play, "centre"))
    places = arrays_for(turn.position.rules).facts.holes[turn.seat]
    is_early = any(places[play.steps[0].origin].advance <= 5 for play in yes)
    instead = "a hop" if any(does(play, "hop") for play in no) else "no hop"
    return Dilemma(yes, no, f"from the first star, {instead} on offer" if is_early else "from a later star")


def bump(turn: Turn, plays: Sequence[Play]) -> Dilemma:
    yes = [play for play in plays if displaced(play) and not does(play, "hop")]
    no = [play for play in plays if does(play, "hop") and not displaced(play)]
    lost = max((rolls_lost(turn.position, play) for play in yes), default=0)
    return Dilemma(
        yes, no, "the victim loses " + ("under 4 rolls" if lost < 4 else "4 to 8" if lost < 8 else "over 8")
    )


def climb(turn: Turn, plays: Sequence[Play]) -> Dilemma:
    yes, no = split(plays, lambda play: does(play, "climb", "off"))
    could_enter = any(does(play, "enter") for play in no)
    return Dilemma(yes, no, f"double {turn.roll[0]}" + (", with a marble to enter" if could_enter else ""))


def knock(turn: Turn, plays: Sequence[Play]) -> Dilemma:
    yes, no = split(
        [play for play in plays if not does(play, "climb", "off")], lambda play: bool(displaced(play))
    )
    return Dilemma(yes, no, "sends back" if any(does(play, "send_back") for play in yes) else "knocks down")


QUESTIONS = {
    "centre": ("marbles", centre, 1_500, 300),
    "bump": ("marbles", bump, 900, 300),
    "climb": ("temple", climb, 900, 100),
    "knock": ("temple", knock, 400, 100),
}


def dilemmas(
    start: Position, question: Callable[[Turn, Sequence[Play]], Dilemma]
) -> Iterator[tuple[Turn, Dilemma]]:
    for seed in count():
        for turn in turns_of(start, ["medium"] * start.rules.players, seed):
            dilemma = question(turn, aggie.plays(turn.position, turn.roll))
            if dilemma.yes and dilemma.no:
                yield turn, dilemma


def played_out(turn: Turn, plays: Sequence[Play], seed: int, games: int) -> float:
    """The mover's share of wins after the best-looking of the plays, with medium bots in every seat."""
    rules = turn.position.rules
    team = turn.team
    after = plays[int(at_a_glance([play.after for play in plays])[:, team].argmax())].after
    match = Match(rules, ("medium",) * rules.players, SEED + seed, start=after)
    return float(np.mean(play_games(match, range(games))[:, 0] == team))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("question", choices=QUESTIONS)
    parser.add_argument("--players", type=int, default=2)
    options = parser.parse_args()
    game, question, situations, games = QUESTIONS[options.question]
    gains = defaultdict(list)
    met = islice(dilemmas(aggie.new(game, players=options.players), question), situations)
    for seed, (turn, (yes, no, case)) in enumerate(met):
        gain = played_out(turn, yes, seed, games) - played_out(turn, no, seed, games)
        gains[case].append(100 * gain)
    for case, points in sorted(gains.items()):
        error = 1.96 * statistics.pstdev(points) / math.sqrt(len(points))
        print(f"{case}: {statistics.mean(points):+.1f} ± {error:.1f} points, in {len(points)} positions")


if __name__ == "__main__":
    main()
