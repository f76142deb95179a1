"""Reading a command line, in either language. No command has code of its own here."""

import re
from functools import cache
from pathlib import Path

from bot.locales import LANGUAGES, catalog
from bot.parsing.words import nearest, phrase
from bot.requests import COMMANDS
from bot.requests.base import Option, Request, Upload
from bot.rules.folding import fold
from bot.rules.limits import MAX_FILE_BYTES
from bot.rules.refusal import Refusal

_QUOTED = r'"[^"]*"|“[^”]*”|«[^»]*»'
_PIECE = re.compile(rf"(?<!\S)(?:{_QUOTED})|(?<!\S)(?P<option>[^\W\d][\w-]*) ?:\s*(?:{_QUOTED}(?!\S))?")
_WORD = re.compile(rf"{_QUOTED}|'[^']+'(?!\S)|\S+")
_RATING = re.compile(r"[0-9]+ ?(?:[^\w\s]|$|\w[\w ]*: )")
# Options whose value may well hold a word and a colon.
_FREE_TEXT = {"stats", "dice", "file"}


def _names(key: str, own: str) -> set[str]:
    return {phrase(own), *(phrase(catalog(language).text(key)) for language in LANGUAGES)}


@cache
def children(parent: str) -> dict[str, str]:
    """The commands or groups just under `parent` ("" for the top), by each of their names."""
    depth = len(parent.split())
    paths = {
        " ".join(command.split()[: depth + 1]) for command in COMMANDS if command.startswith(f"{parent} ".lstrip())
    }
    return {
        name: path for path in sorted(paths) for name in _names(f"command-{path.replace(' ', '-')}", path.split()[-1])
    }


@cache
def option_names(command: str) -> dict[str, Option]:
    options = COMMANDS[command].options().values()
    return {name: option for option in options for name in _names(f"option-{option.name}", option.name)}


def split_command(line: str) -> tuple[str, str]:
    """The command, and the text after it."""
    command, rest = "", line.removeprefix("/")
    while command not in COMMANDS:
        word, rest = [*rest.split(maxsplit=1), "", ""][:2]
        known = children(command)
        if phrase(word) in known:
            command = known[phrase(word)]
        elif command:
            paths = dict.fromkeys(path.replace(" ", "-") for path in known.values())
            raise Refusal("needs-subcommand", command=command, choices=[("command", path) for path in paths])
        elif near := nearest(fold(word), known):
            raise Refusal("unknown-command-near", text=word, command=known[near])
        else:
            raise Refusal("unknown-command", text=word)
    return command, rest


def _unquote(text: str) -> str:
    text = text.strip()
    return text[1:-1].strip() if re.fullmatch(_QUOTED, text) else text


def _is_on_the_sheet(piece: re.Match[str], option: Option, seen: set[str]) -> bool:
    """Whether a word and a colon within the stats belong to them, like a second `Name: Vex` or `Heavy Weapons: 3`."""
    rated = option.name == "weapons" and _RATING.match(piece.string, piece.end())
    return option.name in seen or bool(rated)


def parse_line(line: str) -> Request:
    command, rest = split_command(line)
    request, known = COMMANDS[command], option_names(command)
    marks = [(piece, known.get(phrase(piece["option"]))) for piece in _PIECE.finditer(rest) if piece["option"]]
    named: list[tuple[re.Match[str], Option]] = []
    seen: set[str] = set()
    for piece, option in marks:
        in_stats = named and named[-1][1].name == "stats"
        if option and not (in_stats and _is_on_the_sheet(piece, option, seen)):
            named.append((piece, option))
            seen.add(option.name)
    starts = [piece.start() for piece, _ in named]
    given: dict[str, object] = {}
    for (piece, option), end in zip(named, [*starts[1:], len(rest)], strict=False):
        if option.name in given:
            raise Refusal("option-twice", option=option.name)
        given[option.name] = _unquote(rest[piece.start() : end].partition(":")[2])
    stray = next((piece["option"] for piece, option in marks if option is None), None)
    choices = [("option", name) for name in request.options()]
    unknown = Refusal("unknown-option", command=command, text=stray, choices=choices)
    if stray and nearest(phrase(stray), known) and not request.options().keys() & _FREE_TEXT:
        raise unknown
    try:
        given |= _unnamed(request, rest[: starts[0]] if starts else rest, given)
        for name, value in given.items():
            if request.options()[name].type is Upload:
                given[name] = _upload(str(value))
        return request.build(given)
    except Refusal as refusal:
        # A misspelt option ends up inside the value before it, and is the likelier cause.
        if stray and not refusal.reason.startswith("file-"):
            raise unknown from None
        raise


def _unnamed(request: type[Request], text: str, given: dict[str, object]) -> dict[str, object]:
    """Gives words with no option name to the required options, then to the first optional one.

    The last takes the rest.
    """
    words = list(_WORD.finditer(text))
    free = [option for option in request.options().values() if option.name not in given]
    required = [option for option in free if option.required]
    # `/status Léa`, `/character create Léa STR 3 WIL 3`, `/combat add Ganger 6`
    optional = [
        one for one in free if not one.required and (one.name in ("stats", "count") or _needs_no_words(request))
    ]
    # `/gm rule odds off`
    slots = [*required, *optional[:1], *(one for one in optional[1:] if one.suggest == "value")][: len(words)]
    if words and not slots:
        raise Refusal("stray-words", text=text)
    values: dict[str, object] = {}
    for index, option in enumerate(slots):
        if index == len(slots) - 1 and len(words) > len(slots):
            if option.type is not str or option.choices:
                raise Refusal("stray-words", text=text[words[index + 1].start() :])
            values[option.name] = text[words[index].start() :].strip()
        else:
            values[option.name] = _unquote(re.sub(r"^'([^']+)'$", r"\1", words[index][0]))
    return values


def _needs_no_words(request: type[Request]) -> bool:
    """Whether every required option is a number, so that a further word cannot be part of one."""
    return all(option.type is int for option in request.options().values() if option.required)


def _upload(path: str) -> Upload:
    try:
        with Path(path).expanduser().open("rb") as file:
            # One byte over the limit is enough for the file to be refused.
            return Upload(file.read(MAX_FILE_BYTES + 1))
    except (OSError, ValueError, RuntimeError):
        raise Refusal("file-unavailable", text=path) from None
