"""Cyberpunk-JdR D6."""

from importlib.resources import files

from bot.core.starters import Starters, Yardstick, read_ready_made
from bot.game import Game
from bot.games.cyberpunk.cards import CYBERPUNK_LOOKS, CYBERPUNK_TRAITS
from bot.games.cyberpunk.commands import KeepStill, Save, Still
from bot.games.cyberpunk.rulebook import RULEBOOK
from bot.games.cyberpunk.rules.system import CYBERPUNK
from bot.games.cyberpunk.syntax import CYBERPUNK_SYNTAX

GAME = Game(
    system=CYBERPUNK,
    looks=CYBERPUNK_LOOKS,
    locales=files(__name__) / "locales",
    syntax=CYBERPUNK_SYNTAX,
    requests=(Save, Still, KeepStill),
    traits=CYBERPUNK_TRAITS,
    rulebook=RULEBOOK,
    party=(
        "/character create name:Rico archetype:solo",
        "/character create name:Doc archetype:medic",
        "/bestiary starter",
        "/gm npc Ganger count:3",
    ),
    starters=Starters(
        archetypes=read_ready_made(files(__name__) / "archetypes.toml"),
        types=read_ready_made(files(__name__) / "bestiary.toml"),
        yardstick=Yardstick("fixer", endurance=lambda punk: 3 * punk.sheet.body),
        house_rules=("bleeding_saves", "daily_healing", "odds", "sheet_lock"),
    ),
)
