"""The Python names that docs/library.md gives."""

import inspect
import json

import aggie
from tests.released.surface import IN_ORDER, REQUIRED
from tests.released.surface.fields import add_fields
from tests.released.surface.session import BUMP_AT_HAND, GAMES

POSITION = ["game", "rules", "turn", "marbles", "holes", "winners", "to_json"]
ENVIRONMENT = ["position", "roll", "actions_for", "reset", "step", "observe", "last", "agent_iter", "render"]
ENVIRONMENT += ["close", "action_space", "observation_space", "agents", "possible_agents", "agent_selection"]
ENVIRONMENT += ["rewards", "terminations", "truncations", "infos"]
BUILT_BY_PROGRAMS = ("Bot", "Dice", "Choices", "Knock", "Play", "Step")


def library():
    return {"names": {name: _public(name) for name in aggie.__all__}, "values": _values()}


def lab():
    env = aggie.lab.env("temple", players=2)
    env.reset(seed=1)
    return {
        "names": {name: _signature(getattr(aggie.lab, name)) for name in aggie.lab.__all__},
        "environment": _members(env, ENVIRONMENT),
        "observation": add_fields({}, env.observe("player_0")),
        "infos": add_fields({}, env.infos),
    }


def _public(name):
    value = getattr(aggie, name)
    if inspect.isclass(value) and issubclass(value, Exception):
        return {"caught as": {base.__name__: {} for base in value.__mro__}}
    return _signature(value) if inspect.isfunction(value) or name in BUILT_BY_PROGRAMS else {}


def _values():
    position = aggie.read_position(BUMP_AT_HAND)
    play = aggie.find_play(position, [3], "a0-a3")
    (step,) = play.steps
    values = {
        "Marbles position": _members(position, [*POSITION, "sixes", "last"]),
        "Temple position": _members(aggie.new("temple"), POSITION),
        "Play": _members(play, ["text", "steps", "after", "to_json"]),
        "Step": _members(
            step, ["text", "kind", "seat", "origin", "path", "target", "pips", "knocks", "to_json"]
        ),
        "Knock": _members(step.knocks[0], ["kind", "seat", "origin", "target", "to_json"]),
        "Choices": _members(aggie.choices(position, [3]), ["next", "play", "to_json"]),
        "Dice": _members(aggie.Dice(), ["roll"]),
        "Bot": _members(aggie.Bot(), ["choose"]),
    }
    for game in GAMES:
        rules = aggie.new(game).rules
        values[f"{game} rules"] = _members(rules, [*rules.to_json(), "seats", "teams", "to_json"])
        values[f"{game} defaults"] = json.loads(json.dumps(rules.to_json()))
    try:
        aggie.new("no such game")
    except aggie.AggieError as error:
        values["AggieError"] = _members(error, ["code", "message"])
    return values


def _members(value, names):
    found = {name: getattr(value, name) for name in names if hasattr(value, name)}
    members = {
        name: _signature(member) if callable(member) else "attribute" for name, member in found.items()
    }
    if "to_json" in found:
        members["to_json()"] = add_fields({}, value.to_json())
    return members


def _signature(function):
    signature = {REQUIRED: [], IN_ORDER: []}
    for name, parameter in inspect.signature(function).parameters.items():
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            signature[parameter.kind.description] = {}
            continue
        has_default = parameter.default is not parameter.empty
        if not has_default:
            signature[REQUIRED].append(name)
        if parameter.kind is not parameter.KEYWORD_ONLY:
            signature[IN_ORDER].append(name)
        if parameter.kind is not parameter.POSITIONAL_ONLY:
            signature[name] = {"default": repr(parameter.default)} if has_default else {}
    return signature
