"""All the words that mean something on a game's sheets, in every language, and the tags that say what each may be."""

import re
from collections.abc import Container, Iterator
from functools import cache, lru_cache
from typing import Literal, get_args

from bot.locales import LANGUAGES, catalog
from bot.parsing.fields import stats
from bot.parsing.syntax import SYNTAX
from bot.parsing.words import listed, number_words, phrase, plain, vocabulary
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
# The words of `written-<group>` have their group as a tag. Small words must be spelt as listed, and a thing gives its
# tag to any name that holds it.
_SMALL = "link of and carry sentence negation none place ticked one suffix company"
_THINGS = "others worn not-worn accessory spell spell-tag reroll deals"
_GROUPS = (
    "monitors column range reach pool qualifier level unit dice bonus skill-label specialization cost included money "
    "measured measure knowledge-tag descriptor decisive vague maker hint tool kind unsure"
)
_NAMES = "rated literal skill attribute essential lowered armor flag heading counter weapon detail harm model"
_SPELLINGS = "initial monitor yes no spelt"
TAGS = tuple({*get_args(Section), *f"{_SMALL} {_THINGS} {_GROUPS} {_NAMES} {_SPELLINGS}".split()})
_PIECES = re.compile(r"[^\W\d_]+|[0-9]+|[¥€$%]")
# Of several words for a weapon in one name, which tells best what it is. Any other word ranks 0.
_RANKS = {"decisive": 1, "vague": -1, "maker": -2, "hint": -3}
_SWITCHES = {
    "area": ("area", True),
    "no-area": ("area", False),
    "no-class": ("model", None),
    "avoids-armor": ("avoids_armor", True),
}


@cache
def words(system: SystemName, group: str) -> frozenset[str]:
    """Those of `written-<group>`, shared and the game's own."""
    return frozenset((*listed(f"written-{group}"), *listed(f"written-{group}-{system}")))


class Lexicon:
    """A key is a text without its case, accents, plurals and linking words: `Armes à feu` is `arme feu`."""

    def __init__(self, system: SystemName) -> None:
        self.system, self.rules, self.syntax = system, SYSTEMS[system], SYNTAX[system]
        self.group = cache(lambda name: {self.key(one) for one in words(system, name)} - {""})
        self.look_up = lru_cache(4096)(self._look_up)
        self.skills, self.attributes = stats.skill_keys(system), self.rules.choices.get("attribute", ())
        self.flags = {stat for stat in self.rules.sheet.stat_names() if stats.is_flag(system, stat)}
        # By key, the stat or the skill that a name is for: the game's own names, then the common ones too.
        self.literal = {self.key(name): stat for name, stat in stats.sheet_names(system).items()}
        self.stats = {self.key(name): stat for name, stat in stats.common_names(system).items()} | self.literal
        # All that takes a rating, with the usual names for scores that a sheet names itself.
        scores = (*self.group("score"), *map(self.key, vocabulary("common-skill", self.syntax.common_skills)))
        self.rated = {*scores, *(key for key, stat in self.stats.items() if stat not in self.flags)}
        self.headings: dict[str, Section] = {key: one for one in get_args(Section) for key in self.group(one)}
        self.counters = {key: name for name in COMMON_COUNTERS for key in self.group(f"counter-{name}")}
        self.weapons = {
            self.key(name): kind
            for kind in self.syntax.weapon_kinds
            for name in (*vocabulary("weapon", (kind,)), *listed(f"arm-{kind}"), *listed(f"arm-{kind}-{system}"))
        }
        self.initials: dict[str, list[str]] = {}
        for stat in (*self.syntax.bare_order, *self.syntax.lowered):
            for initial in {fold(catalog(one).text(f"stat-{stat}"))[:length] for one in LANGUAGES for length in (1, 2)}:
                self.initials.setdefault(initial, []).append(stat)
        self.details = dict(self._details())
        self._keyed, self._spelt = dict(self._tagged_keys()), dict(self._tagged_spellings())
        # Every name, and the first words of each.
        self.names = {*self.weapons, *self.details}.union(*self._keyed.values()) - {""}
        self.beginnings = {key[: gap.start()] for key in self.names for gap in re.finditer(" |$", key)}

    def key(self, text: str) -> str:
        pieces = (piece for piece in _PIECES.findall(fold(text)) if piece not in words(self.system, "link"))
        return " ".join(piece[:-1] if len(piece) > 3 and piece[-1] in "sx" else piece for piece in pieces)

    def _look_up(self, text: str) -> tuple[str, frozenset[str]]:
        """The key of a word or a name, and its tags."""
        key, word = self.key(text), phrase(plain(text))
        tags = [tag for tag, keys in self._keyed.items() if key in keys]
        tags += (tag for tag, spellings in self._spelt.items() if word in spellings)
        tags += (thing for thing in _THINGS.split() if self.holds(thing, key))
        armed = any(name not in self.group("hint") for name in self._weapon_words(key))
        return key, frozenset(tags + ["weapon"] * armed)

    def holds(self, group: str, key: str) -> bool:
        return any(held(key, self.group(group)))

    def weapon_kind(self, key: str) -> str | None:
        def rank(name: str) -> tuple[int, int, int]:
            return next((_RANKS[one] for one in _RANKS if name in self.group(one)), 0), name.count(" "), len(name)

        return self.weapons.get(max(self._weapon_words(key), key=rank, default=""))

    def _weapon_words(self, key: str) -> list[str]:
        """`Cyberspurs` and `monoblade` hold a weapon's name behind a prefix."""
        bare = (word.removeprefix(prefix) for word in key.split() for prefix in self.group("prefix"))
        return [*held(key, self.weapons), *(word for word in bare if word in self.weapons)]

    def _tagged_keys(self) -> Iterator[tuple[str, set[str]]]:
        yield from ((name, self.group(name)) for name in (*get_args(Section), *f"{_THINGS} {_GROUPS}".split()))
        yield from (("rated", self.rated), ("literal", {*self.literal}))
        yield from (("heading", {*self.headings}), ("counter", {*self.counters}))
        kinds = {"skill": self.skills, "attribute": self.attributes, "flag": self.flags, "armor": ("armor",)}
        for tag, among in (*kinds.items(), ("essential", self.rules.required_stats), ("lowered", self.syntax.lowered)):
            yield tag, {key for key, stat in self.stats.items() if stat in among}
        yield "detail", {key for key, (field, _) in self.details.items() if field != "model"}
        yield "model", {key for key, (field, _) in self.details.items() if field == "model"}
        yield "harm", {key for key, (field, _) in self.details.items() if field == "kind"}

    def _tagged_spellings(self) -> Iterator[tuple[str, Container[str]]]:
        yield from ((name, words(self.system, name)) for name in (*_SMALL.split(), "level", "unit", "cost", "column"))
        yield from (("initial", self.initials), ("monitor", vocabulary("block", (*self.syntax.monitor_sizes,))))
        yield from ((answer, vocabulary("answer", (answer,))) for answer in ("yes", "no"))
        yield "spelt", {word for word, value in number_words().items() if value > 1}

    def _details(self) -> Iterator[tuple[str, tuple[str, object]]]:
        """What may follow a weapon's damage, with the field that it sets and its value."""
        named = {
            "kind": vocabulary("kind", declared("kind")),
            "element": vocabulary("element", self.rules.choices.get("element", ())),
            "skill": stats.skill_names(self.system),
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
        for end in range(start + 1, min(len(pieces), start + stats.LONGEST_NAME) + 1):
            if (name := " ".join(pieces[start:end])) in names:
                yield name
