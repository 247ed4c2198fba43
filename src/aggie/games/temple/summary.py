"""The rules of Temple Challenge as they stand under a table's options."""

from aggie.core.presentation import Remark
from aggie.games.temple.rules import TempleRules


def summary(rules: TempleRules) -> list[Remark]:
    sentences = [
        ("T1", "flat"),
        ("T2", "enter"),
        ("T3", "round"),
        ("T4", "climb"),
        *([("T4", "must_climb")] if rules.must_climb else []),
        ("T5", "off" if rules.exact_home else "off_early"),
        ("T6", "one_home"),
        ("T7", "landing"),
        ("T8", "knock_down"),
        ("T9", "must_move_or_climb" if rules.must_climb else "must_move"),
        ("T10", "turns"),
        ("T11", "win" if rules.team_size == 1 else f"team_win_{rules.team_win}"),
    ]
    return [Remark(f"rule.temple.{name}", rule) for rule, name in sentences]
