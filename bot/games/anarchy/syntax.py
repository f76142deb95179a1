"""How Anarchy's sheets and weapons are written."""

from functools import partial

from bot.games.anarchy.foundry.importer import Foundry
from bot.games.anarchy.rules.arsenal import MELEE
from bot.games.anarchy.rules.runner import monitor_size
from bot.parsing.skills import attribute_names
from bot.parsing.syntax import Syntax
from bot.rules.sheets.body import Stats
from bot.rules.sheets.gear import Weapon


def _plain_weapon(name: str, half: bool) -> Weapon:
    """A46."""
    return Weapon(name=name, skill="close_combat", ranges=MELEE) if half else Weapon(name=name, skill="firearms")


def _monitor_size(attribute: str, stats: Stats) -> int | None:
    return monitor_size(int(stats[attribute])) if attribute in stats else None


ANARCHY_SYNTAX = Syntax(
    initials=lambda: {**attribute_names(), "e": "edge"},
    tests=("defense",),
    monitor_sizes={"physical_max": partial(_monitor_size, "strength"), "stun_max": partial(_monitor_size, "willpower")},
    weapon_details=("half", "avoids_armor", "ranges", "defense", "element"),
    lettered_damage=("physical", "stun"),
    plain_weapon=_plain_weapon,
    importers=(Foundry(),),
)
