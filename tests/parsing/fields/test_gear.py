"""Skills and weapons, typed and printed."""

import random
from typing import get_args

import pytest

from bot.games.anarchy.rules.arsenal import WEAPON_CLASSES
from bot.games.anarchy.rules.words import Attribute, ElementName
from bot.locales import LANGUAGES, catalog
from bot.parsing.fields.gear import build_weapon, find_weapons, specializes
from bot.parsing.fields.printing import write_skill, write_weapon
from bot.parsing.fields.stats import skill_keys, skill_name
from bot.parsing.rolls.dice import parse_roll
from bot.parsing.sheets import parse_sheet, read_sheet
from bot.rules.dice.expressions import DiceTerm, Expression
from bot.rules.refusal import Refusal
from bot.rules.sheets.gear import Defense, Skill, Weapon
from bot.rules.systems import SYSTEMS

NAMES = (
    "Katana", "AK-97", "Colt 45", "Ares (heavy pistol)", "Épée", "Stun grenade", "Bolt 6P", 'The "Kid"', "« Bébé »",
    "a, b", "x [y]", "Metal work", "Force brute", "awakened", "Edge", "stealth", "medicine", "Weapons: 2", "12", "H",
    "Type 7 shotgun", "Vieux · fusil", "🔥", "Armes blanches", "L’art d’en finir", "Plan H", "C++", "(", '"', "fire",
    "Sword and knife", "Sword +1", "Armor 3", "Spell", "area", "Skills", "Notes", "a|b", "**x**", "S",
)  # fmt: skip


def parse_weapons(system, text):
    return read_sheet(system, None, text).weapons


def refused(call, *arguments, **options):
    with pytest.raises(Refusal) as refusal:
        call(*arguments, **options)
    return refusal.value.reason


def test_skills_hold_only_what_was_typed():
    typed = parse_sheet("anarchy", "FOR 3 Armes à feu 3 (Pistolets), Corps à corps 1+A Cuisine 2+LOG biotech 5 éveillé")
    assert typed.stats == {"strength": 3, "biotech": 5, "awakened": True}
    assert [skill.model_dump(exclude_unset=True) for skill in typed.skills] == [
        {"name": "firearms", "rating": 3, "specialization": "Pistolets"},
        {"name": "close_combat", "rating": 1},
        {"name": "Cuisine", "rating": 2, "attribute": "logic"},
    ]


@pytest.mark.parametrize(
    ("system", "text", "reason"),
    [
        ("cyberpunk", "bdy 4", "unknown-stat-near"),
        ("anarchy", "firarms 4", "unknown-stat-near"),
        ("anarchy", "Cooking 3", "not-understood"),
        ("anarchy", "STR Firearms 3+A", "stat-needs-value"),
        ("anarchy", "Skills: Cooking 3", "not-understood"),
        ("anarchy", "Firearms 3+LOG", "skill-has-attribute"),
        ("anarchy", "Firearms 100", "gear-out-of-bounds"),
        ("anarchy", "Firearms 3 [4 rerolls]", "gear-out-of-bounds"),
        ("anarchy", "Firearms 3, Firearms 4", "given-twice"),
        ("anarchy", "edge +1", "signed"),
        ("anarchy", "Weapons: Zorglub", "weapon-needs-damage"),
        ("anarchy", "Weapons: Katana 6P sharp", "weapon-needs-damage"),
        ("cyberpunk", "Weapons: Sword", "weapon-needs-damage"),
        ("cyberpunk", "Weapons: Sword STR/2+1", "bad-weapon-damage"),
    ],
)
def test_one_line_is_read_whole_or_refused(system, text, reason):
    assert refused(parse_sheet, system, text) == reason


def test_a_sign_makes_a_change_for_the_gm():
    typed = parse_sheet("anarchy", "anarchy +2 armor -4 biotech −1 edge 3", signed=True)
    assert (typed.stats, typed.changes) == ({"edge": 3}, {"anarchy": 2, "armor": -4, "biotech": -1})


def test_a_weapon_takes_its_defaults_from_its_class_or_its_damage():
    ares, katana, bolt = parse_weapons("anarchy", "Ares (pistolet lourd), Katana STR/2+3P, Bolt 6P/AA")
    assert ares == WEAPON_CLASSES["heavy-pistol"].model_copy(update={"name": "Ares (pistolet lourd)"})
    assert katana == WEAPON_CLASSES["sword"].model_copy(update={"name": "Katana", "model": None})
    assert bolt == Weapon(name="Bolt", damage=Expression(bonus=6), skill="firearms", avoids_armor=True)
    assert parse_weapons("cyberpunk", "Colt 45 2d6+1") == (
        Weapon(name="Colt 45", damage=Expression((DiceTerm(2, 6),), 1)),
    )


def test_a_class_in_brackets_and_a_plain_damage_need_no_question():
    assert parse_sheet("anarchy", "STR 3, Ares (heavy pistol)").weapons[0].model == "heavy-pistol"
    assert parse_weapons("cyberpunk", "Bout de métal 3")[0].damage == Expression(bonus=3)


def test_a_name_swallows_neither_a_figure_nor_another_weapon():
    weapons = parse_weapons("anarchy", "Sword +1, Taser 0/0/x, Couteau et matraque")
    assert [write_weapon(one, "en") for one in weapons] == [
        "Sword [Close Combat, +1]",
        "Taser [Firearms, 0/0/x]",
        "Couteau [Close Combat]",
        "matraque [Close Combat]",
    ]


def test_a_weapon_is_built_then_changed():
    flame = build_weapon("anarchy", "Flamme", None, damage="2E", skill="sorcellerie", element="fire")
    flame = build_weapon("anarchy", "flamme", flame, ranges="0/−2/x", modifier=1)
    assert write_weapon(flame, "fr") == "Flamme 2E [Sorcellerie, 0/-2/x, feu, +1]"
    for option, reason in (
        ({"ranges": "x/x/x"}, "bad-ranges"),
        ({"damage": "1001"}, "too-much-damage"),
        ({"damage": "6P fast"}, "bad-weapon-damage"),
        ({"modifier": 100}, "gear-out-of-bounds"),
        ({"skill": "x" * 65}, "name-too-long"),
    ):
        assert refused(build_weapon, "anarchy", "Flamme", flame, **option) == reason


def test_a_weapon_is_found_and_specialised_in_either_language():
    weapons = ares, sword, swarm = parse_weapons("anarchy", "Ares (heavy pistol), Sword, Swarm 3P")
    assert [find_weapons(weapons, text) for text in ("pistolet lourd", "ÉPÉE", "ar", "sw", "")] == [
        [ares], [sword], [ares], [sword, swarm], [],
    ]  # fmt: skip
    heavy, _, light = weapons = parse_weapons("anarchy", "Heavy pistol, Sword, Light pistol")
    assert (find_weapons(weapons[:2], "pistol"), find_weapons(weapons, "pistol")) == ([heavy], [heavy, light])
    assert all(specializes(text, ares) for text in ("Pistolets", "pistols", "Pistolets lourds", "ares"))
    assert not any(specializes(text, ares) for text in ("Light pistols", "Rifles", "pist", "?"))


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("armes a feu-2", ["firearms", "constant"]),
        ("Défense", ["defense"]),
        ("Firearms (pistolets) + 1", ["=Pistolets", "constant"]),
        ("ak-47", ["=AK-47"]),
    ],
)
def test_a_roll_names_a_skill(text, labels):
    assert [term.label for term in parse_roll("anarchy", text, ("Pistolets", "AK-47")).terms] == labels


def test_a_specialisation_after_another_skill_is_only_a_label():
    typed = parse_roll("anarchy", "Stealth (Pistols)", {"Pistols": "firearms"})
    assert ([term.label for term in typed.terms], typed.label) == (["stealth"], "(Pistols)")


def any_skill(rng, system):
    name = rng.choice([rng.choice(skill_keys(system)), skill_name(system, rng.choice(NAMES))])
    own = system == "anarchy" and name not in skill_keys(system)
    return Skill(
        name=name,
        rating=rng.randint(1, 99),
        attribute=rng.choice(get_args(Attribute)) if own else None,
        specialization=rng.choice([None, rng.choice(NAMES)]),
        bonus=rng.choice([0, 0, 1, 99]),
        rerolls=rng.choice([0, 0, 1, 3]),
    )


def any_weapon(rng, system):
    dice = rng.choice([(), (), (DiceTerm(2, 6),), (DiceTerm(3, 10), DiceTerm(1, 3, -1))])
    fields = {
        "damage": Expression(dice, rng.randint(-2 if dice else 0, 12)),
        "kind": rng.choice(["physical", "stun", "stun" if system == "anarchy" else "choke"]),
        "skill": any_skill(rng, system).name,
        "specialization": rng.choice(NAMES),
        "modifier": rng.randint(-3, 3),
        "area": rng.random() < 0.5,
    }
    base = Weapon(name="x")
    if system == "anarchy":
        base = rng.choice([*WEAPON_CLASSES.values(), *[Weapon(name="x", skill="firearms")] * 9])
        fields |= {
            "half": rng.choice([None, *get_args(Attribute)]),
            "ranges": tuple(rng.sample([None, None, 0, 0, -2, 1], 3)),
            "defense": rng.choice(get_args(Defense)),
            "element": rng.choice(get_args(ElementName)),
            "avoids_armor": True,
        }
    chosen = {field: value for field, value in fields.items() if rng.random() < 0.3}
    # A weapon that names no skill has that one.
    chosen |= {"skill": None} if chosen.get("skill") == "attack" else {}
    return base.model_copy(update={"name": rng.choice(NAMES), **chosen})


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("system", SYSTEMS)
def test_what_is_printed_reads_back(system, language):
    rng, say = random.Random(1), catalog(language).text
    first = "STR 3 · WIL 3" if system == "anarchy" else "Body 4"
    blank = SYSTEMS[system].sheet(**parse_sheet(system, first).stats)
    for _ in range(150):
        sheet = blank.with_skills(any_skill(rng, system) for _ in range(3))
        sheet = sheet.with_weapons(any_weapon(rng, system) for _ in range(3))
        weapons = ", ".join(write_weapon(one, language, system) for one in sheet.weapons)
        skills = ", ".join(write_skill(one, language, system) for one in sheet.trained)
        text = rng.choice("\n ").join([first, f"{say('stat-skills')} : {skills}", f"{say('stat-weapons')}: {weapons}"])
        typed = parse_sheet(system, text)
        read = SYSTEMS[system].sheet(**typed.stats).with_skills(typed.skills)
        assert (set(read.trained), typed.weapons, typed.ignored) == (set(sheet.trained), sheet.weapons, ()), text
        assert parse_weapons(system, weapons) == sheet.weapons
