"""Cyberpunk-JdR D6."""

from importlib.resources import files

from bot.game import Game
from bot.games.cyberpunk.cards import CYBERPUNK_LOOKS, CYBERPUNK_TRAITS
from bot.games.cyberpunk.commands import Save, Still
from bot.games.cyberpunk.rulebook import RULEBOOK
from bot.games.cyberpunk.rules.system import CYBERPUNK
from bot.games.cyberpunk.syntax import CYBERPUNK_SYNTAX

GAME = Game(
    system=CYBERPUNK,
    looks=CYBERPUNK_LOOKS,
    locales=files(__name__) / "locales",
    syntax=CYBERPUNK_SYNTAX,
    requests=(Save, Still),
    traits=CYBERPUNK_TRAITS,
    rulebook=RULEBOOK,
    party=(
        "/character create Rico body 4 resistance 1 destiny 2 attack 5 aim 3 weapons:Colt 2d6",
        "/character create Doc body 3 first_aid 6 medicine 5 surgery 4 attack 2 weapons:Scalpel 3",
        "/gm npc Ganger stats:body 3 attack 3 count:3 weapons:Revolver 1d6+2",
    ),
)
