"""All the words that mean something on a game's sheets, in every language, ready to be looked up by their key."""

import re
from collections.abc import Container, Iterable, Iterator
from functools import cache
from typing import Literal, Protocol, get_args

from bot.locales import LANGUAGES, catalog
from bot.parsing.fields.stats import (
    LONGEST_NAME,
    attribute_names,
    common_names,
    is_flag,
    sheet_names,
    skill_keys,
    skill_names,
)
from bot.parsing.syntax import SYNTAX
from bot.parsing.words import listed, vocabulary
from bot.rules.folding import fold
from bot.rules.settings import SystemName
from bot.rules.sheets.gear import COMMON_COUNTERS, Defense
from bot.rules.systems import SYSTEMS
from bot.rules.words import declared

# Each is headed by the words of `written-<section>`. A `trait` or a `name` has one value, and under `others` stand
# the figures of somebody else, such as a drone.
Section = Literal[
    "prose", "gear", "amps", "others", "knowledge", "spells", "trait", "name", "attributes", "skills", "weapons",
    "counters",
]  # fmt: skip
_PIECES = re.compile(r"[^\W\d_]+|[0-9]+|[¥€$%]")
# Of several words for a weapon in one name, which tells best what it is. Any other word ranks 0.
_RANKS = {"decisive": 1, "vague": -1, "maker": -2, "hint": -3}
_SWITCHES = {
    "area": ("area", True),
    "no-area": ("area", False),
    "no-class": ("model", None),
    "avoids-armor": ("avoids_armor", True),
}


class Worded(Protocol):
    word: str


@cache
def words(system: SystemName, group: str) -> frozenset[str]:
    """Those of `written-<group>`, shared and the game's own."""
    return frozenset((*listed(f"written-{group}"), *listed(f"written-{group}-{system}")))


class Lexicon:
    """A key is a text without its case, accents, plurals and linking words: `Armes à feu` is `arme feu`."""

    def __init__(self, system: SystemName) -> None:
        self.system, self.rules, self.syntax = system, SYSTEMS[system], SYNTAX[system]
        self._links = words(system, "link")
        self._groups: dict[tuple[str, ...], frozenset[str]] = {}
        self.skills = frozenset(skill_keys(system))
        self.flags = frozenset(stat for stat in self.rules.sheet.stat_names() if is_flag(system, stat))
        # By key, the stat or the skill that a name is for: the game's own names, then the common ones too.
        self.literal = {self.key(name): stat for name, stat in sheet_names(system).items()}
        self.stats = {self.key(name): stat for name, stat in common_names(system).items()} | self.literal
        # All that takes a rating, with the usual names for scores that a sheet names itself.
        common = vocabulary("common-skill", self.syntax.common_skills)
        self.rated = frozenset((*self.stats, *self.group("score"), *map(self.key, common)))
        self.attributes = {self.key(name): stat for name, stat in attribute_names(system).items() if len(name) > 1}
        self.headings: dict[str, Section] = {key: one for one in get_args(Section) for key in self.group(one)}
        self.counters = {key: name for name in COMMON_COUNTERS for key in self.group(f"counter-{name}")}
        self.weapons = {
            self.key(name): kind
            for kind in self.syntax.weapon_kinds
            for name in (*vocabulary("weapon", (kind,)), *listed(f"arm-{kind}"), *listed(f"arm-{kind}-{system}"))
        }
        self.kinds = frozenset(map(self.key, self.syntax.weapon_kinds)) - self.group("hint")
        self.initials: dict[str, list[str]] = {}
        for stat in (*self.syntax.bare_order, *self.syntax.lowered):
            for initial in {fold(catalog(one).text(f"stat-{stat}"))[:length] for one in LANGUAGES for length in (1, 2)}:
                self.initials.setdefault(initial, []).append(stat)
        self.details = dict(self._details())

    def key(self, text: str) -> str:
        pieces = (piece for piece in _PIECES.findall(fold(text)) if piece not in self._links)
        return " ".join(piece[:-1] if len(piece) > 3 and piece[-1] in "sx" else piece for piece in pieces)

    def group(self, *names: str) -> frozenset[str]:
        """The keys of each `written-<name>`."""
        if names not in self._groups:
            self._groups[names] = frozenset(self.key(one) for name in names for one in words(self.system, name)) - {""}
        return self._groups[names]

    def has_word(self, tokens: Iterable[Worded], *groups: str) -> bool:
        """As it is spelt, for the small words, which have no key."""
        return any(token.word in words(self.system, group) for token in tokens for group in groups)

    def is_a(self, group: str, token: Worded) -> bool:
        return token.word in words(self.system, group)

    def detail(self, key: str) -> str | None:
        """The field of a weapon that these words set."""
        return self.details[key][0] if key in self.details else None

    def holds(self, group: str, key: str) -> bool:
        return any(held(key, self.group(group)))

    def consists_of(self, key: str, *among: str | Container[str]) -> bool:
        """Whether every word of the key is part of a name from these groups, or from these names."""
        pieces, at, groups = key.split(), 0, [self.group(one) if isinstance(one, str) else one for one in among]
        while at < len(pieces):
            ends = range(min(len(pieces), at + LONGEST_NAME), at, -1)
            if not (at := next((end for end in ends if any(" ".join(pieces[at:end]) in one for one in groups)), 0)):
                return False
        return True

    def weapon_words(self, key: str) -> list[str]:
        """`Cyberspurs` and `monoblade` hold a weapon's name behind a prefix."""
        bare = (word.removeprefix(prefix) for word in key.split() for prefix in self.group("prefix"))
        return [*held(key, self.weapons), *(word for word in bare if word in self.weapons)]

    def weapon_kind(self, key: str) -> str | None:
        found = self.weapon_words(key)
        return self.weapons[max(found, key=self._rank)] if found else None

    def names_a_weapon(self, key: str) -> bool:
        """A mere hint, such as `melee`, names none."""
        return any(word not in self.group("hint") for word in self.weapon_words(key))

    def _rank(self, key: str) -> tuple[int, int, int]:
        return next((rank for name, rank in _RANKS.items() if key in self.group(name)), 0), key.count(" "), len(key)

    def _details(self) -> Iterator[tuple[str, tuple[str, object]]]:
        """What may follow a weapon's damage, with the field that it sets and its value."""
        named = {
            "kind": vocabulary("kind", declared("kind")),
            "element": vocabulary("element", self.rules.choices.get("element", ())),
            "skill": skill_names(self.system),
            "model": vocabulary("weapon", tuple(self.rules.weapon_classes)),
        }
        for field, names in named.items():
            yield from ((self.key(name), (field, value)) for name, value in names.items())
        yield from ((self.key(name), _SWITCHES[word]) for name, word in vocabulary("gear", (*_SWITCHES,)).items())
        for label in vocabulary("gear", ("defense",)):
            for name, defense in vocabulary("gear-defense", get_args(Defense)).items():
                yield from ((self.key(one), ("defense", defense)) for one in (f"{label} {name}", f"{name} {label}"))


@cache
def lexicon(system: SystemName) -> Lexicon:
    return Lexicon(system)


def held(key: str, names: Container[str]) -> Iterator[str]:
    """Each of these names that the key holds, as whole words."""
    pieces = key.split()
    for start in range(len(pieces)):
        for end in range(start + 1, min(len(pieces), start + LONGEST_NAME) + 1):
            if (name := " ".join(pieces[start:end])) in names:
                yield name
