"""A game is one folder."""

import re
import tomllib
from pathlib import Path

from bot.game import GAMES

PACKAGE = Path(__file__).parents[2] / "bot"
# Besides the games: the default game of the host and of the package.
MAY_NAME_A_GAME = ("games/", "config.py", "__init__.py")


def test_shared_code_names_no_game():
    sources = {path.relative_to(PACKAGE).as_posix(): path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py")}
    naming = [name for name, text in sources.items() if re.search("|".join(GAMES), text, re.IGNORECASE)]
    assert [name for name in naming if not name.startswith(MAY_NAME_A_GAME)] == []


def test_every_file_that_is_not_code_is_packaged():
    project = tomllib.loads((PACKAGE.parent / "pyproject.toml").read_text(encoding="utf-8"))
    packaged = {
        path for pattern in project["tool"]["setuptools"]["package-data"]["bot"] for path in PACKAGE.glob(pattern)
    }
    assert {path for path in PACKAGE.rglob("*.*") if path.suffix not in (".py", ".pyc")} == packaged
