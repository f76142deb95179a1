"""What an amp or a quality does that the rules can play: dice or rerolls for one skill, or a stat (A62)."""

from collections.abc import Iterator
from functools import cache

from bot.parsing.fields.lexicon import Lexicon
from bot.parsing.reader.findings import Boost
from bot.parsing.reader.tokens import Run
from bot.parsing.words import listed


def boosts_in(lexicon: Lexicon, words: Run) -> tuple[Boost, ...]:
    """`Power focus (+1 die to Sorcery)`, `reroll 2 dice on Stealth tests`, `ignores 1 wound penalty`."""
    return tuple(boost for part in words.flat.find_all("(!end !colon .)+") for boost in _boosts(lexicon, part))


@cache
def _phrases(lexicon: Lexicon) -> list[tuple[str, set[str]]]:
    """Each stat that an amp may set, with words that say so, in any order."""
    stats = lexicon.rules.sheet.stat_names()
    return [(stat, set(lexicon.key(one).split())) for stat in stats for one in listed(f"amp-{lexicon.system}-{stat}")]


def _boosts(lexicon: Lexicon, part: Run) -> Iterator[Boost]:
    # Its own level and what it costs are no amounts.
    amounts = part.sub("level number | figure lowered | lowered figure", lambda _: ()).having("number", "signed")
    last, said = abs(int(amounts[-1].value)) if amounts else int(part.has("one")), set(part.key.split())
    for stat in dict.fromkeys(stat for stat, phrase in _phrases(lexicon) if phrase <= said):
        yield from [Boost(None, stat, last)] * (stat in lexicon.flags or last > 0)
    named = part.having("skill").having("literal").without("spell-tag") or part.having("skill").without("weapon")
    skills, rerolls, signed = {lexicon.stats[one.key] for one in named}, part.has("reroll"), amounts.having("signed")
    if len(skills) != 1 or part.has("deals") or any(one.value < 0 for one in amounts):
        return
    (skill,) = skills
    if signed and (not rerolls or len(amounts) > 1):
        yield Boost(skill, "bonus", int(signed[0].value))
        last = int(next((one.value for one in reversed(amounts) if one is not signed[0]), last))
    elif amounts and not rerolls and part.has("dice") and part.has("bonus"):
        yield Boost(skill, "bonus", last)
    if rerolls and last:
        yield Boost(skill, "rerolls", last)
