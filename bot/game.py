"""A game as one object, and handing each layer its part. docs/games.md says how to write one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources.abc import Traversable
from typing import Any

from bot.cards.looks import LOOKS, Looks
from bot.core.handlers.wounds.time import AFTER_SKIP
from bot.core.session import Session
from bot.core.starters import STARTERS, Starters
from bot.core.topics import Rulebook, add_rulebook
from bot.core.traits import TRAITS, Trait
from bot.locales import add_locales
from bot.parsing.syntax import SYNTAX, Syntax
from bot.requests import add_requests
from bot.requests.base import Request
from bot.rules.settings import SystemName
from bot.rules.system import System
from bot.rules.systems import SYSTEMS


@dataclass(frozen=True)
class Game:
    system: System[Any]
    looks: Looks
    # A folder that holds one folder of Fluent files for each language.
    locales: Traversable
    syntax: Syntax = field(default_factory=Syntax)
    # Its own commands and controls, and its versions of shared commands.
    requests: Sequence[type[Request]] = ()
    # What its own kinds of event are to a report.
    traits: Mapping[str, Trait] = field(default_factory=dict)
    rulebook: Rulebook = field(default_factory=Rulebook)
    # Called once /time or /rest has been played.
    after_skip: Callable[[Session], None] = lambda session: None
    # The commands that create a party to try the terminal with.
    party: tuple[str, ...] = ()
    starters: Starters = field(default_factory=Starters)


GAMES: dict[SystemName, Game] = {}


def register(game: Game) -> None:
    """Adds a game to the bot. Call it before the first command is played."""
    name = game.system.name
    GAMES[name] = game
    SYSTEMS[name] = game.system
    SYNTAX[name] = game.syntax
    LOOKS[name] = game.looks
    AFTER_SKIP[name] = game.after_skip
    STARTERS[name] = game.starters
    TRAITS.update(game.traits)
    add_locales(name, game.locales)
    add_requests(name, game.requests)
    add_rulebook(name, game.rulebook)
