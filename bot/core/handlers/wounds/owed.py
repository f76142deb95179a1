"""The rolls left to players: at a round's end, and in defence."""

from collections.abc import Callable
from typing import cast

from bot.core.dispatch import handles
from bot.core.reports import report
from bot.core.result import Result
from bot.core.session import Session
from bot.core.views import FacesForm
from bot.requests.controls.base import Control
from bot.requests.controls.fight import Defend, DefendByHand, DefendWithEdge
from bot.requests.controls.wounds import RollOwed, RollOwedByHand, RollOwedWithEdge
from bot.requests.press import Press
from bot.rules.combat import attacks
from bot.rules.refusal import Refusal
from bot.rules.resolution.steps import OwedRoll
from bot.rules.sheets.character import Character


def by_hand(session: Session, control: Control, roll: Callable[[], Result]) -> Result:
    """Makes a roll with the faces that its form brought. Before the form, the roll is tried to learn how many."""
    faces: tuple[str, ...] | None = getattr(control, "faces", None)
    if faces is not None:
        session.take_faces(" ".join(faces))
    try:
        return roll()
    except Refusal as refusal:
        if faces or refusal.reason != "faces-count":
            raise
        return Result(FacesForm(Press.of(control), cast(int, refusal.values["count"])), "private")


def _debtor(session: Session, control: RollOwed) -> Character:
    character = session.roster.get(control.roller)
    if character is None or character.body.owed != control.round_end:
        raise Refusal("already-rolled")
    return character


@handles(RollOwed, RollOwedWithEdge, RollOwedByHand, keeper=_debtor)
def roll_owed(session: Session, control: RollOwed) -> Result:
    referee, character = session.referee, _debtor(session, control)
    edge = isinstance(control, RollOwedWithEdge)

    def roll() -> Result:
        if edge and referee.system.owed_pool:
            referee.spend_before(character, referee.system.owed_pool(character.body, None, referee.table.settings))
        referee.play(character, OwedRoll(edge=edge))
        return Result(report(session, [character], depth="round"))

    return by_hand(session, control, roll)


def _defender(session: Session, control: Defend) -> Character:
    target = session.roster.get(control.target)
    if target is None or not any((one.id, one.part) == (control.attack, control.part) for one in target.waiting):
        raise Refusal("already-rolled")
    return target


@handles(Defend, DefendWithEdge, DefendByHand, keeper=_defender)
def defend(session: Session, control: Defend) -> Result:
    target = _defender(session, control)
    offer = target.offer(control.attack, control.part)
    assert offer

    def roll() -> Result:
        if session.referee.hand and not target.can_act:
            raise Refusal("no-defense-to-roll", name=target.name)
        attacks.defend(session.referee, target, offer, edge=isinstance(control, DefendWithEdge))
        return Result(report(session), replaces=not (offer.party or offer.part))

    return by_hand(session, control, roll)
