"""Wounds drawn as boxes. Those that this command filled or healed look different."""

from bot.cards.looks import LOOKS, Drawing
from bot.cards.markup import Markup
from bot.cards.writer import Writer, signed
from bot.rules.sheets.body import Body

FILLED, FRESH, HEALED, EMPTY = "■", "▣", "◌", "□"
MOST_PICTURES, BOXES_IN_A_ROW = 30, 12
OVER = "✖"
_PICTURES = {FILLED: "box_filled", FRESH: "box_fresh", HEALED: "box_healed", EMPTY: "box_empty", OVER: "box_over"}


def boxes(now: int, before: int, length: int, group: int) -> str:
    kept, reach = min(now, before, length), min(max(now, before), length)
    line = FILLED * kept + (FRESH if now > before else HEALED) * (reach - kept) + EMPTY * (length - reach)
    return " ".join(line[start : start + group] for start in range(0, length, group))


def drawn(writer: Writer, line: str, over: int = 0) -> str:
    """A line of boxes, as emojis or as text. `over` counts the boxes past the monitor, which only emojis show."""
    markup = writer.markup
    return markup.fixed(line) if markup.pictures(()) is None else _in_pictures(markup, line, over)


def _in_pictures(markup: Markup, line: str, over: int) -> str:
    groups = [*line.split(), *[OVER * over] * bool(over)]
    if (count := sum(map(len, groups))) > MOST_PICTURES:
        return markup.fixed(line)
    pictures = [markup.pictures([_PICTURES[box] for box in group]) or "" for group in groups]
    # Left to itself, a phone would break the line in the middle of a group.
    each = max(1, BOXES_IN_A_ROW // len(groups[0])) if count > BOXES_IN_A_ROW else len(groups)
    return "\n".join(" ".join(pictures[start : start + each]) for start in range(0, len(pictures), each))


def change_mark(now: int, before: int) -> str:
    return f" ({signed(now - before)})" if now != before else ""


def reserve_left(writer: Writer, body: Body, name: str, *, since: Body | None = None) -> list[str]:
    left, full = getattr(body, name), getattr(body.sheet, name)
    if left == getattr(since, name) if since else not (left or full):
        return []
    return [f"{writer.word('stat', name)} {left}" + (f"/{full}" if left != full else "")]


def draw(body: Body, before: Body | None, writer: Writer) -> Drawing:
    """Has the game draw a body. `before` is the body as the command found it."""
    return LOOKS[body.system].draw(body, before if type(before) is type(body) else body, writer)
