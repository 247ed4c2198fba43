"""Check a record: every line as it was written, every play legal, every roll as committed."""

from collections.abc import Iterator
from dataclasses import dataclass

from aggie.core.errors import at_line
from aggie.core.reading import Unchecked, parse_json, quote
from aggie.records import fair_dice
from aggie.records.applying import applied, initial_state, opening_rolls
from aggie.records.entries import Entry, read_entry
from aggie.records.files import numbered_lines
from aggie.records.hashing import running_hash
from aggie.records.header import Header, damaged, read_hex
from aggie.records.state import State


@dataclass(frozen=True)
class Verdict:
    """A sound record's last state. `dice_checked` is true only if every roll was."""

    state: State
    plays: int
    dice_checked: bool


def verify(text: str) -> Verdict:
    """Raises `InvalidInputError` at the first fault, naming its line."""
    state, entries = read_log(text)
    plays = 0
    for entry, after in entries:
        plays += entry["kind"] == "play"
        state = after
    return Verdict(state, plays, state.dice_checked)


def read_log(text: str) -> tuple[State, Iterator[tuple[Entry, State]]]:
    """The state at the header, and each entry with the state after it. An entry is checked as it is reached."""
    lines = _parsed(text)
    number, header_line = next(lines)
    with at_line(number):
        Header.read(header_line)
        _check_hash("", header_line)
    state = initial_state(header_line)
    return state, _checked_entries(state, list(lines))


def _checked_entries(state: State, lines: list[tuple[int, Unchecked]]) -> Iterator[tuple[Entry, State]]:
    secret = _revealed_secret(state.commitment, lines)
    revealed = secret and fair_dice.commitment_to(secret)
    for number, line in lines:
        with at_line(number):
            if line.get("version") != state.version + 1:
                raise damaged(f"Entry {state.version + 1} should be here, not {quote(line.get('version'))}.")
            entry = read_entry(line)
            after = applied(state, entry)
            if secret and state.commitment == revealed:
                _check_dice(state, entry, secret)
            _check_hash(state.hash, entry)
        state = after
        yield entry, state
    if state.position.winners and not state.ended:
        raise damaged(f"The record is cut short after line {lines[-1][0]}: the game is won but has no end.")


def _parsed(text: str) -> Iterator[tuple[int, Unchecked]]:
    lines = numbered_lines(text)
    if not lines:
        raise damaged("The record is empty.")
    for number, line in lines:
        with at_line(number):
            if not line.startswith("{"):
                raise damaged(f"{quote(line)} is not a line of an Aggie game record.")
            if not line.endswith("}"):
                raise damaged("The line is cut short.")
            entry = parse_json(line)
        yield number, entry


def _revealed_secret(commitment: str | None, entries: list[tuple[int, Unchecked]]) -> str | None:
    for number, entry in entries:
        if entry.get("kind") == "new_dice":
            commitment = entry.get("commitment")
        if entry.get("kind") == "end" and commitment:
            with at_line(number):
                secret = read_hex(entry.get("secret"), "dice secret")
                if fair_dice.commitment_to(secret) != commitment:
                    raise damaged("The dice secret is not the one that the record committed to.")
            return secret
    return None


def _check_dice(before: State, entry: Entry, secret: str) -> None:
    if entry["kind"] == "opening":
        written = list(opening_rolls(before, entry))
    elif entry["kind"] == "roll":
        written = [tuple(entry["roll"])]
    else:
        return
    committed = fair_dice.rolls(secret, before.entropy, before.drawn, before.header.rules.dice)
    for roll, due in zip(written, committed, strict=False):
        if roll != due:
            raise damaged(f"The roll is written as {list(roll)}, but the committed dice give {list(due)}.")


def _check_hash(previous: str, line: Unchecked) -> None:
    if line.get("hash") != running_hash(previous, line):
        raise damaged("The line has been changed: its running hash does not match.")
