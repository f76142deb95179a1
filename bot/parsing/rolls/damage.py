"""What /damage takes: `6`, `6P+2`, `2d6+1`, `3 boxes`, `8P fire`, `9 jambe gauche`."""

import re
from dataclasses import dataclass

from bot.parsing.rolls.sums import SIGN, Cursor, Sum, sign_of
from bot.parsing.words import vocabulary
from bot.rules.dice.expressions import Expression
from bot.rules.dice.rolls import total
from bot.rules.folding import fold
from bot.rules.limits import MAX_DAMAGE
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.systems import SYSTEMS
from bot.rules.words import DamageKind, Location, declared

# Words, up to the next amount that is added.
_WORDS = re.compile(r"(?:(?![+-]\s*(?:[0-9]|[dD][0-9%])).)*", re.DOTALL)


@dataclass(frozen=True, slots=True)
class TypedDamage:
    expression: Expression
    kind: DamageKind | None
    location: Location | None
    element: str | None = None


def parse_damage(text: str, system: SystemName | None = None) -> TypedDamage:
    """`system` only picks the examples of a refusal."""
    fault = Refusal("bad-damage", text=text, example=("example-damage", system or "any"))
    cursor, amounts, sign, found = Cursor(text), Sum(), 1, dict[str, str]()
    while True:
        if not amounts.read(cursor, sign):
            raise fault
        words = None if cursor.sees(SIGN) else cursor.take(_WORDS)
        # Only a word may stand before more of the sum: `12, -1` is no subtraction.
        if words and not _qualify(found, words[0], fault) and not cursor.done:
            raise fault
        if not (following := cursor.take(SIGN)):
            break
        sign = sign_of(following)
    expression = Expression(tuple(amounts.dice), total(amounts.terms))
    if expression.highest > MAX_DAMAGE or any(abs(term.value) > MAX_DAMAGE for term in amounts.terms):
        raise Refusal("too-much-damage", limit=MAX_DAMAGE)
    if expression.highest < 1:
        raise fault
    if "limb" in found:
        limb = found["limb"]
        choices = [("location", f"{side}-{limb}") for side in ("left", "right")]
        located = system is None or "location" in SYSTEMS[system].options
        raise Refusal("which-limb", field=("limb", limb), choices=choices) if located else fault
    return TypedDamage(expression, found.get("kind"), found.get("location"), found.get("element"))


def _qualifier_words() -> dict[str, dict[str, str]]:
    groups = {group: declared(group) for group in ("kind", "location", "element")} | {"limb": ("arm", "leg")}
    return {group: vocabulary(group, values) for group, values in groups.items()}


def _qualify(found: dict[str, str], rest: str, fault: Refusal) -> bool:
    """Adds the kind, the location and the element that these words name, and says if they name any."""
    groups, fillers = _qualifier_words(), vocabulary("damage", ("amount",))
    words = [word for word in re.split(r"[\s,()'_-]+", fold(rest)) if word and word not in fillers]
    named = bool(words)
    while words:
        candidates = ((group, " ".join(words[:length]), length) for length in (2, 1) for group in groups)
        group, word, length = next((one for one in candidates if one[1] in groups[one[0]]), ("", "", 0))
        if not group or found.setdefault(group, groups[group][word]) != groups[group][word]:
            raise fault
        words = words[length:]
    return named
