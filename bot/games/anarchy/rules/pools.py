"""Every Anarchy dice pool. The rolls and the odds both read them here."""

from bot.games.anarchy.rules.arsenal import NEED_TRAINING, SKILLS
from bot.games.anarchy.rules.runner import WEAKENED_PENALTY, Runner, Sheet, half_up
from bot.games.anarchy.rules.settings import Settings
from bot.rules.combat.strike import Strike
from bot.rules.dice.rolls import NAMED, NOTED, REROLLS, Term, Terms, nonzero, total
from bot.rules.refusal import Refusal
from bot.rules.resolution.steps import Action
from bot.rules.sheets.body import COVER, Monitor, Scope
from bot.rules.sheets.gear import Defense, Skill

# A4
SKILL_ATTRIBUTES = {name: SKILLS[name] for name in Sheet.RATED_BY_STAT}
ATTRIBUTES = ("strength", "willpower", "agility", "logic", "charisma")
ROLLABLE = (
    *ATTRIBUTES,
    *SKILL_ATTRIBUTES,
    "edge",
    "armor",
    "autodoc",
    "natural_strength",
    "natural_willpower",
    "autopilot",
    "mobility",
)
SPECIALIZATION = 2
BOOST = 3
MINUS_TWO = Term("constant", -2)


def modified(base: Terms, settings: Settings, *modifiers: Term) -> Terms:
    """A5: with the cap on, the net of the modifiers is held to it."""
    net, cap = total(modifiers), settings.modifier_cap
    excess = net - max(-cap, min(cap, net)) if cap else 0
    return (*base, *nonzero(*modifiers, Term("cap", -excess)))


def stat(runner: Runner, name: str) -> Term:
    if name == "armor":
        return Term(name, runner.armor)
    if getattr(runner.sheet, name) is None:
        name = name.removeprefix("natural_")
    return Term(name, getattr(runner.sheet, name))


def skill(runner: Runner, name: str, *, specialized: bool = False) -> Terms:
    """A4, A45: its attribute, then all that the skill brings. A59: a machine has only its autopilot."""
    if runner.sheet.is_machine:
        return (stat(runner, "autopilot"),)
    entry = runner.sheet.skill(name) or Skill(name=name)
    if not entry.rating and name in NEED_TRAINING:
        raise Refusal("untrained", stat=name)
    if (attribute := entry.attribute or SKILLS.get(name)) is None:
        raise Refusal("skill-missing", text=name)
    special = [Term(NOTED + entry.specialization, SPECIALIZATION)] if specialized and entry.specialization else []
    rerolls = [Term(f"{REROLLS}{entry.rerolls}", 0)] if entry.rerolls else []
    rating = Term(name if name in SKILLS else NAMED + entry.name, entry.rating)
    return stat(runner, attribute), rating, *special, *nonzero(Term("amp", entry.bonus)), *rerolls


def defense_pool(runner: Runner, kind: Defense, settings: Settings, *, close: bool = False) -> Terms:
    """A48. T13: cover helps a physical defence, unless it is against Close Combat."""
    modifiers = _defense_modifiers(runner, settings, sheltered=kind == "physical" and not close)
    return modified(_defense(runner, kind, settings), settings, *modifiers)


def defense_against(runner: Runner, strike: Strike, settings: Settings) -> Terms:
    return defense_pool(runner, strike.defense, settings, close=is_close_combat(strike))


def is_close_combat(strike: Strike) -> bool:
    return strike.weapon.skill == "close_combat"


def _defense(runner: Runner, kind: Defense, settings: Settings) -> Terms:
    if runner.sheet.is_machine:
        return stat(runner, "autopilot"), *nonzero(stat(runner, "mobility"))
    attributes = {"astral": ("charisma", "willpower"), "resist": ("strength", "willpower")}.get(
        kind, ("agility", "logic")
    )
    base = (*(stat(runner, name) for name in attributes), *nonzero(Term("constant", -settings.defense_offset)))
    return max(base, skill(runner, "acrobatics"), key=total) if kind == "physical" and runner.sheet.acrobatics else base


def _defense_modifiers(runner: Runner, settings: Settings, *, sheltered: bool = True) -> Terms:
    repeated = Term("defenses", -min(settings.defense_penalty * runner.defenses, 9999))
    return *action_penalties(runner, on="defense"), repeated, Term("cover", COVER * (runner.cover and sheltered))


def grit(runner: Runner) -> Terms:
    return stat(runner, "strength"), stat(runner, "willpower"), MINUS_TWO


def wounds(runner: Runner) -> Term:
    return Term("wounds", -runner.wound_penalty)


def action_penalties(runner: Runner, counted: int = 0, on: Scope = "actions") -> Terms:
    """What comes off an action, less the wound dice that the pool has `counted` already (A7, A16, A39).

    T10: `on` is "all" for a test that is forced on them and is no defence.
    """
    weakened = runner.is_weakened and runner.wound_penalty < WEAKENED_PENALTY
    dice = max(0, runner.penalty - runner.dazzled - counted)
    # A57: the line shows what the amp is worth.
    ignored = 0 if weakened or counted else runner.full_penalty - runner.felt_penalty
    hurt = Term("weakened" if weakened else "wounds", -dice - ignored), Term("ignored-wounds", ignored)
    return *hurt, Term("dazzled", -runner.dazzled), *runner.named_terms_on("all", on)


def boost(runner: Runner) -> Term:
    """A56."""
    return Term("boost", BOOST * runner.boosted)


def skill_pool(runner: Runner, name: str, settings: Settings, on: Scope = "actions") -> Terms:
    return modified(skill(runner, name), settings, *action_penalties(runner, on=on))


def endurance_pool(runner: Runner, settings: Settings) -> Terms:
    """A42, A43: neither an action nor a resistance test, so only wounds weigh on it."""
    return modified(grit(runner), settings, wounds(runner), *runner.named_terms)


def agony_pool(runner: Runner, settings: Settings) -> Terms:
    """A10, A11, A24."""
    fading = Term("agony", -min(runner.agony_tests // runner.sheet.strength, 9999))
    return modified(grit(runner), settings, fading, Term("trauma", 2 * ("trauma" in runner.timers)))


def armor_pool(runner: Runner, *, halved: bool = False) -> Terms:
    """A13, A31, A37, A41, A59."""
    armor = Term("half-armor", half_up(runner.armor)) if halved else stat(runner, "armor")
    return (armor,) if runner.sheet.is_machine else (stat(runner, "strength"), *nonzero(armor))


def glare_pool(runner: Runner) -> Terms:
    """A39."""
    if runner.sheet.is_machine:
        return (stat(runner, "autopilot"),)
    return stat(runner, "agility"), stat(runner, "logic")


def earth_pool(runner: Runner) -> Terms:
    """A40."""
    return stat(runner, "strength"), stat(runner, "strength"), MINUS_TWO


def recovery_pool(
    runner: Runner, monitor: Monitor, settings: Settings, *, improved: bool = False, modifier: int = 0, carer: int = 0
) -> Terms:
    """A27 to A30."""
    if runner.infected and monitor == "physical":
        setback = Term("infected", -2)
    else:
        setback = Term("missed-recovery", -2 * (runner.missed_recovery and not improved))
    base = (stat(runner, "natural_strength"), stat(runner, "natural_willpower"), MINUS_TWO)
    pool = modified(base, settings, wounds(runner), setback, Term("carer", carer), Term("modifier", modifier))
    if settings.recovery_minimum_die and total(pool) < 1:
        return *pool, Term("minimum-die", 1 - total(pool))
    return pool


def carer_pool(carer: Runner, settings: Settings) -> Terms:
    return skill_pool(carer, "biotech", settings)


def action(runner: Runner | None, typed: Terms, modifier: int, threshold: int | None, settings: Settings) -> Action:
    """A typed pool. A skill brings its attribute along, unless an attribute is named too."""
    named = [term for term in typed if term.label != "constant"]
    if not named:
        base: list[Term] = [Term("pool", total(typed))]
    elif runner is None:
        raise Refusal("pool-needs-character")
    else:
        base, bare_skills = [], any(term.label in ATTRIBUTES for term in named)
        for term in typed:
            base += _typed_term(runner, term, settings, bare_skill=bare_skills)
    penalties = action_penalties(runner) if runner else ()
    if runner and any(term.label == "defense" for term in named):
        penalties = _defense_modifiers(runner, settings)
    if runner:
        penalties = (boost(runner), *penalties)
    return Action(terms=modified(tuple(base), settings, Term("modifier", modifier), *penalties), threshold=threshold)


def _typed_term(runner: Runner, term: Term, settings: Settings, *, bare_skill: bool) -> Terms:
    label, sign = term
    if label == "constant":
        return (term,)
    if label == "defense":
        parts = _defense(runner, "physical", settings)
    elif label in SKILLS or label.startswith(NAMED):
        name, specialized = runner.sheet.rolled_as(label.removeprefix(NAMED))
        parts = skill(runner, name, specialized=specialized)[bare_skill:]
    elif label in ROLLABLE:
        parts = (stat(runner, label),)
    else:
        raise Refusal("not-rollable", stat=label)
    return tuple(Term(part.label, sign * part.value) for part in parts)
