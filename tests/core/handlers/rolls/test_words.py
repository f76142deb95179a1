"""Words after the dice do what the options of the same meaning do, or the roll is refused."""

import random

import pytest

from bot.parsing.rolls.dice import parse_roll
from bot.rules.refusal import Refusal
from tests.support.tables import SeededDice, everything, press_of, sitting

# Each option, with the ways to say it.
STAKES = {
    "against:9": ("vs 9", "contre 9", "VS9", "versus 9 dice", "(vs. 9)"),
    "against:hard": ("vs hard", "contre difficile", "difficulté difficile", "hard", "Difficile"),
    "against:very easy": ("vs very easy", "très facile", "contre tres facile"),
    "against:Old Guard": ("vs Old Guard", "contre old guard"),
    "threshold:3": ("seuil 3", "DC 3", "ND3", "diff: 3", "contre ND 3", "seuil de trois"),
}
MODIFIERS = {
    "modifier:2": ("bonus 2", "plus 2", "bonus +2", "avec un bonus de 2", "plus two"),
    "modifier:-2": ("malus 2", "minus 2", "moins 2", "malus -2", "malus de 2 dés"),
}
SECRET = {"secret:true": ("hidden", "secretly", "caché", "en secret", "secret", "MJ", "[private]")}
EDGE = {"edge:true": ("with edge", "avec chance", "avec la Chance")}
LABELS = ("", "", "pickpocket", "dans le noir", "# vs 2 hidden +1")
SHEETS = {"anarchy": "STR 3 WIL 3 AGI 3 edge 9 Stealth 2", "cyberpunk": "Body 4 Stealth 4"}


async def played(table, seed, *lines):
    """The dice, the verdicts and who sees them. The table is left as it was."""
    table.dice._fallback = SeededDice(seed)
    for line in lines:
        if not (answer := await table.enter(line)).ok:
            return None
    rolls = [event.roll for event in getattr(table.outcome.view, "events", ()) if event.roll]
    await table.do("/gm refresh")
    return rolls, answer.rolled, answer.verdicts, all(message.private for message in answer.messages)


@pytest.mark.parametrize("system", SHEETS)
async def test_words_in_any_order_do_what_the_options_do(system, full):
    rng = random.Random(1)
    async with sitting(system) as table:
        await table.do(*(f"/character create name:{name} stats:{SHEETS[system]}" for name in ("Al", "Old Guard")))
        for seed in range(1500 if full else 40):
            way = rng.choice(["roll", "again", "saved", "test"])
            groups = [STAKES, MODIFIERS, SECRET, *[EDGE] * (system == "anarchy" and way != "test")]
            picked = [rng.choice([*group.items()]) for group in rng.sample(groups, rng.randint(1, len(groups)))]
            options, said = " ".join(name for name, _ in picked), [rng.choice(words) for _, words in picked]
            label, gap = rng.choice(LABELS), rng.choice([" ", ", ", " et "])
            command, after = "/roll character:Al", [":click again"] * (way == "again")
            if way == "test":
                command, after = "/test target:Al", [":click finish"] * ("secret" not in options)
            dice = f"stealth {gap.join(said)} {label}"
            if way == "saved":
                cut = rng.randint(0, len(said))
                await table.do(f"/character roll name:Al label:Go dice:stealth {gap.join(said[:cut])} # mine")
                dice = f"go {gap.join(said[cut:])} {label}"
            expected = await played(table, seed, f"{command} {options} dice:stealth", *after)
            found = await played(table, seed, f"{command} dice:{dice}", *after)
            unclear = label[:1].isalpha() and {"hard", "Difficile", "très facile"} & {*said}
            assert expected and (found == expected or (found is None and unclear)), f"{way}: {dice}"


@pytest.mark.parametrize(
    "text",
    [
        *("8 hard to see", "8 hard hidden door", "8 vs 6 vs 8", "8 vs 2d6", "8 vs -2", "8 DC 2.5", "8 seuil 3+"),
        *("8 bonus -2", "8 bonus - 2", "8 malus +2", "8 bonus 1d6", "8 avec 2 dés de bonus", "8 vs 6 +2"),
        *("8 tir malus 2 pluie", "8 vs 6 edge pickpocket", "8 vs 6 2d6"),
    ],
)
def test_words_with_two_readings_are_refused(text):
    with pytest.raises(Refusal):
        parse_roll("anarchy", text)


@pytest.mark.parametrize("label", ["objet caché", "edge of the roof", "tir difficile", "plus un bruit", "seuil du bar"])
def test_an_everyday_word_in_a_label_is_only_text(label):
    typed, bare = parse_roll("anarchy", f"3 {label}"), parse_roll("anarchy", f"3 # {label}")
    assert typed == bare


@pytest.mark.parametrize(
    "text",
    ["8 vs Thug hidden", "1d20 vs 15 caché", "2d6 hard hidden", "8 tir vs 6 hidden", "2d6 — hidden", "2d6 #secret"],
)
def test_a_secret_after_what_looks_like_an_option_is_kept(text):
    assert parse_roll("anarchy", text).secret


async def test_a_saved_secret_stays_one_from_the_sheets_menu(party):
    await party.do(":as ana", "/character roll name:Léa label:Dip dice:stealth hidden pickpocket", "/status Léa")
    assert all(message.private for message in (await party.do(":click skill Dip")).messages)


async def test_again_does_not_name_a_hidden_opponent_to_a_player(party):
    await party.do("/gm npc Wyvern stats:STR 3 WIL 3")
    again = press_of(await party.do("/roll dice:stealth vs Wyvern character:Léa"), "again")
    await party.do(":as ana")
    assert "Wyvern" not in everything(await party.enter(again))


@pytest.mark.parametrize("dice", ["stealth hard hidden in the dark", "stealth vs Thug hidden seuil 2"])
async def test_a_refusal_does_not_advise_putting_a_secret_in_the_label(party, dice):
    advice = await party.refused(f"/roll dice:{dice} character:Léa")
    assert "# " in advice and "hidden" not in advice


async def test_a_count_of_foes_is_a_label_unless_the_roll_gets_a_verdict():
    async with sitting("anarchy") as table:
        answer = await table.do("/roll 8 tir contre 2 gangers")
        assert "tir contre 2 gangers" in answer.text and len(answer.rolled) == 8 and not answer.verdicts
        await table.refused("/roll 8 seuil 3 tir contre 2 gangers", "no-such-opponent")
    async with sitting("cyberpunk") as table:
        await table.refused("/roll 4 tir contre 2 gangers", "no-such-opponent")
