import subprocess

import pytest

import aggie
from aggie.cli.terminal import Terminal
from tests.games.positions import marbles
from tests.processes import AGGIE, run_aggie

NEARLY_WON = "temple players=2; a: start1 start2 start3 start4; c: 6a0 home home home; turn: c"


@pytest.mark.parametrize(
    "game", [["marbles", "--rule", "marbles=2"], ["temple", "--rule", "levels=2", "--rule", "width=8"]]
)
def test_a_person_plays_a_whole_game(game):
    result = run_aggie("play", *game, "--rule", "players=2", "--seed", 3, input="what?\n" + "1\n" * 5_000)
    assert (result.returncode, result.stderr) == (0, "")
    assert "Type a number from 1 to" in result.stdout
    assert result.stdout.endswith(" wins!\n")


def test_a_seed_repeats_a_game_between_bots():
    arguments = ("play", "--people", "none", "--rule", "players=6", "--rule", "team_size=3", "--seed", 1)
    first = run_aggie(*arguments)
    # Forked processes all hash alike, so they would agree even if a set's order mattered.
    second = subprocess.run([*AGGIE, *map(str, arguments)], capture_output=True, text=True)
    assert first.stdout == second.stdout
    assert first.stdout.endswith(" win!\n")


@pytest.mark.parametrize("agreeing", [[], ["temple", "--rule", "players=2", "--first", "C"]])
def test_a_game_is_played_on_from_a_position(agreeing):
    result = run_aggie("play", *agreeing, "--position", NEARLY_WON, "--people", "none", "--seed", 1)
    assert result.stdout.startswith("C rolls")
    assert result.stdout.endswith("C wins!\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ludo"], "Unknown game"),
        (["--rule", "players"], "name=value"),
        (["--people", "z"], "Unknown seat"),
        (["--position", NEARLY_WON.replace("turn", "trun")], 'Did you mean "turn"'),
        (["--position", NEARLY_WON.replace("6a0", "home")], "already won"),
        (["--position", NEARLY_WON, "marbles"], "of temple, not of marbles"),
        (["--position", NEARLY_WON, "--rule", "players=3"], "players=2, not 3"),
        (["--position", NEARLY_WON, "--first", "a"], "Seat c is to roll"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    result = run_aggie("play", *arguments)
    assert result.returncode == 1
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


def test_a_pass_by_choice_is_not_explained_as_if_nothing_could_move(capsys):
    position = aggie.read_position(NEARLY_WON.replace("home home home", "start1 home home"))
    Terminal(position).show_play(position, (2, 3), aggie.find_play(position, (2, 3), "pass"))
    assert capsys.readouterr().out == "  C passes.\n"


def test_a_terminal_marks_nothing_so_it_names_the_marble_at_risk(capsys):
    position = marbles(a="b6", players=2, sixes=2)
    Terminal(position).show_roll(position, (3,))
    assert "b6" in capsys.readouterr().out
