"""What an amp or a quality does that the rules can play: dice or rerolls for one skill, or a stat (A62)."""

from collections.abc import Iterator
from functools import cache

from bot.parsing.fields.lexicon import Lexicon, held
from bot.parsing.reader.clauses import value_of
from bot.parsing.reader.findings import Boost
from bot.parsing.reader.tokens import Token, flattened, key_of, split_at
from bot.parsing.words import listed


def boosts_in(lexicon: Lexicon, tokens: list[Token]) -> tuple[Boost, ...]:
    """`Power focus (+1 die to Sorcery)`, `reroll 2 dice on Stealth tests`, `ignores 1 wound penalty`."""
    parts = split_at(flattened(tokens), ("comma", "stop", "colon", "dash"))
    return tuple(boost for part in parts for boost in (*_of_a_stat(lexicon, part), *_of_a_skill(lexicon, part)))


@cache
def _phrases(lexicon: Lexicon) -> list[tuple[str, set[str]]]:
    """Each stat that an amp may set, with words that say so, in any order."""
    stats = lexicon.rules.sheet.stat_names()
    return [(stat, set(lexicon.key(one).split())) for stat in stats for one in listed(f"amp-{lexicon.system}-{stat}")]


def _amounts(lexicon: Lexicon, part: list[Token]) -> list[Token]:
    """Its figures, but for the amp's own level and what it costs."""
    costs = {key for key, stat in lexicon.literal.items() if stat in lexicon.syntax.lowered}
    around = zip([part[0], *part], part, [*part[1:], part[-1]], strict=False)
    return [
        token
        for before, token, after in around
        if token.kind in ("number", "signed")
        and not lexicon.is_a("level", before)
        and not {before.key, after.key} & costs
    ]


def _of_a_stat(lexicon: Lexicon, part: list[Token]) -> Iterator[Boost]:
    said = set(key_of(part).split())
    for stat in dict.fromkeys(stat for stat, phrase in _phrases(lexicon) if phrase <= said):
        if stat in lexicon.flags:
            yield Boost(None, stat, 1)
        elif amounts := _amounts(lexicon, part):
            yield Boost(None, stat, int(abs(value_of(amounts[-1]))))
        elif lexicon.has_word(part, "one"):
            yield Boost(None, stat, 1)


def _of_a_skill(lexicon: Lexicon, part: list[Token]) -> Iterator[Boost]:
    key, amounts = key_of(part), _amounts(lexicon, part)
    names = list(held(key, lexicon.stats))
    literal = [name for name in names if name in lexicon.literal and name not in lexicon.group("spell-tag")]
    skills = {lexicon.stats[name] for name in literal or names} & lexicon.skills
    rerolls, signed = lexicon.holds("reroll", key), [one for one in amounts if one.kind == "signed"]
    if len(skills) != 1 or any(value_of(one) < 0 for one in amounts) or lexicon.holds("damage", key):
        return
    (skill,) = skills
    if signed and (not rerolls or len(amounts) > 1):
        amounts.remove(signed[0])
        yield Boost(skill, "bonus", int(value_of(signed[0])))
    elif amounts and not rerolls and lexicon.has_word(part, "dice") and lexicon.holds("bonus", key):
        yield Boost(skill, "bonus", int(value_of(amounts[-1])))
    if rerolls and (amounts or lexicon.has_word(part, "one")):
        yield Boost(skill, "rerolls", int(value_of(amounts[-1])) if amounts else 1)
