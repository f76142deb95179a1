"""What a test is up against, and the steps that it comes to. Everything is checked here, before a die is rolled."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from bot.core.choices.rollable import parse_for
from bot.core.handlers.rolls.same_test import counter, same_test, shared_terms
from bot.core.session import Session
from bot.parsing.rolls.dice import TypedRoll
from bot.parsing.rolls.roll_words import MAX_THRESHOLD, difficulty_named, given_once, number_of_dice
from bot.parsing.words import number
from bot.requests.rolls import CallTest, Roll
from bot.rules.dice.rolls import Term, Terms, size, total
from bot.rules.dice.subjects import as_subject
from bot.rules.limits import MAX_DICE, MAX_STAT
from bot.rules.refusal import Refusal
from bot.rules.resolution.contest import Contest, Contestant
from bot.rules.resolution.steps import Action, Assistance, Opposition
from bot.rules.sheets.character import Character


@dataclass(frozen=True)
class Stakes:
    threshold: int | None = None
    opposition: Opposition | None = None


def contest_of(session: Session) -> Contest:
    if (contest := session.referee.system.contest) is None:
        raise Refusal("not-in-this-game")
    return contest


def modifier_of(request: Roll | CallTest, typed: TypedRoll) -> int:
    """The sum of the `modifier` option and of the modifiers typed in the roll."""
    if abs(modifier := request.modifier + typed.modifier) > MAX_STAT:
        raise Refusal("modifier-too-large", limit=MAX_STAT)
    return modifier


def threshold_of(request: Roll | CallTest, typed: TypedRoll) -> int | None:
    return given_once("threshold", request.threshold, typed.threshold)


def stakes_of(session: Session, request: Roll | CallTest, typed: TypedRoll, actors: Sequence[Character]) -> Stakes:
    """The threshold or the opposition, from the options and the roll's words, as read with the `actors`' sheets."""
    threshold, against = threshold_of(request, typed), given_once("against", request.against, typed.against)
    # Left as a label, `vs Thug` would stand over a verdict that owes nothing to Thug.
    if typed.stranger and typed.against is None and (threshold or against or not contest_of(session).pools):
        raise Refusal("no-such-opponent", text=typed.stranger)
    if against is not None and threshold is not None:
        raise Refusal("threshold-or-against")
    if against is not None and not is_difficulty(against):
        return Stakes(opposition=_opposition(session, session.find(against), request.opposing, typed, actors))
    if request.opposing is not None:
        raise Refusal("opposing-needs-character")
    return Stakes(threshold) if against is None else _difficulty(contest_of(session), against)


def is_difficulty(text: str) -> bool:
    return bool(difficulty_named(text)) or number(text) is not None or number_of_dice(text) is not None


def _difficulty(contest: Contest, text: str) -> Stakes:
    name, limit = difficulty_named(text), MAX_DICE if contest.pools else MAX_THRESHOLD
    value = contest.difficulty(name) if name else number_of_dice(text)
    if value is None or not 1 <= value <= limit:
        raise Refusal("bad-target-number", text=text, limit=limit)
    if not contest.pools:
        return Stakes(value)
    return Stakes(
        opposition=Opposition(terms=(Term("pool", value),), subject=as_subject((Term(name, 1),) if name else ()))
    )


def _opposition(
    session: Session, opponent: Character, opposing: str | None, typed: TypedRoll, actors: Sequence[Character]
) -> Opposition:
    contest = contest_of(session)
    if any(opponent is actor for actor in actors):
        raise Refusal("opposes-self", name=opponent.name)
    opponent.require_able()
    authors = [*actors]
    if opposing is not None:
        # Whether an NPC has some skill is not for a player to find out.
        authors[:0] = [opponent] * (session.gm or not opponent.npc)
        asked = parse_for(session, opposing, authors)
        if not asked.terms or asked != TypedRoll(asked.expression, asked.terms):
            raise Refusal("opposing-is-a-test", text=opposing)
        test = asked.terms
    elif typed.named:
        test = counter(session, typed.terms, authors)
    else:
        raise Refusal("needs-opposing", name=opponent.name)
    actor = (
        Contestant(actors[0].body, same_test(session, typed.terms, actors, actors[0]))
        if actors
        else Contestant(None, typed.terms)
    )
    with _rolling(session, opponent, test):
        theirs = Contestant(opponent.body, same_test(session, test, authors, opponent))
        found = contest.opposition(actor, theirs, session.table.settings)
        _require_few_dice(session, test, found.terms if session.gm or not opponent.npc else ())
    return found.model_copy(update={"roller": opponent.id, "subject": as_subject(test)})


def assistance(session: Session, helper: Character, typed: Terms, actor: Character | None) -> Assistance:
    helper.require_at_hand()
    helper.require_able()
    test = same_test(session, shared_terms(session, typed), [actor] if actor else [], helper)
    with _rolling(session, helper, test):
        found = contest_of(session).assistance(Contestant(helper.body, test), session.table.settings)
        _require_few_dice(session, test, found.terms if session.gm or not helper.npc else ())
    return found.model_copy(update={"roller": helper.id})


def plan_test(session: Session, actor: Character | None, typed: Terms, modifier: int, stakes: Stakes) -> Action:
    system, body = session.referee.system, actor.body if actor else None
    with _rolling(session, actor, typed):
        action = system.action(body, typed, modifier, stakes.threshold, session.table.settings)
    if not action.difficulty:
        _require_few_dice(session, typed, action.terms)
    if any(term.label in system.tests for term in typed):
        # Name the test, since its attributes alone would not say which it is.
        action = action.model_copy(update={"subject": as_subject(shared_terms(session, typed))})
    return contest_of(session).opposed(action, stakes.opposition) if stakes.opposition else action


@contextmanager
def _rolling(session: Session, roller: Character | None, typed: Terms) -> Iterator[None]:
    """Refuses what nobody can roll, and names the roller in any other refusal."""
    if gauge := next((term.label for term in typed if term.label in session.referee.system.body.GAUGES), None):
        raise Refusal("not-rollable", stat=gauge)
    try:
        yield
    except Refusal as refusal:
        if roller:
            refusal.values.setdefault("name", roller.name)
        raise


def _require_few_dice(session: Session, typed: Terms, pool: Terms) -> None:
    """Refuses too many typed dice. The pool that the rules build for one skill or test has no such limit."""
    if (contest := session.referee.system.contest) and not contest.pools:
        return
    built = sum(term.label != "constant" for term in typed) == 1
    if total(term for term in typed if term.label == "constant") > MAX_DICE or (size(pool) > MAX_DICE and not built):
        raise Refusal("too-many-dice", limit=MAX_DICE)
