import pytest

from tests.extras import require_extra


@pytest.fixture(scope="package", autouse=True)
def _lab():
    """Some of these tests import it only in another process."""
    require_extra("lab")
