import pytest

from tests.stand_ins.push_service import PushService


@pytest.fixture
def service():
    with PushService() as running:
        yield running
