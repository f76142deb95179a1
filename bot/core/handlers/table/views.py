"""What /start, /status, the settings, the rules and the help answer with."""

from dataclasses import dataclass

from bot.core.handlers.sheets.views import Foe
from bot.core.handlers.table.home import Home
from bot.core.views import Report, View
from bot.rules.settings import SystemName
from bot.rules.sheets.character import Character


@dataclass(frozen=True)
class Welcome(View):
    party: list[Character]
    # The ready-made types. The card is public, so the GM's own are apart, and for the GM alone.
    foes: list[Foe]
    own_foes: list[Foe]
    # None for a table whose settings are those of no style.
    style: str | None
    # Whether the party plays in other channels, and so is not named here.
    elsewhere: bool = False
    # Whether this channel could have a table of its own, and the card is a GM's.
    separable: bool = False
    # At a table that has played, it is the home card. Where the party plays `elsewhere`, that is for the user alone.
    home: Home | None = None


@dataclass(kw_only=True)
class Welcomed(Report):
    """What a pick on the welcome card did, and that card as it now stands."""

    welcome: Welcome


@dataclass(frozen=True)
class HouseRulesForm(View):
    names: tuple[str, ...]


@dataclass(frozen=True)
class SetupView(View):
    gm_role: str | None
    channel: int
    name: str | None


@dataclass(frozen=True)
class SettingsView(View):
    names: tuple[str, ...]


@dataclass(frozen=True)
class RulesView(View):
    topic: str
    system: SystemName | None
    rules: tuple[str, ...]


@dataclass(frozen=True)
class HelpView(View):
    page: str | None = None


@dataclass
class Overview(Report):
    """Everyone's state, and nothing that belongs to another card."""
