"""Cards that several people answer. Pressed all at once on one old copy, and whatever Discord loses or delays, the chat
ends as it does when each press waits for the one before."""

import asyncio
import json
import re
import signal
import time

import pytest

from tests.support.evening import GM, PLAYERS, Evening, control, seeded
from tests.support.fake_discord import controls, text_of, until

LEA, DOC, KESTREL, BRICK = PLAYERS.values()


def owed(card, action):
    """Each player's own button, or the one that they share."""
    buttons = [one for one in controls(card) if one["custom_id"].startswith(f"toubib:{action}:")]
    return [
        (user, next((one for one in buttons if name in one["label"]), buttons[0]), None)
        for name, user in PLAYERS.items()
    ]


def picks(card, action, users):
    menu = control(card, action)
    return [(user, menu, [option["value"]]) for user, option in zip(users, menu["options"], strict=False)]


def pick(user, card, action, *names):
    """Options are named by their value, or by their label."""
    menu = control(card, action)
    values = [one["value"] for one in menu["options"] if {one["value"], one["label"]} & {*names}]
    assert len(values) == len(names), menu
    return user, menu, values


async def round_rolls(evening):
    await evening.type(GM, "gm setup", round_rolls="ask")
    for name in PLAYERS:
        await evening.type(GM, "damage", target=name, amount="10P" if name != "Brick" else "12P")
    await evening.type(GM, "round end")
    return (card := evening.holder("owed")), owed(card, "owed")


async def defences(evening):
    await evening.type(GM, "gm setup", round_rolls="ask")
    await evening.type(GM, "gm npc", name="Troll", stats="STR 5 WIL 3 AGI 3 Firearms 2", weapons="Grenade")
    await evening.type(GM, "attack", target="party", attacker="Troll")
    return (card := evening.holder("defend")), owed(card, "defend")


async def called_test(evening):
    await evening.type(GM, "test", dice="6", threshold=2)
    return (card := evening.holder("test")), owed(card, "test")


async def phase(evening):
    await evening.type(GM, "gm rule", name="turn_order", value="sides")
    await evening.type(LEA, "combat join", initiative=50)
    await evening.type(GM, "combat start")
    await evening.type(GM, "combat add", type="Ganger", count=6)
    card = evening.turn_card
    ends = [(user, control(card, "next"), None) for user in PLAYERS.values()]
    return card, [*picks(card, "strike", PLAYERS.values()), *ends]


async def care(evening):
    await evening.type(GM, "damage", target="Brick", amount="5P")
    await evening.type(GM, "heal", target="Brick", healer="Kestrel")
    card = evening.holder("care")
    helpers = [(user, control(card, "assist"), None) for user in (LEA, KESTREL)]
    # With no Roll, whose result would hide an edit that came out of order.
    return card, [pick(GM, card, "healer", "Doc"), pick(GM, card, "conditions", "bad"), *helpers]


async def downtime(evening):
    await evening.type(GM, "gm set", target="party", stats="physical 5")
    await evening.type(GM, "rest")
    card = evening.holder("rest-go")
    picked = [(LEA, "rest-length", "night"), (DOC, "rest-conditions", "bad"), (GM, "rest-healers", "street-doc")]
    return card, [*(pick(user, card, *what) for user, *what in picked), (KESTREL, control(card, "rest-go"), None)]


async def home(evening):
    await evening.type(GM, "damage", target="Brick", amount="5P")
    await evening.type(GM, "time", duration="1min")
    await evening.type(GM, "start")
    card = evening.holder("here")
    leaving = [pick(PLAYERS[name], card, "here", *PLAYERS.keys() - {name}) for name in ("Léa", "Doc")]
    return card, [*leaving, (GM, control(card, "refresh"), None), *picks(card, "archetype", (21,))]


async def newcomer(evening):
    await evening.type(GM, "gm setup", door="auto")
    await evening.type(GM, "combat start")
    await evening.type(21, "character create", name="Nyx", stats="STR 3 WIL 3")
    card = evening.holder("admit")
    return card, [(user, control(card, action), None) for user, action in ((LEA, "refuse"), (GM, "admit"))]


async def questions(evening):
    await evening.type(LEA, "character create", name="Nyx", stats="STR 3 WIL 3 STR 4 WIL 5")
    card = evening.holder("answer", LEA)
    menus = [(LEA, one, ["1"]) for one in controls(card) if "options" in one]
    return card, [*menus, (LEA, control(card, "accept-sheet"), None)]


async def opposed_test(evening):
    await evening.type(GM, "gm npc", name="Troll", stats="STR 5 WIL 3 LOG 3")
    await evening.type(GM, "test", dice="AGI+AGI", against="Troll", opposing="LOG+WIL")
    card = evening.holder("test")
    rolls = [(LEA, control(card, "test-edge"), None), (DOC, control(card, "test"), None)]
    return card, [*rolls, pick(GM, card, "test-for", "Brick"), pick(GM, card, "test-for", "0")]


async def welcome(evening):
    await evening.type(GM, "start")
    return (card := evening.holder("archetype")), picks(card, "archetype", (21, 22, 23, 24))


async def request(evening):
    await evening.type(LEA, "damage", target="Doc", amount="2P")
    card = evening.holder("confirm")
    return card, [(user, control(card, action), None) for user, action in ((GM, "confirm"), (LEA, "decline"))]


async def remind(evening, action="next"):
    """Every wait falls due at once, and only once."""
    await asyncio.sleep(1)
    await evening.type(GM, "gm setup", reminder="1s")
    await until(lambda: "Reminder" in text_of(evening.holder(action)))
    await evening.type(GM, "gm setup", reminder="1h")


async def reminder(evening):
    await phase(evening)
    await remind(evening)
    card = evening.turn_card
    return card, [*picks(card, "strike", PLAYERS.values()), *owed(card, "next")]


def chat(fake, evening):
    """All that the evening's server sees, less the ids that differ from one run to the next."""
    shown = [
        [one["content"], one["embeds"], one["components"], one["flags"]]
        for one in fake.messages.values()
        if one["channel_id"] == fake.place(guild=evening.where["guild"])
    ]
    return [re.sub(r"(toubib:[a-z-]+):\d+:\d+", r"\1", json.dumps(one, ensure_ascii=False)) for one in shown]


async def one_at_a_time(fake, evening, card, presses):
    """Each user sees the card as the one before left it, and presses the control that it now has in that role."""
    for user, pressed, values in presses:
        now = fake.messages.get(card["id"], card)
        alike = (one for one in controls(now) if role(one) == role(pressed))
        pressed = pressed if pressed in controls(now) else next(alike, pressed)
        await evening.settled(await fake.press(now, pressed, values, **evening.as_user(user)))


def role(control):
    return control["custom_id"].split(":")[1], control.get("label"), control.get("placeholder")


async def all_at_once(fake, evening, card, presses):
    replies = await asyncio.gather(
        *(fake.press(card, pressed, values, **evening.as_user(user)) for user, pressed, values in presses)
    )
    await evening.settled(replies)


# The first answer is late, or refused and sent again, or arrives though Discord says that it did not.
MISHAPS = {
    "late": lambda fake: fake.delays["callback"].extend([0.15, 0.05]),
    "limited": lambda fake: fake.faults["callback"].append((429, 0)),
    "refused": lambda fake: fake.faults["callback"].append((502, 0)),
    "doubted": lambda fake: fake.bad_gateways.update(callback=1),
    "deferred": lambda fake: fake.delays["callback"].append(2.3),
}


@pytest.mark.parametrize(
    ("kind", "mishap"),
    [
        *[(round_rolls, "deferred"), (defences, "late"), (called_test, "refused"), (phase, "limited")],
        *[(care, "late"), (welcome, "late"), (request, "doubted"), (reminder, "late")],
        *[(downtime, "late"), (home, "late"), (newcomer, "late"), (questions, "late"), (opposed_test, "late")],
    ],
)
async def test_presses_on_one_old_copy_end_as_they_would_one_at_a_time(fake, database, full, kind, mishap):
    names = [*MISHAPS] if full else [mishap]
    fake.guild_ids = [(10**11 + number) << 22 for number in range(len(names) + 1)]
    async with seeded(fake, database, seed=3) as bot:
        calm, *others = (Evening(fake, "anarchy", "en").at(guild=guild) for guild in range(len(names) + 1))
        await calm.prepare()
        card, presses = await kind(calm)
        before = chat(fake, calm)
        await one_at_a_time(fake, calm, card, presses)
        expected = chat(fake, calm)
        assert expected != before
        for evening, name in zip(others, names, strict=True):
            bot.send_signal(signal.SIGUSR1)
            await evening.prepare()
            card, presses = await kind(evening)
            MISHAPS[name](fake)
            await all_at_once(fake, evening, card, presses)
            await ends_as(fake, evening, expected)


async def ends_as(fake, evening, expected):
    try:
        await until(lambda: chat(fake, evening) == expected, 10)
    finally:
        assert chat(fake, evening) == expected


async def test_every_roll_of_four_made_together_is_on_the_card_though_one_answer_is_lost_for_good(fake, database):
    evening = Evening(fake, "anarchy", "en")
    async with seeded(fake, database, seed=3):
        await evening.prepare()
        card, (first, *others) = await called_test(evening)
        fake.faults["callback"].append((404, 10062))
        with pytest.raises(TimeoutError):
            await fake.press(card, first[1], timeout=0.2, **evening.as_user(first[0]))
        await until(lambda: text_of(fake.messages[card["id"]]).count("⏳") == 3)
        await all_at_once(fake, evening, card, others)
    assert "⏳" not in text_of(fake.messages[card["id"]]) and list(fake.messages)[-1] == card["id"]


async def test_each_answer_to_a_sheets_questions_redraws_its_one_card(fake, database):
    evening = Evening(fake, "anarchy", "en")
    async with seeded(fake, database):
        card, presses = await questions(evening)
        await all_at_once(fake, evening, card, presses[:2])
    assert list(fake.messages) == [card["id"]]
    assert re.findall(r"→ \*\*(.+?)\*\*", text_of(fake.messages[card["id"]])) == ["Strength 4", "Willpower 5"]


async def test_a_copy_from_before_a_restart_loses_no_roll_and_needs_no_permission(fake, database):
    evening = Evening(fake, "anarchy", "en")
    async with seeded(fake, database, seed=3):
        await evening.prepare()
        card, (first, second, *_) = await round_rolls(evening)
        await all_at_once(fake, evening, card, [first])
        _, rolled = fake.messages[card["id"]]["embeds"]
    async with seeded(fake, database, seed=3):
        await all_at_once(fake, evening.at(app_permissions=0), card, [second])
    assert fake.messages[card["id"]]["embeds"][1]["title"] == rolled["title"]
    assert not {first[1]["custom_id"], second[1]["custom_id"]} & {
        one["custom_id"] for one in controls(fake.messages[card["id"]])
    }


async def test_a_turn_card_that_arrives_late_gives_way_to_the_next_and_misses_no_wound(fake, database):
    evening = Evening(fake, "anarchy", "en")

    async def overtaken_by(command, **options):
        fake.delays["callback"].append(0.5)
        slow = asyncio.create_task(fake.slash("round next", user_id=GM))
        await until(lambda: not fake.delays["callback"])
        await evening.settled(await asyncio.gather(slow, fake.slash(command, options, user_id=GM)))
        (card,) = [one for one in fake.messages.values() if control(one, "next")]
        return card

    async with seeded(fake, database, seed=3):
        await evening.prepare()
        await evening.type(GM, "combat start")
        card = await overtaken_by("round next")
        assert card["embeds"] == (await evening.type(GM, "combat show")).data["embeds"]
        assert "S 1/10" in text_of(await overtaken_by("damage", target="Doc", amount="1S"))


async def test_what_is_done_from_a_reminder_is_posted_and_each_wait_has_its_own(fake, database):
    evening = Evening(fake, "anarchy", "en")

    def reminders():
        return [one for one in fake.messages.values() if one["embeds"][0]["title"] == "Reminder"]

    async with seeded(fake, database, seed=3):
        await evening.prepare()
        await phase(evening)
        await request(evening)
        await remind(evening)
        asked, turn = sorted(reminders(), key=lambda one: one["content"])
        assert (asked["content"], len(controls(asked)), turn["content"].count("<@")) == (f"<@{GM}>", 2, 4)
        await evening.tap(GM, "confirm", on=next(one for one in fake.messages.values() if control(one, "confirm")))
        assert not controls(fake.messages[asked["id"]])

    async with seeded(fake, database, seed=3):
        for name in ("Léa", "Doc"):
            reply = await evening.tap(PLAYERS[name], "strike", "Ganger 1", on=fake.messages[turn["id"]])
            assert name in fake.posted_by(reply)[0]["embeds"][0]["title"]
        assert len(fake.messages[turn["id"]]["embeds"]) == 1


async def test_a_test_answered_from_its_reminder_and_from_its_card_at_once_is_the_same_on_every_copy(fake, database):
    evening = Evening(fake, "anarchy", "en")
    async with seeded(fake, database, seed=3):
        await evening.prepare()
        card, presses = await called_test(evening)
        await remind(evening, "test")
        nudge = evening.holder("test")
        MISHAPS["late"](fake)
        await asyncio.gather(
            all_at_once(fake, evening, nudge, owed(nudge, "test")[:2]), all_at_once(fake, evening, card, presses[2:])
        )
    copies = [text_of({"embeds": one["embeds"]}) for one in fake.messages.values() if control(one, "test-details")]
    assert (len(copies), len(set(copies)), "⏳" in copies[0]) == (3, 1, False)


async def test_a_channel_that_is_rate_limited_holds_up_only_its_own_reminders(fake, database):
    async with seeded(fake, database):
        fake.limited[fake.place(guild=0)] = time.monotonic() + 60
        for guild in (0, 1):
            await fake.slash("character create", {"name": "Léa", "stats": "STR 3 WIL 3"}, guild=guild)
            await fake.slash("combat join", guild=guild)
            await fake.slash("gm setup", {"reminder": "1s"}, guild=guild)
            await until(lambda: any(one["path"].startswith("/channels") for one in fake.requests))
        await until(lambda: fake.posts)
        fake.limited.clear()
        await until(lambda: len(fake.posts) == 2)
    assert [one["channel"] for one in fake.posts] == [fake.place(guild=1), fake.place(guild=0)]


async def test_the_public_menu_follows_a_weapon_that_the_gm_changes_in_private(fake, database):
    evening = Evening(fake, "anarchy", "en")
    async with seeded(fake, database, seed=3):
        await evening.prepare()
        await evening.type(GM, "gm npc", name="Troll", stats="STR 5 WIL 3", weapons="Heavy pistol, Grenade")
        await evening.type(GM, "combat join", character="Troll", initiative=50)
        await evening.type(GM, "combat start")
        assert "Heavy pistol" in (await evening.tap(GM, "armory")).text
        assert control(evening.turn_card, "strike")["max_values"] == 1
        await evening.tap(GM, "weapon", "Grenade")
        assert control(evening.turn_card, "strike")["max_values"] == 4
    assert not re.search("Grenade", json.dumps(fake.seen_by(21)))
