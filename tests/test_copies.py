"""Every public object survives `copy.deepcopy` and `pickle`, as vector wrappers and tree searches need."""

import copy
import pickle
from types import SimpleNamespace

import numpy as np
import pytest

import aggie

HIT = "temple players=2; a: 2a3 start2 start3 start4; c: 2a5 1a6 start1 start2; turn: a"
needs_lab = pytest.mark.needs_extra("lab")
with_kernels = pytest.mark.xdist_group("kernels")


@pytest.fixture(
    params=[copy.deepcopy, lambda one: pickle.loads(pickle.dumps(one))], ids=["deepcopy", "pickle"]
)
def copied(request):
    return request.param


def raised(action):
    with pytest.raises(aggie.AggieError) as caught:
        action()
    return caught.value


def test_a_value_equals_its_copy_and_so_do_its_attributes(copied):
    position = aggie.read_position(HIT)
    play = aggie.find_play(position, [2, 3], "2a3-2a5/2 c>start3 2a5-2a8/3")
    step = play.steps[0]
    choices = aggie.choices(position, [2, 3])
    marbles = aggie.plays(aggie.new("maedn"), [6])[0].after
    for value in (position, marbles, position.rules, marbles.rules, play, step, step.knocks[0], choices):
        twin = copied(value)
        assert (twin, hash(twin), twin.to_json()) == (value, hash(value), value.to_json())
    for attribute in (position.marbles, position.rules.teams, step.kind):
        assert copied(attribute) == attribute
    assert aggie.plays(copied(position), [2, 3]) == aggie.plays(position, [2, 3])


def test_functions_and_classes_are_their_own_copies(copied):
    for module in (aggie, aggie.lab):
        assert all(copied(getattr(module, name)) is getattr(module, name) for name in module.__all__)


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: aggie.new("marbles", player=2),
        lambda: aggie.new("temple", players=3, team_size=2),
        lambda: aggie.find_play(HIT, [2, 3], "pass"),
        lambda: aggie.read_record(__file__),
        lambda: aggie.simulate("marbles", lambda position, roll: 1 / 0, games=1),
    ],
    ids=["option", "clash", "play", "record", "bot"],
)
def test_an_error_keeps_all_that_it_says(copied, mistake):
    error = raised(mistake)
    twin = copied(error)
    assert (type(twin), str(twin), vars(twin)) == (type(error), str(error), vars(error))


def test_a_record_and_its_turns(copied, tmp_path):
    position = aggie.new("marbles", players=2)
    aggie.write_record(path := tmp_path / "game.jsonl", [(position, [6], "base-a0")], names={"a": "Ann"})
    record = aggie.read_record(path)
    twin = copied(record)
    assert (twin.turns, twin.names, twin.review()) == (record.turns, record.names, record.review())


def test_a_simulation_of_a_function_that_cannot_be_copied(copied):
    bots = [lambda position, roll: aggie.plays(position, roll)[0], "easy"]
    result = aggie.simulate("children", bots, games=4, players=2)
    twin = copied(result)
    assert (twin.to_json(), str(twin)) == (result.to_json(), str(result))


def rolls(dice):
    return [dice.roll(HIT) for _ in range(30)]


def choices(bot):
    return [bot.choose(HIT, [1, 6]) for _ in range(30)]


def env_steps(env):
    seen = []
    for _ in range(60):
        env.step(int(env.last()[0]["action_mask"].argmax()))
        seen.append((env.position, env.roll))
    return seen


def batch_steps(running):
    seen = []
    for _ in range(30):
        running.now = running.batch.step(running.now.masks.argmax(axis=1))
        seen.append(running.now.observations.tolist())
    return seen


def new_env(seed):
    env = aggie.lab.env("temple", players=2)
    env.reset(seed=seed)
    return env


def new_batch(seed):
    batch = aggie.lab.batch("marbles", 4, seed=seed, players=2)
    return SimpleNamespace(batch=batch, now=batch.reset())


CHANCY = [
    pytest.param(aggie.Dice, rolls, id="dice"),
    pytest.param(lambda seed: aggie.Bot("random", seed), choices, id="bot"),
    pytest.param(new_env, env_steps, id="env", marks=needs_lab),
    pytest.param(new_batch, batch_steps, id="batch", marks=[needs_lab, with_kernels, pytest.mark.lengthy]),
]


@pytest.mark.parametrize(("make", "go_on"), CHANCY)
def test_a_seeded_copy_goes_on_as_the_original_would(copied, make, go_on):
    original, untouched = make(1), make(1)
    assert go_on(original) == go_on(untouched)
    assert go_on(copied(original)) == go_on(original) == go_on(untouched)


@pytest.mark.parametrize(("make", "go_on"), CHANCY)
def test_an_unseeded_copy_cannot_see_what_is_to_come(copied, make, go_on):
    original = make(None)
    first, second = copied(original), copied(original)
    assert go_on(first) != go_on(second) != go_on(original)


@needs_lab
def test_an_unseeded_environment_is_copied_in_the_middle_of_a_play(copied):
    env = new_env(None)
    env.reset(options={"position": "temple players=2; a: 1a0 home home home; c: 1c0 home home home; turn: a"})
    env.step(int(env.last()[0]["action_mask"].argmax()))
    twin = copied(env)
    assert (twin.position, twin.roll, twin.agent_selection) == (env.position, env.roll, "player_0")
    np.testing.assert_equal(twin.last(), env.last())


@needs_lab
@with_kernels
@pytest.mark.lengthy
def test_a_batchs_answer(copied):
    now = new_batch(1).now
    np.testing.assert_equal(copied(now), now)
