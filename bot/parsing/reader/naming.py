"""Which stat or skill the words before a number name. A name is matched whole: any less is a guess."""

from typing import NamedTuple

from bot.parsing.fields.skills import skill_name
from bot.parsing.fields.stats import is_flag
from bot.parsing.reader.findings import Place
from bot.parsing.reader.glossary import near_miss, words
from bot.parsing.reader.lexing import Token, beginning, ending, key_of, split_at, text_of
from bot.parsing.tokens import unquoted
from bot.rules.limits import MAX_NAME
from bot.rules.refusal import Refusal

# Of a score that the sheet names itself, without its linking words.
LONGEST_SCORE = 3


class Named(NamedTuple):
    stat: str
    # The name's tokens, and the words before them that are no part of it.
    name: list[Token]
    before: list[Token]
    guess: Refusal | None = None
    # It gives way to a value that is plainly written.
    weak: bool = False
    # It is a skill of the sheet's own, whatever stat it is spelt like.
    own: bool = False


def whole_name(place: Place, head: list[Token]) -> Named | None:
    """`Firearms`, `Piloting (Ground)`, `Firearms/Pistols`, `Armor: lined coat`, or one of the sheet's own."""
    lexicon, key = place.lexicon, key_of(head)
    if any(token.kind == "quoted" for token in head):
        return own_name(place, head) if sum(token.kind not in ("bracket", "colon") for token in head) == 1 else None
    brackets = [token for token in head if token.inner][:1]
    if brackets and (stat := lexicon.stats.get(f"{key} {key_of(brackets[0].inner)}")):
        joined = [
            Token("word", one.text, one.gap, key_of(one.inner), line=one.line) if one is brackets[0] else one
            for one in head
        ]
        return Named(stat, joined, [])
    if key in place.own and key not in lexicon.literal:
        return Named(place.own[key].name, head, [], own=True)
    if stat := lexicon.stats.get(key):
        unsure = Refusal("unknown-stat-near", text=text_of(head), stat=stat)
        return Named(
            stat,
            head,
            [],
            unsure if key in lexicon.group("unsure") else None,
            stat == "armor" and key not in lexicon.literal,
        )
    if key in lexicon.rated:
        return own_name(place, head)
    parts = [lexicon.stats.get(key_of(part)) for part in split_at(head, ("colon", "slash")) if key_of(part)]
    if (
        len(parts) > 1
        and parts[0]
        and (len(set(parts)) == 1 or (parts[0] == "armor" and any(one.kind == "colon" for one in head)))
    ):
        return Named(parts[0], head, [])
    return None


def own_name(place: Place, head: list[Token]) -> Named | None:
    """As a skill that the game does not list."""
    name = [token for token in head if token.kind not in ("bracket", "colon")]
    while (
        name
        and name[0].kind != "quoted"
        and (name[0].kind == "symbol" or not name[0].key or name[0].word in words(place.lexicon.system, "and"))
    ):
        name = name[1:]
    while name and name[-1].kind != "quoted" and not name[-1].key:
        name.pop()
    text = unquoted(text_of(name)) if len(name) < MAX_NAME else ""
    try:
        return Named(skill_name(place.lexicon.system, text), head, [], own=True)
    except Refusal:
        return None


def last_name(place: Place, head: list[Token]) -> Named | None:
    """One that other words come before. A link ties it to them, as in `Focus de Force`."""
    lexicon, start = place.lexicon, ending(head, place.lexicon.rated)
    while start and head[start - 1].kind == "word" and not head[start - 1].key:
        start -= 1
    if not start or head[start].word in words(lexicon.system, "of") or head[start].word[:2] == "d'":
        return None
    if ending(head, lexicon.group("figure")) not in (None, *range(start, len(head))):
        return None
    found = whole_name(place, head[start:])
    return found and found._replace(before=head[:start])


def worn(place: Place, head: list[Token]) -> Named | None:
    """Armour under the name of a garment."""
    lexicon, key = place.lexicon, key_of(head)
    if "armor" not in lexicon.literal.values() or not lexicon.holds("worn", key) or lexicon.holds("not-worn", key):
        return None
    garments = (lexicon.group("worn"), lexicon.group("qualifier"), lexicon.group("carry"))
    sure = lexicon.consists_of(key, *garments) or (place.section == "gear" and ending(head, garments[0]) is not None)
    return Named(
        "armor", head, [], None if sure else Refusal("unknown-stat-near", text=text_of(head), stat="armor"), True
    )


def guessed_name(place: Place, head: list[Token]) -> Named | None:
    """A typo of a name, or a longer name that begins with one, as `Driving bikes`."""
    lexicon = place.lexicon
    named = [at for at, token in enumerate(head) if token.key]
    starts = named[:1] if lexicon.syntax.any_score else dict.fromkeys((*named[:1], *named[-2:]))
    for start in starts:
        key = key_of(head[start:])
        stat = near_miss(key, lexicon.stats) if len(key) < MAX_NAME else None
        if not (stat or lexicon.syntax.any_score) and start == named[0] and len(named) <= LONGEST_SCORE:
            stat = lexicon.stats.get(key_of(head[: beginning(head, lexicon.stats)]))
            stat = stat if stat in lexicon.skills else None
        if stat and not is_flag(lexicon.system, stat):
            text = text_of(head[start:]).rstrip(" :=")
            return Named(
                stat,
                head[start:],
                head[:start],
                Refusal("unknown-stat-near", text=text, stat=stat),
                stat not in lexicon.skills,
            )
    return None
