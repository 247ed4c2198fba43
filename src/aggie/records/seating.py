"""The entries that change who has a seat."""

from dataclasses import replace

from aggie.core.errors import IllegalPlayError
from aggie.core.rules import Seat
from aggie.records.entries import RenameDraft, ResignDraft, ReturnDraft, SitDraft, StandInDraft
from aggie.records.header import Occupant
from aggie.records.state import Departure, Leaving, State


def reseated(state: State, entry: SitDraft | StandInDraft | ReturnDraft | ResignDraft | RenameDraft) -> State:
    seat = entry["seat"]
    if entry["kind"] == "sit":
        return _sit(state, seat, Occupant.read(entry["occupant"]))
    occupant = state.seats[seat]
    is_too_early = not state.begun and entry["kind"] != "rename"
    if is_too_early or not occupant.player:
        raise IllegalPlayError("not_now", f"Nobody is playing at seat {seat}.")
    match entry["kind"]:
        case "rename":
            return _with(state, seat, replace(occupant, name=str(entry["name"])))
        case "stand_in":
            chosen = state.chosen_stand_ins | {seat} if entry.get("chosen") else state.chosen_stand_ins
            return replace(
                _with(state, seat, replace(occupant, bot=str(entry["bot"]))), chosen_stand_ins=chosen
            )
        case "return":
            back = _with(state, seat, occupant.without_stand_in())
            return replace(back, timeouts=0, chosen_stand_ins=state.chosen_stand_ins - {seat})
        case "resign":
            how: Leaving = "removed" if entry.get("removed") else "resigned"
            return _handed_over(state, seat, Occupant(bot=str(entry["bot"])), how)


def _sit(state: State, seat: Seat, occupant: Occupant) -> State:
    if not state.begun:
        return _with(state, seat, occupant)
    if occupant.is_open or state.seats[seat].player:
        raise IllegalPlayError("seat_taken", "Once play has begun, only a bot's seat can change hands.")
    return _handed_over(state, seat, occupant, "replaced")


def _with(state: State, seat: Seat, occupant: Occupant) -> State:
    return replace(state, seats={**state.seats, seat: occupant})


def _handed_over(state: State, seat: Seat, successor: Occupant, how: Leaving) -> State:
    departure = Departure(seat, state.seats[seat].without_stand_in(), state.version + 1, how)
    return replace(
        _with(state, seat, successor),
        departures=(*state.departures, departure),
        chosen_stand_ins=state.chosen_stand_ins - {seat},
    )
