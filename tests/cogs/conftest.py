import logging

import pytest

from tests.support.simulated import simulated


@pytest.fixture
async def server(tmp_path, caplog):
    async with simulated(tmp_path) as server:
        yield server
    # simcord swallows errors in autocomplete, and the bot answers its own with a reference.
    assert [record.message for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []
