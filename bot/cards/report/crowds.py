"""Several characters in few words: "Ganger ×6: 4 unhurt, 1 badly hurt, 1 down"."""

from collections import Counter
from collections.abc import Iterable, Iterator

from bot.cards.report.characters import line_of, one_line, summary
from bot.cards.writer import Writer
from bot.core.state.lookup import stem_of
from bot.core.views import Shown
from bot.rules.sheets.character import Character

# Up to this many of a group, each has a line: the table wants to know which one fell.
FEW = 3
NAMES_LISTED = 3


def crowd_name(names: Iterable[str]) -> str:
    """Several names as one, not escaped: "Léa, Ganger ×6"."""
    groups: dict[str, list[str]] = {}
    for name in dict.fromkeys(names):
        groups.setdefault(stem_of(name), []).append(name)
    labels = [f"{stem} ×{len(found)}" if found[1:] else found[0] for stem, found in groups.items()]
    return ", ".join(labels[: NAMES_LISTED + 1] if len(labels) == NAMES_LISTED + 1 else labels[:NAMES_LISTED]) + "…" * (
        len(labels) > NAMES_LISTED + 1
    )


def tally(writer: Writer, members: list[Character]) -> str:
    keys = ("dead" if one.body.is_dead else one.body.grade if one.can_act else "down" for one in members)
    counts = sorted(Counter(keys).items(), key=lambda found: (found[0] in ("dead", "down"), -found[1], found[0]))
    return ", ".join(writer.compose(f"crowd-{key}", count=count) for key, count in counts)


def _by_group(shown: list[Shown]) -> Iterable[list[Shown]]:
    groups: dict[int | str, list[Shown]] = {}
    for one in sorted(shown, key=lambda one: one.character.npc):
        groups.setdefault(stem_of(one.character.name) if one.character.npc else one.character.id, []).append(one)
    return groups.values()


def roll_call(writer: Writer, shown: list[Shown]) -> Iterator[str]:
    """A line each, player characters first. A group shares its lines."""
    for group in _by_group([one for one in shown if writer.sees_characters(one.character) != "hidden"]):
        members = [one.character for one in group]
        if len(group) <= (1 if writer.sees_all else FEW):
            yield from filter(None, (one_line(writer, one.character, one.before) for one in group))
        elif writer.sees_all:
            yield from _alike(writer, group)
        else:
            name = writer.name(crowd_name(one.name for one in members))
            yield f"👥 {writer.compose('labelled', label=name, value=tally(writer, members))}"


def _alike(writer: Writer, group: list[Shown]) -> Iterator[str]:
    """A line for each set of members who have the same figures: "Ganger 2, 3, 5"."""
    alike: dict[tuple[str, ...], list[Character]] = {}
    for one in group:
        alike.setdefault(tuple(summary(writer, one.character, one.before)), []).append(one.character)
    for parts, (first, *others) in alike.items():
        numbers = [one.name.removeprefix(stem_of(one.name)).strip() or one.name for one in others]
        name = (
            crowd_name(one.name for one in (first, *others))
            if len(others) > 5 or len(alike) == 1
            else ", ".join([first.name, *numbers])
        )
        yield line_of(writer, first, list(parts) or [writer.say("grade-0")], writer.name(name))
