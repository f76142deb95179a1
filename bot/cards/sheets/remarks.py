"""How a sheet was read, a line for each thing that was not read literally."""

from collections.abc import Sequence

from bot.cards.writer import Writer
from bot.parsing.reader.results import Remark

# The remarks of each of these kinds share one line.
_LISTED = ("no-room",)
_WARNINGS = ("untrained", "amp-unused", "no-room")
LONGEST_ITEM = 40
MOST_LINES = 30


def _owned(writer: Writer, remark: Remark, line: str) -> str:
    return f"{writer.name(remark.owner)} · {line}" if remark.owner else line


def _line(writer: Writer, alike: list[Remark]) -> str:
    first = alike[0]
    if first.kind not in _LISTED:
        return writer.say(f"remark-{first.kind}", text=first.text, **first.values)
    texts = (one.text if len(one.text) <= LONGEST_ITEM else f"{one.text[:LONGEST_ITEM]}…" for one in alike)
    items = " · ".join(map(writer.quote, texts))
    return writer.compose(f"remark-{first.kind}", items=items, **{key: str(one) for key, one in first.values.items()})


def remark_lines(writer: Writer, remarks: Sequence[Remark]) -> list[str]:
    """The remarks, warnings first. What holds for several sheets of a file is said once."""
    groups: dict[tuple[str, ...], list[Remark]] = {}
    for one in sorted(remarks, key=lambda one: one.kind not in _WARNINGS):
        key = (one.kind, one.owner) if one.kind in _LISTED else (one.kind, one.text, str(one.values))
        groups.setdefault(key, []).append(one)
    lines = [
        _owned(writer, alike[0], line) if len({one.owner for one in alike}) == 1 else line
        for alike in groups.values()
        for line in [_line(writer, alike)]
    ]
    return lines if len(lines) <= MOST_LINES else [*lines[:MOST_LINES], "…"]
