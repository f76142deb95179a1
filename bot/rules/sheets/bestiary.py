"""NPC types: sheets that the GM keeps ready, and that are nobody until they are brought in."""

from bot.games.anarchy.rules.runner import Sheet as RunnerSheet
from bot.games.cyberpunk.rules.punk import Sheet as PunkSheet
from bot.rules.models import Frozen
from bot.rules.sheets.gear import Name


class NpcType(Frozen):
    name: Name
    major: bool = False
    sheet: RunnerSheet | PunkSheet
