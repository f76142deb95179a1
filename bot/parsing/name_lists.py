"""Several named at once: characters (`Léa et Doc`, `Ganger 1-3`), or kinds of foe with how many (`Guard 4, Mage`)."""

import re
from collections.abc import Callable, Iterable, Iterator

from bot.parsing.names import split_member
from bot.parsing.words import number_words, phrase
from bot.rules.limits import MAX_CHARACTERS, MAX_GROUP, MAX_NAME
from bot.rules.refusal import Refusal

# As Discord sends it, or as it is typed in the terminal.
_MENTION = re.compile(r"<@!?([0-9]+)>|@(\S+)")
# Mentions need nothing between them.
_AND = re.compile(r" (?:and|et|&) | (?=<?@\S)|(?<=[0-9]>)(?=<@)", re.IGNORECASE)
_RANGE = re.compile(r"(?:(.+?) )?([0-9]{1,6})(?: ?(?:[-–—]|\.\.|à|to) ?([0-9]{1,6}))?", re.IGNORECASE)
_AND_FOE = re.compile(r" (?:and|et|&) |[+;]", re.IGNORECASE)
_COUNTED = (
    re.compile(r"(?P<name>.+?)(?: ?[×*:] ?| x ?| \(x?| )(?P<count>[0-9]{1,6})\)?", re.IGNORECASE),
    re.compile(r"(?P<count>[0-9]{1,6})(?: ?[×*] ?| ?x | )(?P<name>.+)", re.IGNORECASE),
)


def mentioned_user(text: str) -> str | None:
    return (found[1] or found[2]) if (found := _MENTION.fullmatch(text)) else None


def listed_names(text: str, exists: Callable[[str], bool]) -> list[str]:
    """Each name of `Léa et Doc`, `Ganger 1-3` or `Ganger 1, 3`. A name that `exists` wins over those readings."""
    names: list[str] = []
    for part in _pieces(text.split(",")):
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


def listed_foes(text: str, exists: Callable[[str], bool]) -> list[tuple[str, int]]:
    """Each name and its count. A name that `exists` is taken whole, whatever number or "and" it holds."""
    found: list[tuple[str, int]] = []
    for part in _pieces(text.split(",")):
        whole = _counted(part, exists)
        found += [whole] if exists(whole[0]) else [_counted(piece, exists) for piece in _pieces(_AND_FOE.split(part))]
        if len(found) > MAX_GROUP:
            raise Refusal("too-many-foes", limit=MAX_GROUP)
    if not found:
        raise Refusal("name-empty")
    if nobody := next((name for name, count in found if not count), None):
        raise Refusal("none-of-a-type", text=nobody)
    return found


def _pieces(pieces: Iterable[str]) -> Iterator[str]:
    return filter(None, (" ".join(piece.split()) for piece in pieces))


def _counted(text: str, exists: Callable[[str], bool]) -> tuple[str, int]:
    if exists(text):
        return text, 1
    readings = [(found["name"], int(found["count"])) for form in _COUNTED if (found := form.fullmatch(text))]
    word, _, rest = text.partition(" ")
    if rest and (count := (number_words() | {"a": 1, "an": 1}).get(phrase(word))):
        readings.append((rest, count))
    return next((one for one in readings if exists(one[0])), readings[0] if readings else (text, 1))
