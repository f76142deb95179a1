"""Buttons on a roll already made: Edge, destiny, and accepting a death."""

from bot.core.dispatch import handles
from bot.core.handlers.rolls.calls import after_reroll
from bot.core.handlers.rolls.verdicts import roll_report, verdicts
from bot.core.reports import report, spender_of
from bot.core.result import Audience, Result
from bot.core.session import Session
from bot.core.state.records import STORY
from bot.core.views import Report
from bot.requests.controls.wounds import Accept, SpendPoint
from bot.rules.combat import initiative
from bot.rules.refusal import Refusal
from bot.rules.resolution.offers import MAX_ROLLS, Offer
from bot.rules.resolution.steps import Action, CareRoll
from bot.rules.sheets.character import Character
from bot.storage.queries.journal import ids_in


def _offer(session: Session, control: SpendPoint | Accept) -> tuple[Character, Offer, Character]:
    """The character, their offer, and whose point it is."""
    character, (part, choice) = session.roster.get(control.subject), divmod(control.key, MAX_ROLLS)
    offer = character.offer(control.offer, part) if character else None
    if character and offer and isinstance(control, Accept) and offer.fate:
        return character, offer, character
    if character and offer and isinstance(control, SpendPoint) and choice in offer.choices:
        spender = spender_of(session, character, offer, choice)
        if spender and spender.body.luck and session.referee.holders(character, offer, choice):
            return character, offer, spender
    raise Refusal("offer-lapsed")


def _spender(session: Session, control: SpendPoint | Accept) -> Character:
    return _offer(session, control)[2]


def _audience(session: Session, character: Character, offer: Offer) -> Audience:
    """Who reads a reroll. A secret roll stays secret, and so does whatever concerns an NPC the players have not met."""
    return "secret" if offer.secret else "private" if session.is_unseen(character) else "table"


@handles(SpendPoint, keeper=_spender)
def spend_point(session: Session, control: SpendPoint) -> Result:
    character, offer, spender = _offer(session, control)
    was_out = not character.can_act
    session.referee.spend_after(character, offer, control.key % MAX_ROLLS, spender)
    if was_out and character.can_act and character.seat and character.seat.passed:
        initiative.give_back_turn(session.referee, session.roster.fighters(), character)
    if not isinstance(offer.step, Action):
        view, judged = report(session, [character], care=offer.step.assists), None
    elif offer.step.call is None:
        view, judged = (
            roll_report(session, [character], offer.id, secret=offer.secret),
            verdicts(session.referee.events),
        )
        view.sequel = "again", offer.id
    else:
        return after_reroll(session, character, offer.step.call)
    return Result(
        view, _audience(session, character, offer), replaces=_is_told_whole(session, offer, view), verdicts=judged
    )


def _is_told_whole(session: Session, offer: Offer, view: Report) -> bool:
    """Whether the reroll's card says all that the first card did, and so can replace it."""
    if not (offer.owners or offer.step.assists or isinstance(offer.step, Action | CareRoll)):
        return False
    first = session.store.journal.by_seq(session.row.id, offer.id)
    if first is None:
        return False
    told = STORY.validate_json(first.story).events
    if isinstance(offer.step, Action) and sum(bool(one.roll) for one in told) > sum(
        bool(one.roll) for one in view.events
    ):
        return False
    rolls = [
        sum(event.roll is not None and event.roll.test in ("action", "attack") for event in one)
        for one in (told, view.events)
    ]
    return (
        (ids_in(first.subjects) <= view.cast.keys() or not offer.owners)
        and rolls[0] == rolls[1]
        and all(event.kind != "label" for event in told)
    )


@handles(Accept, keeper=_spender)
def accept(session: Session, control: Accept) -> Result:
    character, offer, _ = _offer(session, control)
    session.referee.accept_fate(character, offer)
    return Result(report(session, [character]), _audience(session, character, offer))
