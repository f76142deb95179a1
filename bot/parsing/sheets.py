"""A whole sheet as it is typed or pasted: stats, skills and weapons."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from bot.parsing.gear import keep_weapon, parse_weapon
from bot.parsing.skills import bad_skill, read_skill, skill_keys, skill_name, skill_names
from bot.parsing.stats import StatReader, Value, is_flag, stat_names
from bot.parsing.tokens import LETTER, QUOTED, Cursor, split_list, unquoted
from bot.parsing.words import fold, vocabulary
from bot.rules.gear import MAX_SKILLS, Skill, Weapon
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.systems import SYSTEMS

_OWN_NAME = re.compile(rf"{QUOTED.pattern}|{LETTER}++(?:(?: ++|['/&-]| & ){LETTER}++){{0,11}}+")
_COLON = re.compile(r" *:")
_LINE = re.compile(r"[^\n]*")
_FATAL = ("stat-twice", "skill-twice", "weapon-twice", "too-many-skills", "too-many-weapons")


@dataclass(frozen=True, slots=True)
class TypedSheet:
    stats: dict[str, Value] = field(default_factory=dict)
    # Each has only the fields that were typed set.
    skills: tuple[Skill, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    # What a block of several lines held that was not understood.
    ignored: tuple[str, ...] = ()
    changes: dict[str, int | float] = field(default_factory=dict)


@cache
def sheet_names(system: SystemName) -> Mapping[str, str]:
    return {**skill_names(system), **stat_names(system)}


def _labels() -> Mapping[str, str]:
    return vocabulary("stat", ("skills", "weapons"))


def is_free_name(name: str) -> bool:
    """Whether a skill of that name is read as such without quotes."""
    known = (*(sheet_names(system) for system in SYSTEMS), _labels())
    return bool(_OWN_NAME.fullmatch(Cursor(name).text)) and not any(Cursor(name).take_word(one) for one in known)


class SheetReader(StatReader):
    def __init__(self, system: SystemName, text: str, *, signed: bool = False) -> None:
        super().__init__(system, text, signed=signed)
        self.names = sheet_names(system)
        self.block = "\n" in self.text.strip()
        self.skills: dict[str, Skill] = {}
        self.weapons: dict[str, Weapon] = {}
        self.ignored: list[str] = []
        # Up to here, after `Skills:`, a name that is not known is the user's own.
        self._skills_end = 0

    def read(self) -> TypedSheet:
        while self.more():
            start = self.at
            try:
                self._entry()
            except Refusal as refusal:
                if not self.block or refusal.reason in _FATAL:
                    raise
                self.at = start
                self.take(_LINE)
                self.ignored.append(self.since(start))
        if not (self.stats or self.skills or self.weapons or self.changes):
            raise self.malformed()
        skills, weapons = tuple(self.skills.values()), tuple(self.weapons.values())
        return TypedSheet(self.stats, skills, weapons, tuple(self.ignored), self.changes)

    def _entry(self) -> None:
        start = self.at
        if (label := self.take_word(_labels())) and self.take(_COLON) and (line := self.sees(_LINE)):
            if label == "skills":
                self._skills_end = line.end()
            else:
                self.at = line.end()
                for item in split_list(self.as_typed(line)):
                    keep_weapon(self.weapons, parse_weapon(self.system, item))
            return
        self.at = start
        key = self.take_word(self.names)
        end, self.at = self.at, start
        own = self.sees(_OWN_NAME)
        if own and own.end() > end and not (key and is_flag(self.system, key)) and self._own_skill(own):
            return
        if key is None:
            self.at = start
            raise self.unknown()
        self.at = end
        if key in skill_keys(self.system):
            self._known_skill(key, start)
        else:
            self.read_value(key)

    def _known_skill(self, key: str, start: int) -> None:
        end, is_stat = self.at, key in SYSTEMS[self.system].sheet.RATED_BY_STAT
        signed = self.signed and is_stat and re.match(r"[\s:=]*[+-]", self.text[end : end + 20])
        skill = None if signed else read_skill(self.system, self, key, start)
        if is_stat and skill is None:
            self.at = end
            self.read_value(key)
        elif skill is None:
            raise Refusal("stat-needs-value", stat=key)
        else:
            self.keep_skill(skill)

    def _own_skill(self, own: re.Match[str]) -> bool:
        """Only where it is plainly meant as one, so that a typo of a stat is still refused."""
        start, self.at = self.at, own.end()
        explicit = start < self._skills_end or own[0].startswith('"')
        if not explicit and self.system != "anarchy":
            return False
        name = skill_name(self.system, unquoted(self.as_typed(own)))
        skill = read_skill(self.system, self, name, start)
        if skill is None and explicit:
            raise bad_skill(self.system, self.since(start))
        if skill is None or not (explicit or skill.attribute):
            return False
        if self.system == "anarchy" and skill.rating and not skill.attribute and name not in skill_keys(self.system):
            raise Refusal("skill-needs-attribute", text=name)
        self.keep_skill(skill)
        return True

    def keep(self, stat: str, value: Value) -> None:
        if stat in self.skills and self.skills[stat].rating != value:
            raise Refusal("stat-twice", stat=stat)
        super().keep(stat, value)

    def keep_skill(self, skill: Skill) -> None:
        if skill.name in SYSTEMS[self.system].sheet.RATED_BY_STAT:
            if skill.model_fields_set == {"name", "rating"}:
                return self.keep(skill.name, skill.rating)
            if self.stats.get(skill.name, skill.rating) != skill.rating or skill.name in self.changes:
                raise Refusal("stat-twice", stat=skill.name)
        if self.skills.setdefault(fold(skill.name), skill) != skill:
            raise Refusal("skill-twice", text=skill.name)
        if len(self.skills) > MAX_SKILLS:
            raise Refusal("too-many-skills", limit=MAX_SKILLS)
        return None


def parse_sheet(system: SystemName, text: str, *, signed: bool = False) -> TypedSheet:
    """With `signed`, `anarchy +1` is a change."""
    return SheetReader(system, text, signed=signed).read()
