"""The entries of the turn card's menu of actions, and those that a game's own commands add to it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from bot.core.choices.care_cards import Treatment
from bot.core.choices.rollable import Rollable
from bot.core.session import Session
from bot.requests import commands_of
from bot.requests.base import Request
from bot.rules.sheets.character import Character


class TurnAction(NamedTuple):
    # In English, and the same for as long as the action means the same.
    key: str
    # In the table's language, and not escaped.
    label: str
    request: Request
    # Whether it is the turn's one action, so that a quick turn ends with it.
    ends_turn: bool


@dataclass(frozen=True)
class MenuAction:
    # In English, and unique among a fighter's actions.
    key: str
    # In the table's language, and not escaped.
    label: str
    # None for taking or leaving cover and for a delay, which everyone may know that a fighter can do.
    does: Treatment | TurnAction | Rollable | None = None


# Lists a command's actions, given the fighter, who can act, and the others of their side.
Lister = Callable[[Session, Character, Sequence[Character]], Iterable[TurnAction]]
L = TypeVar("L", bound=Lister)

_LISTERS: dict[type[Request], Lister] = {}


def offers_on_turn(command: type[Request]) -> Callable[[L], L]:
    """Registers the function that lists the uses of this command which are open to a fighter now."""

    def register(lister: L) -> L:
        _LISTERS[command] = lister
        return lister

    return register


def game_actions(session: Session, fighter: Character, friends: Sequence[Character]) -> list[TurnAction]:
    if not fighter.can_act:
        return []
    commands = commands_of(session.table.system).values()
    return [action for one in commands if one in _LISTERS for action in _LISTERS[one](session, fighter, friends)]
