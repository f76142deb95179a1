"""Weapons as people list them: by a common name, run together, or with more said than the rules need."""

import re
from collections.abc import Iterator

from bot.parsing.fields.gear import LONGEST_WEAPON, assemble, class_for, split_weapon, split_weapons, stems
from bot.parsing.fields.weapon_fields import Fields
from bot.parsing.names import clean_entry
from bot.parsing.reader.draft import Arm, Item, Unreadable, doubted
from bot.parsing.reader.glossary import class_named, is_spell, near_miss, weapon_names, words
from bot.parsing.reader.remarks import Fault, Remark
from bot.parsing.syntax import SYNTAX
from bot.parsing.words import phrase, yes_or_no
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName

# Above this, a bare number after a name is more likely a model's, as in `Remington 990`.
LIKELY_DAMAGE = 15
# More words than this, with no damage, are a sentence.
LONGEST_BARE_NAME = 6
_JOINED = re.compile(r" (?:and|et|&|\+|/|-) |(?<=[a-zé]{3})/(?=[a-zé]{3})", re.IGNORECASE)
_BARE_NUMBER = re.compile(r"[^0-9]* [0-9]+")
_LAST_WORD = re.compile(r"(?<=\w)[ (:]+(\w+)$")
_BREAK = re.compile(r" +")


def read_weapon(system: SystemName, text: str, *, spell: bool = False) -> Arm:
    """Raises what the strict reader would, if no common name helps."""
    name, fields = split_weapon(system, text)
    remarks, bare = [], "damage" in fields and _BARE_NUMBER.fullmatch(text)
    if bare and fields["damage"].bonus > LIKELY_DAMAGE and class_named(system, text):
        name, fields, bare = clean_entry(text), Fields(), None
    if "damage" in fields and (last := _LAST_WORD.search(name)) and phrase(last[1]) in words(system, "damage"):
        name = name[: last.start()]
    if "model" not in fields and "damage" in fields and (spell or is_spell(system, name)):
        fields["model"] = None
    elif not (fields.keys() & {"model", "damage"} or spell) and (model := _common_class(system, name)):
        fields["model"] = model
        remarks.append(Remark("weapon", name, {"weapon": model}))
    weapon = assemble(system, name, None, fields)
    if bare and (SYNTAX[system].lettered_damage or weapon.damage.bonus > LIKELY_DAMAGE):
        remarks.append(Remark("damage", text, {"value": weapon.damage.bonus}))
    if "skill" in fields or weapon.model:
        return Arm(text, weapon, remarks)
    return Arm(text, weapon, remarks, skill_from="spells" if spell else "default")


def _common_class(system: SystemName, name: str) -> str | None:
    plain = class_for(system, name) or is_spell(system, name) or len(name.split()) > LONGEST_BARE_NAME
    return None if plain else class_named(system, name)


def try_weapon(system: SystemName, text: str, *, spell: bool = False) -> Arm | None:
    try:
        return read_weapon(system, text, spell=spell)
    except Refusal:
        return None


def leading_weapon(system: SystemName, text: str, *, spell: bool = False) -> Arm | None:
    """The longest start of the text that is a weapon."""
    text = text[:LONGEST_WEAPON]
    ends = [len(text), *reversed([gap.start() for gap in _BREAK.finditer(text)][:20])]
    return next((arm for end in ends if (arm := try_weapon(system, text[:end], spell=spell))), None)


def run_together(system: SystemName, text: str) -> list[str]:
    """`katana pistolet lourd` is two weapons, while `Colt revolver` is one."""
    left, parts, names = text.split(), [], weapon_names(system)
    while 0 < len(left) <= 2 * LONGEST_BARE_NAME:
        length = next((n for n in range(len(left), 0, -1) if stems(" ".join(left[:n])) in names), 0)
        if not length:
            break
        parts.append(" ".join(left[:length]))
        del left[:length]
    return parts if not left and len({names[stems(part)] for part in parts}) == len(parts) else []


def read_listed(system: SystemName, text: str, *, spell: bool = False) -> Iterator[Item]:
    """What stands between two commas in a list of weapons."""
    if yes_or_no(text) is False:
        return
    parts = _JOINED.split(text)
    if sum(try_weapon(system, part) is not None for part in parts[:20]) < 2:
        parts = run_together(system, text)
    if len(parts) < 2:
        yield from _one_after_another(system, text, spell)
        return
    items = [item for part in parts for item in _one_after_another(system, part.strip(), spell)]
    if len(split_weapons(system, text)) == 1 and isinstance(items[0], Arm):
        items[0].remarks.insert(0, Remark("several", text, {"count": sum(isinstance(one, Arm) for one in items)}))
    yield from items


def _one_after_another(system: SystemName, text: str, spell: bool) -> Iterator[Item]:
    while text:
        try:
            yield read_weapon(system, text, spell=spell)
            return
        except Refusal as refusal:
            arm = leading_weapon(system, text, spell=spell) if refusal.reason == "bad-weapon" else None
            if arm is None or len(text) > LONGEST_WEAPON:
                yield _no_weapon(system, text, refusal)
                return
            yield arm
            text = text[len(arm.text) :].strip(" |")
            if not leading_weapon(system, text):
                # A detail that the rules have no use for, as in `Predator 6P AP -1`.
                yield doubted(f"{arm.text} {text}", refusal, "detail", rest=text.strip("[]() "))
                return


def _no_weapon(system: SystemName, text: str, cause: Refusal) -> Item:
    if cause.reason != "weapon-needs-damage":
        return Unreadable(text, cause)
    name, fields = split_weapon(system, text)
    names = {known.strip(): model for known, model in weapon_names(system).items()}
    spelt = stems(name).strip()
    for part in () if is_spell(system, name) else (spelt, *(word for word in spelt.split() if len(word) > 4)):
        if model := near_miss(part, names):
            weapon = assemble(system, name, None, fields | {"model": model})
            return Arm(text, weapon, doubt=Fault(cause, Remark("weapon", text, {"weapon": model})))
    return doubted(text, cause, "no-damage", example=("example-weapon-damage", system))
