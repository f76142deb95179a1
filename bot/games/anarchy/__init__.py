"""Shadowrun Anarchy, with the "Santé" house rules."""

from importlib.resources import files

from bot.game import Game
from bot.games.anarchy.cards import ANARCHY_LOOKS, ANARCHY_TRAITS
from bot.games.anarchy.commands import requests
from bot.games.anarchy.commands.care import advise_on_relapses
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
    after_skip=advise_on_relapses,
    party=(
        "/character create Léa STR 3 WIL 3 AGI 5 edge 2 armor 9 Firearms 4 weapons:Heavy pistol, Knife",
        "/character create Doc STR 2 WIL 4 LOG 5 edge 1 biotech 5 weapons:Taser",
        "/gm npc Ganger stats:STR 4 WIL 2 armor 6 Firearms 2 count:3 weapons:Light pistol",
    ),
)
