"""A weapon, from its name and its details, or from a name alone that says what it is."""

from dataclasses import replace

from bot.parsing.fields.gear import assemble
from bot.parsing.fields.lexicon import Lexicon
from bot.parsing.fields.stats import skill_name
from bot.parsing.fields.weapon_fields import Fields, checked_modifier, damage_fields, parse_ranges
from bot.parsing.names import clean_entry
from bot.parsing.reader.findings import Finding, Meaning, finding
from bot.parsing.reader.lexing import token
from bot.parsing.reader.places import Place
from bot.parsing.reader.results import Remark
from bot.parsing.reader.tokens import Run
from bot.parsing.syntax import Arm
from bot.parsing.words import near_miss, unquoted
from bot.rules.limits import MAX_NAME
from bot.rules.refusal import Refusal

# More words than this are a sentence.
LONGEST_NAME = 5
# What says what kind of thing a weapon is, and names none: `combat spell`, `amp level 2`, `damage of`.
DESCRIBING = """(level colon? number | &hint rated | link|colon|symbol|comma
    | descriptor|spell-tag|vague|deals|level|reach|range|detail|model)"""
_SAID = "!hurts bracket | signed | ranges | &detail skill"
_LEADS = ("vague carry link* !lower", "carry link* (?!word* accessory)")
_OWN_WORD = "!maker !vague !tool weapon"
_WORD = "(?!&lower (sentence|negation) | (?<=sentence) tool) !carry !and !deals !none (word|number|quoted|large)"
_NAME = f"(?!&lower link) {_WORD} ((&lower !carry link)* (?!&lower link) {_WORD})*"


def split_name(words: Run) -> tuple[Run, Run, Run]:
    """`She carries a`, `katana`, `that does`. The name is the last that holds a weapon's word, or else the first."""
    names = words.find_all(_NAME)
    proper = [one for one in names[::-1] if one.has("weapon", "spell", "quoted") and not one.fits(f"{DESCRIBING}+")]
    called, carried = (words.find(f"{lead} [{_NAME}]") for lead in _LEADS)
    name = next(filter(None, (*proper, called, *(one for one in names if one.has("weapon")), carried, *names)), Run())
    name = name.past("(?!. one) (!weapon !spell .)*? &lower !of link (?=.* weapon)")
    start = words.index(name[0]) if name else 0
    # `Ares (heavy pistol)` keeps its class in its name.
    name += (one for one in words[start + len(name) :][:1] if one.inner.fits("model") and not one.has("square"))
    return words[:start], name, words[start + len(name) :]


def run_together(lexicon: Lexicon, name: Run) -> Run:
    """The first of two weapons with nothing between them. `Katana Uzi` is two, where `Colt revolver` is one."""
    first = name.start(f"(!weapon word)* !decisive {_OWN_WORD} (?=(!and !link !weapon word|maker)? {_OWN_WORD})")
    return first if lexicon.weapon_kind(first.key) != lexicon.weapon_kind(name[len(first) :].key) else Run()


def _fields(lexicon: Lexicon, details: Run) -> tuple[Fields, list[Run]]:
    """What these give a weapon, and the parts of them that are not understood."""
    damage = details.flat.find("damage") or details.having("hurts", "number").flat.find("(?<!level) number")
    given, unknown = [*damage_fields(lexicon.system, damage.text).items()] if damage else [], list[Run]()
    for part in Run(one for one in details.flat if one not in damage).find_all("(!end .)+"):
        if text := unquoted(part.find("^ !detail (specialization|skill-label) colon? [.+]").text):
            field = "specialization" if part[0].has("specialization") else "skill"
            given.append((field, skill_name(lexicon.system, text) if field == "skill" else clean_entry(text)))
        elif part.fits("(ranges|detail|model|deals|reach|link|colon | signed dice?)+"):
            given += (("ranges", parse_ranges(one.text)) for one in part.having("ranges"))
            given += (("modifier", checked_modifier(int(one.value))) for one in part.having("signed"))
            given += (lexicon.details[one.key] for one in part.having("detail", "model"))
        else:
            unknown.append(part)
    if clashes := [value for field, value in given if dict(given)[field] != value]:
        raise Refusal("bad-weapon", text=str(clashes[0]), example=("example-weapons", lexicon.system))
    return dict(given), unknown


def read_weapon(place: Place, name: Run, details: Run, described: Run | None = None) -> Finding:
    """`described` are the words between its name and its details, which help to say what it is."""
    words = name + (described or ())
    said = name.having("bracket") + (one[0] for one in words[len(name) :].find_all(_SAID))
    try:
        fields, unknown = _fields(place.lexicon, said + details)
        arm = _arm(place, name, fields, words.flat.without("company") + (one for part in unknown for one in part))
    except Refusal as cause:
        return finding(words + details, doubt=cause)
    unknown = [part for part in unknown if not part.fits(f"({DESCRIBING}|weapon)+")]
    says_more = unknown or not words[len(name) :].fits(f"({DESCRIBING}|weapon|bracket|figure|sentence|carry)*")
    found = finding(words + details, Meaning(arm=arm, note=(words + details).text * bool(says_more)), name=name.key)
    if arm.by_name and arm.weapon.model and not name.fits("model"):
        found.remarks.append(Remark("weapon", arm.weapon.name, {"weapon": arm.weapon.model}))
    if odd := [part for part in unknown if details.has("square") or part.has("figure")]:
        found.doubted(Refusal("weapon-detail", text=found.text, rest=odd[0].text))
    # A `lance-pierre` is no `lance`.
    compounds = ({one.key, one.key.split()[-1]} for one in name.having("weapon").without("digits") if " " in one.key)
    unclear = any(keys.isdisjoint(place.lexicon.weapons) for keys in compounds) and not (arm.skill_given or arm.spell)
    return found.doubted() if unclear else found


def _arm(place: Place, name: Run, fields: Fields, about: Run) -> Arm:
    lexicon, told = place.lexicon, place.section == "spells" or about.has("spell-tag")
    while name[1:] and (len(name.text) > MAX_NAME or name.start("(&lower|!spell) spell-tag !lower word")):
        name = name[1:]
    spell = told or lexicon.holds("spell", name.key)
    kind = None if spell else lexicon.weapon_kind(about.key) or lexicon.weapon_kind(place.heading.without("prose").key)
    if spell or not ("damage" in fields or about.has("weapon", "quoted")):
        fields = {"model": None, **fields}
    weapon = assemble(lexicon.system, clean_entry(unquoted(name.text)), None, fields, kind or "")
    return Arm(weapon, kind, about.key, spell, told, "skill" in fields, "ranges" in fields, "damage" not in fields)


def named_weapons(place: Place, words: Run) -> list[Finding]:
    """Those that some words with no damage name: `Sword and knife`, `katana ares predator`, `she carries a Colt`."""
    first = run_together(place.lexicon, words)
    parts = [first, words[len(first) :]] if first else words.find_all("(!and .)+")
    if sum(part.flat.has("weapon") for part in parts) < 2:
        return [_named(place, words)]
    return [_named(place, part) if part.flat.has("weapon") else finding(part) for part in parts]


def _named(place: Place, words: Run) -> Finding:
    """It is taken if it is a plain item of a list of weapons, or says nothing but a weapon. Otherwise it is asked."""
    lexicon, listed, (before, name, described) = place.lexicon, place.section == "weapons", split_name(words)
    sentence = name[LONGEST_NAME:] or described.without("bracket", "figure", "symbol", "colon")
    alone = place.section == "attributes" and (before + name).fits("(link|and|carry|symbol)* (weapon|digits)+ bracket?")
    if name[2:] and (sentence or not listed):
        name = name.find("(!lower !link word large?)* weapon (weapon | !lower word)*") or name
    found = read_weapon(place, name, Run(), described.start("(!word (?!signed word) .)*").without("boxed", "rates"))
    typos = (near_miss(word, lexicon.weapons) for word in (name.key, *name.key.split()[-2:]) if len(word) > 5)
    if listed and not (found.meaning.arm or name.has("spell")) and (kind := next(filter(None, typos), None)):
        found = read_weapon(place, name, Run(), Run([token(lexicon, "word", kind)])).doubted(found.doubt)
    if not found.meaning.arm:
        return finding(words, doubt=found.doubt if listed or name.fits("weapon") else None)
    # A crowbar may be a tool, a sniper a person, and `Pistols` a skill or a specialisation.
    plural = name.fits("skill") and name.text[-1] in "sS" and not (before or place.aside)
    weaponlike = name.fits("model") or name.flat.having("weapon").without("tool", "kind", "maker")
    meant = listed or (weaponlike and not plural and (place.section, place.after) != ("skills", "cell"))
    denied = before.has("none") or len(before.having("negation")) % 2 or name.has("accessory")
    other = denied or (words.find("^ (others | kind of) | vague carry link+ $") and not listed)
    likely = meant or before.find("carry link* $") or described.has("place")
    found = replace(found, tokens=words, text=words.text)
    sure = (listed or (meant and alone)) and not (sentence or other)
    return found if sure else found.doubted(likely=bool(likely) and not other)
