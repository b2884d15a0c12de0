import pytest

from tests.syncing.devices import at_home


@pytest.fixture
def home(tmp_path):
    with at_home(tmp_path) as made:
        yield made
