"""Buttons on a roll: Edge, destiny, accepting a death, and the rolls left to players."""

from bot.core.dispatch import handles
from bot.core.reports import report, spender_of
from bot.core.session import Session
from bot.core.views import View
from bot.requests.press import Press
from bot.rules import combat
from bot.rules.anarchy.pools import agony_pool
from bot.rules.anarchy.runner import Runner
from bot.rules.character import Character, Offer
from bot.rules.refusal import Refusal
from bot.rules.steps import Action, OwedRoll


def _offer(session: Session, press: Press) -> tuple[Character, Offer, Character]:
    """The character, their offer, and whose point it is."""
    character = session.roster.get(press.character)
    offer = next((one for one in character.offers if one.id == press.entry), None) if character else None
    if character is None or offer is None:
        raise Refusal("offer-lapsed")
    if (spender := spender_of(session, character, offer)) is None:
        raise Refusal("offer-lapsed")
    session.require_control(spender)
    # A secret roll stays secret, and so does whatever concerns an NPC the players have not met.
    session.secret = offer.secret
    session.private = session.secret or (character.npc and not character.revealed)
    return character, offer, spender


@handles("luck")
def spend_point(session: Session, press: Press) -> View:
    character, offer, spender = _offer(session, press)
    was_out = not character.can_act
    session.game.spend_after(character, offer, press.index, spender)
    if was_out and character.can_act and character.seat and character.seat.passed:
        combat.give_back_turn(session.game, session.roster.all(), character)
    if isinstance(offer.step, Action):
        return report(session, [character], depth="buttons")
    return report(session, [character], care=offer.step.step == "assist")


@handles("accept")
def accept(session: Session, press: Press) -> View:
    character, offer, _ = _offer(session, press)
    if not offer.fate:
        raise Refusal("offer-lapsed")
    session.game.accept_fate(character, offer)
    return report(session, [character])


@handles("owed", "owed-edge")
def roll_owed(session: Session, press: Press) -> View:
    game, character, edge = session.game, session.roster.get(press.character), press.action == "owed-edge"
    if character is None or character.body.owed != press.entry:
        raise Refusal("already-rolled")
    session.require_control(character)
    if edge:
        if not isinstance(character.body, Runner):
            raise Refusal("stale-button")
        game.spend_before(character, agony_pool(character.body, game.table.settings))
    game.play(character, OwedRoll(edge=edge))
    return report(session, [character], depth="round")
