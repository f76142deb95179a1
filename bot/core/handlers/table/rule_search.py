"""Finding rules by the words of their texts, in either language."""

import re
from collections import Counter, defaultdict
from functools import cache

from bot.core.topics import ORIGINS, TOPIC_OF, topics_of
from bot.locales import LANGUAGES, catalog
from bot.rules.folding import fold
from bot.rules.settings import SystemName

# A word of a rule's title, or one listed for it, outweighs any number of mentions in passing.
HEADLINE = 20
# Two forms of a word share at least STEM letters, and differ by an ending of at most ENDING.
STEM, ENDING = 5, 3


def _words(text: str) -> list[str]:
    return [word.rstrip("sx") if len(word) > 3 else word for word in re.findall(r"[a-z0-9]{2,}", fold(text))]


@cache
def _index() -> dict[str, Counter[str]]:
    """For each word, its weight in each rule."""
    index: dict[str, Counter[str]] = defaultdict(Counter)
    for texts in map(catalog, LANGUAGES):
        for rule in TOPIC_OF:
            weights = {f"rule-{rule}.{origin}": 1 for origin in ORIGINS}
            weights |= {f"rule-{rule}": HEADLINE, f"finds-{rule}": HEADLINE}
            for key, weight in weights.items():
                for word in _words(texts.text(key)) if texts.has(key) else ():
                    index[word][rule] += weight
    return dict(index)


def _akin(typed: str, word: str) -> bool:
    shared = min(len(typed), max(STEM, len(typed) - ENDING, len(word) - ENDING))
    return shared >= STEM and word.startswith(typed[:shared])


def _weights(typed: str) -> Counter[str]:
    """Each rule's weight for that word or, if no rule has it, for its other forms."""
    index = _index()
    return index.get(typed) or sum((rules for word, rules in index.items() if _akin(typed, word)), Counter())


def search(text: str, system: SystemName) -> list[str]:
    """The rules that hold every word, best first. Those of other games come only if this one has none."""
    weights = [_weights(word) for word in _words(text)]
    found = [rule for rule in TOPIC_OF if weights and all(rule in one for one in weights)]
    ours = [rule for rule in found if TOPIC_OF[rule] in topics_of(system)]
    return sorted(ours or found, key=lambda rule: -sum(one[rule] for one in weights))
