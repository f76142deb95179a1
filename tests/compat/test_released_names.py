"""Every Python name of a release still imports, and takes the calls that it took.

A line of released/*.txt is `module:name`, then its parameters: `=name` is keyword-only, and `name?` has a default.
"""

import inspect
from importlib import import_module
from inspect import Parameter
from pathlib import Path

import pytest

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")

RELEASES = sorted(Path(__file__).with_name("released").glob("*.txt"))
# The two releases gave different names to one position, so no signature can show both. Their calls are tried below.
RENAMED_BY_4C4CF6F = {"bot.cards.writer:Writer", "bot.core.commit:Erasure", "bot.storage.waits:Waits.forget"}


def find(path):
    """None for what only an instance has."""
    module, _, names = path.partition(":")
    thing = import_module(module)
    for name in names.split("."):
        if not hasattr(thing, name) and inspect.isclass(thing) and name in instance_attributes(thing):
            return None
        thing = getattr(thing, name)
    return thing


def instance_attributes(kind):
    return {*getattr(kind, "model_fields", ()), *getattr(kind, "__dataclass_fields__", ())}


def fault(path, *old):
    try:
        thing = find(path)
    except (ImportError, AttributeError) as error:
        return str(error)
    if not old or thing is None:
        return None
    now = inspect.signature(thing).parameters
    positional = [one.rstrip("?") for one in old if one[0] not in "=*"]
    if [name for name, one in now.items() if one.kind <= Parameter.POSITIONAL_OR_KEYWORD][
        : len(positional)
    ] != positional:
        return "its positional parameters changed"
    if lost := {one.strip("*=?") for one in old} - now.keys():
        return f"it lost {lost}"
    always_given = {one.strip("*=") for one in old if not one.endswith("?")}
    named = (one for one in now.values() if one.kind not in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD))
    required = {one.name for one in named if one.default is Parameter.empty}
    return f"it now requires {required - always_given}" if required - always_given else None


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_every_released_name_works(release):
    lines = [line.split() for line in release.read_text(encoding="utf-8").splitlines()]
    faults = {line[0]: why for line in lines if (why := fault(*line))}
    assert len(lines) > 600
    assert faults == dict.fromkeys(
        RENAMED_BY_4C4CF6F if release.stem == "0ef91a3" else (), "its positional parameters changed"
    )


def test_an_old_name_warns_and_takes_its_old_keywords():
    with pytest.warns(DeprecationWarning, match="bot.games.anarchy.rules.monitors:heal"):
        from bot.rules.anarchy.monitors import heal
    from bot.rules.anarchy.runner import Runner
    from bot.rules.scene import Scene

    from bot.rules.settings import Settings

    runner = Runner(sheet={"strength": 3, "willpower": 3}, physical=4)
    assert heal(runner, "physical", 3, scene=Scene(None, Settings(modifier_cap=5, daily_healing=2), [])) == 3
    assert runner.physical == 1


def test_a_name_that_never_was_is_still_missing():
    with pytest.raises(ImportError):
        from bot.rules.clock import rewind  # noqa: F401


def test_the_writer_of_either_release_can_be_made():
    from bot.cards.markup import PLAIN
    from bot.cards.writer import Writer

    first = Writer("fr", PLAIN, False, True, False, False), Writer("fr", PLAIN, veiled=False, withheld=False)
    assert [writer.say("button-next") for writer in first] == ["Suivant"] * 2
    assert Writer("en", PLAIN, False, True, "cyberpunk").word("kind", "stun") == "semi-real"


def test_a_rosters_row_is_read_as_a_release_read_it():
    from bot.parsing.files.cargo import Cargo
    from bot.parsing.files.roster_cells import add_row, holds_a_character, read_columns

    columns = read_columns("anarchy", ["Nom", "FOR", "VOL"], cargo := Cargo())
    values = list(zip(columns.values(), ("Zed", "4", "2"), strict=True))
    assert holds_a_character("anarchy", values)
    add_row("anarchy", values, cargo)
    assert [(one.name, one.body.sheet.strength) for one in cargo.characters] == [("Zed", 4)]
