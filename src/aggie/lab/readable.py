"""Simulated games on the readable engine, for when there are no kernels."""

import random

import numpy as np

from aggie.bots.levels import Bot
from aggie.core.dice import throw
from aggie.games.registry import game_for
from aggie.lab.match import LONGEST_GAME, Match, Outcomes


def play_games(match: Match, numbers: range) -> Outcomes:
    return np.array([_play(match, number) for number in numbers], np.int64)


def _play(match: Match, number: int) -> tuple[int, int, int]:
    rules = match.rules
    game = game_for(match.rules)
    deal, rotation = divmod(number, len(match.lineups))
    chance = random.Random(f"{match.seed} {deal}")
    dice = {seat: random.Random(chance.getrandbits(64)) for seat in rules.seats}
    levels = zip(rules.seats, match.lineups[rotation], strict=True)
    bots = {seat: Bot(level, chance.getrandbits(64)) for seat, level in levels}
    position = match.start or game.start(rules, match.first or chance.choice(rules.seats))
    rolls = bumps = 0
    while not position.winners and rolls < LONGEST_GAME:
        play = bots[position.turn].choose(position, throw(dice[position.turn], rules.dice))
        bumps += sum(bool(step.knocks or step.ousts) for step in play.steps)
        position = play.after
        rolls = rolls + 1
    return rules.teams.index(position.winners) if position.winners else -1, rolls, bumps
