"""A weapon: its name, its damage and its details, or a name alone that says what it is."""

import re
from dataclasses import replace
from itertools import dropwhile

from bot.parsing.fields.gear import assemble
from bot.parsing.fields.lexicon import Lexicon
from bot.parsing.fields.stats import skill_name
from bot.parsing.fields.weapon_fields import Fields, bounded, damage_fields, parse_ranges
from bot.parsing.names import clean_entry
from bot.parsing.reader.clauses import MODEL, Clauses, holds_damage, value_of
from bot.parsing.reader.findings import Finding, Meaning, Place, noted
from bot.parsing.reader.lexing import WINDOW, beginning, joined
from bot.parsing.reader.results import Remark
from bot.parsing.reader.tokens import SEPARATORS, Token, flattened, has_figure, has_kind, key_of, split_at, text_of
from bot.parsing.syntax import Arm
from bot.parsing.words import near_miss, unquoted
from bot.rules.limits import MAX_NAME, MAX_STAT
from bot.rules.refusal import Refusal

# More words than this, with no damage, are a sentence.
LONGEST_BARE_NAME = 5
_PROSE = ("sentence", "carry")


def take_details(clauses: Clauses) -> list[Token]:
    """From a weapon's figure to its last detail. Words that begin the next weapon or stat are left."""
    lexicon, start, spells = clauses.lexicon, clauses.at, clauses.lexicon.group("spell")
    clauses.take()
    while True:
        clauses.take_while(lambda one: one.kind in ("bracket", "ranges", "signed", "slash"))
        ahead = clauses.words_ahead()
        length = beginning(ahead, lexicon.details)
        if ahead and lexicon.consists_of(key_of(ahead), lexicon.details, "damage"):
            length, field = len(ahead), lexicon.detail(key_of(ahead))
            ours = field != "model" and clauses.peek(length).kind not in ("number", "damage", "colon")
        else:
            longer = any(beginning(ahead, one) > length for one in (lexicon.weapons, lexicon.rated, spells))
            ours = lexicon.detail(key_of(ahead[:length])) == "kind" and not (longer or clauses.is_rated(length))
        if not ours:
            return clauses.tokens[start : clauses.at]
        clauses.take(length)


class _Details:
    """The fields that some tokens give a weapon, and the parts of them that give none."""

    def __init__(self, place: Place, tokens: list[Token]) -> None:
        self.lexicon, self.fields, self.unknown = place.lexicon, Fields(), list[list[Token]]()
        self.lettered = any(map(holds_damage, tokens))
        for part in split_at(flattened(tokens), set(SEPARATORS) - {"slash"}):
            if rest := self._read(part):
                self.unknown.append(rest)

    def _read(self, part: list[Token]) -> list[Token]:
        """Returns what is left from the first thing that means nothing."""
        lexicon, at = self.lexicon, 0
        while at < len(part):
            token, ahead = part[at], part[at : at + 12]
            length = beginning(ahead, lexicon.details)
            label = next((one for one in ("specialization", "skill") if token.key in lexicon.group(one)), None)
            if label and not length and part[at + 1 :]:
                text = unquoted(text_of(one for one in part[at + 1 :] if one.kind != "colon"))
                self._set({label: skill_name(lexicon.system, text) if label == "skill" else clean_entry(text)})
                return []
            if "damage" not in self.fields and (token.kind == "damage" or self._is_bare_damage(part, at)):
                self._set(damage_fields(lexicon.system, token.text))
            elif token.kind == "ranges":
                self._set({"ranges": parse_ranges(token.text)})
            elif token.kind == "signed" and key_of(ahead[1:]) in ("", *lexicon.group("dice")):
                self._set({"modifier": bounded(int(value_of(token)), -MAX_STAT, MAX_STAT, token.text)})
                return []
            elif length:
                self._set(dict([lexicon.details[key_of(ahead[:length])]]))
            elif token.has_figure or (token.key and token.key not in lexicon.group("damage", "reach")):
                # `Ares Predator (pistol 6P)`.
                if "damage" not in self.fields:
                    self._read([*dropwhile(lambda one: one.kind != "damage", part[at:])])
                return part[at:]
            at += length or 1
        return []

    def _is_bare_damage(self, part: list[Token], at: int) -> bool:
        before, after = key_of(part[:at][-3:]), key_of(part[at + 1 : at + 2])
        told = {before, after} & self.lexicon.group("damage") or after in self.lexicon.details
        return part[at].kind == "number" and not self.lettered and (bool(told) or not (before or after))

    def _set(self, fields: Fields) -> None:
        for field, value in fields.items():
            if self.fields.setdefault(field, value) != value:
                raise Refusal("bad-weapon", text=str(value), example=("example-weapons", self.lexicon.system))


def are_details(place: Place, tokens: list[Token]) -> bool:
    """Whether these can only be about the weapon before them, as `area` or `OK -2 -`."""
    try:
        found = _Details(place, tokens)
    except Refusal:
        return False
    return bool(found.fields) and not found.unknown and not found.fields.keys() & {"damage", "model", "modifier"}


def split_name(lexicon: Lexicon, head: list[Token]) -> tuple[list[Token], list[Token]]:
    """The name, without `she carries a` before it, and what describes it after: a bracket, or `: deals damage of`."""
    start = max((at + 1 for at, token in enumerate(head) if lexicon.is_a("carry", token)), default=0)
    passed = lexicon.names_a_weapon(key_of(head[:start])) and not lexicon.names_a_weapon(key_of(head[start:]))
    start = start if key_of(head[start:]) and not (passed or has_kind(head[:start], "colon")) else 0
    label = next((at for at, token in enumerate(head) if token.kind == "colon"), 0)
    # `Under the seat: a shotgun`.
    placed = lexicon.has_word(head[:label], "place") and not lexicon.names_a_weapon(key_of(head[:label]))
    start = label if placed and key_of(head[label:]) else start
    while start < len(head) - 1 and _is_filler(lexicon, head[start]):
        start += 1
    end = start
    while end < len(head) and not _describes(lexicon, head[end], head[end + 1 : end + 6]):
        end += 1
    told = (at for at in range(start + 1, end) if head[at].text.islower() and lexicon.has_word([head[at]], *_PROSE))
    # `A katana that deals`.
    end = cut if (cut := next(told, 0)) and (start or lexicon.names_a_weapon(key_of(head[:cut]))) else end
    while end > start + 1 and _is_filler(lexicon, head[end - 1]):
        end -= 1
    return head[start:end], head[end:]


def _is_filler(lexicon: Lexicon, token: Token) -> bool:
    link = token.kind == "word" and not token.key and token.text.islower()
    return link or token.kind in ("symbol", "colon", "slash") or lexicon.is_a("and", token)


def _describes(lexicon: Lexicon, token: Token, following: list[Token]) -> bool:
    if token.kind == "bracket":
        return token.word[0] == "[" or lexicon.detail(key_of(token.inner)) != "model"
    if token.kind == "colon":
        named = [one for one in following if one.key][:1]
        return not (named and named[0].text[0].isupper() and lexicon.names_a_weapon(key_of(following)))
    return token.kind in ("signed", "ranges") or (token.kind == "word" and token.key in lexicon.group("damage"))


def read_weapon(place: Place, head: list[Token], details: list[Token], about: str = "") -> Finding:
    """`about` is the key of other words that describe it."""
    text = text_of([*head, *details])
    try:
        name, described = split_name(place.lexicon, head)
        found = _Details(place, [*(one for one in described if one.inner), *details])
        about = " ".join((about, key_of(described), *map(key_of, found.unknown)))
        arm = _arm(place, name, found.fields, about)
    except Refusal as cause:
        return noted(text, cause)
    # `heavy pistol`, `combat spell` and `amp level 2` only describe it.
    lexicon, known = place.lexicon, (place.lexicon.weapons, "spell-tag", "descriptor", "damage", "level")
    figured = ((part, has_figure(part) and not lexicon.has_word(part, "level")) for part in found.unknown)
    unknown = [part for part, figure in figured if figure or not lexicon.consists_of(key_of(part), *known)]
    finding = Finding(text, [Meaning(arm=arm, note=text * bool(unknown))], name=key_of(name))
    if "damage" not in found.fields and arm.weapon.model and place.lexicon.details.get(finding.name) is None:
        finding.remarks.append(Remark("weapon", arm.weapon.name, {"weapon": arm.weapon.model}))
    square = any(token.word[:1] == "[" for token in details)
    if odd := next((part for part in unknown if square or has_figure(part)), None):
        finding.doubted(Refusal("weapon-detail", text=text, rest=text_of(odd)))
    # `Lives in the 13e`, `Toxin: Narcoject 8S` and `a sniper, 50s` only look like weapons.
    nameless, figure = not (arm.kind or arm.spell), text_of(details[:1])
    prose = nameless and lexicon.has_word(head, "sentence") and lexicon.has_word(head[-1:], "link", "sentence")
    thing = lexicon.holds("accessory", f"{place.heading} {key_of(head)}") or re.fullmatch("[0-9]+e|1[0-9]s", figure)
    other = lexicon.has_word(head, "negation") or (nameless and thing) or MODEL.fullmatch(figure)
    if "damage" in found.fields and (prose or (other and place.section != "weapons")):
        finding.doubted(likely=False)
    unnamed = len(finding.name.split()) > LONGEST_BARE_NAME + 2 or not (finding.name or name[0].kind == "quoted")
    return finding.doubted() if unnamed or (nameless and place.section in ("gear", "amps")) else finding


def _arm(place: Place, name: list[Token], fields: Fields, about: str) -> Arm:
    lexicon, key = place.lexicon, key_of(flattened(name))
    about = f"{key} {about}"
    while len(name) > 1 and len(text_of(name)) > MAX_NAME:
        name = name[1:][-MAX_NAME:]
    told = place.section == "spells" or lexicon.holds("spell-tag", about)
    spell = told or lexicon.holds("spell", key)
    kind = None if spell else lexicon.weapon_kind(about) or lexicon.weapon_kind(place.heading)
    if spell or not ("damage" in fields or lexicon.names_a_weapon(about)):
        fields = {"model": None, **fields}
    weapon = assemble(lexicon.system, clean_entry(unquoted(text_of(name))), None, fields, kind)
    return Arm(weapon, kind, about, spell, told, "skill" in fields, "ranges" in fields, "damage" not in fields)


def named_weapons(place: Place, tokens: list[Token]) -> list[Finding]:
    """Those that some words with no damage name: `Sword and knife`, `katana ares predator`, `she carries a Colt`."""
    lexicon = place.lexicon
    parts = [part for part in joined(lexicon, tokens, ("slash",)) if key_of(flattened(part))]
    if sum(lexicon.names_a_weapon(key_of(flattened(part))) for part in parts) < 1 + (place.section == "weapons"):
        parts = [tokens]
    return [_named(place, one) for part in parts for one in _run_together(lexicon, part)]


def _run_together(lexicon: Lexicon, tokens: list[Token]) -> list[list[Token]]:
    """`katana heavy pistol` is two weapons, while `Colt revolver` is one."""
    parts, at, kind = list[list[Token]](), 0, None
    while at < len(tokens) and (length := beginning(tokens[at : at + WINDOW], lexicon.weapons)):
        key = key_of(part := tokens[at : at + length])
        if not parts or (kind and kind != lexicon.weapons[key] and key not in lexicon.group("vague")):
            parts.append([])
        parts[-1] += part
        leads = key in lexicon.group("maker", "hint", "decisive", "vague", "tool")
        at, kind = at + length, None if leads else lexicon.weapons[key]
    return parts if at == len(tokens) else [tokens]


def _named(place: Place, tokens: list[Token]) -> Finding:
    """It is taken if it is a plain item of a list of weapons, or says nothing but a weapon. Otherwise it is asked."""
    lexicon, listed, text = place.lexicon, place.section == "weapons", text_of(tokens)
    name, described = split_name(lexicon, tokens)
    if described and described[0].kind == "colon" and not lexicon.names_a_weapon(key_of(name)):
        name, described = split_name(lexicon, described[1:]) if key_of(described) else (name, described)
    key, carried = key_of(flattened(name)), lexicon.has_word(tokens, "carry")
    sentence = len(key.split()) > LONGEST_BARE_NAME or (carried and not lexicon.consists_of(key, lexicon.weapons))
    details = [one for one in described if one.kind in ("bracket", "signed", "ranges")]
    found = read_weapon(place, _name_within(lexicon, name) if sentence or not listed else name, details)
    if not found.meaning.arm:
        doubt = found.doubt if key in lexicon.weapons else None
        found = _misspelt(place, name, found) if listed else noted(text, doubt)
        return replace(found, tokens=tokens)
    found.tokens, found.text = tokens, text
    accessory = lexicon.holds("accessory", key) or (not listed and beginning(tokens, lexicon.group("others")))
    # A crowbar may be a tool, and a sniper a person.
    other_sense = lexicon.group("tool", "kind", "maker").issuperset(lexicon.weapon_words(key))
    # `Pistols`, alone, is rather a skill or a specialisation.
    other_sense |= key in lexicon.stats and text_of(name).lower().endswith("s") and not (carried or place.aside)
    plain = listed or (lexicon.consists_of(key, lexicon.weapons) and not (place.aside or other_sense))
    denied = sum(lexicon.is_a("negation", token) for token in tokens) % 2 or lexicon.has_word(tokens, "none")
    placed = lexicon.has_word(tokens[1:], "place") and beginning(tokens, lexicon.weapons)
    if sentence or accessory or denied or not plain:
        other_sense = other_sense and not (placed or (key in lexicon.kinds and text.lower() == key))
        meant = listed or (carried and not sentence) or not (other_sense or (sentence and has_kind(tokens, "quoted")))
        found.doubted(likely=meant and not (accessory or denied))
    return found


def _name_within(lexicon: Lexicon, tokens: list[Token]) -> list[Token]:
    """Of a sentence, the words for a weapon, with the proper names and the descriptions beside them."""
    starts = (at for at, one in enumerate(tokens) if one.key and beginning(tokens[at : at + WINDOW], lexicon.weapons))
    short = len(tokens) <= LONGEST_BARE_NAME - 2 and not lexicon.has_word(tokens[1:2], "one")
    if short or (start := next(starts, None)) is None:
        return tokens
    end = start + beginning(tokens[start:], lexicon.weapons)
    for token in tokens[end : start + LONGEST_BARE_NAME]:
        if not token.key or (token.text.islower() and token.key not in lexicon.weapons):
            break
        end += 1
    return tokens[start - (start > 1 and tokens[start - 1].text.istitle()) : end]


def _misspelt(place: Place, name: list[Token], refused: Finding) -> Finding:
    lexicon, key = place.lexicon, key_of(name)
    typos = (word for word in (key, *key.split()[-2:]) if len(word) > 5 and not lexicon.holds("spell", key))
    kind = next(filter(None, (near_miss(word, lexicon.weapons) for word in typos)), None)
    guess = read_weapon(place, name, [], lexicon.key(kind)) if kind else refused
    return guess.doubted(refused.doubt) if refused.doubt else refused
