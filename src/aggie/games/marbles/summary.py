"""The rules of Marbles as they stand under a table's options."""

from aggie.core.presentation import Remark
from aggie.games.marbles.rules import MarblesRules


def summary(rules: MarblesRules) -> list[Remark]:
    centre = rules.centre != "none"
    shortcuts = centre or rules.fast_track
    teams = rules.team_size > 1
    sixes_can_repeat = 6 in rules.again_on or rules.again_on_bump
    sentences: list[tuple[object, str, str, tuple[int, ...]]] = [
        (True, "M1", "start", rules.start_on),
        (rules.head_start, "M1", "head_start", ()),
        (True, "M2", "walk", ()),
        (True, "M3", "pass_own" if rules.pass_own else "block", ()),
        (shortcuts and not rules.pass_own, "M3", "round_a_block", ()),
        (True, "M4", "bump", ()),
        *((True, "M4", f"safe_{place}", ()) for place in rules.safe),
        (shortcuts, "M5", "fast_track" if rules.fast_track else "no_fast_track", ()),
        (shortcuts, "M6", f"centre_{rules.centre}", ()),
        (centre, "M7", f"exit_{rules.centre_exit_to}", rules.centre_exit_on),
        (True, "M8", "must_move", ()),
        (rules.again_on, "M9", "again" if rules.again_if_unplayed else "again_if_played", rules.again_on),
        (not rules.again_on, "M9", "never_again", ()),
        (rules.again_on_bump, "M9", "again_on_bump", ()),
        (sixes_can_repeat, "M10", f"third_six_{rules.third_six}", ()),
        (teams, "M11", "bump_partner" if rules.bump_partner else "partners", ()),
        (teams and rules.partner_forfeits and not rules.bump_partner, "M11", "partner_forfeits", ()),
        (teams, "M12", "helping", ()),
        (True, "M13", "team_win" if teams else "win", ()),
    ]
    return [
        Remark(f"rule.marbles.{name}", rule, {"faces": faces} if faces else {})
        for applies, rule, name, faces in sentences
        if applies
    ]
