"""What the coach would do with a roll."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from aggie.analysis.comparing import comparison
from aggie.analysis.familiarity import is_far
from aggie.analysis.reasons import reasons
from aggie.analysis.shapes import Advice, AdvisedPlay
from aggie.bots.search import at_a_glance, best_play, looking_ahead
from aggie.core.dice import Roll
from aggie.core.plays import Play
from aggie.core.position import Position
from aggie.games.registry import game_of

# Looking into a play means trying every roll that can follow it. This many are tried in all.
_ROLLS_TRIED = 144
_PLAYS_IN_BRIEF = 100


class RankedPlay(NamedTuple):
    play: Play
    chance: float
    is_looked_into: bool


def advise(position: Position, roll: Roll, *, brief: bool = False) -> Advice:
    """If `brief`, a roll with very many plays keeps the best, and the best that begins with each step."""
    game = game_of(position)
    plays = game.plays(position, roll)
    ways = defaultdict(list)
    for way in game.ways(position, roll):
        ways[way.after].append(way.text)

    ranking = best_first(position, plays)
    shown = _the_best(ranking, ways) if brief else ranking

    def advised(ranked: RankedPlay) -> AdvisedPlay:
        remarks = reasons(position, ranked.play, plays) if ranked.is_looked_into else []
        if ranked is ranking[0] and len(ranking) > 1 and not ranked.play.after.winners:
            next_best = ranking[1]
            remarks.append(comparison(position, ranked.play, next_best.play, ranked.chance, next_best.chance))
        return {
            **ranked.play.to_json(),
            "chance": min(ranked.chance, 1.0),
            "ways": ways[ranked.play.after],
            "reasons": [remark.to_json() for remark in remarks],
        }

    return {
        "plays": [advised(ranked) for ranked in shown],
        "why": [remark.to_json() for remark in game.presentation.why_not(position, roll, ())],
        "far_rules": is_far(position.rules),
    }


def _the_best(ranking: Sequence[RankedPlay], ways: Mapping[Position, Sequence[str]]) -> list[RankedPlay]:
    kept = []
    begun: set[str] = set()
    for place, ranked in enumerate(ranking):
        first_steps = {way.partition(" ")[0] for way in ways[ranked.play.after]}
        if place < _PLAYS_IN_BRIEF or not first_steps <= begun:
            kept.append(ranked)
        begun |= first_steps
    return kept


def best_first(position: Position, plays: Sequence[Play]) -> list[RankedPlay]:
    """The expert's choice comes first. The others that look best at a glance are looked into, and come next."""
    if not plays:
        return []
    team = position.rules.team_number(position.turn)
    value = cache(looking_ahead)
    best = best_play(position, plays, value)
    glances: list[float] = at_a_glance([play.after for play in plays])[:, team].tolist()
    others = [(play, glance) for play, glance in zip(plays, glances, strict=True) if play is not best]
    others.sort(key=lambda pair: -pair[1])
    count = max(1, _ROLLS_TRIED // len(game_of(position).rolls(position.rules)) - 1)
    looked_into = [RankedPlay(play, float(value(play.after)[team]), True) for play, _ in others[:count]]
    looked_into.sort(key=lambda ranked: -ranked.chance)
    glanced_at = [RankedPlay(play, glance, False) for play, glance in others[count:]]
    ranking = [RankedPlay(best, float(value(best.after)[team]), True)]
    for ranked in looked_into + glanced_at:
        ranking.append(ranked._replace(chance=min(ranked.chance, ranking[-1].chance)))
    return ranking
