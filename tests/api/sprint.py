"""Sprint, a third game that exists only here. Pick one of three dice, and move one of two marbles that far."""

from dataclasses import dataclass
from typing import ClassVar

from aggie.core.dice import FACES
from aggie.core.evaluation import BoardFacts, Evaluation, HoleFacts
from aggie.core.game import Game
from aggie.core.layout import Layout, Slab, Spot
from aggie.core.options import between
from aggie.core.plays import Kind, Knock, Play, Step
from aggie.core.position import Position, moved, read_seat
from aggie.core.presentation import Presentation, Remark
from aggie.core.rules import Rules

START, FINISH = "start", "finish"
PIPS_A_ROLL = 5


class StepKind(Kind):
    DASH = "dash"


class KnockKind(Kind):
    TRIP = "trip"


@dataclass(frozen=True)
class SprintRules(Rules):
    game: ClassVar[str] = "sprint"
    dice: ClassVar[int] = 3

    players: int = between(2, 3, default=2)
    team_size: int = between(1, 1, default=1)
    length: int = between(8, 30, default=12)

    def _seating(self):
        return "abc"[: self.players]

    @property
    def route(self):
        return (START, *(f"t{number}" for number in range(1, self.length)), FINISH)


@dataclass(frozen=True, slots=True, repr=False)
class SprintPosition(Position):
    @property
    def winners(self):
        return tuple(seat for seat, holes in self.marbles.items() if holes == (FINISH, FINISH))

    def to_json(self):
        return {**Position.to_json(self), "finished": sum(holes.count(FINISH) for holes in self.placing)}


def rolls_needed(rules, hole):
    return (rules.length - rules.route.index(hole)) / PIPS_A_ROLL


class SprintPresentation(Presentation):
    def layout(self, rules):
        spots = [Spot(hole, (x - rules.length / 2, 0), "track") for x, hole in enumerate(rules.route)]
        return Layout((Slab(rules.length / 2 + 1, 1),), (), tuple(spots), dict.fromkeys(rules.seats, 0))

    def summary(self, rules):
        return [Remark("rule.sprint.dash", "S1")]

    def why_not(self, position, roll, taken):
        return []


class SprintEvaluation(Evaluation):
    def score(self, position, seat):
        needed = {
            one: sum(rolls_needed(position.rules, hole) for hole in holes)
            for one, holes in position.marbles.items()
        }
        own = needed.pop(seat)
        return min(needed.values()) - own

    def board_facts(self, rules):
        holes = {
            hole: HoleFacts(
                slot=0,
                rolls=rolls_needed(rules, hole),
                advance=place,
                exposed=0 < place < rules.length,
                is_home=hole == FINISH,
            )
            for place, hole in enumerate(rules.route)
        }
        return BoardFacts(dict.fromkeys(rules.seats, holes), frozenset(rules.route[1:-1]), START)


class Sprint(Game):
    rules = SprintRules
    presentation = SprintPresentation()
    evaluation = SprintEvaluation()
    step_kinds = StepKind
    knock_kinds = KnockKind

    def start(self, rules, first):
        return SprintPosition(rules, first, ((START, START),) * rules.players)

    def read_position(self, data):
        rules = SprintRules.read(data["rules"])
        placing = tuple(tuple(sorted(data["marbles"][seat])) for seat in rules.seats)
        return SprintPosition(rules, read_seat(rules, data["turn"]), placing)

    def entry_faces(self, rules):
        return FACES

    def ways(self, position, roll):
        racing = [] if position.winners else sorted(set(position.holes(position.turn)) - {FINISH})
        return [self._dash(position, hole, die) for hole in racing for die in sorted(set(roll))]

    def _dash(self, position, hole, die):
        rules = position.rules
        path = rules.route[rules.route.index(hole) + 1 :][:die]
        target = path[-1]
        rivals = [seat for seat in rules.seats if seat != position.turn and target != FINISH]
        knocks = [
            Knock(KnockKind.TRIP, seat, target, START) for seat in rivals if target in position.holes(seat)
        ]
        step = Step(f"{hole}-{target}/{die}", StepKind.DASH, position.turn, hole, path, die, tuple(knocks))
        placing = position.placing
        for shift in (step, *knocks):
            placing = moved(placing, rules.seats.index(shift.seat), shift.origin, shift.target)
        return Play((step,), SprintPosition(rules, rules.seat_after[position.turn], placing))
