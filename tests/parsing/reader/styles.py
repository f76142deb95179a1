"""Draws a random sheet, and writes it out in a random style, among gear, prose and model numbers."""

from typing import NamedTuple

from bot.locales import LANGUAGES, catalog
from bot.rules.systems import SYSTEMS

ATTRIBUTES = {
    "anarchy": ("strength", "agility", "willpower", "logic", "charisma", "edge"),
    "cyberpunk": ("body", "resistance", "destiny"),
}
# Each weapon with the skill that wields it. A Cyberpunk sheet is given that skill.
WEAPONS = {
    "anarchy": {
        **dict.fromkeys(("Colt L36", "Ares Predator V", "AK-97", "Remington 990", "Fusil S4", "Uzi 2000"), "firearms"),
        **dict.fromkeys(("Katana", "Griffes", "Combat axe", "Cyberspurs"), "close_combat"),
        **{"Throwing knives": "projectile_weapons", "Lance-roquettes": "heavy_weapons", "Manabolt": "sorcery"},
    },
    "cyberpunk": {"Colt L36": "Handgun", "Glock 17": "Handgun", "Katana": "Mêlée", "AK-47": "Fusil"},
}
SCORES = ("Réflexes", "Conduite", "Streetwise", "Guitare", "Origami")
HEADINGS = {
    "en": ("Attributes", "Skills", "Weapons", "Gear", "Contacts"),
    "fr": ("Attributs", "Compétences", "Armes", "Équipement", "Contacts"),
}
GEAR = (
    "Commlink W5", "Medkit rating 3", "rope (20 m)", "2 credsticks", "Sony CIY-720", "Doberman (Armor 6, Mobility 2)",
    "Fake SIN 4", "Edge 4 energy drink", "lampe F22", "Kit de Force 2", "Toyota A8",
)  # fmt: skip
CONTACTS = ("Moe (loyalty 3)", "Will 2 Power", "Lou (Charisma 6)", "Doc Force", "Agent 47")
PROSE = (
    "Owes 3 favours", "Worked for 12 years on the docks", "25 nuyen", "Karma 5", "Age 34", "Never draws first",
    "Elle a 31 ans", "Matrix Condition Monitor 9", "Unit L7", "Body count 12", "No logic at all", "Un vol de 4 heures",
    "Il vit dans le 13e", "Ported from my 5e game", "Calls 4 guards", "Bob — Today at 9:14 PM",
)  # fmt: skip
# What would be a score of its own, in a game that takes any name for one.
NAMED_LIKE_SCORES = ("Karma 5", "Matrix Condition Monitor 9", "Body count 12")


class Drawn(NamedTuple):
    system: str
    stats: dict
    skills: dict
    # By name, its damage and its skill.
    weapons: dict


def draw(rng):
    system = rng.choice(["anarchy", "anarchy", "cyberpunk"])
    stats = {stat: rng.randint(1, 8) for stat in ATTRIBUTES[system]}
    stats |= {"armor": rng.randint(1, 12)} if rng.random() < 0.7 else {}
    names = rng.sample(list(WEAPONS[system]), rng.randint(0, 3))
    damages = [f"{n}P" if system == "anarchy" else f"{n // 2}d6+{n % 2 + 1}" for n in rng.choices(range(2, 12), k=3)]
    weapons = {name: (damage, WEAPONS[system][name]) for name, damage in zip(names, damages, strict=False)}
    others = rng.sample(list(SYSTEMS[system].skills) or SCORES, rng.randint(0, 4))
    skills = {skill: rng.randint(1, 7) for skill in (*others, *(skill for _, skill in weapons.values()))}
    return Drawn(system, stats, skills, weapons)


def write(rng, drawn):
    language, lines = rng.choice(LANGUAGES), rng.random() < 0.6
    texts, short = catalog(language), rng.random() < 0.5
    case, mark = rng.choice([str, str, str.upper, str.lower]), rng.choice(["{}", "{}", "**{}**", "__{}__", "`{}`"])
    link = rng.choice([" ", " ", ": ", " : ", "=", " - ", *["\t", " | "] * lines])
    comma = rng.choice([", ", "; ", " · ", ". ", " | ", " / ", *["\n", "\n- ", "\n• "] * lines])

    def name(key):
        keys = [f"stat-{key}.short"] * short + [f"stat-{key}"]
        return case(next((texts.text(one) for one in keys if texts.has(one)), key))

    def pairs(values):
        return [f"{mark.format(name(key))}{link}{value}" for key, value in values.items()]

    attributes = comma.join(pairs(drawn.stats))
    if rng.random() < 0.3:
        gap, drop = rng.choice([" ", "/", *["\t", " | ", "\n"] * lines]), "\n" if lines else " "
        attributes = gap.join(map(name, drawn.stats)) + drop + gap.join(map(str, drawn.stats.values()))
    elif lines and rng.random() < 0.15:
        layout = rng.choice(["{value}\n{name}", "{name} {dots}○○", "{name} {value} → 2 pts"])
        rows = (layout.format(name=name(key), value=value, dots="●" * value) for key, value in drawn.stats.items())
        attributes = "\n".join(rows)
    form = rng.choice(["{} {}", "{} ({})", "{}: {}", "{} - {}", *["{}\t{}", "{}\nDamage {}"] * lines])
    weapons = [form.format(one, damage) for one, (damage, _) in drawn.weapons.items()]
    lists = (pairs(drawn.skills), weapons, rng.sample(GEAR, rng.randint(0, 3)), rng.sample(CONTACTS, rng.randint(0, 2)))
    parts = []
    for at, (heading, text) in enumerate(zip(HEADINGS[language], (attributes, *map(comma.join, lists)), strict=True)):
        label = rng.choice(["{}: ", "{} : ", *["{}\n", "## {}\n", "**{}**\n"] * lines]).format(case(heading))
        parts += [label * (at > 2 or rng.random() < 0.6) + text] if text else []
    prose = [one for one in PROSE if drawn.system == "anarchy" or one not in NAMED_LIKE_SCORES]
    parts += rng.sample(prose, rng.randint(0, 2))
    rng.shuffle(parts)
    return rng.choice(["\n", "\n\n"] if lines else [". ", "; ", " | "]).join(parts)
