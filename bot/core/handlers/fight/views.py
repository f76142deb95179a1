"""What the turn card's private menus answer with."""

from dataclasses import dataclass

from bot.core.views import Moves, View


@dataclass(frozen=True)
class Armory(View):
    moves: Moves
