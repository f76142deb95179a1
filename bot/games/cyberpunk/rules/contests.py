"""Playing a test, alone, opposed or with help (C25)."""

from fractions import Fraction

from bot.games.cyberpunk.rules import saves
from bot.games.cyberpunk.rules.punk import Punk
from bot.games.cyberpunk.rules.settings import Settings
from bot.rules.dice.chance import at_least
from bot.rules.dice.rolls import NAMED, ScoreRoll, Term, Terms, nonzero, total
from bot.rules.events import Value
from bot.rules.resolution.contest import Contest, Contestant, tell_odds
from bot.rules.resolution.context import Context
from bot.rules.resolution.steps import Action, Assistance, Opposition


def act(punk: Punk | None, action: Action, context: Context[Settings]) -> None:
    """Helpers roll first, then the actor, then the opponent."""
    if punk:
        punk.stir()
    helped, against = 0, action.opposition
    for helper in action.helpers:
        with context.rolled_by(helper.roller):
            helped += not context.roll_score("help", helper.terms, helper.difficulty).failed
    score = (*action.terms, *nonzero(Term("helpers", helped)))
    with context.rolled_by(context.who, public=bool(action.call)):
        roll = context.roll_score("action", score, action.difficulty)
    if against and action.call is None:
        context.emit("verdict", **judge(roll, roll_opposition(against, context), against))
    tell_odds(context, action, odds(score, action))


def roll_opposition(against: Opposition, context: Context[Settings]) -> ScoreRoll:
    with context.rolled_by(against.roller, subject=against.subject):
        return context.roll_score("opposition", against.terms, ())


def judge(roll: ScoreRoll, opposing: ScoreRoll, against: Opposition) -> dict[str, Value]:
    """The verdict alone, since an NPC's total would give their score away."""
    return {"verdict": "success" if roll.result >= opposing.result else "failure"}


def odds(score: Terms, action: Action) -> Fraction:
    if action.opposition is None:
        return at_least(saves.face_needed(score, action.difficulty))
    behind = total(action.opposition.terms) - total(score)
    return sum((at_least(behind + face) for face in range(1, 7)), Fraction(0)) / 6


def _less_penalty(action: Action) -> Terms:
    """The test's score less its penalties, for an opposed test, where there is no difficulty for them to raise."""
    return *action.terms, *(Term(label, -value) for label, value in action.difficulty[1:])


def _own_test(side: Contestant, settings: Settings) -> Action:
    return saves.action(side.body, side.typed, 0, None, settings)


def _assistance(helper: Contestant, settings: Settings) -> Assistance:
    test = _own_test(helper, settings)
    return Assistance(terms=test.terms, difficulty=test.difficulty)


def _opposed(action: Action, against: Opposition) -> Action:
    return action.model_copy(update={"terms": _less_penalty(action), "difficulty": (), "opposition": against})


def _lacks(punk: Punk, label: str) -> bool:
    is_skill = label.startswith(NAMED) or label in punk.sheet.RATED_BY_STAT
    return is_skill and not punk.sheet.skill(punk.sheet.rolled_as(label.removeprefix(NAMED))[0])


CONTEST = Contest(
    difficulties=(3, 5, saves.AVERAGE, 9, 11),
    pools=False,
    opposition=lambda actor, opponent, settings: Opposition(terms=_less_penalty(_own_test(opponent, settings))),
    assistance=_assistance,
    opposed=_opposed,
    roll_opposition=roll_opposition,
    judge=judge,
    lacks=_lacks,
)
