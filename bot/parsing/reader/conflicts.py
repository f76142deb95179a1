"""Of two findings about one stat, one skill or one weapon, which stands."""

from collections.abc import Iterable
from itertools import pairwise, product

from bot.parsing.fields.lexicon import Lexicon
from bot.parsing.reader.findings import ASIDES, Finding, Meaning
from bot.parsing.reader.results import Remark
from bot.parsing.reader.tokens import has_kind, key_of, kinds_of
from bot.rules.folding import fold
from bot.rules.refusal import Refusal
from bot.rules.sheets.gear import MAX_SKILLS, MAX_WEAPONS, Equipped, Skill

LIKELY_SCORE = 10


def settle_conflicts(lexicon: Lexicon, findings: list[Finding], base: Equipped | None) -> None:
    """Afterwards no two of them suggest different values for one thing."""
    _share_figures(lexicon, findings)
    for found, following in pairwise(findings):
        # In `CON 4 AGI 5`, another game's attribute is spelt like a skill.
        short = found.meaning.skill and found.text.isupper() and found.name in lexicon.literal and len(found.name) == 3
        if short and following.name in lexicon.attributes:
            found.doubted(likely=False)
    for step in (_find_weapons_among_skills, _part_namesakes, _doubt_strays):
        step(lexicon, findings)
    has_own = any(one.meaning.rated and one.section not in ASIDES for one in findings)
    for found in (one for one in findings if one.section == "others" and not has_own and base is None):
        # With no other stats, the dog that the heading names is the character.
        found.meanings.sort(key=lambda meaning: meaning.arm is None)
    for alike in _by_name(findings).values():
        best = min(alike, key=lambda one: _rank(lexicon, one))
        for other in (one for one in alike if one is not best):
            _give_way(other, best)
        if best.doubt and best.section in ASIDES and has_own and _is_an_item(lexicon, best):
            best.meanings.sort(key=lambda meaning: meaning.rated is not None)
        elif base:
            _keep_stored(lexicon, best, base)
    _settle_weapons(findings)


def _share_figures(lexicon: Lexicon, findings: list[Finding]) -> None:
    """A name with no figure is offered its neighbour's: `Firearms and Stealth 4`, `4 in Strength and Logic`."""
    forward = (pair for pair in pairwise(findings) if kinds_of(pair[0].tokens[:1]) == ["number"])
    for rated, found in (*forward, *pairwise(reversed(findings))):
        bare = found.doubt and found.doubt.reason == "stat-needs-value" and not found.meaning.rated
        stat = str(found.doubt.values["stat"]) if bare and found.doubt and found.line == rated.line else ""
        if stat in lexicon.skills and rated.meaning.skill:
            found.meanings.insert(0, Meaning(skill=Skill(name=stat, rating=rated.meaning.skill.rating)))
        elif stat in lexicon.attributes.values() and rated.meaning.stats:
            found.meanings.insert(0, Meaning({stat: _value(rated)}))


def _part_namesakes(lexicon: Lexicon, findings: list[Finding]) -> None:
    """Beside Hacking, `Computers 4` is likelier the other skill that it may mean, if the sheet lacks that."""
    skills = [(one, one.meaning.skill) for one in findings if one.meaning.skill][: 2 * MAX_SKILLS]
    for (found, skill), other in product(skills, sorted(lexicon.skills - {skill.name for _, skill in skills})):
        if found.name in lexicon.group(f"also-{other}") and sum(one.name == skill.name for _, one in skills) > 1:
            found.doubted().meanings.insert(0, Meaning(skill=Skill(name=other, rating=skill.rating)))


def _doubt_strays(lexicon: Lexicon, findings: list[Finding]) -> None:
    """Any name may be a score's, but not unasked ahead of the sheet's stats or among its prose: `Precinct 14`."""
    first = next((at for at, one in enumerate(findings) if one.meaning.stats), None)
    for at, found in enumerate(findings if lexicon.syntax.any_score and first is not None else ()):
        beside = [one for one in findings[max(0, at - 1) : at + 2] if one is not found and one.meaning.rated]
        early = at < (first or 0) and not any(one.line == found.line or one.meaning.skill for one in beside)
        unlisted = found.meaning.skill and found.name not in lexicon.rated and found.section != "skills"
        if unlisted and (early or not beside or _value(found) > LIKELY_SCORE) and not has_kind(found.tokens, "quoted"):
            found.doubted(likely=not early)


def _value(finding: Finding) -> float:
    return rated[1] if (rated := finding.meaning.rated) else 0


def _rank(lexicon: Lexicon, found: Finding) -> tuple[bool, bool, float]:
    """What is plainly written comes first. Of two names for one skill, or of two garments, the higher rating does."""
    armor = "armor" in found.meaning.stats
    unworn = armor and found.weak and not lexicon.holds("worn", key_of(found.tokens))
    return found.weak, unworn, -_value(found) if armor or found.meaning.skill else 0


def _by_name(findings: Iterable[Finding]) -> dict[str, list[Finding]]:
    found: dict[str, list[Finding]] = {}
    for finding in findings:
        if rated := finding.meaning.rated:
            found.setdefault("skill " * bool(finding.meaning.skill) + fold(rated[0]), []).append(finding)
    return found


def _is_an_item(lexicon: Lexicon, finding: Finding) -> bool:
    """Whether a stat under a heading is likelier a drone's, a spell or a program than the end of the list."""
    skill, armor, section = finding.meaning.skill, "armor" in finding.meaning.stats, finding.section
    if section == "others":
        return finding.after != "stop" or not (skill or armor)
    if skill and finding.name in lexicon.literal:
        return False
    if armor:
        return section == "spells" and finding.after not in ("line", "stop")
    return section == "spells" or (section == "amps" and finding.after == "line")


def _give_way(other: Finding, best: Finding) -> None:
    meaning, note = other.meaning, Meaning(note=other.text)
    assert meaning.rated
    same = _value(other) == _value(best) and not (meaning.changes or best.meaning.changes)
    if other.weak and (same or other.section in ASIDES):
        other.make_a_note(other.text)
    elif meaning.skill and other.name != best.name and not (same or other.weak or other.doubt):
        other.remarks = [Remark("lower", other.text, {"stat": meaning.skill.name})]
        other.meanings = [note]
    elif not same:
        other.meanings = [note, *(one for one in other.meanings if one != note)]
        other.doubt, other.remarks = Refusal("given-twice", text=other.text, stat=meaning.rated[0]), []


def _keep_stored(lexicon: Lexicon, found: Finding, base: Equipped) -> None:
    """`Médecine 3` does not lower Biotech 5 unasked."""
    skill = found.meaning.skill
    common = skill and skill.name in lexicon.skills and found.name and found.name not in lexicon.literal
    if skill and common and (stored := base.skill(skill.name)) and stored.rating > skill.rating:
        found.doubted(Refusal("would-lower", text=found.text, stat=skill.name, value=stored.rating))


def _find_weapons_among_skills(lexicon: Lexicon, findings: list[Finding]) -> None:
    """`Pistol 6` is a skill, unless the sheet has another for pistols: it is then likely a weapon and its damage."""
    skills = [one for one in findings if one.meaning.skill][: 2 * MAX_SKILLS]
    armed = " ".join(arm.about for one in findings if (arm := one.meaning.arm))
    for found in skills:
        if found.or_weapon and found.name not in armed:
            others = [skill.name for one in skills if not one.or_weapon and (skill := one.meaning.skill)]
            if lexicon.syntax.wielders(found.or_weapon, others)[0].skill in others:
                found.doubted().meanings.insert(0, Meaning(arm=found.or_weapon))


def _settle_weapons(findings: list[Finding]) -> None:
    """One that is only named again, as in a list of gear, is the same. Two of one name are a question."""
    arms = [(one, arm) for one in findings if (arm := next((each.arm for each in one.meanings if each.arm), None))]
    described = [f" {one.name} " for one, arm in arms if not arm.by_name][:MAX_WEAPONS]
    kept: dict[str, Finding] = {}
    for found, arm in sorted(arms, key=lambda pair: (pair[1].by_name, pair[0].doubt is not None)):
        first = kept.setdefault(fold(arm.weapon.name), found)
        other = first.meaning.arm
        again = found.section != "weapons" and any(f" {found.name} " in name for name in described)
        if arm.by_name and (first is not found or again):
            found.make_a_note(found.text * bool(found.doubt))
        elif found.meaning.arm and other and arm.weapon.model_copy(update={"name": other.weapon.name}) != other.weapon:
            found.meanings = [Meaning(note=found.text), found.meaning]
            found.doubt = Refusal("weapon-twice", text=arm.weapon.name)
