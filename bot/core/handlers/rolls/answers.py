"""The controls of a called test. One that names no character is for whoever presses it."""

from dataclasses import replace

from bot.core.choices.menu_values import menu_value
from bot.core.dispatch import dispatch, handles
from bot.core.handlers.rolls.called_tests import (
    ALL_AT_ZERO,
    CalledTest,
    SkillWanted,
    call_of,
    missing_skill,
    parts_of,
    stand_ins,
)
from bot.core.handlers.rolls.calls import Parts, call_so_far, filled_in, keep, make_roll
from bot.core.handlers.wounds.owed import by_hand
from bot.core.result import Result
from bot.core.session import Session
from bot.requests.controls.rolls import (
    AnswerCall,
    AnswerCallByHand,
    AnswerCallWithEdge,
    AnswerFor,
    CallDetails,
    FinishCall,
    OnCall,
    PickSkill,
    SpendOnCall,
)
from bot.requests.controls.wounds import SpendPoint
from bot.rules.dice.rolls import Term
from bot.rules.refusal import Refusal
from bot.rules.resolution.calls import Call
from bot.rules.sheets.character import Character


def _any_part(session: Session, control: OnCall) -> Call:
    """Any character's part in the called test, since the one whom the button names may have left the table."""
    call = call_of(session.roster.get(control.called or control.among), control.call)
    call = call or next(filter(None, (call_of(one, control.call) for one in session.roster.everyone())), None)
    if call is None:
        raise Refusal("stale-button")
    return call


def _pending(session: Session, control: OnCall) -> Parts:
    if not (parts := [(one, own) for one, own in parts_of(session, _any_part(session, control)) if own.pending]):
        raise Refusal("already-rolled")
    return parts


def _owed(session: Session, control: OnCall, id_: int) -> tuple[Character, Call]:
    character = session.roster.get(id_)
    if not (character and (call := call_of(character, control.call)) and call.pending):
        raise Refusal("already-rolled")
    return character, call


def _pressers_own(session: Session, characters: list[Character]) -> Character | None:
    """The user's own character among these, the chosen one first. For the GM, anyone will do if there is just one."""
    own = [one for one in characters if not one.npc and one.owner == session.origin.user]
    return min(own or characters * (session.gm and len(characters) == 1), key=lambda one: not one.chosen, default=None)


def _whoever(session: Session, control: OnCall) -> str:
    _pending(session, control)
    return session.origin.user


def _called(session: Session, control: AnswerCall) -> Character | str:
    return _owed(session, control, control.called)[0] if control.called else _whoever(session, control)


def _roller(session: Session, control: AnswerCall) -> int:
    if control.called:
        return control.called
    pending = _pending(session, control)
    if character := _pressers_own(session, [one for one, _ in pending]):
        return character.id
    if session.gm:
        raise Refusal("pick-a-roller")
    called = any(one.id in pending[0][1].called for one in session.roster.owned_by(session.origin.user))
    raise Refusal("already-rolled" if called else "not-called")


def _answer(session: Session, character: Character, call: Call, *, edge: bool = False) -> Result:
    """Rolls the character's part, or asks for another skill if they lack the one that was called (C26)."""
    if missing_skill(session, character, call):
        session.require_control(character)
        return Result(SkillWanted(character, call, stand_ins(session, character)), "private")
    session.play_with([character])
    make_roll(session, character, call, edge=edge)
    return filled_in(session, call)


@handles(AnswerCall, AnswerCallWithEdge, AnswerCallByHand, keeper=_called)
def answer(session: Session, control: AnswerCall) -> Result:
    character, call = _owed(session, control, _roller(session, control))
    edge = isinstance(control, AnswerCallWithEdge)
    return by_hand(session, control, lambda: _answer(session, character, call, edge=edge))


def _picked(control: AnswerFor | PickSkill) -> tuple[int, str]:
    """The character's id and the rest of a menu's value, which reads `id:what`."""
    id_, _, rest = control.choice.partition(":")
    return int(id_) if id_.isascii() and id_.isdigit() and len(id_) < 19 else 0, rest


@handles(AnswerFor, keeper=_whoever)
def answer_for(session: Session, control: AnswerFor) -> Result:
    id_, _ = _picked(control)
    return _answer(session, *_owed(session, control, id_)) if id_ else finish(session, control)


def _with_stand_in(session: Session, character: Character, call: Call, label: str | None) -> Call:
    """The call, with that skill, or 0, in place of the one that they lack."""
    missing = missing_skill(session, character, call)
    typed = (
        term if term.label != missing else Term(label, term.value) if label else Term("constant", 0)
        for term in call.typed
    )
    keep(character, call := call.model_copy(update={"typed": tuple(typed), "stood_in": True}))
    return call


def _picker(session: Session, control: PickSkill) -> Character | str:
    id_, _ = _picked(control)
    return _owed(session, control, id_)[0] if id_ else _whoever(session, control)


@handles(PickSkill, keeper=_picker)
def pick_skill(session: Session, control: PickSkill) -> Result:
    id_, value = _picked(control)
    if value == ALL_AT_ZERO:
        session.require_gm()
        for character, call in _pending(session, control):
            while missing_skill(session, character, call):
                call = _with_stand_in(session, character, call, None)
        return finish(session, control)
    character, call = _owed(session, control, id_)
    offered = {menu_value(one.key): one.term for one in stand_ins(session, character)} | {"0": None}
    if value not in offered:
        raise Refusal("stale-button")
    return _answer(session, character, _with_stand_in(session, character, call, offered[value]))


@handles(FinishCall, keeper=_whoever)
def finish(session: Session, control: OnCall) -> Result:
    """Rolls for all who have not. Any who lack the skill go on waiting; if only they are left, the GM picks for one."""
    pending = _pending(session, control)
    if not (ready := [(one, own) for one, own in pending if not missing_skill(session, one, own)]):
        return _answer(session, *pending[0])
    session.play_with([ready[0][0]])
    for character, own in ready:
        try:
            make_roll(session, character, own)
        except Refusal:
            # They have fallen since the call, or lost the skill.
            keep(character, own.model_copy(update={"passed": True}))
    return filled_in(session, pending[0][1])


def _may_spend(session: Session, control: SpendOnCall) -> str:
    if not any(one.chances for one in call_so_far(session, _any_part(session, control)).report.shown):
        raise Refusal("offer-lapsed")
    return session.origin.user


@handles(SpendOnCall, keeper=_may_spend)
def spend_on_call(session: Session, control: SpendOnCall) -> Result:
    shown = call_so_far(session, _any_part(session, control)).report.shown
    chances = {one.character.id: one.chances[0] for one in shown if one.chances}
    if (character := _pressers_own(session, session.roster.some(chances))) is None:
        raise Refusal("pick-a-spender" if session.gm else "nothing-to-reroll")
    offer, choice = chances[character.id].offer, chances[character.id].choice
    spend = SpendPoint.model_validate(
        {"table": control.table, "entry": offer.id, "character": character.id, "index": offer.key(choice)}
    )
    session.play_with([character])
    return replace(dispatch(session, spend), journal_as=spend.command)


def _anyone(session: Session, control: CallDetails) -> str:
    _any_part(session, control)
    return session.origin.user


@handles(CallDetails, keeper=_anyone)
def details(session: Session, control: CallDetails) -> CalledTest:
    if (entry := session.store.journal.by_seq(control.table, control.call)) and not session.may_read(entry):
        session.require_gm()
    return call_so_far(session, _any_part(session, control))
