"""Wounds drawn as boxes, with this command's own told apart."""

from functools import lru_cache, singledispatch
from typing import NamedTuple

from bot.cards.writer import Writer
from bot.rules.anarchy.runner import BOXES_PER_DIE, Runner
from bot.rules.body import Body
from bot.rules.cyberpunk.punk import Punk, Tier

FILLED, FRESH, HEALED, EMPTY = "■", "▣", "◌", "□"
# Beyond this Body, a line of every box would not fit a phone: each tier is drawn to scale instead.
WIDEST_TIER = 5


class Drawing(NamedTuple):
    monitors: list[str]
    # The same on a few characters, for lists.
    short: str
    # The same with no figure, for an NPC.
    words: str
    points: list[str]


@lru_cache(maxsize=1024)
def boxes(now: int, before: int, length: int, group: int) -> str:
    kept, reach = min(now, before, length), min(max(now, before), length)
    line = FILLED * kept + (FRESH if now > before else HEALED) * (reach - kept) + EMPTY * (length - reach)
    return " ".join(line[start : start + group] for start in range(0, length, group))


def _change(now: int, before: int) -> str:
    return f" ({now - before:+})".replace("-", "−") if now != before else ""


def _reserve(writer: Writer, body: Body, name: str) -> list[str]:
    left, full = getattr(body, name), getattr(body.sheet, name)
    if not (left or full):
        return []
    return [f"{writer.word('stat', name)} {left}" + (f"/{full}" if left != full else "")]


@singledispatch
def draw(body: Body, before: Body | None, writer: Writer) -> Drawing:
    raise TypeError(type(body))


@draw.register
def _runner(body: Runner, before: Body | None, writer: Writer) -> Drawing:
    former = before if isinstance(before, Runner) else body
    monitors, short = [], []
    for monitor, length in (("physical", body.physical_max), ("stun", body.stun_max)):
        now, was, letter = getattr(body, monitor), getattr(former, monitor), writer.say(f"monitor-{monitor}.letter")
        short.append(f"{letter} {now}/{length}{_change(now, was)}")
        line = writer.markup.fixed(f"{letter} {boxes(now, was, length, BOXES_PER_DIE)}")
        monitors.append(f"{line} {now}/{length}{_change(now, was)}")
    if body.physical >= body.physical_max and not body.is_dead:
        monitors[0] += f" · {writer.compose('death-at', count=body.lethal)}"
    points = [writer.compose("dice-penalty", count=body.penalty)] if body.penalty else []
    points += [text for name in ("armor", "edge", "anarchy") for text in _reserve(writer, body, name)]
    return Drawing(monitors, " · ".join(short), writer.say("wounded" if body.hurt else "tier-unhurt"), points)


@draw.register
def _punk(body: Punk, before: Body | None, writer: Writer) -> Drawing:
    was, size = before.wounds if isinstance(before, Punk) else body.wounds, body.sheet.body
    width = min(size, WIDEST_TIER)
    line = boxes(-(-body.wounds * width // size), -(-was * width // size), width * Tier.MORTAL, width)
    tier = writer.word("tier", body.tier.label)
    count = writer.compose("wound-points", count=body.wounds) + _change(body.wounds, was)
    short = f"{count} · {tier}" if body.wounds or was else tier
    points = [writer.compose("difficulty-penalty", count=body.penalty)] if body.penalty else []
    points += [text for name in body.RESERVES for text in _reserve(writer, body, name)]
    return Drawing([writer.markup.fixed(line), short], short, tier, points)
