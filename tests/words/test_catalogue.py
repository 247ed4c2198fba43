import re
from pathlib import Path

import pytest

import aggie
from aggie.games.deeds import deeds_of
from aggie.games.registry import GAMES
from aggie.words.catalogue import languages, messages, say

PACKAGE = Path(aggie.__file__).parent
SCRIPTS = {file: file.read_text(encoding="utf-8") for file in (PACKAGE / "web" / "js").rglob("*.js")}


def is_worded(key):
    return key in messages() or f"{key}.other" in messages()


@pytest.mark.parametrize("language", languages())
def test_every_language_has_every_message_with_no_strange_blank(language):
    english, other = messages("en"), messages(language)
    assert set(english) <= set(other)
    for key, text in english.items():
        assert set(re.findall(r"{\w+}", other[key])) <= {*re.findall(r"{\w+}", text), "{count}"}, key


def test_every_message_that_the_page_names_exists():
    keys = {key for script in SCRIPTS.values() for key in re.findall(r'\bt\("([\w.]+)"', script)}
    assert len(keys) > 100
    assert [key for key in keys if not is_worded(key)] == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_option_rule_and_lesson_is_worded(game):
    keys = {
        f"lesson.{game.name}.{lesson.name}{end}"
        for lesson in game.presentation.lessons()
        for end in ("", ".task", ".done")
    }
    for name, option in game.rules.options.items():
        keys |= {f"option.{name}.{value}" for value in option.values if isinstance(value, str)}
        keys |= set() if name in ("players", "team_size") else {f"option.{name}"}
        for value in option.values:
            for team_size in (1, 2):
                given = {"team_size": team_size, name: [value] if hasattr(option, "most") else value}
                try:
                    summary = game.presentation.summary(game.rules.read(given))
                except aggie.InvalidInputError:
                    continue
                keys |= {f"rule.{remark.rule}" for remark in summary}
                assert all(say(remark.key, remark.values) for remark in summary)
    assert [key for key in keys if not is_worded(key)] == []


@pytest.mark.parametrize("name", GAMES)
def test_every_step_and_reason_of_a_game_is_worded(name):
    game, dice, bot, keys = GAMES[name], aggie.Dice(1), aggie.Bot("random", 1), set()
    position = aggie.new(name, team_size=2)
    while not position.winners:
        roll = dice.roll(position)
        play = bot.choose(position, roll)
        keys |= {
            remark.key
            for remark in game.presentation.warnings(position)
            + game.presentation.why_not(position, roll, play.steps[:-1])
        }
        for deed in deeds_of(position.rules, play.steps):
            keys |= {f"do.{part['name']}" for part in (deed, *deed["blows"])}
        position = play.after
    assert len(keys) > 12
    assert [key for key in keys if not is_worded(key)] == []


def test_the_page_names_no_game_hole_or_house_rule():
    options = {name for game in GAMES.values() for name in game.rules.options} - {
        "players",
        "team_size",
        "marbles",
    }
    paper = "a4"
    forbidden = (
        rf'"(?!{paper})(marbles|temple|home\d|start\d|[a-f]\d+)"|rules\.({"|".join(options)})\b|\bsixes\b'
    )
    assert {
        file.name: found for file, text in SCRIPTS.items() if (found := re.findall(forbidden, text))
    } == {}


def test_the_page_never_shows_an_errors_english_message():
    assert [file.name for file, text in SCRIPTS.items() if re.search(r"error\.message\b", text)] == []


@pytest.mark.parametrize("language", languages())
def test_no_guest_is_shown_a_flag_or_a_command(language):
    computer_talk = re.compile(
        r"--\w|\baggie\b(?!\.|-)|AGGIE_|`|terminal|(brew|winget|pip) install|127\.0\.0\.1"
    )
    only_for_who_may_open_the_door = {"door.cloudflare.steps", "door.none_yet"}
    found = {key for key, text in messages(language).items() if computer_talk.search(text)}
    assert found == only_for_who_may_open_the_door
