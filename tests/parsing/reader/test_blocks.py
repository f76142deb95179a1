"""Stat blocks as they are pasted."""

import pytest

from bot.parsing.fields.printing import write_skill, write_weapon
from bot.parsing.sheets import parse_sheet
from bot.rules.refusal import Refusal

ATTRIBUTES = {"strength": 4, "agility": 5, "willpower": 3, "logic": 2, "charisma": 1, "edge": 2}


def summary(text, system="anarchy"):
    typed = parse_sheet(system, text)
    gear = [
        *(write_skill(one, "en", system) for one in typed.skills),
        *(write_weapon(one, "en", system) for one in typed.weapons),
    ]
    return typed.stats, gear, list(typed.ignored)


@pytest.mark.parametrize("flattened", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        "S4 A5 W3 L2 C1 E2",
        "F 4, A 5, V 3, L 2, C 1, CHC 2",
        "S A W L C E\n4 5 3 2 1 2",
        "F A V L C C\r\n4 5 3 2 1 2\r\n",
        "FOR\tAGI\tVOL\tLOG\tCHA\tCHC\n4\t5\t3\t2\t1\t2",
        "STR,AGI,WIL,LOG,CHA,Edge\n4,5,3,2,1,2",
        "S\nA\nW\nL\nC\nE\n4\n5\n3\n2\n1\n2",
        "Force\n4\nAgilité\n5\nVolonté\n3\nLogique\n2\nCharisme\n1\nChance\n2",
        "STR AGI WIL LOG CHA EDG ESS\n4 5 3 2 1 2 —",
        "| STR | AGI | WIL | LOG | CHA | Edge |\n|---|:--:|---|---|---|--:|\n| 4 | 5 | 3 | 2 | 1 | 2 |",
        "**Attributes:** **STR** 4 · **AGI** 5 · **WIL** 3\n**LOG** 2 · **CHA** 1 · **Edge** 1/2",
        "- Strength: 4\n- Agility: 5\n- Willpower: 3\n- Logic: 2\n- Charisma: 1\n- Edge: 2",
        "```\nＳＴＲ　４ AGI\u00a05 WIL\u200b 3 LOG 2 CHA 1 Edge 2\n```",
    ],
)
def test_attributes_in_any_layout_even_pasted_into_one_line(text, flattened):
    assert summary(" ".join(text.split()) if flattened else text) == (ATTRIBUTES, [], [])


def test_a_block_from_a_pdf():
    assert summary("""DOCKSIDE BRUISER
        Paid by the hour, and never on time.
        S A W L C E
        4 5 3 2 1 2
        Skills: Athletics 2+S, Close
        Combat 4+A (Clubs +2), Piloting (Ground) 1+A,
        Knots 3+L, Harbour gossip (K)
        Shadow Amps
        Armor 3
        Thick skull (Edge 1)
        Armor: 9 (oilskin coat)
        Condition Monitors (P/S): 12/10
        Weapon Damage Close Near Far
        Knife 3P OK — —
        Stun baton 7S OK – –
        Flare gun 5P OK –2 —
        Gear: rope, Edge 4 energy drink""") == (
        {**ATTRIBUTES, "athletics": 2, "armor": 9, "physical_max": 12},
        [
            *("Close Combat 4 (Clubs)", "Piloting Ground 1", "Knots 3+LOG"),
            *("Knife 3P [Close Combat]", "Stun baton [Close Combat]", "Flare gun 5P [Firearms, 0/-2/x]"),
        ],
        [
            *("DOCKSIDE BRUISER", "Paid by the hour, and never on time", "Harbour gossip (K)"),
            *(
                "Shadow Amps",
                "Armor 3",
                "Thick skull (Edge 1)",
                "Armor: 9 (oilskin coat)",
                "Gear: rope, Edge 4 energy drink",
            ),
        ],
    )


def test_a_block_from_a_french_wiki():
    assert summary("""## Vigile de nuit
        | Nom | FOR | AGI | VOL | RÉA | Essence | Éveillé |
        |---|---|---|---|---|---|---|
        | Vigile | 4 | 5 (7) | 3 | 4 | 4,5 | non |

        ### Compétences

        * Armes à feu (Pistolets) 3 + A
        * Discrétion : 2
        * Belote 4

        **Armure :** 6
        **Moniteurs de condition (P/E) :** 10 / 11

        | Arme | Dégâts | Courte | Moyenne | Longue |
        |---|---|---|---|---|
        | Pistolet lourd | 6P | OK | -2 | - |
        | Lampe torche | FOR/2 + 1E | OK | - | - |""") == (
        {"strength": 4, "agility": 7, "willpower": 3, "essence": 4.5, "awakened": False, "armor": 6, "stun_max": 11},
        ["Firearms 3 (Pistolets)", "Stealth 2", "Pistolet lourd [Firearms]", "Lampe torche STR/2+1S [Close Combat]"],
        ["Vigile de nuit", "Nom: Vigile", "RÉA: 4", "Belote 4"],
    )


def test_a_card_gives_its_sheet_and_not_its_wounds():
    card = (
        "🩹 Léa\n`P ■■■ □□□ □□□ □` 3/10\nE :box::box: 0/10\n−1 dé · Armure 6/9 · Chance 2 · Anarchie 4/3\nFOR 3 · VOL 4"
    )
    assert summary(card) == (
        {"armor": 9, "edge": 2, "anarchy": 3, "strength": 3, "willpower": 4},
        [],
        ["🩹 Léa", "−1 dé"],
    )


def test_a_cyberpunk_block_takes_own_skills_wherever_they_stand():
    assert summary(
        "Rico\nCorps 6 Réflexes 4 Armure 2\nCompétences\nKatana 6\nDestin 1\nArgent 50\nArmes :\nColt 2d6+1",
        "cyberpunk",
    ) == (
        {"body": 6, "armor": 2, "destiny": 1},
        ["Réflexes 4", "Katana 6", "Colt 2d6+1 [Attack]"],
        ["Rico", "Argent 50"],
    )


@pytest.mark.parametrize(
    "text",
    [
        "STR 4 Weapons: Knife 3P, Taser, Armour 9, awakened",
        "STR 4 Weapons: Knife 3P, Taser Armor: 9 awakened",
        "STR 4 Weapons: Knife 3P, Taser, awakened, Armor 9",
        "STR 4 Knife 3P OK — — Taser 6S OK -4 — Armor 9 awakened",
        "STR 4 awakened Weapon Dam Close Near Far Knife 3P OK — — Taser 6S OK -4 — Armor 9",
    ],
)
def test_on_one_line_a_stat_ends_the_weapons(text):
    assert summary(text) == (
        {"strength": 4, "armor": 9, "awakened": True},
        ["Knife 3P [Close Combat]", "Taser [Firearms]"],
        [],
    )


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("STR AGI WIL 3 4", "row-mismatch"),
        ("STR AGI 3 4 5", "row-mismatch"),
        ("STR 3, hello, STR 4", "given-twice"),
        ("stength 3\nwilpower 4", "unknown-stat-near"),
        ("STR 3 REA 4", "not-understood"),
        ("STR 3, Armor 3 while sustained", "unsure"),
        ("STR 3 armor 1,000", "ambiguous-number"),
    ],
)
def test_nothing_is_guessed(text, reason):
    with pytest.raises(Refusal) as refusal:
        parse_sheet("anarchy", text)
    assert refusal.value.reason == reason


def test_prose_is_no_weapon_and_no_stat():
    text = "Edge 2\nWeapons\nSword\nAge 34\nHawk 12 7P OK -2 -"
    assert summary(text) == (
        {"edge": 2},
        ["Sword [Close Combat]", "Hawk 12 7P [Firearms, 0/-2/x]"],
        ["Age 34"],
    )


def test_a_row_that_does_not_add_up_is_listed_whole():
    assert summary("Edge 2\nSTR AGI WIL\n3 4") == ({"edge": 2}, [], ["STR AGI WIL 3 4"])
