"""The words that players use for a game's stats, and what a typo may have been meant as."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import product

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.locales import LANGUAGES, catalog
from bot.parsing.fields.skills import sheet_names, skill_keys
from bot.parsing.words import phrase
from bot.rules.settings import SystemName


def listed(key: str) -> list[str]:
    """The comma-separated words of that key, in every language."""
    lists = (catalog(language).text(key) for language in LANGUAGES if catalog(language).has(key))
    return [phrase(word) for text in lists for word in text.split(",")]


@cache
def words(system: SystemName, group: str) -> frozenset[str]:
    """Those of `written-<group>`, shared and the game's own."""
    return frozenset((*listed(f"written-{group}"), *listed(f"written-{group}-{system}")))


def _numbers(name: str) -> Iterable[str]:
    """With each longer word in the singular and in the plural."""
    forms = (
        {word.removesuffix("s"), word.removesuffix("s") + "s"} if len(word) > 3 else {word} for word in name.split()
    )
    return map(" ".join, product(*forms))


@cache
def common_names(system: SystemName) -> Mapping[str, str]:
    """Other names for stats and listed skills. None of them is a name that the game reads literally."""
    literal = sheet_names(system)
    common = {name: key for key in dict.fromkeys(literal.values()) for name in listed(f"common-{system}-{key}")}
    skills = {name: key for name, key in literal.items() if key in skill_keys(system)}
    forms = {form: key for name, key in (skills | common).items() for form in _numbers(name)}
    return {name: key for name, key in (forms | common).items() if name not in literal}


def common_skill(system: SystemName, text: str) -> str | None:
    """The listed skill that these words are a common name for."""
    key = common_names(system).get(phrase(text))
    return key if key in skill_keys(system) else None


def near_miss(text: str, names: Mapping[str, str]) -> str | None:
    """What the text is a slip or two away from, or the start of. A short word is too easily near another."""
    slips = 2 if len(text) > 7 else 1
    for name, distance, _ in process.extract(text, list(names), scorer=OSA.distance, score_cutoff=slips):
        long_enough = (
            min(len(text), len(name)) > 3 or sorted(text) == sorted(name) or (len(name) == 4 and text[::2] == name[::3])
        )
        if long_enough and (distance < 2 or text[0] == name[0]):
            return names[name]
    begun = {
        key for name, key in names.items() if len(text) > 3 and name.startswith(text) and " " not in name[len(text) :]
    }
    pieces = text.split()
    alike = (
        name for name in names if len(pieces) > 1 and name.startswith(pieces[0]) and name.count(" ") == len(pieces) - 1
    )
    begun |= {names[name] for name in alike if all(map(str.startswith, name.split(), pieces))}
    return begun.pop() if len(begun) == 1 else None
