"""A review's opening sentence. It claims only what the numbers below it show."""

from collections.abc import Mapping, Sequence

from aggie.analysis.judging import Judgement
from aggie.analysis.shapes import Account, Verdict
from aggie.core.rules import Seat
from aggie.records.history import History, Turn

# In winning chance, added up over a game. Less than this is not worth a claim.
CLEAR_LUCK = 0.05
CLEAR_EDGE = 0.01

Judged = Sequence[tuple[Turn, Judgement]]


def verdict(history: History, judged: Judged, accounts: Mapping[Seat, Account]) -> Verdict:
    if winners := history.final.winners:
        return {"key": f"review.{_cause_of_the_win(history, judged, accounts)}", "seats": winners}
    leader = max(accounts, key=lambda seat: accounts[seat]["result"])
    key = "review.ahead" if history.turns else "review.not_begun"
    return {"key": key, "seats": history.start.rules.team_of[leader]}


def _cause_of_the_win(history: History, judged: Judged, accounts: Mapping[Seat, Account]) -> str:
    seats = history.final.winners
    turns = [turn for turn in history.turns if turn.seat in seats]
    if any(not history.seats[turn.seat].is_same(turn.seats[turn.seat]) for turn in turns):
        return "took_over"
    if any(turn.by_stand_in and judgement.had_choice for turn, judgement in judged if turn.seat in seats):
        return "stood_in"
    winners = [accounts[seat] for seat in seats]
    all_dice = winners[0]["luck"] + winners[0]["others_luck"]
    all_choices = winners[0]["others_errors"] - winners[0]["error"]
    had_good_dice = all_dice > CLEAR_LUCK and all(winner["luck"] > CLEAR_LUCK for winner in winners)
    had_bad_dice = all_dice < -CLEAR_LUCK and all(winner["luck"] < 0 for winner in winners)
    chose_best = _has_every_choice(history, judged) and _chose_best(seats, judged, accounts)
    if chose_best and all_choices > max(all_dice, 0):
        return "choices"
    if had_good_dice:
        return "both" if chose_best else "dice"
    if had_bad_dice:
        return "against_the_dice"
    if _luck_of_the_rivals(seats, judged) > CLEAR_LUCK:
        return "others_dice"
    return "won"


def _has_every_choice(history: History, judged: Judged) -> bool:
    """An account has only the choices of its seat's last occupant, and anyone else's may have been better."""
    choices = [turn for turn, judgement in judged if judgement.had_choice]
    return all(turn.is_made_by(turn.seat, history.seats[turn.seat]) for turn in choices)


def _chose_best(winners: Sequence[Seat], judged: Judged, accounts: Mapping[Seat, Account]) -> bool:
    """Each winner gave away less than every rival did, both in all and for each choice that they had."""

    def choices(seat: Seat) -> int:
        return sum(judgement.had_choice for turn, judgement in judged if turn.seat == seat)

    def is_better(winner: Seat, rival: Seat) -> bool:
        own = accounts[winner]["error"]
        theirs = accounts[rival]["error"]
        return own + CLEAR_EDGE < theirs and own * choices(rival) < theirs * choices(winner)

    rivals = [seat for seat in accounts if seat not in winners]
    return all(is_better(winner, rival) for winner in winners for rival in rivals)


def _luck_of_the_rivals(winners: Sequence[Seat], judged: Judged) -> float:
    """What their rolls did for the winners."""
    team = judged[0][0].position.rules.team_number(winners[0])
    return float(sum(judgement.luck[team] for turn, judgement in judged if turn.seat not in winners))
