"""What /damage takes: `6`, `6P+2`, `2d6+1`, `3 boxes`, `8P fire`, `9 jambe gauche`."""

import re
from dataclasses import dataclass

from bot.parsing.rolls.notation import SIGN, Cursor
from bot.parsing.words import vocabulary
from bot.rules.dice.expressions import Expression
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
    cursor, sign, found = Cursor(text), 1, dict[str, str]()
    while sign:
        if cursor.take_amount(sign) is None:
            raise fault
        words = None if cursor.sees(SIGN) else cursor.take(_WORDS)
        # Only a word may stand before more of the sum: `12, -1` is no subtraction.
        if words and not _qualify(found, words[0], fault) and not cursor.done:
            raise fault
        sign = cursor.take_sign()
    if max([cursor.sum.highest, *(abs(term.value) for term in cursor.terms)]) > MAX_DAMAGE:
        raise Refusal("too-much-damage", limit=MAX_DAMAGE)
    if cursor.sum.highest < 1:
        raise fault
    if "limb" in found:
        limb = found["limb"]
        choices = [("location", f"{side}-{limb}") for side in ("left", "right")]
        located = system is None or "location" in SYSTEMS[system].options
        raise Refusal("which-limb", field=("limb", limb), choices=choices) if located else fault
    return TypedDamage(cursor.sum, found.get("kind"), found.get("location"), found.get("element"))


def _qualify(found: dict[str, str], rest: str, fault: Refusal) -> bool:
    """Adds the kind, the location and the element that these words name, and says if they name any."""
    groups = {group: vocabulary(group, declared(group)) for group in ("kind", "location", "element")}
    groups["limb"], fillers = vocabulary("limb", ("arm", "leg")), vocabulary("damage", ("amount",))
    words = [word for word in re.split(r"[\s,()'_-]+", fold(rest)) if word and word not in fillers]
    named = bool(words)
    while words:
        candidates = ((group, " ".join(words[:length]), length) for length in (2, 1) for group in groups)
        group, word, length = next((one for one in candidates if one[1] in groups[one[0]]), ("", "", 0))
        if not group or found.setdefault(group, groups[group][word]) != groups[group][word]:
            raise fault
        words = words[length:]
    return named
