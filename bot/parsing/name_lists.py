"""Several characters named at once."""

import re
from collections.abc import Callable, Iterator

from bot.parsing.names import split_member
from bot.rules.limits import MAX_CHARACTERS, MAX_NAME
from bot.rules.refusal import Refusal

# As Discord sends it, or as it is typed in the terminal.
_MENTION = re.compile(r"<@!?([0-9]+)>|@(\S+)")
# Mentions need nothing between them.
_AND = re.compile(r" (?:and|et|&) | (?=<?@\S)|(?<=[0-9]>)(?=<@)", re.IGNORECASE)
_RANGE = re.compile(r"(?:(.+?) )?([0-9]{1,6})(?: ?(?:[-–—]|\.\.|à|to) ?([0-9]{1,6}))?", re.IGNORECASE)


def mentioned_user(text: str) -> str | None:
    return (found[1] or found[2]) if (found := _MENTION.fullmatch(text)) else None


def listed_names(text: str, exists: Callable[[str], bool]) -> list[str]:
    """Each name of `Léa et Doc`, `Ganger 1-3` or `Ganger 1, 3`. A name that `exists` wins over those readings."""
    names: list[str] = []
    for part in filter(None, (" ".join(piece.split()) for piece in text.split(","))):
        for name in _joined(part, exists):
            group = member[0] if names and (member := split_member(names[-1])) else None
            names += _numbered(name, group, exists)
            if len(names) > 2 * MAX_CHARACTERS:
                raise Refusal("too-many-characters", limit=MAX_CHARACTERS)
    return list(dict.fromkeys(names))


def _joined(part: str, exists: Callable[[str], bool]) -> Iterator[str]:
    """Parted at each "and", but for one that is inside a name."""
    ends = [*((found.start(), found.end()) for found in _AND.finditer(part)), (len(part), len(part))]
    start = 0
    while later := [(end, after) for end, after in ends if end > start]:
        longer = (one for one in reversed(later[1:]) if one[0] - start <= MAX_NAME and exists(part[start : one[0]]))
        end, after = next(longer, later[0])
        yield part[start:end]
        start = after


def _numbered(name: str, group: str | None, exists: Callable[[str], bool]) -> list[str]:
    """The members that a range stands for. Bare numbers go on with the `group` named just before."""
    found = _RANGE.fullmatch(name)
    if found is None or (found[1] and not found[3]) or not (stem := found[1] or group) or exists(name):
        return [name]
    first, last = sorted((int(found[2]), int(found[3] or found[2])))
    if last - first >= MAX_CHARACTERS:
        raise Refusal("too-many-characters", limit=MAX_CHARACTERS)
    return [f"{stem} {number}" for number in range(first, last + 1)]
