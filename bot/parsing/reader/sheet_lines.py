"""Stats, skills and weapons that follow one another. All of the text is read, or it is refused."""

import re
from collections.abc import Mapping

from bot.parsing.fields.gear import keep_weapon
from bot.parsing.fields.skills import bad_skill, needs_attributes, read_skill, sheet_names, skill_keys, skill_name
from bot.parsing.fields.stats import StatReader, Value, is_flag
from bot.parsing.fields.weapon_fields import class_names
from bot.parsing.fields.weapon_lists import read_weapon_header, read_weapon_row, read_weapons
from bot.parsing.reader.layouts import read_monitors, read_row, short_names
from bot.parsing.syntax import SYNTAX
from bot.parsing.tokens import LETTER, QUOTED, Cursor, unquoted
from bot.parsing.words import vocabulary
from bot.rules.folding import fold
from bot.rules.limits import MAX_NAME
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.gear import MAX_SKILLS, Skill, Weapon
from bot.rules.systems import SYSTEMS

_OWN_NAME = re.compile(rf"{QUOTED.pattern}|{LETTER}++(?:(?: & | ++|['/&-]){LETTER}++){{0,11}}+")
_AFTER_LABEL = re.compile(r" *(?::|$)", re.MULTILINE)
_LINE = re.compile(r"[^\n]*")
_SIGN = re.compile(r"[\s:=]*+[+-]")


def labels() -> Mapping[str, str]:
    return vocabulary("stat", ("skills", "weapons")) | vocabulary("block", ("attributes",))


def is_free_name(name: str, system: SystemName | None = None) -> bool:
    """Whether a skill of that name is read as such without quotes, in that game or else in all."""
    known = (*map(short_names, [system] if system else SYSTEMS), labels())
    return bool(_OWN_NAME.fullmatch(Cursor(name).text)) and not any(Cursor(name).take_word(one) for one in known)


class SheetReader(StatReader):
    """With `own_skills`, the text is read as if it followed `Skills:`."""

    def __init__(self, system: SystemName, text: str, *, signed: bool = False, own_skills: bool = False) -> None:
        super().__init__(system, text, signed=signed)
        self.names = sheet_names(system)
        self.skills: dict[str, Skill] = {}
        self.weapons: dict[str, Weapon] = {}
        # The sizes of the monitors, which only count where the attributes would give others.
        self.monitors: dict[str, int] = {}
        self.ignored: list[str] = []
        # Up to here, a name that is not known is the user's own skill.
        self._skills_end = len(self.text) if own_skills else 0

    @property
    def empty(self) -> bool:
        return not (self.stats or self.changes or self.skills or self.weapons or self.monitors)

    def read(self) -> "SheetReader":
        while self.more():
            start = self.at
            for form in (self._monitors, self._row, self._section, self._own_skill, self._known, self._weapon_row):
                self.at = start
                if form():
                    break
            else:
                self.at = start
                raise self.unknown()
        return self

    def unknown(self) -> Refusal:
        refusal, own = super().unknown(), self.sees(_OWN_NAME)
        return self._not_a_skill(self.as_typed(own)) if own and refusal.reason == "unknown-stat" else refusal

    def _not_a_skill(self, name: str) -> Refusal:
        return Refusal("unknown-stat-or-skill", text=name, system=self.system, field=("example-skills", self.system))

    def _monitors(self) -> bool:
        start = self.at
        if not SYNTAX[self.system].monitor_sizes or not (found := read_monitors(self)):
            return False
        self.keep_monitors(found[0])
        if found[1]:
            self.ignored.append(self.since(start))
        return True

    def _row(self) -> bool:
        row = read_row(self.system, self)
        for stat, value in row or ():
            self.merge(SheetReader(self.system, f"{stat} {value}").read())
        return row is not None

    def _section(self) -> bool:
        if read_weapon_header(self):
            label: str | None = "weapons"
        elif not (label := self.take_word(labels())) or not (self.take(_AFTER_LABEL) or self._name_follows()):
            return False
        if label == "skills" and (line := self.sees(_LINE)):
            self._skills_end = line.end()
        elif label == "weapons":
            self._skills_end = 0
            for weapon in read_weapons(self.system, self):
                keep_weapon(self.weapons, weapon)
        return True

    def _name_follows(self) -> bool:
        """`Skills Firearms 5` has lost its colon, while `Armes blanches 3+AGI` is a skill."""
        start = self.at
        self.more()
        known, self.at = self.take_word({**self.names, **class_names()}), start
        return known is not None

    def _own_skill(self) -> bool:
        """Reads a skill that the game does not list, where it is plainly meant as one: a typo of a stat is refused."""
        start, own = self.at, self.sees(_OWN_NAME)
        key = self.take_word(short_names(self.system))
        if not own or own.end() <= self.at or (key and is_flag(self.system, key)):
            return False
        # In `STR Firearms 3+A`, Strength lacks its value.
        if (key and self.more() and self.take_word(self.names) and self.at == own.end()) or self.weapon_row_at(start):
            return False
        self.at, explicit = own.end(), start < self._skills_end or own[0].startswith('"')
        if not explicit and len(own[0]) > MAX_NAME:
            return False
        name = skill_name(self.system, unquoted(self.as_typed(own)))
        skill = read_skill(self.system, self, name, start)
        if skill is None and explicit:
            raise bad_skill(self.system, self.since(start))
        if skill is None:
            return False
        if not (explicit or skill.attribute):
            # Where Corps is a stat, `Corps à corps 3` is not Body with no value.
            if key:
                raise self._not_a_skill(name)
            return False
        if (
            needs_attributes(self.system)
            and skill.rating
            and not skill.attribute
            and name not in skill_keys(self.system)
        ):
            raise Refusal("skill-needs-attribute", text=name)
        self.keep_skill(skill)
        return True

    def _known(self) -> bool:
        start = self.at
        if (key := self.take_word(short_names(self.system))) is None:
            return False
        if not is_flag(self.system, key) and self.weapon_row_at(start):
            return False
        if key not in skill_keys(self.system):
            self.read_value(key)
            return True
        end, is_stat = self.at, key in SYSTEMS[self.system].sheet.RATED_BY_STAT
        skill = None if self.signed and is_stat and self.sees(_SIGN) else read_skill(self.system, self, key, start)
        if skill:
            self.keep_skill(skill)
        elif is_stat:
            self.at = end
            self.read_value(key)
        else:
            raise Refusal("stat-needs-value", stat=key)
        return True

    def weapon_row_at(self, start: int) -> bool:
        here, self.at = self.at, start
        found, self.at = read_weapon_row(self.system, self), here
        return found is not None

    def _weapon_row(self) -> bool:
        if weapon := read_weapon_row(self.system, self):
            keep_weapon(self.weapons, weapon)
        return weapon is not None

    def keep(self, stat: str, value: Value) -> None:
        if stat in self.skills and self.skills[stat].rating != value:
            raise Refusal("stat-twice", stat=stat)
        super().keep(stat, value)

    def keep_monitors(self, sizes: Mapping[str, int]) -> None:
        for stat, size in sizes.items():
            if self.monitors.setdefault(stat, size) != size:
                raise Refusal("stat-twice", stat=stat)

    def keep_skill(self, skill: Skill) -> None:
        if skill.name in SYSTEMS[self.system].sheet.RATED_BY_STAT:
            if skill.model_fields_set == {"name", "rating"}:
                self.keep(skill.name, skill.rating)
                return
            if self.stats.get(skill.name, skill.rating) != skill.rating or skill.name in self.changes:
                raise Refusal("stat-twice", stat=skill.name)
        if self.skills.setdefault(fold(skill.name), skill) != skill:
            raise Refusal("skill-twice", text=skill.name)
        if len(self.skills) > MAX_SKILLS:
            raise Refusal("too-many-skills", limit=MAX_SKILLS)

    def merge(self, other: "SheetReader") -> None:
        for stat, value in other.stats.items():
            self.keep(stat, value)
        for stat, change in other.changes.items():
            self.keep_change(stat, change)
        for skill in other.skills.values():
            self.keep_skill(skill)
        for weapon in other.weapons.values():
            keep_weapon(self.weapons, weapon)
        self.keep_monitors(other.monitors)
        self.ignored += other.ignored
