"""What the coach would do with a roll."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from aggie.analysis.familiarity import is_far
from aggie.analysis.reasons import reasons
from aggie.analysis.shapes import Advice, AdvisedPlay
from aggie.bots.search import at_a_glance, looking_ahead
from aggie.core.dice import Roll
from aggie.core.plays import Play
from aggie.core.position import Position
from aggie.games.registry import game_of

# Looking into a play means trying every roll that can follow it. This many are tried in all.
_ROLLS_TRIED = 144


class RankedPlay(NamedTuple):
    play: Play
    chance: float
    is_looked_into: bool


def advise(position: Position, roll: Roll) -> Advice:
    game = game_of(position)
    plays = game.plays(position, roll)
    ways = defaultdict(list)
    for way in game.ways(position, roll):
        ways[way.after].append(way.text)

    def advised(ranked: RankedPlay) -> AdvisedPlay:
        remarks = reasons(position, ranked.play, plays) if ranked.is_looked_into else []
        return {
            **ranked.play.to_json(),
            "chance": min(ranked.chance, 1.0),
            "ways": ways[ranked.play.after],
            "reasons": [remark.to_json() for remark in remarks],
        }

    return {
        "plays": [advised(ranked) for ranked in best_first(position, plays)],
        "why": [remark.to_json() for remark in game.presentation.why_not(position, roll, ())],
        "far_rules": is_far(position.rules),
    }


def best_first(position: Position, plays: Sequence[Play]) -> list[RankedPlay]:
    """Those that look best at a glance are looked into, and no other is put above them."""
    if not plays:
        return []
    team = position.rules.team_number(position.turn)
    glances: list[float] = at_a_glance([play.after for play in plays])[:, team].tolist()
    by_glance = sorted(zip(plays, glances, strict=True), key=lambda pair: -pair[1])
    count = max(1, _ROLLS_TRIED // len(game_of(position).rolls(position.rules)))
    likely = [RankedPlay(play, float(looking_ahead(play.after)[team]), True) for play, _ in by_glance[:count]]
    likely.sort(key=lambda ranked: (not ranked.play.after.winners, -ranked.chance))
    unlikely = [RankedPlay(play, min(glance, likely[-1].chance), False) for play, glance in by_glance[count:]]
    return likely + unlikely
