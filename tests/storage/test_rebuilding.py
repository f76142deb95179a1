"""What SQLite leaves of a row that it has moved is gone after an erasure."""

import pytest

from bot.storage import rebuilding
from tests.support.journals import on_disk
from tests.support.tables import sitting

PAGE = 4096


async def with_a_scrap(path):
    """SQLite leaves one too seldom for a test, so this writes it: in the unused middle of the last page."""
    async with sitting(path=path) as table:
        await table.do("/character create Zorglub STR 3 WIL 3")
    data = bytearray(path.read_bytes())
    middle = len(data) - PAGE // 2
    assert data[middle : middle + 7] == bytes(7)
    data[middle : middle + 7] = b"Zorglub"
    path.write_bytes(data)


@pytest.mark.parametrize("erasure", ["/privacy erase", "/gm erase"])
async def test_an_erasure_rebuilds_the_file(erasure, tmp_path):
    await with_a_scrap(path := tmp_path / "t.db")
    async with sitting(path=path) as table:
        await table.do(erasure, ":click confirm")
        assert b"Zorglub" not in on_disk(path)


async def test_a_file_too_large_to_rebuild_in_play_waits_for_the_next_start(tmp_path, monkeypatch):
    await with_a_scrap(path := tmp_path / "t.db")
    async with sitting(path=path) as table:
        monkeypatch.setattr(rebuilding.Housekeeping, "file_size", lambda _: rebuilding.IN_PLAY + 1)
        await table.do("/gm erase", ":click confirm")
        assert b"Zorglub" in on_disk(path)
    async with sitting(path=path):
        assert b"Zorglub" not in on_disk(path)
