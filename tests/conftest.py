import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: run only with KITHWAY_TEST_ALL=1, as .ci/run does")


def pytest_runtest_setup(item):
    if item.get_closest_marker("slow") and not os.environ.get("KITHWAY_TEST_ALL"):
        pytest.skip("slow: set KITHWAY_TEST_ALL=1")


@pytest.fixture(autouse=True)
def data_dir(tmp_path_factory, monkeypatch):
    """No test touches the real user's saves or settings."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("KITHWAY_DATA_DIR", str(folder))
    return folder


@pytest.fixture(scope="session", autouse=True)
def cache_dir(tmp_path_factory):
    """One cache for the whole run and all its workers, so that each map is charted once."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "cache"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KITHWAY_CACHE_DIR", str(folder))
        yield folder


@pytest.fixture(scope="session")
def shared():
    """Other people's test data, kept beside the checkout and not in it."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("no folder of outside test data beside the checkout")
    return folder
