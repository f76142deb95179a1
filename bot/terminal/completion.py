"""Tab completion: commands, options, and the values that Discord would suggest."""

import re
from collections.abc import AsyncGenerator, Iterable, Mapping

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from bot.core.choices.suggestions import context_options
from bot.parsing.words import phrase
from bot.requests import COMMANDS
from bot.requests.base import Option
from bot.rules.folding import fold
from bot.rules.refusal import Refusal
from bot.terminal.lines import children, option_names, split_command
from bot.terminal.table import TerminalTable

_DIRECTIVES = (":as ", ":click ", ":dice ", ":in ", ":show ")


async def completions(table: TerminalTable, line: str) -> list[tuple[str, int]]:
    """Each completion, with how many of the typed characters it replaces."""
    last = re.split(r"\s", line)[-1]
    if line.startswith(":"):
        directive, space, rest = line.partition(" ")
        if not space:
            return _starting(_DIRECTIVES, line)
        if directive == ":click":
            menu, space, choice = rest.partition(" ")
            return _starting(table.menu_choices(menu), choice) if space else _starting(table.button_names(), rest)
        return await _suggested(table, "character", rest) if directive == ":show" else []
    try:
        command, rest = split_command(line[: len(line) - len(last)])
    except Refusal as refusal:
        parent = str(refusal.values["command"]) if refusal.reason == "needs-subcommand" else ""
        names = (table.writer.command(path).split()[-1] for path in dict.fromkeys(children(parent).values()))
        return _starting(
            (f"{name} " for name in names), last if parent or last.startswith("/") else f"/{last}", len(last)
        )
    return await _in_options(table, command, f"{rest}{last}", last)


async def _in_options(table: TerminalTable, command: str, rest: str, last: str) -> list[tuple[str, int]]:
    known, options = option_names(command), COMMANDS[command].options()
    named = [(known[name], found) for found in re.finditer(r"(\w+):", rest) if (name := phrase(found[1])) in known]
    unused = [option for option in options.values() if all(option is not used for used, _ in named)]
    values: list[tuple[str, int]] = []
    if named:
        ends = [found.start() for _, found in named[1:]]
        given = {
            option.name: rest[found.end() : end].strip() for (option, found), end in zip(named, ends, strict=False)
        }
        values = await _values(table, named[-1][0], rest[named[-1][1].end() :], given)
    elif unnamed := unused[len(rest.split()) - bool(last) :]:
        values = [(f'"{text}"' if " " in text else text, size) for text, size in await _values(table, unnamed[0], last)]
    return [*values, *_starting((f"{table.writer.word('option', option.name)}:" for option in unused), last)]


async def _values(
    table: TerminalTable, option: Option, typed: str, given: Mapping[str, str] = {}
) -> list[tuple[str, int]]:
    if option.suggest:
        context = next((given[name] for name in context_options(option.suggest) if name in given), None)
        return await _suggested(table, option.suggest, typed, context)
    group, values = ("answer", ("yes", "no")) if option.type is bool else (option.words, option.choices)
    return _starting((table.writer.word(group, value) for value in values), typed)


async def _suggested(
    table: TerminalTable, source: str, typed: str, context: str | None = None
) -> list[tuple[str, int]]:
    return [
        (found.label, len(typed))
        for found in await table.core.suggest(table.origin, source, typed, table.language, context)
    ]


def _starting(candidates: Iterable[str], typed: str, replaced: int | None = None) -> list[tuple[str, int]]:
    size = len(typed) if replaced is None else replaced
    return [(text, size) for text in candidates if fold(text).startswith(fold(typed))]


class TableCompleter(Completer):
    def __init__(self, table: TerminalTable) -> None:
        self._table = table

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterable[Completion]:
        """Names come from the database, so only the asynchronous form has any."""
        return ()

    async def get_completions_async(
        self, document: Document, complete_event: CompleteEvent
    ) -> AsyncGenerator[Completion, None]:
        for text, replaced in await completions(self._table, document.text_before_cursor):
            yield Completion(text, -replaced)
