"""Only its owner can read the database, or any copy of it."""

import os
import shutil
from pathlib import Path

import pytest

from bot.storage import backups
from tests.support.tables import sitting

pytestmark = pytest.mark.skipif(os.name != "posix", reason="file modes")
OLD_DATABASE = Path(__file__).parents[1] / "fixtures" / "format-3" / "toubib.sqlite"


@pytest.fixture(autouse=True)
def _generous_umask():
    former = os.umask(0)
    yield
    os.umask(former)


def modes(folder):
    return {path.name: path.stat().st_mode & 0o777 for path in folder.rglob("*") if path.is_file()}


async def test_new_files_are_private(tmp_path):
    async with sitting(path=(path := tmp_path / "t.db")) as table:
        await table.do("/roll 1d6")
        backups.copy(path, tmp_path / "copy.db")
        assert modes(tmp_path) == dict.fromkeys(("t.db", "t.db-wal", "t.db-shm", "t.db.lock", "copy.db"), 0o600)


async def test_the_files_of_an_earlier_release_become_private(tmp_path):
    shutil.copyfile(OLD_DATABASE, path := tmp_path / "t.db")
    (tmp_path / "backups").mkdir()
    for name in ("t.db.lock", "t.db.format-1.bak", "backups/t-20250101T000000Z.db", "backups/not-ours.txt"):
        (tmp_path / name).touch()
    async with sitting(path=path):
        backups.rotate(path, tmp_path / "backups", keep=5)
        found = modes(tmp_path)
    assert found.pop("not-ours.txt") == 0o666
    assert "t.db.format-3.bak" in found and set(found.values()) == {0o600}
