"""What the network is shown of each seat. Nothing here depends on the game, the board or the player count."""

import numpy as np

from aggie.bots.board_arrays import (
    HARMS,
    HARMS_SOON,
    HITS,
    HITS_SOON,
    IS_BLOCKED_BY,
    LAST,
    MARBLES,
    STREAK,
    TURN,
    BoardArrays,
    Floats,
    States,
)
from aggie.core.evaluation import SLOTS

MOST_SEATS = 6
ROLLS_UNIT = 10.0
PENALTY_STREAK = 2

# For each slot: how many marbles are there, their risk now and soon, and how blocked they are.
SLOT_CHANNELS = 4
# Sums over a seat's marbles, in one block for the seat to move and in another for the rest.
SUMS_AT = SLOT_CHANNELS * SLOTS
SUMS = 7
# How many turns away the seat is; then the mover's streak, and what a penalty would cost it.
WAIT_AT = SUMS_AT + 2 * SUMS
STREAK_AT = WAIT_AT + MOST_SEATS
TABLE_AT = STREAK_AT + 3
TABLE_FACTS = 11
FEATURES = TABLE_AT + TABLE_FACTS


def table_facts(arrays: BoardArrays) -> Floats:
    rules = arrays.rules
    players = [rules.players == count for count in range(2, MOST_SEATS + 1)]
    teams = [rules.team_size == 2, rules.team_size == 3, arrays.facts.one_wins_for_all]
    sizes = [(arrays.marbles - 4) / 2, arrays.journey / ROLLS_UNIT - 1, len(arrays.facts.shared) / 100 - 1]
    return np.array([*players, *teams, *sizes], np.float32)


def features(arrays: BoardArrays, states: States) -> Floats:
    """An array of (state, seat, feature)."""
    count = len(states)
    seats = arrays.rules.players
    each = arrays.marbles
    places = np.sort(states[:, MARBLES : MARBLES + seats * each], axis=1)
    relations = arrays.relations[places[:, :, None], places[:, None, :]]
    # Marbles that share a base have only one move between them.
    relations[:, 1:][places[:, 1:] == places[:, :-1]] = 0
    given = relations.sum(axis=2).reshape(count, seats, each, -1)
    taken = relations.sum(axis=1).reshape(count, seats, each, -1)
    places = places.reshape(count, seats, each)

    found = np.zeros((count, seats, FEATURES), np.float32)
    state_of, seat_of = np.ogrid[:count, :seats]
    channels = (np.ones(places.shape), taken[..., HITS], taken[..., HITS_SOON], given[..., IS_BLOCKED_BY])
    for channel, values in enumerate(channels):
        for marble in range(each):
            found[state_of, seat_of, channel * SLOTS + arrays.slots[places[..., marble]]] += values[
                ..., marble
            ]

    rolls = arrays.rolls[places] / ROLLS_UNIT
    harms = [side[..., kind].sum(axis=2) / 2 for side in (taken, given) for kind in (HARMS, HARMS_SOON)]
    sums = np.stack(
        [rolls.sum(axis=2) - 2, rolls.max(axis=2), given[..., IS_BLOCKED_BY].sum(axis=2), *harms], -1
    )
    wait = (seat_of - states[:, TURN, None]) % seats
    moving = (wait == 0)[..., None]
    found[..., SUMS_AT:WAIT_AT] = np.concatenate([sums * moving, sums * ~moving], axis=-1)
    found[state_of, seat_of, WAIT_AT + wait] = 1

    streak = states[:, STREAK]
    last = states[:, LAST]
    at_stake = arrays.at_stake[last] / ROLLS_UNIT * (last >= 0) * (streak == PENALTY_STREAK)
    notes = np.stack([streak == 1, streak == PENALTY_STREAK, at_stake], axis=-1)
    found[..., STREAK_AT:TABLE_AT] = notes[:, None, :] * moving
    found[..., TABLE_AT:] = table_facts(arrays)
    return found
