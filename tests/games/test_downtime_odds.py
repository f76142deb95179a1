"""The downtime card's prognosis, against what Go then does."""

from statistics import median_low

import pytest

from bot.core.handlers.wounds.downtime import take_downtime
from bot.core.handlers.wounds.prospects import prospects
from bot.core.handlers.wounds.treatments import Plan, resting_party
from bot.core.session import Session
from tests.support.tables import SeededDice, sitting

RUNNERS = ["/character create Léa STR 2 WIL 2 LOG 1", "/character create Doc STR 3 WIL 3 LOG 3 Biotech 3"]
PUNKS = ["/character create name:Léa stats:body 4 resistance 9", "/character create name:Doc stats:body 4 surgery 3"]
CASES = {
    "both monitors": ("anarchy", [*RUNNERS, "/damage Léa 7P", "/damage Léa 4S"], Plan("week", "party", "poor")),
    "dying": ("anarchy", [*RUNNERS, "/damage Léa 10P"], Plan("healed", "street-doc", None)),
    "alone": ("anarchy", [RUNNERS[0], "/damage Léa 4P"], Plan("healed", "party", None)),
    "bleeding": ("cyberpunk", [*PUNKS, "/damage Léa 9"], Plan("week", "party", None)),
    "bruised": ("cyberpunk", [*PUNKS, "/gm set Léa body 2", "/damage Léa 4 kind:stun"], Plan("week", "party", None)),
}


@pytest.mark.parametrize("case", CASES)
async def test_the_prognosis_is_true_of_what_go_does(case, full):
    system, lines, plan = CASES[case]
    trials = 1500 if full else 100

    def compare(store):
        sessions = (Session(store, table.origin, SeededDice(seed), 0) for seed in range(trials + 1))
        first = next(sessions)
        [prospect] = prospects(first, plan, resting_party(first), foretold=True)
        return prospect.convalescence, [take_downtime(session, plan) for session in sessions]

    async with sitting(system) as table:
        await table.do(*lines)
        odds, played = await table.core.database.read(compare)
    bodies = [one.shown[0].character.body for one in played]
    healed = [one for one, body in zip(played, bodies, strict=True) if not body.hurt]
    for chance, count in ((odds.healed, len(healed)), (odds.danger, sum(body.urgent for body in bodies))):
        assert count / trials == pytest.approx(chance.yes, abs=3.5 * (chance.yes * chance.no / trials) ** 0.5 + 1e-9)
    if plan.length == "healed":
        assert median_low(one.elapsed for one in healed) == pytest.approx(odds.after, rel=0.35)
