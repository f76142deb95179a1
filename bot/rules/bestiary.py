"""NPC types: sheets that the GM keeps ready, and that are nobody until they are brought in."""

from bot.rules.anarchy.runner import Sheet as RunnerSheet
from bot.rules.cyberpunk.punk import Sheet as PunkSheet
from bot.rules.gear import Name
from bot.rules.settings import Frozen


class NpcType(Frozen):
    name: Name
    major: bool = False
    sheet: RunnerSheet | PunkSheet
