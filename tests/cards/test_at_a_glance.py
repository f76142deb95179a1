"""What a card must say without Details."""

from tests.support.tables import sitting

AL = "/character create name:Al stats:STR 3 WIL 3 AGI 1 Firearms 2 weapons:Taser, Flame 4P [Firearms, fire, area]"


async def cards(table, line, *faces):
    table.dice.load(list(faces))
    return ["\n".join((one.card.title, *one.card.lines)) for one in (await table.do(line)).messages]


async def test_the_gm_alone_learns_how_many_dice_a_shock_costs():
    async with sitting() as table:
        await table.do(AL, "/gm npc Drone autopilot 3", "/combat start")
        public, private = await cards(table, "/attack Drone attacker:Al weapon:Taser", 5, 2, 2, 1, 1, 2)
        assert "loses dice" in public and "−4" not in public and "−4" in private


async def test_an_area_attack_says_that_its_figures_count_the_element():
    async with sitting() as table:
        await table.do(AL, "/gm npc name:Rat stats:STR 1 WIL 1 AGI 1 LOG 1 count:2", "/combat start")
        public, *_ = await cards(table, "/attack Rat attacker:Al weapon:Flame", 5, 5, 2, 2, 2, 2, 2)
        assert public.count("8P") == 2 and "includes the element: fire" in public


async def test_a_rest_that_stops_says_why_the_wound_got_worse():
    async with sitting() as table:
        await table.do(AL, "/damage Al 2P")
        assert "not treated in time" in (await cards(table, "/rest 1 week"))[0]
        assert "complication" in (await cards(table, "/rest 1 week", 1))[0]


async def test_a_fracture_is_the_title_and_the_odds_say_how_it_mends():
    async with sitting("cyberpunk") as table:
        await table.do("/character create Vi Body 4 Resistance 9")
        title, *lines = (await cards(table, "/damage Vi 8 left leg"))[0].split("\n")
        assert "broken" in title and sum("takes 8" in line for line in lines) == 1
        assert "until it is set" in (await cards(table, "/odds Vi"))[0]
