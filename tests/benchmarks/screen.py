"""What two evenings of play ask of a table, and put in its chat."""

from collections import Counter

from tests.benchmarks.figures import Figure
from tests.support.evening import GM, PLAYERS, SHEETS, Evening, control, lines, seeded
from tests.support.fake_discord import FakeDiscord, controls

SEEDS = 2
# By the key under which it is measured: a figure's name, its unit and its bar.
BUDGETS = {
    "round": ("Inputs for a quick round", "taps", 7),
    "posted": ("New messages in it", "messages", 8),
    "encounter": ("Starting a fight against four kinds of foe", "input", 1),
    "downtime": ("From the end of a fight to a healed party", "taps", 3),
    "resuming": ("Resuming with one player absent", "inputs", 3),
    "buttons": ("Buttons on a test called of five", "buttons", 4),
    "public": ("The longest public card", "lines", 22),
    "private": ("The longest private card, before Details", "lines", 22),
    "short": ("The longest home card, called test or recap", "lines", 16),
}
WOUNDS = {"anarchy": "physical 5, stun 3", "cyberpunk": "wounds 7"}


class Worst(Counter):
    def note(self, key, *values):
        self[key] = max(self[key], *values)

    def note_cards(self, fake):
        for message in fake.messages.values():
            self.note("private" if message["flags"] else "public", lines(message))


async def first_fight(evening, worst):
    await evening.type(GM, "gm rule", name="quick_turns", value="on")
    await evening.start_fight()
    inputs, posted, longest = await evening.quick_round()
    worst.note("round", inputs)
    worst.note("posted", posted)
    worst.note("public", longest)
    for user in (GM, *PLAYERS.values()):
        worst.note("short", lines((await evening.type(user, "recap")).message))


async def aftermath(evening, worst):
    """The wounds are set, since a death or a failed operation would be for the table to settle."""
    await evening.type(GM, "gm restore", target=", ".join(PLAYERS))
    await evening.type(GM, "gm set", target="party", stats=WOUNDS[evening.system])
    await evening.type(GM, "combat end")
    evening.inputs = 0
    await evening.tap(GM, "rest")
    card = evening.holder("rest-go")["id"]
    worst.note_cards(evening.fake)
    await evening.tap(GM, "rest-healers", "Healer: a clinic", "Soigneur : une clinique")
    await evening.tap(GM, "rest-go")
    assert evening.fake.messages[card]["embeds"][0]["title"].startswith(("Everyone is healed", "Tout le monde est"))
    worst.note("downtime", evening.inputs)


async def called_test(evening, worst):
    await evening.type(GM, "character create", name="Nyx", stats=SHEETS[evening.system]["Ganger"][0])
    card = (await evening.type(GM, "test", dice="5")).message["id"]
    for user in PLAYERS.values():
        await evening.tap(user, "test")
        worst.note("buttons", sum("options" not in one for one in controls(evening.fake.messages[card])))
        worst.note("short", lines(evening.fake.messages[card]))


async def second_evening(evening, worst):
    evening.inputs = 0
    home = (await evening.type(GM, "start")).message["id"]
    await evening.tap(GM, "here", "Léa", "Doc", "Kestrel", "Nyx")
    await evening.tap(GM, "refresh")
    worst.note("resuming", evening.inputs)
    worst.note("short", lines(evening.fake.messages[home]))
    evening.inputs = 0
    with evening.new_messages() as posted:
        await evening.type(GM, "combat add", type="Ganger 3, Cyborg, Cop 2, Thug")
    (turn_card,) = (str(one["embeds"]) for one in posted if control(one, "next"))
    assert ("Cyborg" in turn_card, "Brick" in turn_card) == (True, False)
    worst.note("encounter", evening.inputs)


async def screen(folder, shrink):
    worst = Worst()
    for system in WOUNDS:
        for seed in range(max(1, SEEDS // shrink)):
            async with FakeDiscord() as fake, seeded(fake, folder / f"{system}-{seed}.db", seed):
                evening = Evening(fake, system, ("fr", "en")[seed % 2])
                await evening.prepare()
                for part in (first_fight, aftermath, called_test, second_evening):
                    await part(evening, worst)
                    worst.note_cards(fake)
    for key, (name, unit, bar) in BUDGETS.items():
        yield Figure(name, worst[key], None, unit, bar=bar)
