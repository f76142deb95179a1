"""What only Cyberpunk has: /save, /still and its button."""

from collections.abc import Iterator, Sequence
from typing import cast

from bot.core.choices.turn_actions import TurnAction, offers_on_turn
from bot.core.dispatch import handles
from bot.core.reports import report, reveal
from bot.core.result import Result
from bot.core.session import Session
from bot.core.views import View
from bot.games.cyberpunk.rules.punk import Punk
from bot.games.cyberpunk.rules.saves import save
from bot.games.cyberpunk.rules.wounds import keep_still
from bot.locales import catalog
from bot.requests.base import MaybeOwn, Request, Text
from bot.requests.controls.wounds import OnCharacter
from bot.rules.limits import Modifier
from bot.rules.refusal import Refusal
from bot.rules.resolution.steps import OwedRoll
from bot.rules.sheets.character import Character


class Save(Request):
    command = "save"
    help_page = "fight"
    only = "cyberpunk"
    character: MaybeOwn = None
    modifier: Modifier = 0
    faces: Text | None = None


class Still(Request):
    command = "still"
    help_page = "care"
    only = "cyberpunk"
    character: MaybeOwn = None
    moving: bool = False


class KeepStill(OnCharacter):
    command = "press still"
    only = "cyberpunk"


@handles(Save)
def plain_save(session: Session, request: Save) -> Result:
    character = session.own(request.character)
    character.require_alive()
    assert isinstance(character.body, Punk)
    session.take_faces(request.faces)
    if character.body.owed is None:
        save(character.body, session.referee.context(character), modifier=request.modifier)
        return Result(report(session, depth="buttons"), "secret" if character.npc else "table")
    if request.modifier:
        raise Refusal("owed-save-has-no-modifier", name=character.name)
    session.referee.play(character, OwedRoll())
    return Result(report(session, [character], depth="round"))


@handles(Still)
def still(session: Session, request: Still) -> View:
    return _keep_still(session, session.own(request.character), not request.moving)


def _bleeder(session: Session, control: KeepStill) -> Character:
    character = session.roster.get(control.subject)
    if not (character and isinstance(body := character.body, Punk) and body.bleeding) or body.is_still(resting=False):
        raise Refusal("stale-button")
    return character


@handles(KeepStill, keeper=_bleeder)
def press_still(session: Session, control: KeepStill) -> View:
    return _keep_still(session, _bleeder(session, control), still=True)


def _keep_still(session: Session, character: Character, still: bool) -> View:
    reveal(session, [character])
    with session.referee.changing(character) as context:
        keep_still(cast(Punk, character.body), still, context)
    return report(session, [character])


@offers_on_turn(Still)
def keeping_still(session: Session, fighter: Character, friends: Sequence[Character]) -> Iterator[TurnAction]:
    """Offers to keep still, or to move again, to a fighter who bleeds (C15)."""
    body, texts = cast(Punk, fighter.body), catalog(session.table.language, session.table.system)
    if body.bleeding or body.still:
        key = "move" if body.still else "still"
        request = Still(character=fighter.name, moving=body.still)
        yield TurnAction(key, texts.text(f"action-{key}"), request, ends_turn=False)
