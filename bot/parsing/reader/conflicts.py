"""What a finding means beside the others, and which of two about one stat, one skill or one weapon stands."""

from itertools import pairwise

from bot.parsing.fields.lexicon import Lexicon
from bot.parsing.reader.findings import Finding, Meaning
from bot.parsing.reader.places import ASIDES
from bot.parsing.reader.results import Remark
from bot.rules.folding import fold
from bot.rules.refusal import Refusal
from bot.rules.sheets.gear import MAX_SKILLS, MAX_WEAPONS, Equipped, Skill

# A score is seldom above the one, and armour below the other.
LIKELY_SCORE, LIKELY_ARMOR = 10, 6


def settle_conflicts(lexicon: Lexicon, findings: list[Finding], base: Equipped | None) -> None:
    """Afterwards no two of them suggest different values for one thing."""
    for step in (_share_figures, _doubt_skills, _doubt_strays):
        step(lexicon, findings)
    has_own = any(one.meaning.rated and one.section not in ASIDES for one in findings)
    by_name: dict[tuple[bool, str], list[Finding]] = {}
    for found in findings:
        if found.section == "others" and not (has_own or base):
            # With no other stats, the dog that the heading names is the character.
            found.meanings.sort(key=lambda meaning: meaning.arm is None)
        if rated := found.meaning.rated:
            by_name.setdefault((bool(found.meaning.skill), fold(rated[0])), []).append(found)
    for alike in by_name.values():
        best = min(alike, key=_rank)
        for other in (one for one in alike if one is not best):
            _give_way(other, best)
        skill = best.meaning.skill if best.name and best.name not in lexicon.literal else None
        stored = base.skill(skill.name) if base and skill and skill.name in lexicon.skills else None
        if best.doubt and has_own and _is_an_item(best):
            best.meanings.sort(key=lambda meaning: meaning.rated is not None)
        elif stored and stored.rating > best.value:
            # `Médecine 3` does not lower Biotech 5 unasked.
            best.doubted(Refusal("would-lower", text=best.text, stat=stored.name, value=stored.rating))
    _settle_weapons(findings)


def _share_figures(lexicon: Lexicon, findings: list[Finding]) -> None:
    """A name with no figure is offered its neighbour's: `Firearms and Stealth 4`, `4 in Strength and Logic`."""
    forward = (pair for pair in pairwise(findings) if pair[0].tokens.start("number"))
    for rated, found in (*forward, *pairwise(reversed(findings))):
        if found.doubt and found.doubt.reason == "stat-needs-value" and found.line == rated.line and not found.value:
            found.weak = True
            if (stat := str(found.doubt.values["stat"])) in lexicon.skills and rated.meaning.skill:
                found.offers(Meaning(skill=Skill(name=stat, rating=int(rated.value))))
            elif stat in lexicon.attributes and rated.meaning.stats:
                found.offers(Meaning({stat: rated.value}))


def _doubt_skills(lexicon: Lexicon, findings: list[Finding]) -> None:
    """Beside Firearms, `Pistol 6` is likely a weapon, and beside Hacking, `Computers 4` the other skill it may mean."""
    skills = [(one, one.meaning.skill.name) for one in findings if one.meaning.skill][: 2 * MAX_SKILLS]
    names, plain = [name for _, name in skills], [name for one, name in skills if not one.or_weapon]
    armed = " ".join(arm.about for one in findings if (arm := one.meaning.arm))
    for found, name in skills:
        arm = found.or_weapon if found.name not in armed else None
        if arm and lexicon.syntax.wielders(arm, plain)[0].skill in plain:
            found.offers(Meaning(arm=arm))
        for other in (one for one in lexicon.skills if one not in names and names.count(name) > 1):
            if found.name in lexicon.group(f"also-{other}"):
                found.offers(Meaning(skill=Skill(name=other, rating=int(found.value))))
    for found, following in pairwise(findings):
        # In `CON 4 AGI 5`, another game's attribute is spelt like a skill.
        short = len(found.name) == 3 and found.tokens.start("&upper &literal skill")
        if short and following.tokens.start("attribute"):
            found.doubted(likely=False)


def _doubt_strays(lexicon: Lexicon, findings: list[Finding]) -> None:
    """Any name may be a score's, but unasked only under `Skills` or next in a row of them: not a line `Kids: 2`."""
    first = next((at for at, one in enumerate(findings) if one.meaning.rated and one.name in lexicon.rated), None)
    for at, found in enumerate(findings if lexicon.syntax.any_score and findings[1:] else ()):
        beside, early = findings[abs(at - 1)], at < (first or 0)
        in_a_row = beside.line == found.line and beside.meaning.rated and not beside.doubt
        skill, sure = found.meaning.skill, found.name in lexicon.rated or found.tokens.has("quoted")
        unlisted = skill and not (sure or found.section == "skills" or skill.name in lexicon.skills)
        if unlisted and (not in_a_row or (early and found.tokens[2:]) or found.value > LIKELY_SCORE):
            found.doubted(likely=not early and found.value <= LIKELY_SCORE)


def _rank(found: Finding) -> tuple[bool, bool, float]:
    """What is plainly written comes first. Of two names for one skill, or of two garments, the higher rating does."""
    armor = "armor" in found.meaning.stats
    unworn = armor and found.weak and not found.tokens.has("worn")
    return found.weak, unworn, -found.value if armor or found.meaning.skill else not found.tokens.has("literal")


def _is_an_item(found: Finding) -> bool:
    """Whether a stat under a heading is likelier a drone's, a spell or a program than the end of the list."""
    section, armor = found.section, "armor" in found.meaning.stats
    if section == "others":
        return found.after not in (("stop", "heading") if found.meaning.skill else ("stop",) * armor)
    if armor:
        return section == "spells" and found.after in ("comma", "heading") and found.value < LIKELY_ARMOR
    listed = section in ("spells", "prose") or (section, found.after) == ("amps", "line")
    return listed and not found.tokens.start("&literal skill")


def _give_way(other: Finding, best: Finding) -> None:
    meaning, note = other.meaning, Meaning(note=other.text)
    assert meaning.rated
    changes = best.meaning.changes or meaning.changes or other.tokens.find("rated signed")
    same = other.value == best.value and not changes
    if other.weak and (same or other.section in ASIDES):
        other.make_a_note(other.text)
    elif meaning.skill and other.name != best.name and not (same or other.weak or other.doubt):
        other.meanings, other.remarks = [note], [Remark("lower", other.text, {"stat": meaning.skill.name})]
    elif not same:
        other.doubted(likely=False).doubt = Refusal("given-twice", text=other.text, stat=meaning.rated[0])


def _settle_weapons(findings: list[Finding]) -> None:
    """One that is only named again, as in a list of gear, is the same. Two of one name are a question."""
    arms = [(one, arm) for one in findings if (arm := next((each.arm for each in one.meanings if each.arm), None))]
    described = [f" {one.name} " for one, arm in arms if not arm.by_name][:MAX_WEAPONS]
    kept: dict[str, Finding] = {}
    for found, arm in sorted(arms, key=lambda pair: (pair[1].by_name, pair[0].doubt is not None)):
        other = (first := kept.setdefault(fold(arm.weapon.name), found)).meaning.arm
        again = found.section != "weapons" and any(f" {found.name} " in name for name in described)
        if arm.by_name and (first is not found or again):
            found.make_a_note(found.text * bool(found.doubt))
        elif found.meaning.arm and other and arm.weapon.model_copy(update={"name": other.weapon.name}) != other.weapon:
            found.doubted(likely=False).doubt = Refusal("weapon-twice", text=arm.weapon.name)
