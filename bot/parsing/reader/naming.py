"""Which stat or skill the words before a number name. A name is matched whole: any less is a guess."""

from dataclasses import replace
from typing import NamedTuple

from bot.parsing.fields.lexicon import held
from bot.parsing.fields.stats import skill_name
from bot.parsing.reader.clauses import LIKELY_RATING, Clauses, value_of
from bot.parsing.reader.findings import Place, unsure
from bot.parsing.reader.lexing import beginning, ending, ends_with
from bot.parsing.reader.tokens import Token, has_kind, key_of, split_at, text_of
from bot.parsing.words import near_miss, unquoted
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
    # A note is the likelier reading.
    unlikely: bool = False


def known_name(place: Place, head: list[Token]) -> Named | None:
    """One of the game's or of the sheet's, alone or after other words, or a garment."""
    found = whole_name(place, head) or _last_name(place, head) or _garment(place, head)
    return None if not found or (found.stat in place.lexicon.flags and not found.own) else found


def whole_name(place: Place, head: list[Token]) -> Named | None:
    """`Firearms`, `Piloting (Ground)`, `Firearms/Pistols`, `Armor: lined coat`, or a name in quotes."""
    lexicon, key = place.lexicon, key_of(head)
    if has_kind(head, "quoted"):
        return _own(place, head) if sum(token.kind not in ("bracket", "colon") for token in head) == 1 else None
    bracket = next((token for token in head if token.inner), None)
    if bracket and (stat := lexicon.stats.get(f"{key} {key_of(bracket.inner)}")):
        part = replace(bracket, kind="word", key=key_of(bracket.inner), inner=[])
        return Named(stat, [part if one is bracket else one for one in head], [])
    if key in place.own and key not in lexicon.literal:
        return Named(place.own[key].name, head, [], own=True)
    if stat := lexicon.stats.get(key):
        guess = _near(head, stat) if key in lexicon.group("unsure") else None
        return Named(stat, head, [], guess, weak=stat == "armor" and key not in lexicon.literal)
    if (stat := lexicon.literal.get(key_of(head[:-1]), "")) in lexicon.skills and head[-1].key in lexicon.attributes:
        return Named(stat, head, [], _near(head, stat))
    if key in lexicon.rated:
        return _own(place, head)
    first, *others = [lexicon.stats.get(key_of(part)) for part in split_at(head, ("colon", "slash"))] or [None]
    labelled = first == "armor" and has_kind(head, "colon")
    return Named(first, head, []) if first and others and (labelled or set(others) == {first}) else None


def _near(name: list[Token], stat: str) -> Refusal:
    return Refusal("unknown-stat-near", text=text_of(name).rstrip(" :="), stat=stat)


def _own(place: Place, head: list[Token]) -> Named | None:
    """As a skill that the game does not list."""
    name = [token for token in head if token.kind not in ("bracket", "colon")]
    keyed = (at for at, one in enumerate(name) if one.kind == "quoted" or one.key)
    kept = [at for at in keyed if not place.lexicon.is_a("and", name[at])]
    text = unquoted(text_of(name[kept[0] : kept[-1] + 1])) if kept else ""
    return Named(skill_name(place.lexicon.system, text), head, [], own=True) if 0 < len(text) <= MAX_NAME else None


def _last_name(place: Place, head: list[Token]) -> Named | None:
    """None if the words before it make a longer name of it: `Focus de Force`, `Lined armor`, `Sneak attack`."""
    lexicon, start = place.lexicon, ending(head, place.lexicon.rated)
    if not start or not (found := whole_name(place, head[start:])) or ending(head, lexicon.group("figure")) == 0:
        return None
    before, labelled = key_of(head[:start]), head[-1].kind == "colon"
    tied = lexicon.is_a("of", head[start - 1]) or (head[start].word[:2] == "d'" and head[start - 1].key)
    if tied and not (found.stat in lexicon.skills or found.own):
        return None
    apart = leads_up(place, head[:start]) or (head[start - 1].kind == "colon" and not place.aside)
    # `My bike has armor 4`.
    anothers = found.stat == "armor" and lexicon.holds("others", before) and not lexicon.holds("worn", before)
    if not (apart or found.stat in lexicon.rules.required_stats):
        score = lexicon.syntax.any_score and not (place.aside or tied) and len(before.split()) < LONGEST_SCORE
        garment = found.stat == "armor" and _garment(place, head) and not (anothers or lexicon.names_a_weapon(before))
        if score or (not labelled and (garment or (place.aside and found.stat != "armor"))):
            return None
    # `Head of security 2` is a title.
    title = tied and found.own and start == 2 and head[0].text.istitle() and not lexicon.is_a("place", head[1])
    return found._replace(before=head[:start], unlikely=anothers or bool(title))


def leads_up(place: Place, tokens: list[Token]) -> bool:
    """Whether these words leave what follows to stand by itself: `Ork adept`, `a dwarf rigger with`."""
    lexicon, last = place.lexicon, [one for one in tokens if one.key or one.kind == "symbol"][-1:]
    mine = lexicon.has_word(last, "and", "carry") and not lexicon.holds("others", key_of(tokens))
    return mine or lexicon.consists_of(key_of(tokens), "kind")


def _garment(place: Place, head: list[Token]) -> Named | None:
    lexicon, key = place.lexicon, key_of(head)
    if "armor" not in lexicon.literal.values() or not lexicon.holds("worn", key) or lexicon.holds("not-worn", key):
        return None
    sure = lexicon.consists_of(key, "worn", "qualifier", "carry", "and")
    listed = place.section == "gear" and ends_with(head, lexicon.group("worn"))
    return Named("armor", head, [], None if sure or listed else _near(head, "armor"), weak=True)


def unlisted_names(clauses: Clauses, head: list[Token]) -> list[Named]:
    """What a name that is not known may be, the likeliest first: a typo, or a skill of the sheet's own."""
    place, lexicon, key = clauses.place, clauses.lexicon, key_of(head)
    brackets = {key_of(one.inner) for one in (*head, clauses.peek(1)) if one.inner}
    if place.aside or not key or lexicon.holds("reroll", key) or brackets & lexicon.group("knowledge-tag"):
        return []
    keyed = [at for at, token in enumerate(head) if token.key][: 2 * LONGEST_SCORE]
    starts = (at for at in keyed[1:] if head[at - 1].kind == "colon" or key_of(head[:at]) in lexicon.group("skills"))
    start = max((*starts, *(at for at in keyed[1:] if leads_up(place, head[:at]))), default=0)
    large = value_of((clauses.peek().inner or [clauses.peek()])[0]) > LIKELY_RATING
    # `Katana: skill 5`.
    start, end = (0, start) if start and key_of(head[start:]) in lexicon.group("skill") else (start, len(head))
    name, own = head[start:end], _own(place, head[start:end])
    with_attribute = clauses.peek(1).word == "+" or not brackets.isdisjoint(lexicon.attributes)
    found = [] if large else _guesses(place, name, partly=not (with_attribute or lexicon.syntax.any_score))
    if own and (with_attribute or lexicon.syntax.any_score):
        unlikely = lexicon.syntax.any_score and _is_no_score(place, name, clauses.peek(1), large)
        wordy = lexicon.syntax.any_score and place.section != "skills" and len(own.stat.split()) >= LONGEST_SCORE
        # `Combat 3+A` may be the end of a name that was cut in two.
        cut = with_attribute and any(one.endswith(f" {key}") for one in lexicon.literal)
        doubtful = unlikely or wordy or cut or place.lingering or name[0].line != name[-1].line
        guess = unsure(text_of([*name, clauses.peek()])) if doubtful else None
        # In `she has Boxing at 8`, the capital marks a name.
        proper = start and name[0].text.istitle() and len(name) == 2 and not (name[1].key or large)
        found.append(own._replace(guess=guess, unlikely=unlikely and not proper))
    return [one._replace(before=head[:start]) for one in found]


def _guesses(place: Place, name: list[Token], *, partly: bool) -> list[Named]:
    """A typo or, `partly`, words that hold one name: `Driving bikes`, `strength is a good`."""
    lexicon, key = place.lexicon, key_of(name)
    stat = near_miss(key, lexicon.stats) if len(key) < MAX_NAME else None
    if not stat and partly:
        first = lexicon.stats.get(key_of(name[: beginning(name, lexicon.stats)]))
        named = {lexicon.literal[one] for one in held(key, lexicon.literal)}
        named &= {*lexicon.syntax.bare_order, *lexicon.syntax.lowered}
        skill = first in lexicon.skills and len(key.split()) <= LONGEST_SCORE
        stat = first if skill else named.pop() if len(named) == 1 and not lexicon.holds("others", key) else None
    if not stat or stat in lexicon.flags:
        return []
    typo = stat in lexicon.skills and near_miss(key[:MAX_NAME], lexicon.literal)
    return [Named(stat, name, [], _near(name, stat), weak=not typo)]


def _is_no_score(place: Place, name: list[Token], following: Token, large: bool) -> bool:
    """Any name may be a score's, though hardly a sentence, a model or a piece of gear."""
    lexicon, key = place.lexicon, key_of(name)
    sentence = len(key.split()) > LONGEST_SCORE or (name[-1].kind == "word" and not name[-1].key)
    sentence |= lexicon.has_word(name, "sentence") or lexicon.has_word(name[-1:], "carry")
    # `Calls 4 guards`.
    counts = name[0].text.istitle() and following.text.islower() and bool(following.key)
    counts &= not (following.key in lexicon.rated or lexicon.has_word([following], "and", "unit", "specialization"))
    thing = any(held(key, lexicon.group("accessory", "not-worn", "figure")))
    thing |= key.startswith((*lexicon.group("prefix"),)) and key not in lexicon.headings
    return sentence or any(map(str.isdigit, key)) or (place.section != "skills" and (large or counts or thing))
