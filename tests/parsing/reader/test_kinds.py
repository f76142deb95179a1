"""One small sheet for each way of writing that was once misread, with what it gives after one press at most."""

import pytest

from bot.parsing.fields.printing import write_damage
from bot.parsing.reader.questions import Answers
from tests.parsing.reader.test_blind import read

ESSENTIALS = {"anarchy": "STR 3 WIL 3", "cyberpunk": "Body 3"}


def gives(system, text):
    """All but the attributes at 3, and the notes."""
    text = text if text.startswith("Jo\n") else f"Jo\n{ESSENTIALS[system]}\n{text}"
    sheet = read(system, text, Answers(confirmed=True))
    stats = sheet.model_dump(exclude_defaults=True, include={*sheet.stat_names()} - {*sheet.RATED_BY_STAT})
    essential = [(stat, 3) for stat in ("strength", "willpower", "body")]
    return {
        *(f"{stat} {value}" for stat, value in stats.items() if (stat, value) not in essential),
        *(f"{skill.name} {skill.rating}" for skill in sheet.trained),
        *(f"{weapon.name}: {write_damage(weapon, 'en', system)}" for weapon in sheet.weapons),
    }


ANARCHY = {
    "Jo\nSTR and WIL 4, AGI/LOG 5": "strength 4, willpower 4, agility 5, logic 5",
    "Firearms, Stealth and Con at 2": "firearms 2, stealth 2, con 2",
    "Jo\nHis strength is a solid 5 and his willpower hovers near 2": "strength 5, willpower 2",
    "Jo\nStrength ●●●●○○\nWillpower ●●○○○○": "strength 4, willpower 2",
    "Jo\nS T R E N G T H 4\nW I L L P O W E R 2": "strength 4, willpower 2",
    "Jo\n4\nSTRENGTH\n5\nAGILITY\n2\nWILLPOWER": "strength 4, agility 5, willpower 2",
    "Jo\nAttributes: 4\nSTRENGTH\n5\nAGILITY\n2\nWILLPOWER": "strength 4, agility 5, willpower 2",
    "Jo\nGear: Toyota A8\n4\nSTR\n5\nAGI\n2\nWIL\n6\nArmour": "strength 4, agility 5, willpower 2, armor 6",
    "Jo\nContacts: Doc Force\n4\nSTR\n5\nAGI\n2\nWIL\n6\nEdge": "strength 4, agility 5, willpower 2, edge 6",
    "Jo\nStr.: 4, Wil.: 2": "strength 4, willpower 2",
    'Jo\n"strength": 4,\n"willpower": 2': "strength 4, willpower 2",
    "Jo\nF4 A5 V2 L1 C2 Ch1": "strength 4, agility 5, willpower 2, logic 1, charisma 2, edge 1",
    "Jo\nNom de rue\tZinc\nFOR\tAGI\tVOL\n5\t6\t2": "strength 5, agility 6, willpower 2",
    "A good shot (Firearms 5) and a brawler (Close Combat 2)": "firearms 5, close_combat 2",
    "Firearms AGI 4 9": "firearms 4",
    "Close Combat: Blades 2": "close_combat 2",
    "Armes à feu 4 + A Corps à\ncorps 2 + A": "firearms 4, close_combat 2",
    "Skill 1: Firearms 4\nArme 2 : Katana\nDégâts : 6P": "firearms 4, Katana: 6P",
    "Weapon: Colt\nDamage: 6P\nRange: close\nWeapon: Knife\nDamage: 4P": "Colt: 6P, Knife: 4P",
    "Qualities\nAllergy\nWeapons\nUnarmed 1S OK — —": "Unarmed: 1S",
    "Weapons: Colt [Acc 5(7), DV 8P]": "Colt: 8P",
    "6P Ares Predator, he hits for 5P with his axe": "Ares Predator: 6P, axe: 5P",
    "She has a katana that does 6P": "katana: 6P",
    "ARMOR [9]\nGEAR\nrope": "armor 9",
    "Awakened (Y/N): N": "",
    "Hacking 5\nmatriciel 9": "hacking 5",
    "◆ Armure ◆\n6": "armor 6",
    "Arme : un couteau c'est tout": "couteau: STR/2+1P",
    "HK MP5-TX 6P": "HK MP5-TX: 6P",
    "Firearms 5 + Pistols spec": "firearms 5",
    "Il a 4 en\nAgilité, et sa Logique\nest 5": "agility 4, logic 5",
    "Agility   4   6": "agility 6",
    "Jo\nForce 4 → 3 pts\nVolonté 2 → 1 pt": "strength 4, willpower 2",
    "ATOUTS\tESSENCE : 4\nCompensateur de dommages 2": "essence 4.0",
    "Jo\nSTR 5 → 4\nWIL 2\nFirearms 3 → 4\nStealth 2 → 7": "strength 4, willpower 2, firearms 4, stealth 2",
    "Jo\nIl a 4 en Force et en Volonté": "strength 4, willpower 4",
    "Close Combat (3, blades), Con (rating 2), lined coat, rating 9": "close_combat 3, con 2, armor 9",
    "Firearms\n4\nPistols": "firearms 4",
    "ELEC-\nTRONICS 3+L": "electronics 3",
    "Van: GMC Bulldog, Armor 12\nArmor 6": "armor 6",
    "Armor\nPads and helmet, 9": "armor 9",
    "Sorts : Confusion, Fantasme. Armure 6.": "armor 6",
    "Her spell is Stunbolt, which does 5S": "Stunbolt: 5S",
    "CHA 5 (Chance 2)": "charisma 5, edge 2",
    "kevlar suit armor 2, Westwind (armor 8)": "armor 2",
    "Spells\nHeal\nFirearms 4": "firearms 4",
    "AGI 3 (elf +2 = 5), Essence is down to 3.5": "agility 5, essence 3.5",
    "Pilotage 4 (drones)": "piloting_other 4",
    "Armes à feu 4\nSpécialité : fusils à pompe": "firearms 4",
    "Monitors 10P/10S\nDrain: 2S\nStim patch (2S)": "",
    "Katana: 9 dice, 6P": "Katana: 6P",
    "CON 4 AGI 5": "agility 5",
    "AGI 4 (+1 when raging)": "agility 4",
    "Life Drain 6P": "Life Drain: 6P",
    "Il vit dans le 13e": "",
    "Il vit en\n": "",
    "Wants to buy an Ares Alpha (8P)": "",
    "Moto Yamaha Rapier 900": "",
    "Bob — Today at 9:14 PM": "",
    "Jo\nATTRIBUTES\t\tSKILLS\nStrength\t2\tCon\t6\nWillpower\t4": "strength 2, willpower 4, con 6",
    "Jo\nSkill|Rating|Attribute|Value\nCon|6|Strength|2\nCon|6|Willpower|4": "strength 2, willpower 4, con 6",
    "Skill|Rating|Weapon|Damage\nFirearms|2|Katana|6P": "firearms 2, Katana: 6P",
    "Jo\nAttribute|Rating|Price\nStrength|2|6\nWillpower|4|9": "strength 2, willpower 4",
    "Skill|Pool|Rating\nFirearms|9|4": "firearms 4",
    "Firearms 4 (Armor 9)": "firearms 4, armor 9",
    "Age 25 (Edge 2)": "edge 2",
    "Toxin: Narcoject 8S": "",
    "Piloting (Ground/Other) 3": "piloting_ground 3, piloting_other 3",
    "Piloting (Ground 3, Other 2)": "piloting_ground 3, piloting_other 2",
    "Weapons (2 free): Colt 6P, taser 5S": "Colt: 6P, taser: 5S",
    "no armor no guns": "",
    "Club behind the till": "Club: STR/2+2P",
    "Hacking 6, Computers 4": "hacking 6, electronics 4",
    "Les noms de la 5e édition": "",
    "Marlin 79S hunting rifle 7P": "Marlin 79S hunting rifle: 7P",
    "Mr Johnson, 50s, grey suit": "",
    "Charcudoc du 19e": "",
    "Jo\nChien de garde : Force 5, Volonté 2, morsure 5P": "strength 5, willpower 2, morsure: 5P",
    "[[Stealth]] 4, [[Skills|Con]] 2": "stealth 4, con 2",
    "SMG, club": "SMG: 6P, club: STR/2+2P",
    "Son blouson de moto compte comme armure 6": "armor 6",
    "ares predator w/ silencer 5P": "ares predator: 5P",
    "[Armor]\nEvening wear: 6": "armor 6",
    "Cyberware: datajack (Essence 5)": "essence 5.0",
    "Cyberware: datajack (Essence 1)": "",
    "Con 4+C Electronics\n2+L Junkyards (K)": "con 4, electronics 2",
    "Attribute\tSkill\tRating\nAgility\tFirearms\t6": "firearms 6",
    "Skill|Attr|Rating|Pool\nFirearms|5|3|8": "firearms 3",
    "Current damage: 3P": "",
    "Skill|Spec|Rating|Pool\nFirearms||3|8": "firearms 3",
    "Skill|Pool|Rating|Spec\nFirearms|10|4": "firearms 4",
    "Firearms 4, pool 9": "firearms 4",
    "Firearms 5 - 2 pistolets lourds": "firearms 5, 2 pistolets lourds: 6P",
    "machine gun\n2 stun grenades": "machine gun: 8P, 2 stun grenades: 8S",
    "Contacts : Basile, Inès du 12e": "",
    "Sorts\nDéfense FOR + VOL\nÉquipement\nManteau, armure 9\n4 doses": "armor 9",
    "Adepte du sabre : AGI 6": "agility 6",
    "Défaut : allergie (subit 2P par tour de contact)": "",
    "gun is a Bellamy Compact, 5P": "Bellamy Compact: 5P",
    "Arme de service : Castan 92, dégâts 6P": "Castan 92: 6P",
    "INT 4 LOG 5": "logic 5",
    "Défenses : 8P, au contact": "Défenses: 8P",
    "Fusil d'assaut Griffes rétractables 5P": "Fusil d'assaut: 8P, Griffes rétractables: 5P",
    "Migraine (spell, 5 stun)": "Migraine: 5S",
    "Amps\nMigraine (spell). Damage 5.": "Migraine: 5P",
    "AMPS\nTORPEUR (SORT)\n2 Sort de combat. Dommages de 5E.": "TORPEUR: 5S",
    "AMPS\nSPRAY (SPELL)\nA jet eats whatever\nit touches. Damage of 8P.": "SPRAY: 8P",
    "Amps\nBone lacing. Reduce damage\ntaken by 1.": "damage_reduction 1",
    "WEAPONS DAM CLOSE NEAR FAR\nPistolet léger Belette\nCompact 5P OK -2 -": "Pistolet léger Belette Compact: 5P",
    "Weapons: Dunmore 12 shotgun 9P": "Dunmore 12 shotgun: 9P",
    "Weapons\nBite 9P, close only\nTail 6S": "Bite: 9P, Tail: 6S",
    "Arme principale : Frelon X5 => 7P": "Frelon X5: 7P",
    "Pistol (light), Colt DV7P": "Pistol (light): 5P, Colt: 7P",
    "spurs 5 physical shock gloves 6 stun": "spurs: 5P, shock gloves: 6S",
    "pistolet lourd + 2 chargeurs": "pistolet lourd: 6P",
    "no guns, just a knife": "knife: STR/2+1P",
    "Gear: 9 points of armor": "armor 9",
    "Runs the Second Chance, a 14-metre boat\nEdge 2": "edge 2",
    "Matos\n- Veste à capuche, armure 6\n- 12 bombes de peinture": "armor 6",
    "Gear\n- coat, armor 6\n- 12 flares": "armor 6",
    "Fusil à pompe 8P au lieu de 9P": "Fusil à pompe: 8P",
    "Shotgun 8P instead of 9P": "Shotgun: 8P",
    "Shotgun 8P slugs 9P": "Shotgun: 8P",
    "Shotgun 8P, burst 10P": "Shotgun: 8P",
    "bite 6P and engulf 5P": "bite: 6P, engulf: 5P",
    "She is wiry (Agility 6, Logic 2)": "agility 6, logic 2",
    "Étudiante (3e année)": "",
    "Casts Nettle Hex for 5P": "Nettle Hex: 5P",
    "never touches a pistol": "",
    "Il ne porte jamais de pistolet": "",
    "lives in unit 4S": "",
    "Apprenti (2e cycle)": "",
    "Habite Belleville (20e)": "",
    "[Skills] Con 3\n[Weapons] Taser\n[Armor] 6": "con 3, Taser: 6S, armor 6",
    "Ossature (réduit les dégâts de 1)": "damage_reduction 1",
    "Armes : éventail à lames 4P": "éventail à lames: 4P",
    "Volonté 3 ; sort d'attaque Ronces 5P ; armure 3": "Ronces: 5P, armor 3",
}
CYBERPUNK = {
    "Her skills are Rifle 7 and Origami 4": "Rifle 7, Origami 4",
    "Weapons: Pump-action 12 gauge (3d6+1)": "Pump-action 12 gauge: 3d6+1",
    "Katana: skill 5, damage 2d6": "Katana 5, Katana: 2d6",
    "Arrives in 1d6 rounds": "",
    "Appelle 4 renforts": "",
    "Nomad .338 rifle 5d6": "Nomad .338 rifle: 5d6",
    "Attack 6 (SMG, 3d6)": "attack 6, SMG: 3d6",
    "Jo\nCorps 4D\nPerception 5D": "body 4, Perception 5",
    "Skill|Level|Price\nHandgun|5|10": "Handgun 5",
    "Sous le siège : un fusil, 3d6": "fusil: 3d6",
    "knife 3 damage | 24 arrows": "knife: 3",
    "Tracking (7), then Handgun (6)": "Tracking 7, Handgun 6",
    "Jo\nPrecinct 4, shows up late\nBody 4": "body 4",
    "Attacks:\nprod 2d6\nCrew of 5": "prod: 2d6",
    "Always has 4 or 5 boys": "",
    "Agent de sécurité niveau 2": "",
    "Cybernétique : 6": "Cybernétique 6",
    "Il a Boxe à 8": "Boxe 8",
    "Heals 1d6": "",
    "Armes : éventail à lames 1d6": "éventail à lames: 1d6",
    "Hornet 10 SMG 2d6+3": "Hornet 10 SMG: 2d6+3",
    "Colt 2 d6": "Colt: 2d6",
    "Handgun 4D": "Handgun 4",
    "Special ability: Combat Sense 4": "Combat Sense 4",
    "Cyberware: skinweave (armor 2)": "armor 2",
    "Skills: Handgun 5, ammo 12": "Handgun 5",
}


@pytest.mark.parametrize("text", [*ANARCHY, *CYBERPUNK])
def test_a_way_of_writing(text):
    system, meant = ("anarchy", ANARCHY[text]) if text in ANARCHY else ("cyberpunk", CYBERPUNK[text])
    assert gives(system, text) == set(filter(None, meant.split(", ")))


def test_a_file_may_be_named_like_a_heading():
    assert read("anarchy", "Chrome\nSTR 4\nWIL 2\nFirearms 3", Answers()).strength == 4


@pytest.mark.parametrize(
    ("system", "text"),
    [
        ("anarchy", "Skill|Rating|Pool\nFirearms||8"),
        ("anarchy", "Firearms:\n2 Colts"),
        ("anarchy", "Firearms 4 (Pistols, Stealth 3)"),
        ("anarchy", "Gear: Narcoject 8S"),
        ("anarchy", "Hacking III"),
        ("anarchy", "Firearms 3, Pike 6P OK -2 -"),
        ("anarchy", "Weapons: Knife & Mistral 6P"),
        ("anarchy", "Pike and Lowe 6P"),
        ("anarchy", "Stealth\nKatana 6P"),
        ("anarchy", "Katana STR+3"),
        ("anarchy", "Drain 2S"),
        ("anarchy", "Spells\nFireball 6"),
        ("anarchy", "lance-patates 3P"),
        ("anarchy", "Sorcery 4, Lame de fond 6E"),
        ("anarchy", "Sorcery 4, Arc Flash 6P"),
        ("anarchy", "Firearms 4, Close Combat 3, Talon 45 6P"),
        ("anarchy", "Firearms 4, Shotgun 8P, choked 9P"),
        ("cyberpunk", "Weapons: Shotgun 4d6, choked 5d6"),
        ("anarchy", "Firearms 2, Close Combat 3, rusty stake 4P"),
        ("cyberpunk", "Kids: 2"),
        ("cyberpunk", "Gear: rope; Origami 2"),
        ("cyberpunk", "Chance : 4D 2"),
        ("cyberpunk", "Rifle 4, grenades 2"),
        ("cyberpunk", "Armor: head 2, torso 4"),
        ("cyberpunk", "Rifle 4, Badge 12"),
        ("cyberpunk", "Skill|Base|Mod\nRifle|5|7"),
    ],
)
def test_a_figure_that_may_be_something_else_is_asked_about(system, text):
    read(system, f"Jo\n{ESSENTIALS[system]}\n{text}", answers := Answers(confirmed=True))
    assert answers.asked


@pytest.mark.parametrize(
    ("text", "skill"),
    [
        ("Melee weapons\nBetty 6P", "close_combat"),
        ("Natural weapons: Thagomizer 6P", "close_combat"),
        ("Betty 6P, melee", "close_combat"),
        ("Sort d'attaque : Zap 6P", "sorcery"),
        ("Weapons: Budget Arms 9 (5P)", "firearms"),
        ("Mistral 6P", "firearms"),
        ("Heavy Weapons:\nBertha 9P", "heavy_weapons"),
        ("Vehicle weapons: Bertha 9P", "vehicle_weapons"),
        ("Armes de jet : Bertha 4P", "projectile_weapons"),
        ("Armes blanches : Bertha 4P", "close_combat"),
        ("Sorts\n- Soins\n- Lance de lumière : dégâts 6P", "sorcery"),
        ("katana 6P, heal spell", "close_combat"),
        ("serpe 3P ; sort de soins", "close_combat"),
        ("ritual dagger 3P", "close_combat"),
        ("Arme\tCompétence\tDégâts\nSanglier M60\tArmes lourdes\t9P", "heavy_weapons"),
        ("sorts : Soins, Lévitation ; bâton de marche 3P", "close_combat"),
    ],
)
def test_a_weapon_takes_its_skill_from_what_is_said_of_it(text, skill):
    (weapon,) = read("anarchy", f"Jo\nSTR 3 WIL 3 Firearms 2 Close Combat 2 Sorcery 2\n{text}", Answers()).weapons
    assert weapon.skill == skill


@pytest.mark.parametrize(
    "text", ["casts Migraine 5S and Arc Flash 6P", "casts Migraine 5S, Zap 6P", "casts Hex for 5P and Lullaby for 6S"]
)
def test_what_is_listed_after_a_spell_that_is_cast_is_suggested_as_one(text):
    sheet = read("anarchy", f"Jo\nSTR 3 WIL 3 Firearms 2 Sorcery 2; {text}", answers := Answers(confirmed=True))
    assert answers.asked
    assert [weapon.skill for weapon in sheet.weapons] == ["sorcery", "sorcery"]


@pytest.mark.parametrize("weapon", ["Talon 45 6P", "Stinger 9mm 6P", "Hammer rifle 8P", "pistolet Stiletto 5P"])
def test_a_blade_with_a_calibre_or_a_guns_word_is_suggested_as_a_gun(weapon):
    text = f"Jo\nSTR 3 WIL 3 Firearms 2 Close Combat 2, {weapon}"
    assert read("anarchy", text, Answers(confirmed=True)).weapons[0].skill == "firearms"


@pytest.mark.parametrize(
    ("text", "ranges"),
    [
        ("Colt - 6P - OK -2 -", (0, -2, None)),
        ("Colt — 8P — OK / OK / -2", (0, 0, -2)),
        ("Colt – 6P – OK – –", (0, None, None)),
        ("Colt 9P - OK OK\n- rope", (None, 0, 0)),
    ],
)
def test_a_dash_before_three_ranges_is_none_of_them(text, ranges):
    assert read("anarchy", f"Jo\nSTR 3 WIL 3\n{text}", Answers()).weapons[0].ranges == ranges


def test_a_modifier_before_the_damage_is_kept():
    (weapon,) = read("cyberpunk", "Body 3, Colt +1 2d6", Answers()).weapons
    assert weapon.modifier == 1


@pytest.mark.parametrize("name", ["lance-pierre", "lance-filet", "lance-harpon", "lance-fléchettes", "spear gun"])
def test_what_throws_something_is_no_spear(name):
    (weapon,) = read("anarchy", f"Jo\nFOR 3 VOL 3, {name} 2E", Answers(confirmed=True)).weapons
    assert weapon.skill == "projectile_weapons"
