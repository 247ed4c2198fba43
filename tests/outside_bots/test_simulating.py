"""No kernel plays the easy bot, so against it nothing has to be compiled."""

import json
import os
import shlex
import signal
import subprocess
import sys
import threading
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import psutil
import pytest

import aggie
from aggie.outside_bots.lineups import read_lineup
from tests.processes import AGGIE, run_aggie, started
from tests.serving import PATIENCE, QUICK_MARBLES, eventually, is_running
from tests.stand_ins import bots

ROOT = Path(__file__).parents[2]
BOTS = "tests.stand_ins.bots"
QUICK = [f"--rule={name}={json.dumps(value)}" for name, value in QUICK_MARBLES.items()]
ENGINE = f"exec:{shlex.join([*AGGIE, 'engine'])}"
NEARLY_HOME = "marbles players=2 marbles=2; a: home2 d12; c: base base; turn: a"


def against_easy(bot, **options):
    return aggie.simulate("marbles", [bot, "easy"], **{"games": 4, "seed": 1, **QUICK_MARBLES, **options})


def command(bot, *more, games=4, cwd=ROOT):
    arguments = ["--bots", f"{bot},easy", "--games", games, "--seed", 1, *QUICK, *more]
    return run_aggie("simulate", "marbles", *arguments, cwd=cwd)


def program(code):
    return f"exec:{shlex.join([sys.executable, '-c', code])}"


def with_no_time_to_spare(folder, *arguments):
    """A worker imports the script that started it, and so gets the shorter wait too."""
    (script := folder / "impatient.py").write_text(
        "from unittest.mock import patch; patch('aggie.lab.pools._SECONDS_TO_SPARE', 0.5).start()\n"
        "if __name__ == '__main__': import aggie.__main__"
    )
    words = [sys.executable, script, "simulate", "marbles", "--workers=2", "--games=1", *QUICK, *arguments]
    return subprocess.run(words, cwd=folder, capture_output=True, text=True, timeout=PATIENCE)


def test_the_library_gives_what_the_command_prints_on_any_number_of_workers():
    result = against_easy(bots.chatty, games=9)
    printed = command(f"{BOTS}:chatty", "--json", "--workers", 2, games=9).stdout
    assert result.to_json() == json.loads(printed)
    assert list(result.to_json()["bots"]) == [f"{BOTS}:chatty", "easy"]
    assert f"{result}\n" == command(f"{BOTS}:chatty", "--workers", 1, games=9).stdout


@pytest.mark.parametrize("bot", ["mybot:choose", "mybot.py:choose"])
def test_a_bot_is_found_in_the_current_folder_with_its_neighbours(tmp_path, bot):
    (tmp_path / "mybot.py").write_text("from helper import last_play as choose")
    (tmp_path / "helper.py").write_text(Path(bots.__file__).read_text())
    printed = command(bot, "--json", "--workers", 1, cwd=tmp_path).stdout
    assert list(json.loads(printed)["bots"]) == ["mybot:choose", "easy"]


def test_a_function_is_asked_about_every_roll_of_its_own_and_the_dice_are_mirrored():
    rolls = {"first": [], "second": []}

    def noting(name, position, roll):
        if position.turn == "a":
            rolls[name].append(roll)
        return bots.last_play(position, roll)

    everyone = [partial(noting, "first"), partial(noting, "second"), "easy"]
    report = aggie.simulate("marbles", everyone, games=3, **{**QUICK_MARBLES, "players": 3}).to_json()
    assert report["games"] == 3
    assert rolls["first"][:5] == rolls["second"][:5]


def test_bots_of_one_name_are_told_apart_and_one_given_twice_is_one():
    def expert(position, roll): ...

    expert.__module__, expert.__qualname__ = "__main__", "expert"
    one, other = (partial(bots.last_play) for _ in range(2))
    lineup = read_lineup([one, other, one, expert], aggie.new("marbles").rules)
    name = f"{BOTS}:last_play"
    assert list(map(str, lineup)) == [name, f"{name} #2", name, "expert #2"]


def test_two_objects_are_two_bots_however_they_compare_and_one_method_is_one():
    @dataclass
    class Learner:
        weights: np.ndarray

        def __call__(self, position, roll): ...

    one, other = Learner(np.zeros(2)), Learner(np.zeros(2))
    easy = aggie.Bot("easy")
    lineup = read_lineup([one, other, easy.choose, easy.choose], aggie.new("marbles").rules)
    assert [lineup.index(bot) for bot in lineup] == [0, 1, 2, 2]


def test_a_comma_in_quotes_belongs_to_the_command():
    lineup = read_lineup(["""exec:bot --weights '1,2' "a,b",easy"""], aggie.new("marbles", players=2).rules)
    assert list(map(str, lineup)) == ["""exec:bot --weights '1,2' "a,b\"""", "easy"]


def test_a_program_plays_repeatably_and_is_not_left_running():
    before = psutil.Process().children()
    one, again = (against_easy(ENGINE, games=2).to_json() for _ in range(2))
    assert one == again
    assert one["games"] == 2
    assert set(psutil.Process().children()) <= set(before)


@pytest.mark.parametrize(
    ("bot", "code", "cause"),
    [
        (bots.raises, "bot_raised", "raised KeyError: 'no idea'"),
        (bots.exits, "bot_raised", "raised SystemExit"),
        (bots.answers_text, "bot_illegal_play", "which is not a Play"),
        (bots.keeps_the_turn, "bot_illegal_play", "is from another position"),
        (program("exit(3)"), "bot_stopped", "ended with exit status 3"),
        (program("print('hello')"), "bot_illegal_play", 'answered "hello"'),
        (program("""print('{"play": {"text": "a1-a2"}}')"""), "bot_illegal_play", "Legal: base-"),
        (program("""print('{"error": {"message": "No."}}')"""), "bot_raised", "with an error: No."),
    ],
)
def test_a_failure_names_the_bot_the_cause_the_position_and_the_roll(bot, code, cause):
    with pytest.raises(aggie.AggieError) as caught:
        against_easy(bot)
    complaint, position, roll = str(caught.value).splitlines()
    assert caught.value.code == code
    assert complaint.startswith(f"The bot {bot if isinstance(bot, str) else BOTS}")
    assert cause in complaint
    position = aggie.read_position(position.removeprefix("Position: "))
    assert aggie.plays(position, json.loads(roll.removeprefix("Roll: ")))


def test_a_function_that_never_answers_is_given_up_and_stopped():
    with pytest.raises(aggie.AggieError, match=r"spins did not answer within 0.2 s.\nPosition: marbles"):
        against_easy(bots.spins, think_seconds=0.2)
    eventually(lambda: all(thread.name != "outside bot" for thread in threading.enumerate()))


@pytest.mark.parametrize("workers", [1, 2])
def test_the_command_ends_although_a_bot_never_does(workers):
    result = command(f"{BOTS}:sleeps", "--think-seconds", 0.2, "--workers", workers)
    assert (result.returncode, "did not answer within 0.2 s" in result.stderr) == (1, True), result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize("workers", [1, 2])
def test_the_command_shows_the_bots_own_traceback_and_keeps_the_finished_games(workers):
    result = command(f"{BOTS}:tires", "--json", "--workers", workers, games=10_000)
    games = json.loads(result.stdout)["games"]
    assert (result.returncode, games > 0) == (1, True)
    assert 'raise ZeroDivisionError("too tired")' in result.stderr
    assert result.stderr.count('File "') == 1
    assert result.stderr.endswith(f"Stopped after {games} of 10,000 games.\n")


def test_a_bot_that_takes_its_worker_down_is_one_sentence():
    result = command(f"{BOTS}:crashes", "--workers", 2)
    assert (result.returncode, "ended without a word" in result.stderr) == (1, True), result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.lengthy
@pytest.mark.skipif(sys.platform == "win32", reason="calls the C library")
def test_a_worker_that_is_stuck_in_compiled_code_is_ended(tmp_path):
    result = with_no_time_to_spare(
        tmp_path, f"--bots={bots.__file__}:holds_the_lock,easy", "--think-seconds=0.2"
    )
    assert (result.returncode, "in holds_the_lock" in result.stderr) == (1, True), result.stderr


@pytest.mark.lengthy
def test_a_worker_gives_a_bot_all_the_time_that_it_needs_to_load(tmp_path):
    (tmp_path / "heavy.py").write_text(
        "import multiprocessing, time\n"
        "time.sleep(2 if multiprocessing.parent_process() else 0)\n"
        "def choose(position, roll): raise KeyError('loaded')"
    )
    result = with_no_time_to_spare(tmp_path, "--bots=heavy:choose,easy", "--think-seconds=1")
    assert "raised KeyError: 'loaded'" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
def test_a_program_is_given_up_although_something_that_it_started_holds_its_output(tmp_path):
    helper = "subprocess.Popen(['sleep', '90'], start_new_session=True, stderr=subprocess.DEVNULL)"
    stuck = program(f"import subprocess; h = {helper}; open('pid', 'w').write(str(h.pid)); h.wait()")
    try:
        result = command(stuck, "--think-seconds", 0.2, "--workers", 1, games=1, cwd=tmp_path)
    finally:
        os.kill(int((tmp_path / "pid").read_text()), signal.SIGKILL)
    assert (result.returncode, "did not answer" in result.stderr) == (1, True), result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize(("workers", "ending"), [(1, "SIGINT"), (2, "SIGINT"), (2, "SIGKILL")])
def test_no_program_or_worker_outlives_the_command(tmp_path, workers, ending):
    deaf = program("import time; open('started', 'w'); time.sleep(600)")
    arguments = ["marbles", "--bots", f"{deaf},easy", "--workers", str(workers), "--think-seconds", "600"]
    with started("simulate", *arguments, cwd=tmp_path) as running:
        eventually((tmp_path / "started").exists)
        family = [child.pid for child in psutil.Process(running.pid).children(recursive=True)]
        running.send_signal(getattr(signal, ending))
        assert running.wait(PATIENCE) == (130 if ending == "SIGINT" else -signal.SIGKILL)
    eventually(lambda: not any(map(is_running, family)))


def test_every_game_is_played_on_from_a_position():
    result = aggie.simulate("marbles", "easy", games=20, position=NEARLY_HOME)
    printed = run_aggie("simulate", "--position", NEARLY_HOME, "--bots=easy", "--games=20", "--workers=1")
    assert printed.stdout == f"{result}\n"
    assert result.to_json()["wins"]["a"] == 20


@pytest.mark.parametrize(
    ("name", "given", "options", "cause"),
    [
        ("marbles", [], {}, "0 bots for 4 seats"),
        ("marbles", [3], {}, "a level's name or a function"),
        ("marbles", "nowhere:choose", {}, "No module named 'nowhere'"),
        ("marbles", "nowhere.py:choose", {}, "There is no file"),
        ("marbles", "mybot.py", {}, "Name a module and its function"),
        ("marbles", f"{BOTS}:choose", {}, 'no function "choose"'),
        ("marbles", f"{BOTS}:_calls", {}, "is not a function"),
        ("marbles", "exec:", {}, "A command must follow"),
        ("marbles", "exec:bot 'open", {}, "No closing quotation"),
        ("marbles", "easy,exec:./no-such-bot", {}, 'Cannot run "./no-such-bot"'),
        ("marbles", [lambda position, roll: None, "easy"], {"workers": 2}, "leave out `workers`"),
        ("marbles", "easy", {"games": 0}, "number of games"),
        ("marbles", "easy", {"workers": 1.5}, "number of workers"),
        ("marbles", "easy", {"think_seconds": 0}, "time to think"),
        ("marbles", "easy", {"seed": "1"}, "seed"),
        ("temple", "easy", {"position": NEARLY_HOME}, "of marbles, not of temple"),
        ("marbles", "easy", {"position": NEARLY_HOME, "players": 4}, "players=2, not 4"),
        ("marbles", "easy", {"position": NEARLY_HOME, "first": "c"}, "Seat a is to roll"),
        ("marbles", "easy", {"position": NEARLY_HOME.replace("d12", "home1")}, "already won"),
    ],
)
def test_bad_arguments_are_named(name, given, options, cause):
    with pytest.raises(aggie.AggieError, match=cause):
        aggie.simulate(name, given, **options)


def test_the_command_needs_a_game_or_a_position():
    result = run_aggie("simulate")
    assert (result.returncode, "Name a game" in result.stderr) == (2, True)
