"""Buttons on a roll: Edge, destiny, accepting a death, and the rolls left to players."""

from typing import cast

from bot.core.dispatch import handles
from bot.core.records import sight
from bot.core.reports import report, spender_of
from bot.core.result import Audience, Result
from bot.core.session import Session
from bot.core.views import Depth, View
from bot.requests import controls
from bot.rules import combat
from bot.rules.anarchy.pools import agony_pool
from bot.rules.anarchy.runner import Runner
from bot.rules.character import Character, Offer
from bot.rules.offers import MAX_ROLLS
from bot.rules.refusal import Refusal
from bot.rules.steps import Action, OwedRoll


def _offer(session: Session, control: controls.SpendPoint | controls.Accept) -> tuple[Character, Offer, Character]:
    """The character, their offer, and whose point it is."""
    character, (part, choice) = session.roster.get(control.subject), divmod(control.key, MAX_ROLLS)
    offer = character.offer(control.offer, part) if character else None
    if character and offer and isinstance(control, controls.Accept) and offer.fate:
        return character, offer, character
    if character and offer and isinstance(control, controls.SpendPoint) and choice in offer.choices:
        spender = spender_of(session, character, offer, choice)
        if spender and spender.body.luck and session.game.holders(character, offer, choice):
            return character, offer, spender
    raise Refusal("offer-lapsed")


def _spender(session: Session, control: controls.SpendPoint | controls.Accept) -> Character:
    return _offer(session, control)[2]


def _audience(character: Character, offer: Offer) -> Audience:
    """A secret roll stays secret, and so does whatever concerns an NPC the players have not met."""
    return "secret" if offer.secret else "private" if sight(character) == "hidden" else "table"


@handles(controls.SpendPoint, keeper=_spender)
def spend_point(session: Session, control: controls.SpendPoint) -> Result:
    character, offer, spender = _offer(session, control)
    was_out = not character.can_act
    session.game.spend_after(character, offer, control.key % MAX_ROLLS, spender)
    if was_out and character.can_act and character.seat and character.seat.passed:
        combat.give_back_turn(session.game, session.roster.fighters(), character)
    depth: Depth = "buttons" if isinstance(offer.step, Action) else "state"
    view = report(session, [character], depth=depth, care=offer.step.step == "assist", secret=offer.secret)
    return Result(view, _audience(character, offer))


@handles(controls.Accept, keeper=_spender)
def accept(session: Session, control: controls.Accept) -> Result:
    character, offer, _ = _offer(session, control)
    session.game.accept_fate(character, offer)
    return Result(report(session, [character]), _audience(character, offer))


def _debtor(session: Session, control: controls.RollOwed) -> Character:
    character = session.roster.get(control.roller)
    if character is None or character.body.owed != control.round_end:
        raise Refusal("already-rolled")
    return character


@handles(controls.RollOwed, controls.RollOwedWithEdge, keeper=_debtor)
def roll_owed(session: Session, control: controls.RollOwed) -> View:
    game, character = session.game, _debtor(session, control)
    if edge := isinstance(control, controls.RollOwedWithEdge):
        game.spend_before(character, agony_pool(cast(Runner, character.body), game.table.settings))
    game.play(character, OwedRoll(edge=edge))
    return report(session, [character], depth="round")
