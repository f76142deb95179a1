"""Playing a test, alone, opposed or as a team (A53, A55)."""

from fractions import Fraction
from itertools import accumulate

from bot.games.anarchy.rules import pools
from bot.games.anarchy.rules.arsenal import SKILLS
from bot.games.anarchy.rules.runner import Runner
from bot.games.anarchy.rules.settings import Settings
from bot.games.anarchy.rules.typed_tests import base_pool, penalties, skill_named
from bot.rules.dice.chance import EDGE_BEFORE, PLAIN, outcomes
from bot.rules.dice.rolls import PoolRoll, Term, Terms, amp_rerolls, size
from bot.rules.events import Value
from bot.rules.resolution.contest import Contest, Contestant, tell_odds
from bot.rules.resolution.context import Context
from bot.rules.resolution.steps import Action, Assistance, Opposition

OPPOSED_BY = {
    "stealth": "passive_perception",
    "perception": "stealth",
    "con": "judge_intentions",
    "disguise": "judge_intentions",
    "intimidation": "composure",
}


def act(runner: Runner | None, action: Action, context: Context[Settings]) -> None:
    """Helpers roll first, then the actor, and the opposition only if the actor has a hit."""
    if runner:
        runner.boosted = False
    pool, against = _helped(action, context), action.opposition
    with context.rolled_by(context.who, subject=action.subject, public=bool(against or action.call)):
        roll = context.roll_pool("action", pool, threshold=action.threshold, edge=action.edge)
    if against and action.call is None:
        context.emit("verdict", **judge(roll, roll_opposition(against, context) if roll.hits else None, against))
    if against or action.threshold:
        tell_odds(context, action, *odds(pool, action))


def _helped(action: Action, context: Context[Settings]) -> Terms:
    """Rolls the helpers, and adds their hits to the pool as a modifier, which the cap applies to (A5, A55)."""
    hits = 0
    for helper in action.helpers:
        with context.rolled_by(helper.roller):
            hits += context.roll_pool("help", helper.terms).hits
    if not hits:
        return action.terms
    modifiers = (term for term in action.terms[action.base :] if term.label != "cap")
    return pools.modified(action.terms[: action.base], context.settings, *modifiers, Term("helpers", hits))


def roll_opposition(against: Opposition, context: Context[Settings]) -> PoolRoll:
    test = "opposition" if against.roller else "difficulty"
    with context.rolled_by(against.roller, subject=against.subject):
        return context.roll_pool(test, against.terms, personal=bool(against.roller))


def judge(roll: PoolRoll, opposing: PoolRoll | None, against: Opposition) -> dict[str, Value]:
    if not roll.hits or opposing is None:
        return {"verdict": "failure", "hits": roll.hits}
    net = roll.hits - opposing.hits
    verdict = "tie" if against.ties and not net else "success" if net >= 0 else "failure"
    return {"verdict": verdict, "hits": roll.hits, "against": opposing.hits}


def _ways(pool: Terms, *, edge: bool = False) -> list[int]:
    """The ways to get each number of hits."""
    found = [0] * (size(pool) + 1)
    for hits, _, ways in outcomes(size(pool), EDGE_BEFORE if edge else PLAIN, amp_rerolls(pool)):
        found[hits] += ways
    return found


def odds(pool: Terms, action: Action) -> tuple[Fraction, Fraction]:
    """The chances of a success and of a tie."""
    ours = _ways(pool, edge=action.edge)
    if action.opposition is None:
        return Fraction(sum(ours[action.threshold or 1 :]), sum(ours)), Fraction(0)
    theirs = _ways(action.opposition.terms)
    at_most, every = list(accumulate(theirs)), sum(ours) * sum(theirs)
    wins = sum(ways * at_most[min(hits, len(theirs) - 1)] for hits, ways in enumerate(ours) if hits)
    ties = action.opposition.ties * sum(one * other for one, other in zip(ours[1:], theirs[1:], strict=False))
    return Fraction(wins - ties, every), Fraction(ties, every)


def _own_pool(side: Contestant, settings: Settings, *, forced: bool = False) -> Terms:
    base = base_pool(side.body, side.typed, settings, forced=forced)
    return pools.modified(base, settings, *penalties(side.body, side.typed, settings))


def _is_charisma_skill(runner: Runner, label: str) -> bool:
    if not (named := skill_named(runner, label)):
        return False
    entry = runner.sheet.skill(named[0])
    return ((entry and entry.attribute) or SKILLS.get(named[0])) == "charisma"


def _opposition(actor: Contestant, opponent: Contestant, settings: Settings) -> Opposition:
    ties = actor.body is not None and any(_is_charisma_skill(actor.body, term.label) for term in actor.typed)
    return Opposition(terms=_own_pool(opponent, settings, forced=True), ties=ties)


CONTEST = Contest(
    difficulties=(4, 6, 8, 10, 12),
    pools=True,
    opposition=_opposition,
    assistance=lambda helper, settings: Assistance(terms=_own_pool(helper, settings)),
    opposed=lambda action, against: action.model_copy(update={"opposition": against}),
    roll_opposition=roll_opposition,
    judge=judge,
    opposed_by=OPPOSED_BY,
)
