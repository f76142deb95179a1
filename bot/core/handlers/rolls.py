"""/roll and /save."""

from dataclasses import replace

from bot.core.dispatch import handles
from bot.core.reports import report, reveal
from bot.core.result import Result
from bot.core.session import Session, require_able
from bot.core.views import View
from bot.parsing.dice import TypedRoll, parse_roll
from bot.requests import play
from bot.rules.character import Character
from bot.rules.cyberpunk.punk import Punk
from bot.rules.cyberpunk.saves import save
from bot.rules.limits import MAX_DICE
from bot.rules.refusal import Refusal
from bot.rules.rolls import size, total


@handles(play.Roll)
def roll(session: Session, request: play.Roll) -> Result:
    typed = parse_roll(session.table.system, request.dice)
    character = session.own(request.character) if request.character is not None else session.default_character()
    if typed.label:
        session.game.emit("label", character, text=typed.label)
    if typed.terms:
        _test(session, request, typed, character)
    else:
        _dice(session, request, typed, character)
    featured = [character] if character else []
    if not request.secret:
        reveal(session, featured)
    return Result(
        report(session, featured, depth="buttons", secret=request.secret), "secret" if request.secret else "table"
    )


def _dice(session: Session, request: play.Roll, typed: TypedRoll, character: Character | None) -> None:
    expression = typed.expression
    if request.edge:
        raise Refusal("edge-needs-pool")
    if expression.at_least is None:
        expression = replace(expression, bonus=expression.bonus + request.modifier)
    else:
        dice = expression.dice[0]
        expression = replace(expression, dice=(replace(dice, count=max(0, dice.count + request.modifier)),))
    if expression.count > MAX_DICE:
        raise Refusal("too-many-dice", limit=MAX_DICE)
    session.game.scene(character).roll_dice("dice", expression, request.threshold)


def _test(session: Session, request: play.Roll, typed: TypedRoll, character: Character | None) -> None:
    game, named = session.game, any(term.label != "constant" for term in typed.terms)
    if character is None and (named or request.edge):
        session.own(None)
    if character:
        require_able(character)
    body = character.body if character else None
    if gauge := next((term.label for term in typed.terms if term.label in game.system.body.GAUGES), None):
        raise Refusal("not-rollable", stat=gauge)
    action = game.system.action(body, typed.terms, request.modifier, request.threshold, game.table.settings)
    if not action.difficulty and max(size(action.terms), total(typed.terms)) > MAX_DICE:
        raise Refusal("too-many-dice", limit=MAX_DICE)
    if character is None:
        game.system.steps[type(action)](None, action, game.scene())
        if session.roster.owned_by(session.origin.user):
            game.emit("no-character-used")
        return
    if request.edge:
        game.spend_before(character, action.terms)
    game.play(character, action.model_copy(update={"edge": request.edge, "secret": request.secret}))


@handles(play.Save)
def plain_save(session: Session, request: play.Save) -> View:
    character = session.own(request.character)
    character.require_alive()
    assert isinstance(character.body, Punk)
    reveal(session, [character])
    save(character.body, session.game.scene(character), modifier=request.modifier)
    return report(session)
