"""Games of the network against itself, with a target for every position.

The target is TD(λ)'s, with the luck taken out: each step's error is measured against the mean over all
rolls, and not against the roll that came. That leaves the expected update as it was, and far less noise.
"""

from aggie.bots.board_arrays import TURN, WON
from aggie.lab.kernels.compiling import Array, Board, below, copy, kernel
from aggie.lab.kernels.games import Scratch, plays
from aggie.lab.kernels.network import Net, evaluate
from aggie.lab.kernels.search import back_up, glance

_LAMBDA = 0.85
_ONE_RANDOM_PLAY_IN = 25
_LONGEST_GAME = 4_000


@kernel
def self_play(
    board: Board,
    relations: Array,
    net: Net,
    state: Array,
    streams: Array,
    scratch: Scratch,
    values: Array,
    means: Array,
    states: Array,
    targets: Array,
    errors: Array,
) -> None:
    """Fill `states` and `targets`, going on from `state` and leaving it where play stopped.

    `errors` has one more column than there are teams, which marks a step that continues a game.
    """
    length = 0
    for step in range(len(states)):
        if state[WON] >= 0 or length == _LONGEST_GAME:
            copy(board.start, state)
            length = 0
        length += 1
        copy(state, states[step])
        back_up(board, relations, net, state, scratch, means)
        evaluate(board, relations, net, state)
        for team in range(board.teams):
            targets[step, team] = means[0, team]
            errors[step, team] = means[0, team] - net.chances[team]
        one = 1 + below(streams, 0, 6)
        other = 1 + below(streams, 0, 6)
        count = plays(board, state, one, other, scratch.afters, scratch.notes, scratch.stack)
        chosen = glance(board, relations, net, board.team_of[state[TURN]], scratch.afters, count, values)
        if below(streams, 0, _ONE_RANDOM_PLAY_IN) == 0:
            chosen = below(streams, 0, count)
        copy(scratch.afters[chosen], state)
        errors[step, board.teams] = length > 1
    for step in range(len(states) - 2, -1, -1):
        for team in range(board.teams):
            carried = _LAMBDA * errors[step + 1, team] * errors[step + 1, board.teams]
            targets[step, team] += carried
            errors[step, team] += carried
