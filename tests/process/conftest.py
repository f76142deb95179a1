import sqlite3
from contextlib import closing

import pytest

from tests.support import forks
from tests.support.fake_discord import FakeDiscord


@pytest.fixture(autouse=True, scope="session")
def _quick_starts(request):
    """The long form starts a new interpreter each time, as a host does."""
    FakeDiscord.forks = not request.config.getoption("--full")
    if FakeDiscord.forks:
        forks.prepare()


@pytest.fixture
async def fake():
    async with FakeDiscord(guilds=2) as fake:
        yield fake


@pytest.fixture
def database(tmp_path):
    return tmp_path / "toubib.db"


@pytest.fixture
def query(database):
    def run(statement, *values):
        with closing(sqlite3.connect(database)) as connection:
            return connection.execute(statement, values).fetchall()

    return run


@pytest.fixture
def log(database):
    return lambda: database.with_suffix(".log").read_text()
