"""The questions that the page asks while a play is chosen, and the buttons that answer them."""

import re

import aggie
from tests.sentences import facts, outcomes
from tests.sentences.facts import percent
from tests.sentences.hints import best_with
from tests.sentences.reading import of

# From a star of a board with six arms, a 6 can take one marble to seven holes.
MOST_ANSWERS = 7
_LETTER = r"^([A-Z]+) "


def check_questions(checker, turn, scene, screens):
    for count, choices in enumerate(scene["choices"]):
        asked = [screen for screen in screens if screen["taken"] == count and not screen["completes"]]
        for screen in asked:
            _Question(checker, turn, scene, screen).check()
        answers = [button for screen in asked for button in _answers(screen)]
        reachable = {button.get("data-step") for button in answers}
        assert {step["text"] for step in choices["next"]} <= reachable, turn.about
        _check_that_letters_stay(answers, turn)
    _check_whole_moves(checker, turn, scene, [screen for screen in screens if screen["completes"]])


def _check_whole_moves(checker, turn, scene, screens):
    """Where the table finishes a play by itself, no marble is promised a hole that it must leave."""
    position, roll, _ = turn
    for screen in screens:
        _Question(checker, turn, scene, screen).check()
    offered = [move["steps"] for move in scene["choices"][0]["moves"]]
    moves = {button.get("data-step") for screen in screens for button in _answers(screen)}
    for step in aggie.choices(position, roll).next:
        then = aggie.choices(position, roll, [step])
        if step.text not in moves and screens and not step.ousts:
            (onward,) = then.next
            assert not then.play, turn.about
            ends = {
                (steps[0]["from"], steps[-1]["to"])
                for steps in offered
                if " ".join(one["text"] for one in steps) in moves
            }
            assert (step.origin, onward.target) in ends, turn.about


def _check_that_letters_stay(answers, turn):
    letters = {}
    for button in answers:
        if letter := re.match(_LETTER, button["aria-label"]):
            subject = button.get("data-step") or button["aria-label"][letter.end() :].partition(", ")[0]
            assert letters.setdefault(subject, letter[1]) == letter[1], turn.about


def _answers(screen):
    return [button for button in screen["buttons"] if button["data-do"] in ("step", "marble")]


class _Question:
    def __init__(self, checker, turn, scene, screen):
        self.checker = checker
        self.turn = turn
        self.screen = screen
        self.taken = turn.play.text.split()[: screen["taken"]]
        self.plays = scene["advice"]["plays"] if screen["is_advised"] else []
        self.offered = [move["steps"] for move in scene["choices"][len(self.taken)]["moves"]]
        self.answers = _answers(screen)
        self.context = (turn.about, screen)

    def check(self):
        self._check_that_labels_differ()
        for button in self.answers:
            self._check_answer(button)
        self._check_chances()
        self._check_prompt()

    def _check_that_labels_differ(self):
        assert len(self.answers) <= MOST_ANSWERS, self.context
        shown = [button for button in self.answers if button["class"] != "on-board"]
        labels = [
            " ".join(re.sub(rf"{_LETTER}|★|\d+\s%|\d+%", "", button["text"]).split()) for button in shown
        ]
        assert all(re.search(r"\w{4}", label) for label in labels), self.context
        assert len(set(labels)) == len(labels), self.context
        assert len({button["aria-label"] for button in self.answers}) == len(self.answers), self.context
        is_on_board = len(shown) < len(self.answers)
        assert is_on_board == bool(of(self.checker.read(self.screen["prompt"]), "choose.on_board")), (
            self.context
        )

    def _said(self, button):
        """A screen reader is given the words on the button, and more."""
        return self.checker.read(re.sub(_LETTER, "", button["aria-label"]))

    def _moves(self, button):
        """The steps of each move that a button may lead to."""
        if "data-step" in button:
            return [button["data-step"].split()]
        if "data-from" in button:
            fitting = [steps for steps in self.offered if steps[0]["from"] == button["data-from"]]
        else:
            faces = [claim.values["face"] for claim in self._said(button) if "face" in claim.values]
            fitting = [steps for steps in self.offered if faces in ([], [steps[0]["pips"]])]
        return [[step["text"] for step in steps] for steps in fitting]

    def _deeds(self, move):
        """A marble that is ousted on the way waits off the board, which makes no difference to the mover."""
        done, _ = facts.deeds(self.turn.position, self.turn.roll, [*self.taken, *move])
        return done[len(self.taken) :]

    def _wins(self, move):
        position, roll, _ = self.turn
        if any(deed.ousted for deed in self._deeds(move)):
            return False
        play = aggie.choices(position, roll, [*self.taken, *move]).play
        return bool(play and play.after.winners)

    def _check_answer(self, button):
        said = self._said(button)
        moves = self._moves(button)
        self._check_name(of(said, "marble."), self._deeds(moves[0])[0])
        if "data-step" not in button:
            (promise,) = of(said, "do.")
            return self.checker.hold(promise, lambda key, values: self._can(key, values, moves), self.context)
        done = self._deeds(moves[0])
        assert list(map(_hole, of(said, "place."))) == [done[0].origin, done[-1].target], self.context
        for claim in of(said, "choose.with_die"):
            assert done[0].kind not in ("climb", "off"), self.context
            self.checker.expect([claim], [("choose.with_die", {"face": done[0].count})], self.context)
        if self._wins(moves[0]):
            return self.checker.expect(of(said, "do."), [("do.win", {})], self.context)
        return self.checker.offer(of(said, "do."), self.turn.position, done, self.context)

    def _check_name(self, said, deed):
        position, roll, _ = self.turn
        _, placing = facts.deeds(position, roll, self.taken)

        def is_true(key, values):
            return outcomes.is_called(key, values, position, placing[deed.colour], (deed.colour, deed.origin))

        for claim in said:
            self.checker.hold(claim, is_true, self.context)

    def _can(self, key, values, moves):
        """Of "3, 5 or 8", each."""
        if key == "do.win":
            return any(map(self._wins, moves))
        for name, numbers in values.items():
            if isinstance(numbers, tuple):
                return all(self._can(key, {**values, name: number}, moves) for number in numbers)
        return any(
            is_so(key, values, self.turn.position, deed)
            for move in moves
            for deed in outcomes.in_one_go(self._deeds(move))
            for is_so in (outcomes.is_done, outcomes.is_struck)
        )

    def _in_sight(self):
        """The best play of each button, where the test can tell all its moves."""
        best = []
        for button in self.screen["buttons"]:
            if button["data-do"] == "confirm":
                best.append((button, best_with(self.plays, self.taken, [])))
            elif "data-step" in button or "data-from" in button:
                best.append((button, best_with(self.plays, self.taken, self._moves(button))))
        return best

    def _check_chances(self):
        def figures(button):
            return re.findall(r"(\d+)\s?%", button.get("aria-label", button["text"]))

        def is_starred(button):
            return "★" in button["text"] or (button in self.answers and of(self._said(button), "coach.best"))

        stars = [button for button in self.screen["buttons"] if is_starred(button)]
        if not self.plays:
            assert not any(map(figures, self.screen["buttons"])), self.context
            assert not stars, self.context
            return
        for button, best in self._in_sight():
            assert figures(button) == [str(percent(best["chance"]))], self.context
            assert button not in stars or best is self.plays[0], self.context
            self.checker.heard.add("coach.chance")
        is_on_course = best_with(self.plays, self.taken, [[]]) is self.plays[0]
        assert len(stars) in ([is_on_course] if self.screen["depth"] == 0 else [0, is_on_course]), (
            self.context
        )

    def _check_prompt(self):
        checker, turn, plays = self.checker, self.turn, self.plays
        said = checker.read(self.screen["prompt"])
        checker.obstacles(of(said, "why."), turn, self.taken)
        for claim in of(said, "task."):
            checker.hold(claim, self._is_the_task, self.context)
        for claim in of(said, "choose.on_board"):
            deed, *_ = self._deeds(self._moves(self.answers[0])[0])
            assert f"choose.on_board.{deed.kind}" in claim.keys, self.context
            assert outcomes.owner_in(claim.values, turn.position) in (None, deed.colour), self.context
        for claim in of(said, "coach.try"):
            (starred,) = (button for button in self.answers if "★" in button["text"])
            assert starred["text"].startswith(f"{claim.values['letter']} "), self.context
        reasons = of(said, ("coach.", "does."))
        in_sight = [best for _, best in self._in_sight()]
        is_known = all("data-step" in one or "data-from" in one for one in self.answers)
        if reasons and "coach.this_marble" in reasons[0].keys:
            checker.heard.add("coach.this_marble")
            moves = [move for button in self.answers for move in self._moves(button)]
            if is_known:
                checker.reasons(turn, plays, best_with(plays, self.taken, moves), reasons[1:], in_sight)
        elif reasons:
            checker.reasons(
                turn, plays, best_with(plays, self.taken, [[]]), reasons, in_sight if is_known else None
            )

    def _is_the_task(self, key, values):
        done = facts.deeds(self.turn.position, self.turn.roll, self.taken)[0]
        first, *others = self.turn.roll
        if key == "task.die":
            return sorted([values["face"], done[0].count]) == sorted(self.turn.roll)
        climbs = [step for steps in self.offered for step in steps if "^" in step["text"]]
        used = sum(step.pips for step in self.turn.play.steps[: len(self.taken)])
        return others == [first] and bool(climbs) and values.get("count", 1) == first - used


def _hole(place):
    (key,) = (key.removeprefix("place.") for key in place.keys if key.startswith("place."))
    numbered = {"base_hole": "start{number}", "home_hole": "home{number}", "level": "{level}{hole}"}
    return numbered.get(key, "{hole}" if place.values else key).format(**place.values)
