"""Words that rate nothing and do no damage: flags, weapons by their name, spells, knowledges, and plain notes."""

from dataclasses import replace
from itertools import pairwise

from bot.parsing.fields.lexicon import Lexicon, held
from bot.parsing.fields.stats import unknown_stat
from bot.parsing.names import printable
from bot.parsing.reader.amps import boosts_in
from bot.parsing.reader.clauses import Clauses, value_of
from bot.parsing.reader.findings import Finding, Meaning, Place, noted, unsure
from bot.parsing.reader.lexing import WINDOW, beginning
from bot.parsing.reader.naming import whole_name
from bot.parsing.reader.ratings import Rating
from bot.parsing.reader.tokens import Token, flattened, has_figure, has_kind, key_of, kinds_of, text_of
from bot.parsing.reader.weapons import LONGEST_BARE_NAME, named_weapons
from bot.parsing.words import yes_or_no
from bot.rules.limits import MAX_NAME
from bot.rules.refusal import Refusal
from bot.rules.sheets.gear import SavedRoll

HIGHEST_COST = 3


def read_words(place: Place, tokens: list[Token], *, listed: bool) -> list[Finding]:
    """`listed`: they begin an item of a list, as opposed to describing the one before."""
    lexicon, text, key = place.lexicon, text_of(tokens), key_of(tokens[place.lexicon.is_a("and", tokens[0]) :])
    if found := _armor_worn(place, tokens):
        # The same sentence may name a weapon too.
        words = [one for one in tokens if not one.inner]
        armed = lexicon.names_a_weapon(key_of(words)) and _may_be_armed(place, key) and place.section != "prose"
        weapons = named_weapons(place, words) if armed else []
        return found + [one for one in weapons if one.meaning.arm or one.doubt]
    if place.section in ("prose", "others", "name"):
        return [noted(text)]
    if found := _rolled(place, tokens, listed) or _flags(place, tokens):
        return found
    if place.section in ("trait", "knowledge", "spells"):
        return [noted(text)]
    if found := _stat_in_brackets(place, tokens):
        return found
    if place.section != "weapons" and (boosts := boosts_in(lexicon, tokens)):
        return [Finding(text, [Meaning(boosts=boosts, note=text)], plain=True)]
    bare_figures = has_kind(tokens, "number", "damage")
    if place.section == "weapons" and yes_or_no(text) is False:
        return []
    other_sense = key in lexicon.group("kind") or (key in lexicon.weapons and place.section == "weapons")
    if key in lexicon.literal and not (place.aside or bare_figures or other_sense):
        return [noted(text, Refusal("stat-needs-value", stat=lexicon.literal[key]))]
    armed = lexicon.names_a_weapon(key_of(flattened(tokens))) and not lexicon.consists_of(key, "kind")
    armed = armed and place.section != "amps" and _may_be_armed(place, key)
    if not bare_figures and (armed or place.section == "weapons"):
        return named_weapons(place, tokens)
    if place.aside or not any(character.isdigit() for character in text):
        return [noted(text)]
    cause = unknown_stat(lexicon.system, [token.word for token in tokens if token.kind == "word"][:6] or [""])
    return [noted(text, cause if cause.reason == "stat-of-other-system" else Refusal("not-understood", text=text))]


def _armor_worn(place: Place, tokens: list[Token]) -> list[Finding]:
    """`Long coat (Armor 9)`. In the brackets of anything but a garment, it may be a drone's.

    Under the heading `Armor`, any lone figure may be one.
    """
    lexicon, text, key = place.lexicon, text_of(tokens), key_of(tokens)
    figures = [one for one in flattened(tokens) if one.has_figure]
    if lexicon.literal.get(place.heading) == "armor" and kinds_of(figures) == ["number"]:
        return [Finding(text, [Meaning({"armor": value_of(figures[0])}, note=text)], weak=True).doubted()]
    if place.section == "others" or lexicon.holds("others", key) or lexicon.holds("not-worn", key):
        return []
    for inner in (token.inner for token in tokens):
        at = next((at for at, one in enumerate(inner) if lexicon.stats.get(one.key) == "armor"), None)
        figures = [] if at is None else [one for one in inner[at + 1 : at + 4] + inner[:at][-2:] if one.has_figure]
        if figures and figures[0].kind == "number":
            found = Finding(text, [Meaning({"armor": value_of(figures[0])}, note=text)], weak=True)
            likely = sum(one.has_figure for one in inner) == 1 and place.section not in ("prose", "spells")
            return [found if lexicon.holds("worn", key) else found.doubted(likely=likely)]
    return []


def _stat_in_brackets(place: Place, tokens: list[Token]) -> list[Finding]:
    """`Elf sniper (Essence 4.5)`, `a good shot (Firearms 5)`. Brackets that hold more are somebody else's."""
    found, anothers = [], place.lingering or place.lexicon.holds("others", key_of(tokens))
    # `Lou (Charisma 6)` is a contact.
    proper = text_of(tokens[:-1]).istitle()
    for bracket in (one for one in tokens if kinds_of(one.inner[-1:]) == ["number"]):
        named = None if has_figure(bracket.inner[:-1]) else whole_name(place, bracket.inner[:-1])
        # An implant's Essence is what it costs, unless that is too much.
        left = named and named.stat in place.lexicon.syntax.lowered and value_of(bracket.inner[-1]) > HIGHEST_COST
        if named and named.stat not in place.lexicon.flags and (left or not place.aside):
            rating = replace(Rating(Clauses(place, bracket.inner[-1:]), named).read(), weak=True)
            found.append(rating.doubted(likely=not (anothers or (named.own and proper))))
    return [noted(text_of(tokens)), *found] if found else []


def _may_be_armed(place: Place, key: str) -> bool:
    """In a game with no ready-made weapon, a name without its damage makes none."""
    return bool(place.lexicon.rules.weapon_classes) or (not place.aside and key in place.lexicon.weapons)


def _rolled(place: Place, tokens: list[Token], listed: bool) -> list[Finding]:
    """A spell that is no weapon, or a knowledge, is kept as a saved roll under its own name (A62)."""
    lexicon, text = place.lexicon, text_of(tokens)
    tags = [key_of(token.inner) for token in tokens if token.inner]
    spell = any(lexicon.holds("spell-tag", tag) and len(tag.split()) <= 4 for tag in tags)
    tagged = "spells" if spell else "knowledge" if lexicon.group("knowledge-tag").intersection(tags) else None
    dice = lexicon.syntax.rolled_as.get(tagged or (place.section if listed else ""))
    end = next((at for at, token in enumerate(tokens) if token.kind not in ("word", "symbol", "slash")), len(tokens))
    label, key = printable(text_of(tokens[:end])), key_of(tokens[:end])
    is_a_name = key and len(key.split()) <= LONGEST_BARE_NAME and len(label) <= MAX_NAME
    if not (dice and is_a_name) or (tagged and boosts_in(lexicon, tokens)):
        return []
    roll = None if key in lexicon.literal or key in lexicon.group("descriptor") else SavedRoll(label=label, dice=dice)
    return [Finding(text, [Meaning(roll=roll, note=text)], plain=True)]


def _flags(place: Place, tokens: list[Token]) -> list[Finding]:
    """`awakened`, `Awakened? No`, `not awakened`, `Troll technomancer`, and `no armor`."""
    lexicon, text = place.lexicon, text_of(tokens)
    # A form's `(Y/N):` is no answer.
    typed = [one for one, after in pairwise([*tokens, tokens[0]]) if not (one.inner and after.kind == "colon")]
    words = [one for one in flattened(typed) if one.kind not in ("colon", "comma")]
    flags, rest, answer = _split_flags(lexicon, words)
    kinds = set(lexicon.syntax.implies.values())
    if not flags:
        stat = lexicon.literal.get(key_of(rest), "")
        kept = (*lexicon.rules.body.GAUGES, *lexicon.attributes.values(), *lexicon.rules.required_stats)
        cleared = answer is False and stat and stat not in kept and not place.aside
        return [Finding(text, [Meaning({stat: 0})])] if cleared and stat not in lexicon.skills else []
    found = Finding(text, [Meaning(flags, note=text * bool(key_of(rest)))], tokens=tokens)
    if len(kinds) > 1 and all(flags.get(kind) for kind in kinds):
        # A printed sheet has a box for each, and a copy of it does not say which is ticked.
        meanings = [Meaning(note=text), *(Meaning({kind: True}) for kind in sorted(kinds)), *found.meanings]
        return [replace(found, meanings=meanings, doubt=unsure(text))]
    if lexicon.consists_of(key_of(rest), "kind", "descriptor") and not has_figure(rest):
        return [found]
    if not kinds.intersection(lexicon.literal[name] for name in held(key_of(tokens), lexicon.literal)):
        return []
    found.meanings, found.weak = [Meaning({flag: flags[flag] for flag in flags.keys() & kinds}, note=text)], True
    return [found if place.section == "amps" and beginning(tokens, lexicon.literal) else found.doubted()]


def _split_flags(lexicon: Lexicon, tokens: list[Token]) -> tuple[dict[str, bool], list[Token], bool | None]:
    """The flags, the other words, and a yes or no that went with no flag. It goes with the one before, or the next."""
    flags, rest, at = dict[str, bool](), list[Token](), 0
    last, waiting = "", None
    while at < len(tokens):
        length = beginning(tokens[at : at + WINDOW], lexicon.stats)
        stat = lexicon.stats[key_of(tokens[at : at + length])] if length else ""
        if stat in lexicon.flags:
            flags[stat], last, waiting = waiting is not False, stat * (waiting is None), None
        elif not length and (answer := _answer(lexicon, tokens[at])) is not None:
            flags |= {last: answer} if last else {}
            last, waiting = "", None if last else answer
        else:
            rest += tokens[at : at + (length or 1)]
            last = ""
        at += length or 1
    return flags, rest, waiting


def _answer(lexicon: Lexicon, token: Token) -> bool | None:
    if lexicon.is_a("negation", token) or token.word == "[ ]":
        return False
    return True if lexicon.is_a("ticked", token) else yes_or_no(token.word)
