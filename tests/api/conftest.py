import random
from functools import partial

import pytest

from aggie.bots.levels import Bot
from aggie.records import fair_dice
from aggie.tables import duties
from tests.api.hosting import StoppedClock


@pytest.fixture(autouse=True)
def seeded_dice_and_bots(monkeypatch):
    dice = random.Random(0)
    monkeypatch.setattr(fair_dice, "new_secret", lambda: dice.randbytes(32).hex())
    monkeypatch.setattr(duties, "Bot", partial(Bot, seed=0))


@pytest.fixture
def clock():
    return StoppedClock()
