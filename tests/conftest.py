import gc
import tempfile

import pytest
from hypothesis import settings

from tests.support.tables import sitting

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=300)
settings.register_profile("full", settings.get_profile("seeded"), max_examples=10_000)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="the long form of the fault checks and the fuzzers")


def pytest_configure(config):
    if config.getoption("--full"):
        settings.load_profile("full")


def pytest_collection_finish():
    # The collector would go through every module and test again and again.
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture
def full(request):
    return request.config.getoption("--full")


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    """The terminal writes files, and the config is read from the current folder and the environment."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    for name in ("DISCORD_TOKEN", "TOUBIB_DATABASE", "TOUBIB_CONFIG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.fixture
async def table():
    """Anarchy, with Léa (both monitors 10, STR + WIL − 2 = 4) and Doc (Biotech pool 10)."""
    async with sitting() as table:
        await table.do("/character create Léa STR 3 WIL 3", "/character create Doc STR 2 WIL 4 LOG 5 biotech 5")
        yield table
