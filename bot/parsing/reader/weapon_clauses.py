"""Whether a figure is a damage, and where its weapon begins and ends: `Spark (spell). Damage of 5P. Area.`"""

import re
from dataclasses import replace

from bot.parsing.reader.amps import boosts_in
from bot.parsing.reader.findings import Finding, Meaning, finding
from bot.parsing.reader.places import Clause
from bot.parsing.reader.tokens import COMMA, Run
from bot.parsing.reader.weapons import DESCRIBING, LONGEST_NAME, read_weapon, run_together, split_name
from bot.parsing.syntax import Arm
from bot.rules.sheets.gear import Skill

# How many findings back the name of a damage may stand.
FURTHEST_NAME = 8
# `Heavy pistol`, `which does`, or a printed amp's `3 Combat spell`.
_ABOUT = f"(number|sentence)? {DESCRIBING}*"
_NAMELESS = f"(?!.* weapon) {_ABOUT}"
_PROSE = "(!carry .)* sentence link* lower?"
_HARM = "(harm|deals) (?!colon? (number|damage)) (!weapon | (?<=number .))"
_DETAILS = f""". (
    (!blank !stop end)? (reach colon?)? ranges | (!blank line|cell)? !rates !hurts bracket | signed | {_HARM}
  | (!line !opening end)? ((?!&spell-tag !spells) detail|deals|link)+ &end
  | (dash|cell|comma) link? (hint|reach|decisive) &end | cell? !skill !literal rated &end
)*"""


def armed(clause: Clause) -> Finding | None:
    if clause.head.has("monitors") or not (_is_damage if clause.figure.has("hurts") else _is_bare_damage)(clause):
        return None
    _, name, described = split_name(clause.head.past(".* rates | &lower &literal flag &word"))
    details, other = clause.rest.start(_DETAILS), run_together(clause.lexicon, name)
    if not (name and details.has("square")) and (earlier := _earlier(clause)):
        found, name = _named_earlier(clause, earlier, details), split_name(earlier[0].tokens)[1]
    elif name:
        found = _named_here(clause, name[len(other) :], described, details)
    else:
        found = _named_elsewhere(clause, details)
    if (arm := found.meaning.arm) and not name.has("quoted"):
        _weigh(clause, found, arm, name)
        _weigh_number(clause, found, arm, name)
    return found.doubted() if (other or described.start("!carry and word")) and found.meaning.arm else found


def _is_damage(clause: Clause) -> bool:
    """`+1d6` adds to something else, `Marlin 79S` is a model, and a drone's brackets are its own."""
    inner, rest = clause.figure.inner, clause.rest
    amp = boosts_in(clause.lexicon, inner) and not inner.has("damage")
    anothers = inner and (amp or clause.section == "others" or clause.name.has("others") or rest.start("rates"))
    adds = clause.head.find("plus $") or inner.start("plus|measured") or rest.start("large word+ hurts")
    return not adds and (clause.section == "weapons" or clause.name.has("weapon", "quoted") or not anothers)


def _is_bare_damage(clause: Clause) -> bool:
    """A plain number is one if a word beside it says so, or where only a weapon could stand."""
    name, rest, named = clause.name, clause.rest, clause.head.flat.has("weapon", "spell")
    stat = name.find("(!weapon literal | measured) $") or clause.section in ("prose", "others")
    if stat or not rest.start("number (?!colon | hurts | deals colon? figure)"):
        return False
    told = clause.head.find("(?<!of) deals (link|colon)* $"), rest.start(f". (ranges | {_HARM})")
    if clause.place.aside and clause.section != "spells":
        return any(told) if named else bool(all(told) or rest.start(". harm") or clause.head.fits("deals link* colon?"))
    if any(told) or not name or clause.figure.has("large"):
        return any(told)
    if clause.section == "weapons":
        counts = rest.start(". (measure | dash? word+ colon? (end|hurts))")
        return not counts and (named or not name.find("worn | rated $"))
    return named and not (name.find("rated $") or clause.any_score or rest.start(". word"))


def _named_here(clause: Clause, name: Run, described: Run, details: Run) -> Finding:
    below = clause.rest[len(details) :].start("line (vague|model) &line")
    if not (below and details[-1].has("ranges")) or name.has("weapon", "spell"):
        return read_weapon(clause.place, name, details, described)
    # `Brandt Mk2 7P OK -2 -`, then `Pistol`: a PDF wraps a name under its row.
    found = read_weapon(clause.place, name + below[1:], details, described)
    return replace(found.doubted(), tokens=name + described + details + below)


def _earlier(clause: Clause) -> list[Finding]:
    """The findings from the one that names this damage on, if its own words only describe it or end that name."""
    head, place, run = clause.head, clause.place, list[Finding]()
    # In a table, a line with no damage is the start of the next one's name.
    wraps = place.after == "line" and (head.fits("weapon") or place.heading.has("deals", "range"))
    for found in reversed(clause.found[-FURTHEST_NAME:] if wraps or head.flat.fits(_ABOUT) else []):
        closed = found.tokens.has("hurts", "square") or found.meaning.rated or found.name == "heading"
        if closed or clause.section == "weapons" != found.section:
            break
        run.insert(0, found)
        goes_on = place.aside and found.tokens.find("^ lower | (?<=word) sentence") and head.start("!lower deals")
        begins = found.meaning.arm or not (goes_on or found.after in ("stop", "dash", "cell", ""))
        if found.after == "heading" or (begins and not found.tokens.flat.fits(_ABOUT)):
            break
    if not run or head.flat.fits(_NAMELESS):
        return run
    # `Brandt Mk2` on one line and `Pistol 6P` on the next are one weapon, where `Knife, Pistol 6P` are two.
    kinds = {clause.lexicon.weapon_kind(one.key) for one in (head, run[0].tokens.without("maker"))} - {None}
    near = place.after in ("dash", "cell") or (clause.section == "weapons" and place.after in ("line", "comma"))
    return run if near and len(run) == 1 >= len(kinds) and run[0].after != "cell" else []


def _named_earlier(clause: Clause, earlier: list[Finding], details: Run) -> Finding:
    """What stood between the name and the damage stays among the notes, unless it only describes."""
    (first, *between), head = earlier, clause.head
    before, name, described = split_name(first.tokens)
    wrapped = Run() if between or described or head.flat.fits(_NAMELESS) else split_name(head)[1]
    described += (token for one in between for token in (COMMA, *one.tokens))
    found = read_weapon(clause.place, name + wrapped, details, described + (one for one in head if one not in wrapped))
    clause.found[-len(earlier) :] = skipped = [one for one in between if not one.tokens.flat.fits(_ABOUT)]
    found.tokens, found.after = first.tokens + head + details, first.after
    stray = clause.section == "attributes" and not (head or first.tokens.has("weapon", "spell"))
    return found.doubted() if skipped or wrapped or stray or before.key or described.has("carry") else found


def _named_elsewhere(clause: Clause, details: Run) -> Finding:
    """`6P Predator`, `Attack 6 (Uzi, 3d6)`, `Katana 5 (2d6)`, though hardly `Uzi 6P (7P in bursts)`."""
    after = clause.rest[len(details) :].start("(?=word* weapon) word+ &end")
    name = split_name(after or (clause.figure.inner + clause.previous).find("(!weapon word)? weapon word*"))[1]
    found = read_weapon(clause.place, name, details) if name else finding(clause.head + details)
    found.tokens = found.tokens[len(name) :] + after
    return found.doubted(likely=bool(after) or not clause.previous.has("hurts"))


def _weigh(clause: Clause, found: Finding, arm: Arm, name: Run) -> None:
    """`Lives in the 13e`, `Toxin: Narcoject 8S`, `Drain 2S`, `1d6 rounds` and `wants a Colt 6P` are hardly weapons."""
    place, head, listed = clause.place, clause.head, clause.section == "weapons"
    figure = clause.rest[:2].flat.past("(!figure .)*")
    odd = re.fullmatch("[0-9]+e|1[0-9]s", figure[:1].text) or figure.start("large | . (measure|digits)")
    other = (place.heading + name).has("accessory") or (name.fits("measured | word* counter | rated") and not arm.kind)
    nameless = not (arm.spell or found.tokens.flat.has("weapon") or name.has("hint"))
    long = name[LONGEST_NAME:] or name.find(". !large number word")
    unclear = long or clause.section == "prose" or (nameless and place.aside) or name.fits(_NAMELESS)
    unlikely = head.past(".* and").has("negation") or (nameless and (odd or other or head.fits(_PROSE)))
    previous = Run() if found.tokens.has("square") else clause.previous
    if previous.has("spell-tag") and not (arm.spell or odd or head.has("carry")) and (nameless or head.has("and")):
        found.offers(Meaning(arm=replace(arm, said_spell=True)))
    elif clause.section == "others" or (unlikely and not listed):
        found.doubted(likely=False)
    elif name.find("weapon .* !large number word") or len({one.line for one in name}) > 1 or (unclear and not listed):
        found.doubted()
    elif nameless and previous.has("hurts") and name.fits("lower+"):
        # `Shotgun 8P, choked 9P` may give one weapon two damages.
        found.doubted(likely=bool(place.after) or head.has("and", "carry"))


def _weigh_number(clause: Clause, found: Finding, arm: Arm, name: Run) -> None:
    """`Ares Predator 5` and `Grenade 3` may give a model or a count, and `Handgun 5` or `Handgun 5D` a score."""
    figure = re.fullmatch("([0-9]{1,2})([dD]?)", clause.figure.text)
    if not (figure and found.tokens.fits("rated colon? ." if figure[2] else "(!deals !figure .)+ .")):
        return
    usual, value = read_weapon(clause.place, name, Run()).meaning, int(figure[1])
    rolled = figure[2] or any(one.meaning.arm and one.tokens.has("hurts") for one in clause.found[-FURTHEST_NAME:])
    if usual.arm and not usual.arm.weapon.half and (damage := usual.arm.weapon.damage.bonus) != value:
        found.offers(usual, likely=value < damage - 1)
    elif clause.between.has("of") or (name.without("link")[2:] and not name.has("weapon")):
        found.doubted(likely=False)
    elif rolled and clause.any_score and (name.fits("rated") or not name.has("weapon")):
        found.offers(Meaning(skill=Skill(name=arm.weapon.name, rating=value)))
    elif clause.section != "weapons" or (rolled and not name.has("weapon")):
        found.doubted()
