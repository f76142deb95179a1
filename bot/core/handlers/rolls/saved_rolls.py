"""/character roll."""

from bot.core.choices.rollable import parse_for
from bot.core.dispatch import handles
from bot.core.reports import report
from bot.core.session import Session
from bot.core.views import View
from bot.parsing.names import clean_entry, printable
from bot.parsing.words import loose
from bot.requests.rolls import SaveRoll
from bot.rules.refusal import Refusal
from bot.rules.sheets.character import Character
from bot.rules.sheets.gear import MAX_SAVED_ROLLS, SavedRoll


@handles(SaveRoll)
def save_roll(session: Session, request: SaveRoll) -> View:
    """Saves or forgets a named roll. It changes no figure, so the sheet lock does not apply."""
    character, label = session.own(request.name), clean_entry(request.label)
    sheet = character.body.sheet
    rolls = [one for one in sheet.rolls if loose(one.label) != loose(label)]
    if request.dice is not None:
        rolls.append(_checked(session, character, label, request.dice))
    elif len(rolls) == len(sheet.rolls):
        raise Refusal("no-such-saved-roll", name=character.name, text=label)
    if len(rolls) > MAX_SAVED_ROLLS:
        raise Refusal("too-many-saved-rolls", name=character.name, limit=MAX_SAVED_ROLLS)
    with session.referee.changing(character) as context:
        character.body.sheet = sheet.model_copy(update={"rolls": tuple(rolls)})
        if request.dice is None:
            context.emit("roll-forgotten", text=label)
        else:
            context.emit("roll-saved", text=label, dice=rolls[-1].dice)
    return report(session, depth="buttons")


def _checked(session: Session, character: Character, label: str, dice: str) -> SavedRoll:
    parse_for(session, dice, [character])
    try:
        taken = not parse_for(session, label, [character]).label
    except Refusal:
        taken = False
    if taken:
        raise Refusal("label-is-a-roll", text=label)
    return SavedRoll(label=label, dice=printable(dice))
