"""Many games at once on the kernels, in the encoding of `Environment`."""

import random
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from aggie.bots.board_arrays import STATE_WIDTH, TURN
from aggie.core.dice import source_of_chance
from aggie.core.errors import IllegalPlayError, InvalidInputError
from aggie.core.reading import is_whole, quote
from aggie.core.rules import Rules
from aggie.lab.encoding import Encoding
from aggie.lab.kernels import stepping, turns
from aggie.lab.kernels.games import board_for, new_scratch
from aggie.lab.kernels.support import no_kernel

MOST_GAMES = 100_000


class Timestep(NamedTuple):
    """A row for each game. Where one is `done`, `rewards` are its own and the rest is the next game's."""

    observations: NDArray[np.int8]
    masks: NDArray[np.int8]
    turns: NDArray[np.int64]
    rewards: NDArray[np.float32]
    done: NDArray[np.bool_]


class Batch:
    def __init__(self, rules: Rules, size: int, seed: int | None) -> None:
        if not is_whole(size) or not 1 <= size <= MOST_GAMES:
            raise InvalidInputError(
                "bad_size", f"A batch has from 1 to {MOST_GAMES:,} games, not {quote(size)}."
            )
        self.rules = rules
        self.size = int(size)
        self._board = board_for(rules)
        if lacking := stepping.STEPS[rules.game].SUPPORT.lacks(rules):
            raise no_kernel(lacking)
        self._encoding = Encoding(rules)
        self._states = np.zeros((size, STATE_WIDTH), np.int32)
        self._turns = np.zeros(size, turns.FIELDS)
        self._streams = np.zeros(size, np.uint64)
        self._scratch = new_scratch()
        self._seeds = source_of_chance(seed)
        self._has_begun = False

    def __setstate__(self, state: dict[str, object]) -> None:
        """The streams fix every roll to come, so a copy that has no seed gets its own."""
        vars(self).update(state)
        if isinstance(self._seeds, random.SystemRandom):
            self._streams = np.random.default_rng().bit_generator.random_raw(self.size)

    def reset(self, seed: int | None = None) -> Timestep:
        """Start every game afresh. Without a `seed`, the dice go on from the last one."""
        self._seeds = self._seeds if seed is None else source_of_chance(seed)
        dice = np.uint64(self._seeds.getrandbits(64))
        stepping.restart(self._board, self._states, self._turns, self._streams, dice)
        self._has_begun = True
        return self._next()

    def step(self, actions: ArrayLike) -> Timestep:
        """One action in each game, for the player in `turns`. If any is illegal, no game moves."""
        stepping.take(self._board, self._states, self._turns, self._scratch.stack[0], self._legal(actions))
        return self._next()

    def _next(self) -> Timestep:
        now = self._blank()
        stepping.offer(
            self._board, self._states, self._turns, self._streams, self._scratch, now.rewards, now.done
        )
        return self._observed(now)

    def _legal(self, actions: ArrayLike) -> NDArray[np.int64]:
        if not self._has_begun:
            raise IllegalPlayError("not_begun", "Call reset() before the first step().")
        given = np.asarray(actions)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            wanted = f"a whole number for each of the {self.size:,} games"
            raise InvalidInputError(
                "bad_actions", f"Give {wanted}, not {given.dtype} of shape {given.shape}."
            )
        chosen = np.array(given, np.int64)
        game = stepping.first_illegal(self._board, self._turns, chosen)
        if game >= 0:
            legal = np.flatnonzero(self._observed(self._blank()).masks[game]).tolist()
            raise IllegalPlayError(
                "illegal_play",
                f"In game {game}, the action {given[game]} is not among the legal ones, {legal}.",
            )
        return chosen

    def _blank(self) -> Timestep:
        """New arrays each time, so that a learner can keep them."""
        return Timestep(
            observations=np.zeros((self.size, self._encoding.observed), np.int8),
            masks=np.zeros((self.size, self._encoding.stop + 1), np.int8),
            turns=np.zeros(self.size, np.int64),
            rewards=np.zeros((self.size, self.rules.players), np.float32),
            done=np.zeros(self.size, np.bool_),
        )

    def _observed(self, now: Timestep) -> Timestep:
        stepping.observe(self._board, self._states, self._turns, now.observations, now.masks)
        now.turns[:] = self._states[:, TURN]
        return now
