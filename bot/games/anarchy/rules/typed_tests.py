"""The pool of a test that someone types or picks (A45, A54)."""

from bot.games.anarchy.rules import pools
from bot.games.anarchy.rules.arsenal import SKILLS
from bot.games.anarchy.rules.runner import Runner
from bot.games.anarchy.rules.settings import Settings
from bot.rules.dice.rolls import NAMED, Term, Terms, total
from bot.rules.refusal import Refusal
from bot.rules.resolution.steps import Action

# The attributes of each, and what comes off them (A54).
NAMED_TESTS = {
    "perception": (("logic", "willpower"), ()),
    "passive_perception": (("logic", "willpower"), (pools.MINUS_TWO,)),
    "composure": (("charisma", "willpower"), ()),
    "judge_intentions": (("charisma", "charisma"), ()),
    "memory": (("logic", "logic"), ()),
    "lifting": (("strength", "strength"), ()),
    "catching": (("agility", "agility"), ()),
}


def action(runner: Runner | None, typed: Terms, modifier: int, threshold: int | None, settings: Settings) -> Action:
    base = base_pool(runner, typed, settings)
    own = (pools.boost(runner), *penalties(runner, typed, settings)) if runner else ()
    terms = pools.modified(base, settings, Term("modifier", modifier), *own)
    return Action(terms=terms, threshold=threshold, base=len(base))


def penalties(runner: Runner, typed: Terms, settings: Settings) -> Terms:
    defends = any(term.label == "defense" for term in typed)
    return pools.defense_modifiers(runner, settings) if defends else pools.action_penalties(runner)


def base_pool(runner: Runner | None, typed: Terms, settings: Settings, *, forced: bool = False) -> Terms:
    """A skill brings its attribute along, unless an attribute is named too."""
    if all(term.label == "constant" for term in typed):
        return (Term("pool", total(typed)),)
    if runner is None:
        raise Refusal("pool-needs-character")
    bare_skills = any(term.label in pools.ATTRIBUTES for term in typed)
    parts = (_typed_term(runner, term, settings, bare_skill=bare_skills, forced=forced) for term in typed)
    return tuple(term for part in parts for term in part)


def skill_named(runner: Runner, label: str) -> tuple[str, bool] | None:
    """The skill that a typed term stands for, and whether it names its specialisation."""
    return runner.sheet.rolled_as(label.removeprefix(NAMED)) if label in SKILLS or label.startswith(NAMED) else None


def _typed_term(runner: Runner, term: Term, settings: Settings, *, bare_skill: bool, forced: bool) -> Terms:
    label, sign = term
    if label == "constant":
        return (term,)
    if label == "defense":
        parts = pools.bare_defense(runner, "physical", settings)
    elif label in NAMED_TESTS:
        parts = _named_test(runner, label)
    elif skill := skill_named(runner, label):
        parts = pools.skill(runner, skill[0], specialized=skill[1], forced=forced)
        parts = parts[bare_skill and not runner.sheet.is_machine :]
    elif label in pools.ROLLABLE:
        parts = (pools.stat(runner, label),)
    else:
        raise Refusal("not-rollable", stat=label)
    return tuple(Term(part.label, sign * part.value) for part in parts)


def _named_test(runner: Runner, name: str) -> Terms:
    attributes, offset = NAMED_TESTS[name]
    return *(pools.stat(runner, one) for one in (("autopilot",) if runner.sheet.is_machine else attributes)), *offset
