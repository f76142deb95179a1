"""The commands that only Cyberpunk has: /save and /still."""

from typing import cast

from bot.core.dispatch import handles
from bot.core.reports import report, reveal
from bot.core.result import Result
from bot.core.session import Session
from bot.core.views import View
from bot.games.cyberpunk.rules.punk import Punk
from bot.games.cyberpunk.rules.saves import save
from bot.games.cyberpunk.rules.wounds import keep_still
from bot.requests.base import MaybeOwn, Request, Text
from bot.rules.limits import Modifier
from bot.rules.refusal import Refusal
from bot.rules.resolution.steps import OwedRoll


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
    character = session.own(request.character)
    reveal(session, [character])
    with session.referee.changing(character) as context:
        keep_still(cast(Punk, character.body), not request.moving, context)
    return report(session, [character])
