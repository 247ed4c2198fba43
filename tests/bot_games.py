"""Seeded games between bots, as a record would tell them."""

import aggie
from aggie.analysis.judging import in_portions, judge
from aggie.analysis.review import review
from aggie.records.header import Occupant
from aggie.records.history import History, Turn


def played(game, levels, seed, /, **rules):
    position = start = aggie.new(game, **{**rules, "players": len(levels)})
    seats = {seat: Occupant(bot=level) for seat, level in zip(start.rules.seats, levels, strict=True)}
    dice = aggie.Dice(seed)
    turns = []
    while not position.winners:
        roll = dice.roll(position)
        play = aggie.Bot(seats[position.turn].bot, seed).choose(position, roll)
        turns.append(Turn(position, roll, play, seats))
        position = play.after
    return History(start, turns, seats, {})


def reviewed(history):
    return review(history, [one for portion in in_portions(history.turns) for one in judge(portion)])
