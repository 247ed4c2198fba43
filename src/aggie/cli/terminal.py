"""How `aggie play` draws a game and asks for a step."""

from collections.abc import Sequence

import typer
from rich.console import Console

from aggie.cli.narrating import steps_in_words
from aggie.core.dice import Roll
from aggie.core.plays import Choices, Play, Step, replayed
from aggie.core.position import Placing, Position
from aggie.core.presentation import Remark
from aggie.core.rules import Seat
from aggie.games.registry import game_of
from aggie.printing.text_board import STYLES, text_board
from aggie.words.catalogue import say


class Terminal:
    def __init__(self, position: Position) -> None:
        self._console = Console(highlight=False, markup=False)
        self._rules = position.rules

    def show_opening(self, first: Seat, rounds: list[dict[Seat, Roll]]) -> None:
        for rolls in rounds:
            self._console.print(
                "Opening roll: " + ", ".join(f"{_name(s)} {sum(r)}" for s, r in rolls.items())
            )
        self._console.print(say("said.opening", {"name": _name(first)}))

    def show_roll(self, position: Position, roll: Roll) -> None:
        for warning in game_of(position).presentation.warnings(position):
            marked = f" (Marked: {warning.hole})" if warning.hole else ""
            self._console.print(say(warning.key, warning.values) + marked)
        shown = " and ".join(map(str, roll))
        self._console.print(f"{_name(position.turn)} rolls {shown}.", style=f"bold {STYLES[position.turn]}")

    def show_play(self, position: Position, roll: Roll, play: Play) -> None:
        for step in play.steps:
            self._console.print(f"  {self._described(step)}")
        if not play.steps:
            game = game_of(position)
            had_to = game.is_forced(position, roll)
            reasons = _reasons(game.presentation.why_not(position, roll, ())) if had_to else []
            self._console.print("  " + " ".join([say("said.pass", {"name": _name(position.turn)}), *reasons]))

    def show_win(self, position: Position) -> None:
        self._draw(position.placing)
        names = " and ".join(map(_name, position.winners))
        self._console.print(say("said.win", {"names": names, "count": len(position.winners)}), style="bold")

    def ask(
        self, position: Position, taken: Sequence[Step], choices: Choices, why: Sequence[Remark]
    ) -> Step | Play | None:
        """The next step, the finished play, or None to take a step back."""
        self._draw(replayed(position, taken))
        answers: list[tuple[str, Step | Play | None]] = [
            (self._described(step), step) for step in choices.next
        ]
        if choices.play:
            answers.append(("That is all" if taken else "Pass", choices.play))
        if taken:
            answers.append(("Back", None))
        for reason in _reasons(why):
            self._console.print(f"  ({reason})", style="dim")
        for number, (label, _) in enumerate(answers, start=1):
            self._console.print(f"  {number}. {label}")
        numbers = {str(number): answer for number, (_, answer) in enumerate(answers, start=1)}
        while (typed := typer.prompt("Your choice", default="1").strip()) not in numbers:
            self._console.print(f"Type a number from 1 to {len(answers)}, or press Ctrl-C to leave.")
        return numbers[typed]

    def _described(self, step: Step) -> str:
        names = {seat: _name(seat) for seat in STYLES}
        return f"{steps_in_words(self._rules, [step], names)}: {step.origin} to {step.target}"

    def _draw(self, placing: Placing) -> None:
        self._console.print(text_board(self._rules, placing), soft_wrap=True)


def _name(seat: Seat) -> str:
    return seat.upper()


def _reasons(remarks: Sequence[Remark]) -> list[str]:
    return list(dict.fromkeys(say(r.key, r.values) for r in remarks if r.key != "why.settled"))
