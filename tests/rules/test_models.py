import pytest

from bot.rules.models import Mutable
from bot.rules.table import Table
from tests.support.tables import sitting


def changeable(value):
    """The identity of all that could be changed in place."""
    if isinstance(value, Mutable):
        return {id(value)}.union(*map(changeable, vars(value).values()))
    return {id(value)} if isinstance(value, list | dict | set) else set()


@pytest.mark.parametrize(("system", "stats"), [("anarchy", "STR 3 WIL 3 edge 1"), ("cyberpunk", "body 4 destiny 1")])
async def test_a_clone_is_equal_and_shares_nothing_that_can_change(system, stats):
    async with sitting(system) as table:
        await table.do(f"/character create Léa {stats}", "/combat start", "/damage Léa 5")
        originals = await table.state(), (await table.characters())["Léa"]
    for original in originals:
        twin = original.clone()
        assert (twin, twin.model_dump_json()) == (original, original.model_dump_json())
        assert not changeable(twin) & changeable(original)


def test_a_misspelt_field_is_an_error():
    with pytest.raises(ValueError, match="clok"):
        Table().clone(clok=3)
    with pytest.raises(ValueError, match="clok"):
        Table().clok = 3
