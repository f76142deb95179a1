"""Shadowrun Anarchy, with the "Santé" house rules."""

from importlib.resources import files

from bot.core.starters import ReadyCompanion, Starters, Yardstick, read_ready_made
from bot.game import Game
from bot.games.anarchy.cards import ANARCHY_LOOKS, ANARCHY_TRAITS
from bot.games.anarchy.commands import requests
from bot.games.anarchy.rulebook import RULEBOOK
from bot.games.anarchy.rules.system import ANARCHY
from bot.games.anarchy.syntax import ANARCHY_SYNTAX
from bot.requests.base import requests_in

GAME = Game(
    system=ANARCHY,
    looks=ANARCHY_LOOKS,
    locales=files(__name__) / "locales",
    syntax=ANARCHY_SYNTAX,
    requests=requests_in(requests),
    traits=ANARCHY_TRAITS,
    rulebook=RULEBOOK,
    party=(
        "/character create name:Léa archetype:samurai",
        "/character create name:Doc archetype:medic",
        "/bestiary starter",
        "/gm npc Ganger count:3",
    ),
    starters=Starters(
        archetypes=read_ready_made(files(__name__) / "archetypes.toml"),
        types=read_ready_made(files(__name__) / "bestiary.toml"),
        yardstick=Yardstick("decker", endurance=lambda runner: runner.physical_max),
        summons={"conjuring": ReadyCompanion(type="spirit", name={"en": "Wisp", "fr": "Follet"})},
        house_rules=("recovery_complication", "attack_soak", "odds", "sheet_lock"),
    ),
)
