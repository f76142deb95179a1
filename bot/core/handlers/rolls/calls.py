"""/test: the GM calls for a roll, and each player answers with a button."""

from bot.core.choices.rollable import parse_for
from bot.core.dispatch import handles
from bot.core.handlers.rolls.called_tests import CalledTest, call_of, called_test, missing_skill, parts_of
from bot.core.handlers.rolls.near_misses import suggesting
from bot.core.handlers.rolls.same_test import same_test
from bot.core.handlers.rolls.stakes import Stakes, contest_of, is_difficulty, modifier_of, plan_test, stakes_of
from bot.core.reports import report, reveal
from bot.core.result import Result
from bot.core.session import Session
from bot.requests import rolls as requests
from bot.rules.dice.rolls import PlainRoll
from bot.rules.dice.subjects import as_subject
from bot.rules.events import Event
from bot.rules.limits import MAX_GROUP
from bot.rules.refusal import Refusal
from bot.rules.resolution.calls import MAX_CALLS, Call
from bot.rules.resolution.context import Context
from bot.rules.resolution.referee import Part
from bot.rules.resolution.steps import Action
from bot.rules.sheets.character import Character

Parts = list[tuple[Character, Call]]


@handles(requests.CallTest)
@suggesting
def call_test(session: Session, request: requests.CallTest) -> Result:
    called = session.living_or_party(request.target)
    for character in called:
        character.require_admitted()
    if len(called) > MAX_GROUP:
        raise Refusal("too-many-rollers", limit=MAX_GROUP)
    typed = parse_for(session, request.dice, called, called=True)
    if not typed.terms or typed.edge or typed.repeat > 1:
        raise Refusal("call-needs-test", text=request.dice)
    if request.target is None and (against := request.against or typed.against) and not is_difficulty(against):
        # The party may be tested against one of their own.
        opponent = session.find(against)
        called = [one for one in called if one is not opponent] or called
    stakes = stakes_of(session, request, typed, called)
    call = Call(
        id=session.referee.entry,
        called=tuple(one.id for one in called),
        subject=as_subject(typed.terms),
        label=typed.label,
        modifier=modifier_of(request, typed),
        threshold=stakes.threshold,
        opposition=stakes.opposition,
    )
    own_words = [
        (one, call.model_copy(update={"typed": same_test(session, typed.terms, called, one)})) for one in called
    ]
    parts = _with_opposition(session, _passing_over(session, own_words))
    for character in called:
        session.referee.emit("test-called", character, subject=call.subject)
    in_the_open = "secret" in request.model_fields_set
    if request.secret or typed.secret or (not in_the_open and any(map(session.is_unseen, called))):
        return _in_secret(session, parts)
    reveal(session, called)
    for character, own in parts:
        _hand_out(session, character, own)
    view = call_so_far(session, call)
    owners = (one.player for one in view.pending if one.player != session.origin.user)
    view.report.pings = list(dict.fromkeys(filter(None, owners)))
    return Result(view, verdicts=view.verdicts)


def _plan(session: Session, character: Character, call: Call) -> Action:
    character.require_able()
    action = plan_test(session, character, call.typed, call.modifier, Stakes(call.threshold, call.opposition))
    return action.model_copy(update={"call": call.id})


def _passing_over(session: Session, parts: Parts) -> Parts:
    """Marks the characters who cannot make the test. If nobody can, raises the first one's refusal."""
    refusals: dict[int, Refusal] = {}
    for character, call in parts:
        try:
            _plan(session, character, call)
        except Refusal as refusal:
            refusals[character.id] = refusal
    if len(refusals) == len(parts):
        raise refusals[parts[0][0].id]
    return [(one, call.model_copy(update={"passed": one.id in refusals})) for one, call in parts]


def _with_opposition(session: Session, parts: Parts) -> Parts:
    """Rolls the opposition now. Nothing tells of its roll until everyone has made theirs."""
    if (against := parts[0][1].opposition) is None:
        return parts
    roll = contest_of(session).roll_opposition(against, Context(session.dice, session.table.settings, []))
    return [(one, call.model_copy(update={"opposing": roll})) for one, call in parts]


def _in_secret(session: Session, parts: Parts) -> Result:
    """Rolls for everyone, on copies: a boost or an Edge offer that went away would tell a player of the test."""
    rolled: Parts = []
    # Nobody can be asked for another skill without learning of the test.
    parts = [
        (one, own.model_copy(update={"passed": True}) if missing_skill(session, one, own) else own)
        for one, own in parts
    ]
    if not any(own.pending for _, own in parts):
        raise Refusal("nobody-has-the-skill")
    for character, call in parts:
        if call.pending:
            ghost = character.clone()
            ghost.body = ghost.body.clone(**dict.fromkeys(ghost.body.USED_UP, False))
            session.referee.system.steps[Action](
                ghost.body, _plan(session, ghost, call), session.referee.context(ghost)
            )
        rolled.append((character, _answered(session, character, call)))
    view = _told(session, called_test(session, rolled))
    view.secret = True
    return Result(view, "secret", verdicts=view.verdicts)


def _hand_out(session: Session, character: Character, call: Call) -> None:
    """Gives them their part, and drops the calls whose card can no longer change."""
    character.calls = [*(one for one in character.calls if _is_open(session, one)), call]
    if len(character.calls) > MAX_CALLS:
        raise Refusal("too-many-calls", name=character.name, limit=MAX_CALLS)


def _is_open(session: Session, call: Call) -> bool:
    return any(own.pending or _offers(one, call) for one, own in parts_of(session, call))


def _offers(character: Character, call: Call) -> list[int]:
    """The ids of their offers for this call, on which a point can still be spent."""
    return [offer.id for offer in character.offers if isinstance(offer.step, Action) and offer.step.call == call.id]


def _answered(session: Session, character: Character, call: Call) -> Call:
    """The call, with the test that they have just made."""
    rolls = (event.roll for event in session.referee.events if event.who == character.id)
    made = [roll for roll in rolls if roll and not isinstance(roll, PlainRoll) and roll.test == "action"]
    return call.model_copy(update={"roll": made[-1]}) if made else call


def keep(character: Character, call: Call) -> None:
    character.calls = [call if one.id == call.id else one for one in character.calls]


def make_roll(session: Session, character: Character, call: Call, *, edge: bool = False) -> None:
    referee, action = session.referee, _plan(session, character, call)
    if edge:
        referee.spend_before(character, action.terms)
    part = Part(referee.entry, action.model_copy(update={"edge": edge}))
    referee.resolve(character, part, lucky=bool(character.body.luck))
    keep(character, _answered(session, character, call))


def call_so_far(session: Session, call: Call) -> CalledTest:
    view = called_test(session, parts := parts_of(session, call))
    view.report = report(session, [one for one, _ in parts], depth="buttons")
    for shown in view.report.shown:
        shown.chances[:] = [one for one in shown.chances if one.offer.id in _offers(shown.character, call)]
    return view


def _told(session: Session, view: CalledTest) -> CalledTest:
    """Adds the opposition's roll and the verdicts to the journal's events, once the card shows them."""
    told: list[Event | None] = [view.opposing, *(answer.judged for answer in view.answers)]
    session.referee.events += filter(None, told)
    return view


def filled_in(session: Session, call: Call) -> Result:
    view = _told(session, call_so_far(session, call))
    # By post, nobody is watching the card: the last answer is news for the GM.
    view.report.calls_gm = bool(session.table.reminder) and not (view.pending or session.gm)
    return Result(view, replaces=True, verdicts=view.verdicts)


def after_reroll(session: Session, character: Character, id_: int) -> Result:
    """Updates a called test after a point was spent on this character's roll."""
    if (call := call_of(character, id_)) is None:
        raise Refusal("offer-lapsed")
    keep(character, _answered(session, character, call))
    return filled_in(session, call)
