import json
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

import aggie
from aggie.house_rules.files import HouseRules, read_rule_file, to_toml
from tests.games.strategies import any_rules, repeatable
from tests.serving import refusal, run_aggie

CLEAN = """\
# Our rules
game = "marbles"
title = "Zoë’s rules"
head_start = true
start_on = [1, 2, 6]
third_six = "lose_turn"
centre = "first"
safe = ["stars"]
side = 4
"""
MEANT = HouseRules(
    "marbles",
    {
        "head_start": True,
        "start_on": (1, 2, 6),
        "third_six": "lose_turn",
        "centre": "first",
        "safe": ("stars",),
        "side": 4,
    },
    "Zoë’s rules",
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \t\n\n"])
def test_a_file_reads_however_it_was_saved(encoding, ending):
    assert read_rule_file(CLEAN.replace("\n", ending).encode(encoding)) == MEANT


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("game =", "Game ="),
        ('"marbles"', "MARBLES  # of course"),
        ("head_start = true", "Head-Start = True"),
        ("head_start = true", "head start: yes"),
        ("head_start = true", '"head_start"\u00a0=\u00a0"TRUE"'),
        ('"lose_turn"', "“Lose-Turn”"),
        ('"lose_turn"', "\u2018lose turn’ # it’s kinder"),
        ('centre = "first"', "CENTER=first"),
        ("[1, 2, 6]", "6, 1 or 2"),
        ("[1, 2, 6]", "[\n  1,  # the lowest ]\n  2,\n  6,\n]"),
        ('["stars"]', "[“Stars”]"),
        ('["stars"]', '"stars"'),
        ("side = 4", '\tside = "4",'),
        ('"Zoë’s rules"', "“Zoë’s rules”  # hers"),
        ('"Zoë’s rules"', "Zoë’s rules"),
        ('"Zoë’s rules"', '"""\nZo\\u00eb’s\nrules"""'),
    ],
)
def test_a_file_reads_as_people_type_it(clean, typed):
    assert read_rule_file(CLEAN.replace(clean, typed).encode()) == MEANT


@pytest.mark.parametrize(
    ("clean", "typed", "cause"),
    [
        ("third_six", "thrid_six", r'Line 6: .*Did you mean "third_six"'),
        ("lose_turn", "loose_turn", r'Line 6: .*Did you mean "lose_turn"'),
        ("true", "ture", r'Line 4: .*must be false or true, not "ture".$'),
        ("true", "non", r'Line 4: .*must be false or true, not "non".$'),
        ('"marbles"', '"marbels"', r'Line 2: .*Did you mean "marbles"'),
        ("side = 4", "side = 9", "Line 9: .*3, 4, 5 or 6"),
        ("side = 4", "side = 4 5", "Line 9: "),
        ("side = 4", "side =", "Line 9: .*no value"),
        ("side = 4", "side 4", "Line 9: .*name = value"),
        ("side = 4", "levels = 4", "Line 9: levels is an option of temple"),
        ("side = 4", "Center = any", "Line 9: .*already set on line 7"),
        ("side = 4", "side = 3\ntip = 3", "Line 10: .*3 marbles at most.*marbles, side or tip"),
        ("# Our rules", "[rules]", "Line 1: .*no sections"),
        ("[1, 2, 6]", "[1, 2, 6", "Line 5: .*bracket"),
        ("[1, 2, 6]", "[" * 9_000, "Line 5: "),
        ("[1, 2, 6]", "126", "Line 5: "),
        ('"Zoë’s rules"', "Game #2", "Line 3: .*between quotes"),
        ('"Zoë’s rules"', '"Ours" side = 3', "Line 3: .*between quotes"),
        ('game = "marbles"', "", "which game"),
        ("# Our rules", "{\\rtf1", "plain text"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named_with_its_line(clean, typed, cause):
    with pytest.raises(aggie.InvalidInputError, match=cause):
        read_rule_file(CLEAN.replace(clean, typed).encode())


@repeatable(40)
@given(any_rules, st.sampled_from([None, 'The "#1" <rules> \\ of Łucja']), st.sampled_from(["en", "fr"]))
def test_a_written_file_is_toml_and_reads_back(rules, title, language):
    text = to_toml(HouseRules(rules.game, rules.to_json(), title), language)
    back = read_rule_file(text.encode())
    assert (back.rules, back.title) == (rules, title)
    assert tomllib.loads(text).get("title") == title


def test_every_command_and_the_server_take_a_file(server, tmp_path):
    file = tmp_path / "our rules.toml"
    file.write_bytes(CLEAN.encode("utf-16"))
    shown = json.loads(run_aggie("rules", "show", file, "--rule", "Players=2", "--json").stdout)
    assert shown["rules"] == {**MEANT.rules.to_json(), "players": 2}
    assert run_aggie("play", file, "--people", "none", "--seed", 1).stdout.endswith(" wins!\n")
    simulated = run_aggie("simulate", file, "--games", 1, "--bots", "easy", "--workers", 1, "--json")
    assert json.loads(simulated.stdout)["rules"]["centre"] == "first"
    assert server.http.post("/api/files/rules", content=file.read_bytes()).json()["title"] == MEANT.title
    assert refusal(server.http.post("/api/files/rules", content=b"#" * 70_000)) == (413, "too_large")
