"""Each claim that the page makes of a game, held against the facts."""

import re

import aggie
from aggie.cli.narrating import step_in_words
from tests.sentences import facts, obstacles
from tests.sentences.facts import percent, step_texts
from tests.sentences.hints import Hint, best_with
from tests.sentences.reading import claims
from tests.sentences.speaking import NAMES

_DEEDS = ("step.", "knock.")


class Checker:
    """For one language. `heard` has the keys of the claims that were found true."""

    def __init__(self, language):
        self.language = language
        self.heard = set()

    def read(self, text):
        return list(claims(text, self.language))

    def expect(self, said, expected, context):
        assert len(said) == len(expected), (said, expected, context)
        for claim, (key, values) in zip(said, expected, strict=True):
            assert claim.says(key, **values), (claim, key, values, context)
            self.heard.add(key)

    def hold(self, claim, is_true, context):
        true = {key for key in claim.keys if is_true(key, claim.values)}
        assert true, (claim, context)
        self.heard |= true

    def log(self, turns, events, lines):
        """The recap keeps these same lines, and a screen reader is read them."""
        coming = iter(turns)
        for event, line in zip(events, lines, strict=True):
            said = self.read(line)
            if event["kind"] == "opening":
                self.expect(said, [("said.opening", {"name": turns[0].position.turn})], line)
            elif event["kind"] == "roll":
                turn = next(coming)
                self.expect(said, [("said.roll", {"name": turn.position.turn, "roll": turn.roll})], line)
            elif event["kind"] == "end":
                self.expect(said, [("said.win", {"names": "".join(turn.play.after.winners)})], line)
            elif turn.play.steps:
                self.expect(said, told(turn), _about(turn))
            else:
                self.expect(said[:1], told(turn), _about(turn))
                assert not said[1:] or len(aggie.plays(turn.position, turn.roll)) == 1, _about(turn)
                self.obstacles(said[1:], turn, [])

    def replay(self, turns, lines):
        for turn, line in zip(turns, lines, strict=True):
            self.expect(self.read(line), told(turn), _about(turn))

    def terminal(self, turns):
        """`aggie play` and `aggie review` tell steps in these words."""
        for turn in turns:
            done, _ = facts.deeds(turn.position, turn.roll, step_texts(turn.play.text))
            for step, deed in zip(turn.play.steps, done, strict=True):
                hits = [(_knock(deed), {"owner": owner}) for owner in deed.hit]
                self.expect(self.read(step_in_words(step, NAMES)), [_labelled(deed)[0], *hits], _about(turn))

    def obstacles(self, said, turn, taken):
        def is_true(key, values):
            return obstacles.is_so(key, values, turn.position, turn.roll, taken)

        for claim in said:
            self.hold(claim, is_true, (_about(turn), taken))

    def screen(self, turn, scene, screen):
        taken = turn.play.text.split()[: screen["taken"]]
        plays = scene["advice"]["plays"] if screen["is_advised"] else []
        in_sight = []
        for button in screen["buttons"]:
            if button["data-do"] not in ("step", "marble", "confirm"):
                continue
            moves = _moves_of(button, scene["choices"][len(taken)]["moves"])
            best = best_with(plays, taken, moves)
            in_sight.append(best)
            self._chance(button, best, plays, (_about(turn), screen))
            if moves:
                self._button(turn, taken, moves, button)
        self._prompt(turn, taken, screen, plays, in_sight)

    def _spoken(self, button):
        """A screen reader is given the words on the button, and more."""
        return self.read(re.sub(r"^\d+ ", "", button.get("aria-label", "")))

    def _chance(self, button, best, plays, context):
        figures = re.findall(r"(★?)\s*(\d+)\s?%", button["text"])
        if not plays:
            assert not figures, context
            return
        chance = percent(best["chance"])
        is_starred = best is plays[0]
        assert figures == [("★" * is_starred, str(chance))], context
        if "aria-label" in button:
            expected = [("coach.best", {})] * is_starred + [("coach.chance", {"chance": chance})]
            self.expect(_of(self._spoken(button), "coach."), expected, context)

    def _button(self, turn, taken, moves, button):
        context = (_about(turn), taken, button)
        done = _deeds_of_move(turn, taken, moves[0])
        first, last = done[0], done[-1]
        said = self._spoken(button)
        holes = [first.origin, last.target] if "data-step" in button else [first.origin]
        assert list(map(_hole, _of(said, "place."))) == holes, context
        words = _of(said, _DEEDS)
        if len(moves) > 1:
            assert not words, context
            return
        if "step.with_die" in words[-1].keys:
            assert first.kind not in ("climb", "off"), context
            self.expect([words.pop()], [("step.with_die", {"count": first.count})], context)
        if len(words) < sum(len(_labelled(deed)) for deed in done):
            assert (first.kind, first.hit, first.ousted) == (last.kind, (), None), context
            done = [last._replace(count=(first.count, last.count))]
        self.expect(words, [part for deed in done for part in _labelled(deed)], context)

    def _prompt(self, turn, taken, screen, plays, in_sight):
        said = self.read(screen["prompt"])
        context = (_about(turn), screen)
        self.obstacles(_of(said, "why."), turn, taken)
        listed = [button for button in screen["buttons"] if "data-step" in button]
        moves = [button["data-step"].split() for button in listed]
        for claim in _of(said, ("choose.send_back", "choose.penalty", "choose.third_double")):
            (deed,) = _deeds_of_move(turn, taken, moves[0])
            self.expect([claim], [(f"choose.{deed.kind}", {"owner": deed.colour})], context)
        if shared := _of(said, _DEEDS):
            assert all(_of(self._spoken(button), _DEEDS) == shared for button in listed), context
        reasons = _of(said, "coach.")
        if reasons and "coach.this_marble" in reasons[0].keys:
            self.heard.add("coach.this_marble")
            self.reasons(turn, plays, best_with(plays, taken, moves), reasons[1:], in_sight)
        elif reasons:
            self.reasons(turn, plays, best_with(plays, taken, [[]]), reasons, in_sight)

    def reasons(self, turn, plays, play, said, in_sight):
        context = (_about(turn), play["text"], said)
        hint = Hint(turn, plays, play)
        for claim in said:
            self.hold(claim, hint.is_true, context)
        keys = {key for claim in said for key in claim.keys}
        if any(key.startswith("coach.versus.") for key in keys):
            assert (plays[1] in in_sight) != ("coach.out_of_sight" in keys), context
        if said and len(plays) > 1 and not hint.after.winners:
            assert ("coach.exposed" in keys) == any(facts.threats(hint.after, hint.seat).values()), context

    def review(self, turns, review, said):
        winners = "".join(turns[-1].play.after.winners)
        self.expect(self.read(said["lead"]), [(review["verdict"]["key"], {"names": winners})], said)
        lines = []
        for team in turns[0].position.rules.teams:
            chances = [percent(chance) for chance in review["chances"][team[0]]]
            assert chances[-1] == 100 * (team[0] in winners)
            figures = {"from": chances[0], "to": chances[-1], "most": max(chances)}
            lines.append(("review.chart_seat", {"name": "".join(team), **figures}))
        self.expect(self.read(said["chart"]), lines, said)
        for heading, card in said["cards"]:
            self._card(turns, review, self.read(heading)[0], self.read(card))

    def _card(self, turns, review, heading, said):
        number = said[0].values["number"]
        turn = turns[number - 1]
        name = turn.position.turn
        before, after, possible = (
            percent(review["turns"][number - 1][key]) for key in ("before", "after", "possible")
        )
        expected = [
            ("review.moment", {"number": number, "name": name, "roll": turn.roll}),
            *told(turn),
            ("review.swing", {"name": name, "from": before, "to": after}),
        ]
        if possible > after:
            assert len(aggie.plays(turn.position, turn.roll)) > 1
            expected.append(("review.better", {"chance": possible}))
        self.expect(said, expected, _about(turn))
        fits = {
            "review.turning_points": abs(after - before) >= 2,
            "review.luckiest": after > before,
            "review.second_thoughts": possible > after,
        }
        self.hold(heading, lambda key, _: fits[key], said)


def told(turn):
    """The claims that tell a play, no more and no fewer."""
    name = turn.position.turn
    done, marbles = facts.deeds(turn.position, turn.roll, step_texts(turn.play.text))
    assert marbles == turn.play.after.marbles
    expected = [] if done else [("said.pass", {"name": name})]
    playing = name
    for deed in done:
        if deed.kind != "send_back" and deed.colour != playing:
            assert deed.colour in turn.position.rules.team_of[name]
            expected.append(("said.helping", {"name": name, "owner": deed.colour}))
            playing = deed.colour
        expected.append((f"said.{deed.kind}", {"name": name, "owner": deed.colour, "count": deed.count}))
        expected += [
            ("said.fall" if deed.kind == "round" else "said.bump", {"owner": owner}) for owner in deed.hit
        ]
    return expected


def _labelled(deed):
    expected = [(f"step.{deed.kind}", {"owner": deed.colour, "count": deed.count})]
    if deed.hit:
        values = {"owner": deed.hit[0]} if len(deed.hit) == 1 else {"count": len(deed.hit)}
        expected.append((_knock(deed), values))
    if deed.ousted:
        expected.append(("knock.ousts", {"owner": deed.ousted}))
    return expected


def _knock(deed):
    return "knock.fall" if deed.kind == "round" else "knock.bump"


def _moves_of(button, offered):
    if "data-step" in button:
        return [button["data-step"].split()]
    return [[step["text"] for step in move] for move in offered if move[0]["from"] == button.get("data-from")]


def _deeds_of_move(turn, taken, move):
    """A marble that is ousted on the way waits off the board, which makes no difference to the mover."""
    done, _ = facts.deeds(turn.position, turn.roll, [*taken, *move])
    return done[len(taken) :]


def _hole(place):
    (key,) = (key.removeprefix("place.") for key in place.keys if key.startswith("place."))
    numbered = {"base_hole": "start{number}", "home_hole": "home{number}", "level": "{level}{hole}"}
    return numbered.get(key, "{hole}" if place.values else key).format(**place.values)


def _of(said, families):
    return [claim for claim in said if any(key.startswith(families) for key in claim.keys)]


def _about(turn):
    return turn.position.to_text(), turn.roll, turn.play.text
