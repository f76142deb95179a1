"""Wounds drawn as boxes, with this command's own told apart."""

from functools import lru_cache, singledispatch
from typing import NamedTuple

from bot.cards.markup import Markup
from bot.cards.writer import Writer
from bot.games.anarchy.rules.runner import BOXES_PER_DIE, Runner
from bot.games.cyberpunk.rules.punk import Punk, Tier
from bot.rules.sheets.body import Body

FILLED, FRESH, HEALED, EMPTY = "■", "▣", "◌", "□"
# Beyond this Body, a line of every box would not fit a phone: each tier is drawn to scale instead.
WIDEST_TIER = 5
MOST_PICTURES, BOXES_IN_A_ROW = 30, 12
OVER = "✖"
_PICTURES = {FILLED: "box_filled", FRESH: "box_fresh", HEALED: "box_healed", EMPTY: "box_empty", OVER: "box_over"}


class Drawing(NamedTuple):
    monitors: list[str]
    # The same on a few characters, for lists.
    short: str
    points: list[str]
    # The monitors that this command changed, and the points likewise, with the penalty.
    changed: list[str]
    spent: list[str]


@lru_cache(maxsize=1024)
def boxes(now: int, before: int, length: int, group: int) -> str:
    kept, reach = min(now, before, length), min(max(now, before), length)
    line = FILLED * kept + (FRESH if now > before else HEALED) * (reach - kept) + EMPTY * (length - reach)
    return " ".join(line[start : start + group] for start in range(0, length, group))


def _drawn(writer: Writer, line: str, over: int = 0) -> str:
    """`over`: boxes past the monitor, which only pictures have room for."""
    markup = writer.markup
    return markup.fixed(line) if markup.pictures(()) is None else _in_pictures(markup, line, over)


@lru_cache(maxsize=512)
def _in_pictures(markup: Markup, line: str, over: int) -> str:
    groups = [*line.split(), *[OVER * over] * bool(over)]
    if (count := sum(map(len, groups))) > MOST_PICTURES:
        return markup.fixed(line)
    pictures = [markup.pictures([_PICTURES[box] for box in group]) or "" for group in groups]
    # Left to itself, a phone would break the line in the middle of a group.
    each = max(1, BOXES_IN_A_ROW // len(groups[0])) if count > BOXES_IN_A_ROW else len(groups)
    return "\n".join(" ".join(pictures[start : start + each]) for start in range(0, len(pictures), each))


def _change(now: int, before: int) -> str:
    return f" ({now - before:+})".replace("-", "−") if now != before else ""


def _reserve(writer: Writer, body: Body, name: str, *, since: Body | None = None) -> list[str]:
    left, full = getattr(body, name), getattr(body.sheet, name)
    if left == getattr(since, name) if since else not (left or full):
        return []
    return [f"{writer.word('stat', name)} {left}" + (f"/{full}" if left != full else "")]


@singledispatch
def draw(body: Body, before: Body | None, writer: Writer) -> Drawing:
    raise TypeError(type(body))


@draw.register
def _runner(body: Runner, before: Body | None, writer: Writer) -> Drawing:
    former = before if isinstance(before, Runner) else body
    monitors, short, changed = [], [], []
    for monitor, length in (("physical", body.physical_max), ("stun", body.stun_max)):
        now, was, letter = getattr(body, monitor), getattr(former, monitor), writer.say(f"monitor-{monitor}.letter")
        count = f"{now}/{length}{_change(now, was)}"
        short += [f"{letter} {count}"] * bool(now or was)
        line = f"{letter} {_drawn(writer, boxes(now, was, length, BOXES_PER_DIE), max(0, now - length))} {count}"
        if monitor == "physical" and now >= length and not body.is_dead:
            line += f" · {writer.compose('death-at', count=body.lethal)}"
        monitors.append(line)
        changed += [line] * (now != was)
    penalty = [writer.compose("dice-penalty", count=dice)] if (dice := body.penalty) else []
    names = ("armor", "edge", "anarchy")
    points = [text for name in names for text in _reserve(writer, body, name)]
    spent = [text for name in names for text in _reserve(writer, body, name, since=former)]
    return Drawing(monitors, " · ".join(short), [*penalty, *points], changed, [*penalty * body.can_act, *spent])


@draw.register
def _punk(body: Punk, before: Body | None, writer: Writer) -> Drawing:
    former = before if isinstance(before, Punk) else body
    was, size = former.wounds, body.sheet.body
    width = min(size, WIDEST_TIER)
    line = boxes(-(-body.wounds * width // size), -(-was * width // size), width * Tier.MORTAL, width)
    count = writer.compose("wound-points", count=body.wounds) + _change(body.wounds, was)
    short = f"{count} · {writer.word('tier', body.tier.label)}" if body.wounds or was else ""
    monitors = [_drawn(writer, line), short or writer.word("tier", body.tier.label)]
    penalty = [writer.compose("difficulty-penalty", count=body.penalty)] if body.penalty else []
    points = [text for name in body.RESERVES for text in _reserve(writer, body, name)]
    spent = [text for name in body.RESERVES for text in _reserve(writer, body, name, since=former)]
    return Drawing(monitors, short, [*penalty, *points], monitors * (body.wounds != was), [*penalty, *spent])
