import pytest

from tests.support.tables import sitting


@pytest.fixture
async def party():
    """Ana's Léa shoots with 6 dice, Bob's Doc has no Edge, and both defend with 4. A Ganger has 4 and 2."""
    async with sitting() as table:
        await table.do(
            "/character create Léa stats:STR 3 WIL 3 edge 2 Firearms 3 weapons:Heavy pistol, Sword",
            "/character create Doc STR 2 WIL 4 biotech 5",
            "/gm assign Léa ana",
            "/gm assign Doc bob",
            "/bestiary save Ganger stats:STR 3 WIL 3 LOG 1 Firearms 1 weapons:Heavy pistol",
            "/gm rule attack_soak none",
        )
        yield table


@pytest.fixture
async def fight(party):
    """Léa, then three gangers as one turn, then Doc."""
    await party.do("/combat join Léa initiative:20", "/combat join Doc initiative:1", "/combat add Ganger 3")
    return party
