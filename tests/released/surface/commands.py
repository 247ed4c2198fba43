"""The command line, as its help describes it, and what it prints for programs."""

import json
import os
import re

from tests.released import FOLDER
from tests.released.surface import IN_ORDER, REQUIRED
from tests.released.surface.fields import add_fields
from tests.released.surface.session import BUMP_AT_HAND, GAMES
from tests.serving import run_aggie


def output_of(*arguments, **options):
    result = run_aggie(*arguments, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def commands(*words):
    text = output_of(*words, "--help", env={**os.environ, "TYPER_USE_RICH": "0"})
    arguments = _entries(text, "Arguments")
    options = _entries(text, "Options")
    required_places = [f"argument {place}" for place, entry in enumerate(arguments) if "required]" in entry]
    required_flags = [_flags(entry)[0] for entry in options if "required]" in entry]
    subcommands = [entry.split()[0] for entry in _entries(text, "Commands")]
    return {
        REQUIRED: required_places + required_flags,
        IN_ORDER: [_setting(entry).get("default") for entry in arguments],
        **{flag: _setting(entry) for entry in options for flag in _flags(entry)},
        **{name: commands(*words, name) for name in subcommands},
    }


def _entries(text, heading):
    section = text.partition(f"\n{heading}:\n")[2].partition("\n\n")[0]
    return [re.sub(r"\n +", " ", entry).strip() for entry in re.split(r"\n(?=  \S)", section) if entry]


def _flags(entry):
    return re.findall(r"(?<!\S)--?\w[\w-]*", entry.split("  ")[0])


def _setting(entry):
    """A default in brackets is prose, which may be reworded."""
    setting = dict(re.findall(r"(env var|default): ([^(;\]][^;\]]*)", " ".join(entry.split())))
    return setting | {"takes a value": "<" in entry.split("  ")[0]}


def printed():
    trees = {"engine": _engine_answers()}
    for game, rules in GAMES.items():
        quick = [f"--rule={name}={json.dumps(value)}" for name, value in rules.items()]
        # No kernel plays the easy bot, so nothing has to be compiled.
        simulation = ["--games", 4, "--bots", "easy,random", "--workers", 1, "--seed", 1, *quick]
        outputs = {
            "rules show": output_of("rules", "show", game, "--json"),
            "review": output_of("review", FOLDER / "1" / f"{game}.jsonl", "--json"),
            "simulate": output_of("simulate", game, *simulation, "--json"),
        }
        for command, output in outputs.items():
            trees[f"{command} {game}"] = add_fields({}, json.loads(output))
    return trees


def _engine_answers():
    turn = {"position": BUMP_AT_HAND, "roll": [3]}
    requests = [
        *({"op": "new", "game": game, "rules": rules, "first": "c"} for game, rules in GAMES.items()),
        {"op": "plays", **turn},
        {"op": "plays", **turn, "roll": [6]},
        {"op": "choices", **turn},
        {"op": "choices", **turn, "taken": ["a0-a3"]},
        {"op": "choose", **turn, "bot": "expert", "seed": 1},
        {"op": "evaluate", "position": BUMP_AT_HAND},
        {"op": "no such op"},
    ]
    lines = output_of("engine", input="\n".join(map(json.dumps, requests))).splitlines()
    trees = {}
    for request, line in zip(requests, lines, strict=True):
        add_fields(trees.setdefault(request["op"], {}), json.loads(line))
    return trees
