"""What /odds answers with."""

from dataclasses import dataclass

from bot.core.views import View
from bot.rules.combat.strike import Strike
from bot.rules.dice.odds import AttackOdds
from bot.rules.dice.outlook import Outlook
from bot.rules.sheets.character import Character


@dataclass(frozen=True)
class Forecast(View):
    character: Character
    # As the game's rules give it and its cards draw it, or None if there is nothing to fear.
    prognosis: object
    carer: int | None = None
    outlook: Outlook | None = None


@dataclass(frozen=True)
class AttackForecast(View):
    attacker: Character
    target: Character
    strike: Strike
    odds: AttackOdds
