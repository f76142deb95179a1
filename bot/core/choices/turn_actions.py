"""What a game's own commands let a fighter do from the turn card."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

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
    # T12.
    ends_turn: bool


# From the fighter, who can act, and the others of their side.
Lister = Callable[[Session, Character, Sequence[Character]], Iterable[TurnAction]]
L = TypeVar("L", bound=Lister)

_LISTERS: dict[type[Request], Lister] = {}


def offers_on_turn(command: type[Request]) -> Callable[[L], L]:
    """Registers the function that lists the uses of this command which are open to a fighter now."""

    def register(lister: L) -> L:
        _LISTERS[command] = lister
        return lister

    return register


def game_actions(session: Session, fighter: Character, friends: Sequence[Character] = ()) -> list[TurnAction]:
    if not fighter.can_act:
        return []
    commands = commands_of(session.table.system).values()
    return [action for one in commands if one in _LISTERS for action in _LISTERS[one](session, fighter, friends)]
