"""Checks who may send a command or press a control, then hands it to its handler."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, TypeVar

from bot.core.door import require_admission
from bot.core.result import Result, private_if
from bot.core.secrets.backstage import is_backstage, kept_backstage
from bot.core.session import Session
from bot.core.views import View
from bot.requests import for_game
from bot.requests.base import Request
from bot.requests.controls.base import CONTROLS, Control
from bot.requests.controls.fight import OnTurn
from bot.requests.gm import NewTable
from bot.requests.press import Press
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character

# A bare view goes to the audience that its request declares.
Handler = Callable[[Session, Any], View | Result]
# Whom a control belongs to, besides the GM: a character's player, one user, or nobody. It refuses a stale control.
Keeper = Callable[[Session, Any], Character | str | None]
H = TypeVar("H", bound=Handler)

HANDLERS: dict[type[Request], Handler] = {}
KEEPERS: dict[type[Request], Keeper] = {}


def handles(*kinds: type[Request], keeper: Keeper | None = None) -> Callable[[H], H]:
    def register(handler: H) -> H:
        HANDLERS.update(dict.fromkeys(kinds, handler))
        for kind in kinds:
            if issubclass(kind, Control):
                assert keeper, f"{kind.command} must say who may press it"
                KEEPERS[kind] = keeper
        return handler

    return register


def gm_while(check: Callable[[Session, Any], object]) -> Keeper:
    """The keeper of a control that is the GM's alone, for as long as `check` does not refuse it."""

    def keeper(session: Session, control: Control) -> None:
        check(session, control)

    return keeper


def anyone(session: Session, control: Control) -> str:
    return session.origin.user


def dispatch(session: Session, request: Request | Press) -> Result:
    if isinstance(request, Press):
        follow(session, request)
        _keep_to_the_known(session, request)
        request = request.control()
    if isinstance(request, NewTable) and request.name and (joined := session.table_named(request.name)):
        # It is the GM of the table being joined who may ask, whoever runs the one that the channel leaves.
        session.gm = session.gm or session.is_gm_of(joined)
    authorise(session, request := for_game(session.table.system, request))
    session.effort.weigh(request)
    backstage = is_backstage(session, request)
    result = as_result(HANDLERS[type(request)](session, request), request)
    if result.erasure:
        session.effort.stay()
    return kept_backstage(session, result, hiding=bool(getattr(request, "secret", None))) if backstage else result


def follow(session: Session, press: Press) -> None:
    """Enters the scene that a control is about, wherever its card is: its character's, its turn's or its entry's."""
    if press.table != session.row.id:
        return
    if character := session.roster.get(press.character or None):
        session.play_with([character])
    elif (
        issubclass(CONTROLS.get(press.command, Control), OnTurn)
        and (scene := _scene_of_turn(session, press.entry)) is not None
    ):
        session.enter(scene)
    elif press.entry and (entry := session.store.journal.by_seq(press.table, press.entry)):
        session.enter(entry.scene)


def _keep_to_the_known(session: Session, press: Press) -> None:
    """Refuses a player's press about a character or a scene that they may no longer know.

    A look uses their own scene.
    """
    if session.gm or press.table != session.row.id:
        return
    character = session.roster.get(press.character or None)
    if not session.knows_scene(session.scene) or (character and not session.knows(character)):
        if press.lane != "read":
            raise Refusal("not-here", name=character.name) if character and not character.npc else Refusal("gm-only")
        session.enter(session.channel_scene)


def _scene_of_turn(session: Session, turn: int) -> int | None:
    if session.table.combat and session.table.combat.turn == turn:
        return session.scene
    return next((one.id for one in session.scenes.all() if one.combat and one.combat.turn == turn), None)


def still_live(session: Session, presses: Iterable[Press], result: Result) -> frozenset[Press]:
    """The controls of a card that still work after this result, which the journal does not hold yet."""
    settled = {
        result.answers,
        *(result.rewind.entries if result.rewind else ()),
        result.rewind and result.rewind.redoes,
    }
    live = set()
    for press in presses:
        with suppress(Refusal), session.visiting(session.channel_scene):
            follow(session, press)
            control = press.control()
            if press.table == session.row.id and not (control.one_shot and press.entry in settled):
                KEEPERS[type(control)](session, control)
                live.add(press)
    return frozenset(live)


def as_result(answer: View | Result, request: Request) -> Result:
    return answer if isinstance(answer, Result) else private_if(request.private, answer)


def authorise(session: Session, request: Request) -> None:
    """Refuses a user who may not send it, and a control that is out of date."""
    if isinstance(request, Control) and (
        request.table not in request.tables(session.row.id)
        or request.needs not in (None, *session.referee.system.options)
    ):
        raise Refusal("stale-button")
    if request.gm_only and not session.gm:
        raise Refusal(request.gm_denial)
    require_admission(session, request)
    if isinstance(request, Control):
        keeper = KEEPERS[type(request)](session, request)
        if keeper != session.origin.user:
            session.require_control(keeper if isinstance(keeper, Character) else None, request.denial)
