"""Words that rate nothing and do no damage: flags, weapons by their name, spells, knowledges, and plain notes."""

from dataclasses import replace

from bot.parsing.names import printable
from bot.parsing.reader.amps import boosts_in
from bot.parsing.reader.findings import Finding, Meaning, finding, unsure
from bot.parsing.reader.naming import known_name
from bot.parsing.reader.places import Clause, Place
from bot.parsing.reader.tokens import Run
from bot.parsing.reader.weapons import LONGEST_NAME, named_weapons
from bot.rules.limits import MAX_NAME
from bot.rules.refusal import Refusal
from bot.rules.sheets.gear import SavedRoll

# An implant's Essence is what it costs, unless it is more than this.
HIGHEST_COST = 3
_ANSWER = "(yes|no|ticked|negation)"
# A form's `(Y/N):` is no answer.
_FLAG = f"{_ANSWER} link* flag | flag ((comma .+? comma)? colon)? comma? {_ANSWER}?"
# `Firearms and`, `Firearms: good`, `Firearms III`.
_UNRATED = "^ (?!kind|weapon|sentence|flag|spell-tag | harm .) [literal] (and | colon word | upper | colon? symbol*) $"
_RATED = "link* rated (link|colon)* number"
_WORN = "armor (link|colon)* [number] | [number] link* armor"
_LACKING = "^ (no|negation) [!skill !attribute !essential rated] $ | ^ [armor] colon (no|negation) $"


def read_words(place: Place, words: Run) -> list[Finding]:
    lexicon, section = place.lexicon, place.section
    if words.fits("mismatch"):
        return [finding(words, doubt=Refusal("row-mismatch", text=words.text, count=words[0].value))]
    # In a game with no ready-made weapon, a name without its damage makes none.
    may_be_armed = lexicon.rules.weapon_classes or (words.fits("weapon") and not place.aside)
    armed = may_be_armed and words.flat.without("kind").has("weapon") and section not in ("amps", "prose")
    # The same sentence may name a weapon too.
    weapons = named_weapons(place, words.without("bracket")) if armed and words.has("weapon") else []
    if found := _in_brackets(place, words):
        return found + weapons
    if words.fits("model") and place.after == "line" and section != "others":
        return named_weapons(place, words)
    if section in ("prose", "others", "name"):
        return [finding(words)]
    if (found := _rolled(place, words) or _flags(place, words)) or section in ("trait", "knowledge", "spells"):
        return found or [finding(words)]
    if section != "weapons" and (boosts := boosts_in(lexicon, words)):
        return [finding(words, Meaning(boosts=boosts, note=words.text)), *weapons]
    if section == "weapons" and words.fits("no|none|negation"):
        return [finding(words, Meaning())]
    if (bare := words.past("(and|carry|link|symbol)*").find(_UNRATED)) and not place.aside:
        return [finding(words, doubt=Refusal("stat-needs-value", stat=lexicon.literal[bare.key]))]
    if (armed or section == "weapons") and not (words.has("hurts") or words.fits("(range|reach|column|deals|link)+")):
        return named_weapons(place, words)
    has_figure = words.flat.has("figure", "digits") and not place.aside
    return [finding(words, doubt=Refusal("not-understood", text=words.text) if has_figure else None)]


def _in_brackets(place: Place, words: Run) -> list[Finding]:
    """`Long coat (Armor 9)`, `a good shot (Firearms 5)`. In the brackets of a drone or a contact, a stat is theirs."""
    found, anothers = list[Finding](), place.section == "others" or words.has("others")
    worn = Run() if anothers else words.having("bracket").flat.find(_WORN)
    # Under the heading `Armor`, any lone figure may be one.
    if (figures := words.flat.having("figure")) and (worn or (figures.fits("number") and place.heading.has("armor"))):
        armor = finding(words, Meaning({"armor": (worn or figures)[0].value}, note=words.text), weak=True)
        likely = not figures[1:] and place.section not in ("prose", "spells")
        return [armor if worn and words.has("worn") and not words.has("not-worn") else armor.doubted(likely=likely)]
    for inner in (it for one in words if one.inner.fits(f"({_RATED} comma?)+") for it in one.inner.find_all(_RATED)):
        left = inner.has("lowered") and inner[-1].value > HIGHEST_COST
        if (left or not place.aside) and (rating := known_name(Clause(place, inner[:-1], inner[-1:], []))):
            found.append(replace(rating, weak=True).doubted(likely=not anothers))
    return found and [finding(words), *found]


def _rolled(place: Place, words: Run) -> list[Finding]:
    """A spell that is no weapon, or a knowledge, is kept as a saved roll under its own name (A62)."""
    tags, name = Run(token for one in words if not one.inner[4:] for token in one.inner), words.start("(word|symbol)+")
    tagged = "spells" if tags.has("spell-tag") else "knowledge" if tags.fits("knowledge-tag") else None
    # After a full stop or a dash, the words describe the item before.
    listed = place.after in ("blank", "line", "comma", "heading", "slash")
    dice = place.lexicon.syntax.rolled_as.get(tagged or place.section * listed)
    is_a_name = name.key and not name[LONGEST_NAME:] and len(name.text) <= MAX_NAME
    unread = words.flat.find("(?<!level) figure") and not place.aside
    if not (dice and is_a_name) or unread or (tagged and boosts_in(place.lexicon, words)):
        return []
    roll = None if name.fits("literal|descriptor") else SavedRoll(label=printable(name.text), dice=dice)
    return [finding(words, Meaning(roll=roll, note=words.text))]


def _flags(place: Place, words: Run) -> list[Finding]:
    """`awakened`, `Awakened? No`, `not awakened`, `Troll technomancer`, and `no armor`."""
    lexicon, text, kinds = place.lexicon, words.text, {*place.lexicon.syntax.implies.values()}
    said = words.flat.find_all(_FLAG)
    flags = {lexicon.stats[one.find("flag").key]: not one.find("^ (no|negation) | (no|negation) $") for one in said}
    rest = words.flat.sub(_FLAG, lambda _: ()).without("comma", "link", "and", "symbol")
    if not flags:
        stat = lexicon.literal.get(rest.find(_LACKING).key) if not place.aside else None
        return [finding(words, Meaning({stat: 0}))] if stat and stat not in lexicon.rules.body.GAUGES else []
    plain = Meaning(flags, note=text * bool(rest))
    if len(kinds) > 1 and all(map(flags.get, kinds)):
        # A printed sheet has a box for each, and a copy of it does not say which is ticked.
        each = (Meaning({kind: True}) for kind in sorted(kinds))
        return [finding(words, Meaning(note=text), *each, plain, doubt=unsure(text))]
    if rest.fits("(kind|descriptor|colon)*"):
        return [finding(words, plain)]
    found = finding(words, Meaning({flag: flags[flag] for flag in flags.keys() & kinds}, note=text), weak=True)
    named = any(lexicon.literal.get(one.key) in kinds for one in words)
    return [found if place.section == "amps" and words[0].has("literal") else found.doubted()] * named
