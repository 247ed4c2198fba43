"""A game's review: was it luck, or was it the choices?"""

from collections.abc import Mapping, Sequence

from aggie.analysis.familiarity import is_far
from aggie.analysis.judging import Chances, Judgement, value_of
from aggie.analysis.shapes import Account, JudgedTurn, Review, Verdict
from aggie.core.plays import displaced
from aggie.core.rules import Seat
from aggie.records.history import History, Turn

_TURNING_POINTS = 3
_SECOND_THOUGHTS_EACH = 2
_WORTH_A_SECOND_THOUGHT = 0.01

Judged = Sequence[tuple[Turn, Judgement]]


def review(history: History, judgements: Sequence[Judgement]) -> Review:
    rules = history.start.rules
    at_the_start = judgements[0].before if judgements else value_of(history.start)
    chances = [at_the_start, *(judgement.after for judgement in judgements)]
    judged = list(zip(history.turns, judgements, strict=True))
    turns = [_described(number, turn, judgement) for number, (turn, judgement) in enumerate(judged)]
    accounts = {seat: _account(history, judged, chances, seat) for seat in rules.seats}
    return {
        "game": rules.game,
        "rules": rules.to_json(complete=False),
        "ended": history.ended,
        "winners": history.final.winners,
        "far_rules": is_far(rules),
        "verdict": _verdict(history, accounts),
        "seats": accounts,
        "chances": {seat: _rounded(chances, rules.team_number(seat)) for seat in rules.seats},
        "turning_points": [turns[number] for number in _biggest_swings(judgements)],
        "luckiest_roll": max(turns, key=lambda turn: turn["luck"], default=None),
        "second_thoughts": _second_thoughts(turns, rules.seats),
        "turns": turns,
    }


def _rounded(chances: Sequence[Chances], team: int) -> list[float]:
    return [round(float(moment[team]), 4) for moment in chances]


def _biggest_swings(judgements: Sequence[Judgement]) -> list[int]:
    """Their turns' numbers, in the order of play."""
    swings = [abs(judgement.after - judgement.before).max() for judgement in judgements]
    biggest_first = sorted(range(len(swings)), key=lambda number: -swings[number])
    return sorted(biggest_first[:_TURNING_POINTS])


def _described(number: int, turn: Turn, judgement: Judgement) -> JudgedTurn:
    before = float(judgement.before[turn.team])
    luck = float(judgement.luck[turn.team])
    return {
        "number": number,
        "seat": turn.seat,
        "roll": turn.roll,
        "play": turn.play.text,
        "best": judgement.best,
        "before": before,
        "with_roll": before + luck,
        "after": float(judgement.after[turn.team]),
        "luck": luck,
        "error": abs(float(judgement.choice[turn.team])),
    }


def _account(history: History, judged: Judged, chances: Sequence[Chances], seat: Seat) -> Account:
    team = history.start.rules.team_number(seat)
    own = [judgement for turn, judgement in judged if turn.seat == seat]
    others = [judgement for turn, judgement in judged if turn.seat != seat]
    start = float(chances[0][team])
    result = float(chances[-1][team])
    explained = sum(float(judgement.luck[team] + judgement.choice[team]) for _, judgement in judged)
    return {
        **history.seats[seat].to_json(),
        "start": start,
        "luck": float(sum(judgement.luck[team] for judgement in own)),
        "error": abs(float(sum(judgement.choice[team] for judgement in own))),
        "others_luck": float(sum(judgement.luck[team] for judgement in others)),
        "others_errors": float(sum(judgement.choice[team] for judgement in others)),
        "remainder": result - start - explained,
        "result": result,
        "bumps_given": sum(len(_victims(turn)) for turn in history.turns if turn.seat == seat),
        "bumps_taken": sum(_victims(turn).count(seat) for turn in history.turns),
    }


def _victims(turn: Turn) -> list[Seat]:
    return [seat for seat in displaced(turn.play) if seat != turn.seat]


def _verdict(history: History, accounts: Mapping[Seat, Account]) -> Verdict:
    """It only ever praises."""
    if winners := history.final.winners:
        return {"key": _cause_of_the_win(accounts[winners[0]]), "seats": winners}
    leader = max(accounts, key=lambda seat: accounts[seat]["result"])
    key = "review.ahead" if history.turns else "review.not_begun"
    return {"key": key, "seats": history.start.rules.team_of[leader]}


def _cause_of_the_win(account: Account) -> str:
    dice = account["luck"] + account["others_luck"]
    choices = account["others_errors"] - account["error"]
    if dice < 0:
        return "review.against_the_dice"
    if choices > dice:
        return "review.choices"
    return "review.both" if choices > dice / 3 else "review.dice"


def _second_thoughts(turns: Sequence[JudgedTurn], seats: Sequence[Seat]) -> list[JudgedTurn]:
    """As many for one seat as for another, in the order of play, so that nobody is singled out."""
    costly = [turn for turn in turns if turn["error"] >= _WORTH_A_SECOND_THOUGHT]
    costly.sort(key=lambda turn: -turn["error"])
    chosen = []
    for seat in seats:
        own = [turn for turn in costly if turn["seat"] == seat]
        chosen += own[:_SECOND_THOUGHTS_EACH]
    return sorted(chosen, key=lambda turn: turn["number"])
