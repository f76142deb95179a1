"""Files that went through a chat or a wiki: code fences and Markdown tables."""

import re

_FENCE = re.compile(r"^[ >]*+(?:`{3,}+|~{3,}+)(?:[\w+-]{1,12}[ \t]*$)?|`{3,}+[ \t]*$", re.MULTILINE)
_RULE = re.compile(r"^(?=[^|\n]*+\|)(?=[^-\n]*+-)[ \t|:-]++$", re.MULTILINE)
_EMPHASIS = re.compile(r"(\*\*|__|\*|`)(.+)\1")


def unfenced(text: str) -> tuple[str, str] | None:
    """What is inside code fences, on the lines where it was, and what is outside."""
    if "```" not in text and "~~~" not in text:
        return None
    parts = _FENCE.split(text)
    # After an open quote, it is a cell of a CSV that holds the fence.
    if len(parts) < 2 or parts[0].count('"') % 2:
        return None
    inside = (part if index % 2 else "\n" * part.count("\n") for index, part in enumerate(parts))
    return "".join(inside), "\n".join(parts[::2])


def is_table(text: str, header_row: int) -> bool:
    """Whether a rule such as `|---|---|` follows the header."""
    lines = text.split("\n", header_row + 1)
    return len(lines) > header_row and _RULE.fullmatch(lines[header_row]) is not None


def is_rule(cells: list[str]) -> bool:
    return _RULE.fullmatch("|".join(cells) + "|") is not None


def plain_cell(cell: str) -> str:
    cell = found[2] if (found := _EMPHASIS.fullmatch(cell)) else cell
    return re.sub(r"<br ?/?>", ", ", cell).strip()
