import importlib
import shutil

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.browser.player", "tests.servers", "tests.support")

from tests.postgres import Postgres  # noqa: E402 (their asserts are rewritten first)
from tests.servers import serving  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the user's own games."""
    for variable in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(variable, str(tmp_path / "data"))
    monkeypatch.delenv("SHMATH_DATABASE", raising=False)
    return tmp_path / "data/shmath"


@pytest.fixture(scope="session")
def engine():
    """Compiled, which on a fresh or busy machine takes longer than a server waits for it."""
    importlib.import_module("shmath.engine.search")


@pytest.fixture
def sqlite(tmp_path):
    return f"sqlite:///{tmp_path / 'test.db'}"


@pytest.fixture(scope="session")
def api(tmp_path_factory):
    """One server for the tests that leave it as they found it."""
    with serving(f"sqlite:///{tmp_path_factory.mktemp('api') / 'test.db'}") as client:
        yield client


@pytest.fixture(scope="session")
def postgres():
    server = Postgres()
    server.start()
    yield server
    server.stop()
    shutil.rmtree(server.folder)


@pytest.fixture
def postgresql(postgres):
    return postgres.new_database()


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    return request.getfixturevalue(request.param)
