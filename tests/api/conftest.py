import pytest

from tests.api.hosting import StoppedClock


@pytest.fixture
def clock():
    return StoppedClock()
