"""Saves, and what failing one costs (C2 to C10)."""

from bot.games.cyberpunk.rules.punk import Daze, Punk, Tier
from bot.games.cyberpunk.rules.settings import Settings
from bot.rules.dice.expressions import d3
from bot.rules.dice.rolls import NAMED, ScoreRoll, Term, Terms, nonzero, total
from bot.rules.limits import HOUR, MINUTE
from bot.rules.refusal import Refusal
from bot.rules.resolution.context import Context, Died
from bot.rules.resolution.steps import Action
from bot.rules.sheets.body import Scope
from bot.rules.sheets.gear import Skill

AVERAGE = 7
SAVE_PERIOD = 15 * MINUTE
COMA_PERIOD = HOUR
# What is added to 1D3 for the length of a daze, by tier.
DAZE_BONUS = {Tier.SERIOUS: 1, Tier.GRAVE: 3, Tier.CRITICAL: 5}


def difficulty(punk: Punk | None, base: int = AVERAGE, on: Scope = "actions") -> Terms:
    """A test's difficulty, raised by wounds and effects (C2). `on` is "all" for a test not made by choice (T10)."""
    penalties = nonzero(Term("wounds", punk.tier.penalty), Term("limbs", len(punk.limbs))) if punk else ()
    eased = (Term(label, -dice) for label, dice in punk.named_terms_on("all", on)) if punk else ()
    return Term("constant", base), *penalties, *eased


def save_difficulty(punk: Punk) -> Terms:
    return difficulty(punk, on="all")


def skill_score(punk: Punk, name: str) -> Terms:
    entry = punk.sheet.skill(name) or Skill(name=name)
    label = name if name in punk.sheet.RATED_BY_STAT else NAMED + entry.name
    return Term(label, entry.rating), *nonzero(Term("amp", entry.bonus))


def save_score(punk: Punk) -> Terms:
    return Term("body", punk.sheet.body), *nonzero(Term("resistance", punk.sheet.resistance))


def face_needed(score: Terms, against: Terms) -> int:
    return total(against) - total(score)


def save_face(punk: Punk) -> int:
    """The least face of the die that passes a save: 1 if any does, and 7 if none."""
    return max(1, min(face_needed(save_score(punk), save_difficulty(punk)), 7))


def save(punk: Punk, context: Context[Settings], test: str = "save", modifier: int = 0) -> ScoreRoll:
    return context.roll_score(test, (*save_score(punk), *nonzero(Term("modifier", modifier))), save_difficulty(punk))


def tier_save(punk: Punk, context: Context[Settings]) -> bool:
    """The one save that a wound or a round calls for. Says whether it came to a death save."""
    if punk.coma:
        death_save(punk, context)
        return True
    punk.timers.pop("save", None)
    if punk.tier <= Tier.LIGHT or not save(punk, context).failed:
        return False
    if punk.tier is Tier.MORTAL:
        death_save(punk, context)
        punk.coma = True
        return True
    length = d3(DAZE_BONUS[punk.tier])
    if punk.tier is Tier.CRITICAL:
        daze(punk, "unconscious", context.roll_dice("blackout-length", length), context)
        punk.stun_after = max(punk.stun_after, context.roll_dice("stun-length", length))
    else:
        daze(punk, "stunned", context.roll_dice("stun-length", length), context)
    return False


def death_save(punk: Punk, context: Context[Settings]) -> None:
    roll = save(punk, context, "death-save")
    if roll.failed:
        context.tempt_fate(roll, punk.destiny)
        punk.dead = True
        raise Died


def daze(punk: Punk, kind: Daze, length: int, context: Context[Settings]) -> None:
    """Stuns or knocks out for `length` turns in a fight, or as many minutes outside one (C7)."""
    rounds = length + context.acted
    seconds = max(length * MINUTE, rounds * context.settings.round_seconds * context.fighting)
    punk.dazes[kind] = max(punk.dazes.get(kind, 0), rounds)
    punk.timers[kind] = max(punk.timers.get(kind, 0), seconds)
    context.emit("dazed", state=kind, length=length)


def action(punk: Punk | None, typed: Terms, modifier: int, threshold: int | None, settings: Settings) -> Action:
    """A test from a typed score, or from stats of the sheet (C2)."""
    terms: list[Term] = []
    for label, value in typed:
        if label == "constant":
            terms.append(Term(label if terms else "score", value))
        elif punk is None:
            raise Refusal("pool-needs-character")
        elif label.startswith(NAMED) or label in punk.sheet.RATED_BY_STAT:
            score = skill_score(punk, punk.sheet.rolled_as(label.removeprefix(NAMED))[0])
            terms += (Term(part.label, value * part.value) for part in score)
        else:
            terms.append(Term(label, value * getattr(punk.sheet, label)))
    against = difficulty(punk, AVERAGE if threshold is None else threshold)
    return Action(terms=(*terms, *nonzero(Term("modifier", modifier))), difficulty=against)
