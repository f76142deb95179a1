"""A Foundry actor's items: skills, weapons, and the modifiers that any item may carry."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from bot.games.anarchy.foundry.values import Json, at, body_of, figure, is_figure, is_set, keyword, objects
from bot.games.anarchy.rules.arsenal import SKILLS
from bot.games.anarchy.rules.sheet import Sheet
from bot.parsing.fields.gear import class_in, default_weapon
from bot.parsing.fields.stats import skill_name
from bot.parsing.formats.contents import FileContents
from bot.parsing.names import clean_entry, printable
from bot.rules.folding import fold
from bot.rules.limits import MAX_NAME, MAX_STAT
from bot.rules.refusal import Refusal
from bot.rules.sheets.gear import MAX_REROLLS, MAX_SKILLS, MAX_WEAPONS, Skill, Weapon

MAX_AMP_DICE = 3
_CAPPED = ("shadowamp", "weapon", "cyberdeck")
_CODES = {key.replace("_", ""): key for key in SKILLS}
_RANGES = ("short", "medium", "long")
# The last two are older names that Foundry still reads.
_DEFENSES = {
    "physicaldefense": "physical",
    "physicalresistance": "resist",
    "mentalresistance": "astral",
    "mentaldefense": "resist",
    "astraldefense": "astral",
}
# A shotgun's spread is two targets at a penalty, which is no area.
_NO_AREA = ("", "none", "shotgun")


@dataclass
class Item:
    kind: str
    name: str
    body: Json
    # Whether it became a skill or a weapon, or one of its modifiers was applied.
    carried: bool = False


Taken = list[tuple[Item, int | float]]


def _dice(taken: Taken) -> int:
    """Amps, weapons and decks give 3 dice at most between them, unless a single one gives more."""
    capped = [value for item, value in taken if item.kind in _CAPPED and value > 0]
    allowed = max([min(MAX_AMP_DICE, sum(capped)), *capped])
    return int(sum(value for _, value in taken) - sum(capped) + allowed)


class Items:
    """Keeps track of what is taken from an actor's items, so that the rest can be listed."""

    def __init__(self, actor: Json, contents: FileContents) -> None:
        self.contents = contents
        self.all = [
            Item(keyword(one.get("type")), str(one.get("name") or ""), body_of(one))
            for one in objects(actor.get("items"))
        ]
        self._unused: dict[tuple[str, str], list[tuple[Item, Json]]] = defaultdict(list)
        for item in self.all:
            for one in () if is_set(item.body.get("inactive")) else objects(item.body.get("modifiers")):
                self._unused[keyword(one.get("group")), keyword(one.get("effect"))].append((item, one))
        self._skill_names = dict(_CODES)
        # By a skill's code, the modifiers that count on its every roll.
        self._pools: dict[str, Taken] = {}

    def of_kind(self, kind: str) -> list[Item]:
        return [item for item in self.all if item.kind == kind]

    def _take(self, stat: str, group: str, effect: str, weapon: Item | None = None, **wanted: str) -> Taken:
        """Marks the matching modifiers as used, and returns them.

        A weapon's roll modifiers go only to that `weapon`.
        """
        taken, left = [], []
        for item, one in self._unused[group, effect]:
            # A wrong attribute or monitor must stop the import. Any other modifier that cannot be read is listed.
            usable = group in ("attribute", "monitor") or is_figure(one.get("value"))
            applies = item is weapon if weapon else group != "roll" or item.kind != "weapon"
            if usable and applies and all(keyword(one.get(key)) == value for key, value in wanted.items()):
                taken.append((item, figure(one.get("value"), stat)))
                item.carried = True
            else:
                left.append((item, one))
        self._unused[group, effect] = left
        return taken

    def bonus(self, stat: str, group: str, effect: str, **wanted: str) -> int | float:
        return sum(value for _, value in self._take(stat, group, effect, None, **wanted))

    def skills(self) -> list[Skill]:
        found: dict[str, tuple[Skill, str]] = {}
        for item in self.of_kind("skill"):
            try:
                skill, code = self._skill(item), keyword(item.body.get("code"))
            except (Refusal, ValidationError):
                if keyword(item.body.get("code")) in Sheet.RATED_BY_STAT:
                    raise self._bad_rating(item) from None
                continue
            former = found.get(fold(skill.name))
            if not (skill.rating or skill.specialization):
                # It is listed, but a weapon may still name it.
                self._skill_names.setdefault(code, skill.name)
                continue
            if former or len(found) < MAX_SKILLS - len(Sheet.RATED_BY_STAT) or skill.name in Sheet.RATED_BY_STAT:
                item.carried = True
                self._skill_names.setdefault(code, skill.name)
                if former and former[0] != skill:
                    self.contents.note("skill-twice", item.name)
                if not former or skill.rating > former[0].rating:
                    found[fold(skill.name)] = skill, code
        return [self._with_amps(skill, code) for skill, code in found.values()]

    @staticmethod
    def _bad_rating(item: Item) -> Refusal:
        field = ("stat", keyword(item.body.get("code")))
        return Refusal("bad-value", field=field, text=str(figure(item.body.get("value"), field[1])))

    def _skill(self, item: Item) -> Skill:
        name = _CODES.get(keyword(item.body.get("code"))) or skill_name("anarchy", item.name)
        attribute = keyword(item.body.get("attribute"))
        if name in SKILLS and attribute == "knowledge" and keyword(item.body.get("code")) not in _CODES:
            raise Refusal("not-rollable", stat=name)
        fields = {"name": name, "rating": figure(item.body.get("value"), "skills")}
        own = name not in SKILLS or (attribute in SKILLS.values() and attribute != SKILLS[name])
        # A knowledge skill has no attribute of ours, and fails here.
        skill = Skill.model_validate(fields | ({"attribute": attribute} if own else {}))
        if attribute and attribute != SKILLS.get(name) and not own:
            self.contents.note("modifier", f"{item.name} ({attribute})")
        return skill.model_copy(update={"specialization": self._specialization(item)})

    def _specialization(self, item: Item) -> str | None:
        text = item.body.get("specialization")
        if not isinstance(text, str) or not fold(printable(text)):
            return None
        try:
            return clean_entry(text)
        except Refusal:
            self.contents.note("modifier", f"{item.name} ({text[:MAX_NAME]})")
            return None

    def _with_amps(self, skill: Skill, code: str) -> Skill:
        pool, rerolls = (self._on_skill(effect, code) for effect in ("pool", "reroll"))
        self._pools[code] = pool
        bonus = self._held(pool, max(0, min(MAX_STAT, _dice(pool))))
        return skill.model_copy(
            update={"bonus": bonus, "rerolls": self._held(rerolls, max(0, min(MAX_REROLLS, _dice(rerolls))))}
        )

    def _on_skill(self, effect: str, code: str, weapon: Item | None = None) -> Taken:
        return self._take("skills", "roll", effect, weapon, category="skill", subCategory=code) if code else []

    def _held(self, taken: Taken, kept: int) -> int:
        """Returns `kept`, and notes it in the report if the modifiers add up to something else."""
        if kept != (given := sum(value for _, value in taken)):
            self.contents.note("capped", f"{', '.join(item.name for item, _ in taken[:4])} ({given:g} → {kept})")
        return kept

    def weapons(self) -> list[Weapon]:
        """Call after `skills`, as a weapon may name one of the actor's own."""
        found: dict[str, Weapon] = {}
        for item in self.of_kind("weapon"):
            if len(found) < MAX_WEAPONS and not is_set(item.body.get("inactive")):
                try:
                    weapon = self._weapon(item)
                except (Refusal, ValidationError):
                    item.carried = False
                else:
                    item.carried = found.setdefault(fold(weapon.name), weapon) == weapon
        return list(found.values())

    def _weapon(self, item: Item) -> Weapon:
        """Raises ValidationError for a weapon that hits the Matrix or is resisted socially."""
        body, name = item.body, clean_entry(item.name)
        half, code = keyword(body.get("damageAttribute")) or None, keyword(body.get("skill"))
        default = default_weapon("anarchy", name, class_in(name), half=bool(half))
        skill, defense = self._skill_names.get(code, "") if code else default.skill, keyword(body.get("defense"))
        fields: dict[str, Any] = {
            "damage": {"bonus": figure(body.get("damage"), "weapons")},
            "half": half,
            "kind": {"physical": "physical", "stun": "stun", "": default.kind}.get(keyword(body.get("monitor"))),
            "skill": skill,
            "specialization": self._specialization(item),
            "defense": _DEFENSES.get(defense) if defense else "astral" if skill == "astral_combat" else "physical",
            "area": keyword(body.get("area")) not in _NO_AREA,
            "avoids_armor": is_set(body.get("noArmor")),
        }
        own, shared = self._on_skill("pool", code, item), self._pools.get(code, [])
        fields["modifier"] = self._held(own, _dice([*shared, *own]) - _dice(shared))
        if (longest := keyword(at(body, "range", "max"))) in _RANGES:
            reached = _RANGES[: _RANGES.index(longest) + 1]
            fields["ranges"] = [
                figure(at(body, "range", one), "weapons") if one in reached else None for one in _RANGES
            ]
        weapon = Weapon.model_validate(default.model_dump() | fields)
        if keyword(body.get("area")) == "shotgun":
            self.contents.note("modifier", f"{name} (area: shotgun)")
        if keyword(str(body.get("drain") or 0)) != "0":
            self.contents.note("modifier", f"{name} (drain)")
        return weapon

    def note_the_rest(self) -> None:
        for item in self.all:
            if not item.carried:
                self.contents.note("item", item.name or item.kind)
        for item, one in (pair for pairs in self._unused.values() for pair in pairs if pair[0].carried):
            what = " ".join(one[key] for key in ("effect", "subCategory") if isinstance(one.get(key), str)).strip()
            self.contents.note("modifier", f"{item.name} ({what or '?'})")
