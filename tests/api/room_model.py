"""The simplest account of who played, who won and who made each move. It is told what happens as it does."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Move:
    """`holder` and `victims` are players, or None for a bot."""

    seat: str
    holder: str | None
    by_stand_in: bool
    victims: list


@dataclass
class GameModel:
    id: str
    holders: dict
    stood_in: set = field(default_factory=set)
    moves: list = field(default_factory=list)
    leavers: list = field(default_factory=list)
    winners: list | None = None

    def seat_of(self, player):
        return next((seat for seat, holder in self.holders.items() if holder == player), None)

    def is_played_by_a_bot(self, seat):
        return self.holders[seat] is None or seat in self.stood_in

    def move(self, seat, bumped_seats):
        victims = [self.holders[bumped] for bumped in bumped_seats]
        self.moves.append(Move(seat, self.holders[seat], seat in self.stood_in, victims))

    def leave(self, seat, how):
        self.leavers.append((self.holders[seat], how))
        self.holders[seat] = None
        self.stood_in.discard(seat)

    def counts_for(self, player):
        has_finished = self.winners and self.seat_of(player)
        has_resigned = self.winners is not None and (player, "resigned") in self.leavers
        return bool(has_finished or has_resigned)

    def is_won_by(self, player):
        return self.seat_of(player) in (self.winners or []) and (player, "resigned") not in self.leavers

    def own_moves(self, player):
        """Their numbers."""
        return [n for n, move in enumerate(self.moves) if move.holder == player and not move.by_stand_in]

    def bumps(self, player):
        given = sum(len(self.moves[number].victims) for number in self.own_moves(player))
        taken = sum(move.victims.count(player) for move in self.moves)
        return Counter(bumps_given=given, bumps_taken=taken)
