"""Every Anarchy dice pool. The rolls and the odds both read them here."""

from typing import NamedTuple

from bot.games.anarchy.rules.arsenal import NEED_TRAINING, SKILLS
from bot.games.anarchy.rules.runner import WEAKENED_PENALTY, Runner
from bot.games.anarchy.rules.settings import Settings
from bot.games.anarchy.rules.sheet import Sheet, half_up
from bot.games.anarchy.rules.words import Monitor
from bot.rules.combat.strike import Strike
from bot.rules.dice.rolls import NAMED, NOTED, REROLLS, Term, Terms, nonzero, size, total
from bot.rules.refusal import Refusal
from bot.rules.sheets.body import COVER, Scope
from bot.rules.sheets.gear import Defense, Skill

# The attribute of each skill that the wound rules roll.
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
MINUS_TWO = Term("rule", -2)


def modified(base: Terms, settings: Settings, *modifiers: Term) -> Terms:
    """The pool with its modifiers, whose sum is held to the table's cap if it has one (A5)."""
    net, cap = total(modifiers), settings.modifier_cap
    excess = net - max(-cap, min(cap, net)) if cap else 0
    return (*base, *nonzero(*modifiers, Term("cap", -excess)))


def stat(runner: Runner, name: str) -> Term:
    if name == "armor":
        return Term(name, runner.armor)
    if getattr(runner.sheet, name) is None:
        name = name.removeprefix("natural_")
    return Term(name, getattr(runner.sheet, name))


def skill(runner: Runner, name: str, *, specialized: bool = False, forced: bool = False) -> Terms:
    """A skill's pool: its attribute, rating, specialisation and amps (A4, A45). A machine has only its autopilot.

    An opponent is `forced` to roll, even a skill that takes training (A53).
    """
    if runner.sheet.is_machine:
        return (stat(runner, "autopilot"),)
    entry = runner.sheet.skill(name) or Skill(name=name)
    if not entry.rating and name in NEED_TRAINING and not forced:
        raise Refusal("untrained", stat=name)
    if (attribute := entry.attribute or SKILLS.get(name)) is None:
        raise Refusal("skill-missing", text=name)
    special = [Term(NOTED + entry.specialization, SPECIALIZATION)] if specialized and entry.specialization else []
    rerolls = [Term(f"{REROLLS}{entry.rerolls}", 0)] if entry.rerolls else []
    rating = Term(name if name in SKILLS else NAMED + entry.name, entry.rating)
    return stat(runner, attribute), rating, *special, *nonzero(Term("amp", entry.bonus)), *rerolls


def defense_against(runner: Runner, strike: Strike, settings: Settings) -> Terms:
    """The defence against an attack (A48). Cover helps a physical one, unless it is against Close Combat (T13)."""
    sheltered = strike.defense == "physical" and not is_close_combat(strike)
    modifiers = defense_modifiers(runner, settings, sheltered=sheltered)
    return modified(bare_defense(runner, strike.defense, settings), settings, *modifiers)


def is_close_combat(strike: Strike) -> bool:
    return strike.weapon.skill == "close_combat"


def bare_defense(runner: Runner, kind: Defense, settings: Settings) -> Terms:
    if runner.sheet.is_machine:
        return stat(runner, "autopilot"), *nonzero(stat(runner, "mobility"))
    attributes = {"astral": ("charisma", "willpower"), "resist": ("strength", "willpower")}.get(
        kind, ("agility", "logic")
    )
    base = (*(stat(runner, name) for name in attributes), *nonzero(Term("defense-rule", -settings.defense_offset)))
    return max(base, skill(runner, "acrobatics"), key=total) if kind == "physical" and runner.sheet.acrobatics else base


def defense_modifiers(runner: Runner, settings: Settings, *, sheltered: bool = True) -> Terms:
    repeated = Term("defenses", -min(settings.defense_penalty * runner.defenses, 9999))
    return *action_penalties(runner, on="defense"), repeated, Term("cover", COVER * (runner.cover and sheltered))


def grit(runner: Runner) -> Terms:
    return stat(runner, "strength"), stat(runner, "willpower"), MINUS_TWO


def wounds(runner: Runner) -> Term:
    return Term("wounds", -runner.wound_penalty)


def action_penalties(runner: Runner, counted: int = 0, on: Scope = "actions") -> Terms:
    """What comes off an action, less the wound dice that the pool has `counted` already (A7, A16, A39).

    `on` is "all" for a test that is forced on them and is no defence (T10).
    """
    weakened = runner.is_weakened and runner.wound_penalty < WEAKENED_PENALTY
    dice = max(0, runner.penalty - runner.dazzled - counted)
    # The dice that an amp ignores are taken off and given back, so that the card shows the amp's worth (A57).
    ignored = 0 if weakened or counted else runner.full_penalty - runner.felt_penalty
    hurt = Term("weakened" if weakened else "wounds", -dice - ignored), Term("ignored-wounds", ignored)
    return *hurt, Term("dazzled", -runner.dazzled), *runner.named_terms_on("all", on)


def boost(runner: Runner) -> Term:
    """The dice that an Anarchy point has bought for this test (A56)."""
    return Term("boost", BOOST * runner.boosted)


def skill_pool(runner: Runner, name: str, settings: Settings, on: Scope = "actions") -> Terms:
    return modified(skill(runner, name), settings, *action_penalties(runner, on=on))


def endurance_pool(runner: Runner, settings: Settings) -> Terms:
    """The test against fatigue. It is not an action, so of the penalties only wounds apply (A42, A43)."""
    return modified(grit(runner), settings, wounds(runner), *runner.named_terms)


def agony_pool(runner: Runner, settings: Settings) -> Terms:
    """STR + WIL − 2, one die less for every STR tests made, and two more under a trauma patch (A10, A11, A24)."""
    fading = Term("agony", -min(runner.agony_tests // runner.sheet.strength, 9999))
    return modified(grit(runner), settings, fading, Term("trauma", 2 * ("trauma" in runner.timers)))


def armor_pool(runner: Runner, *, halved: bool = False) -> Terms:
    """STR + armour, or a machine's armour alone. Cold and falls meet half the armour (A13, A37, A41, A59)."""
    armor = Term("half-armor", half_up(runner.armor)) if halved else stat(runner, "armor")
    return (armor,) if runner.sheet.is_machine else (stat(runner, "strength"), *nonzero(armor))


def glare_pool(runner: Runner) -> Terms:
    """The test that shakes off a dazzling light (A39)."""
    if runner.sheet.is_machine:
        return (stat(runner, "autopilot"),)
    return stat(runner, "agility"), stat(runner, "logic")


def earth_pool(runner: Runner) -> Terms:
    """The test against being slowed by earth (A40)."""
    return stat(runner, "strength"), stat(runner, "strength"), MINUS_TWO


class RecoveryPool(NamedTuple):
    terms: Terms
    # The patient's own dice. The others, a carer's and the minimum die, come last and cannot complicate the test.
    own: int

    @property
    def granted(self) -> int:
        return size(self.terms) - self.own


def recovery_pool(
    runner: Runner, monitor: Monitor, settings: Settings, *, improved: bool = False, modifier: int = 0, carer: int = 0
) -> RecoveryPool:
    """The dice of a rest's test: natural STR + WIL − 2, less wounds and setbacks, plus a carer's (A27 to A30)."""
    if runner.infected and monitor == "physical":
        setback = Term("infected", -2)
    else:
        setback = Term("missed-recovery", -2 * (runner.missed_recovery and not improved))
    base = (stat(runner, "natural_strength"), stat(runner, "natural_willpower"), MINUS_TWO)
    modifiers = (wounds(runner), setback, Term("modifier", modifier))
    alone = modified(base, settings, *modifiers)
    pool = modified(base, settings, *modifiers, Term("carer", carer)) if carer else alone
    if settings.recovery_minimum_die and total(pool) < 1:
        pool = (*pool, Term("minimum-die", 1 - total(pool)))
    return RecoveryPool(pool, size(alone))


def carer_pool(carer: Runner, settings: Settings) -> Terms:
    return skill_pool(carer, "biotech", settings)
