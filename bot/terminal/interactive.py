"""The terminal for people: colour, completion, history, and a party to try it with."""

from prompt_toolkit import PromptSession
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from bot.cards.model import Message, Tone
from bot.cards.monitors import EMPTY, FILLED, FRESH, HEALED
from bot.game import GAMES
from bot.parsing.words import yes_or_no
from bot.terminal.completion import TableCompleter
from bot.terminal.controls import controls_in_brief
from bot.terminal.table import Answer, TerminalTable

_COLOURS: dict[Tone, str] = {
    "info": "blue",
    "well": "green",
    "hurt": "yellow",
    "down": "dark_orange",
    "dying": "red",
    "dead": "bright_black",
    "refused": "magenta",
    "turn": "cyan",
    "waiting": "purple",
}
_HIGHLIGHTS = {
    FILLED: "red",
    FRESH: "bold bright_yellow",
    HEALED: "green",
    EMPTY: "dim",
    "`[^`\n]+`": "cyan",
    "🎲.*": "bold",
}


_KEYS = KeyBindings()


@_KEYS.add("tab")
def _complete(event: KeyPressEvent) -> None:
    """Selects the first completion. The default would only list one that changes what was typed, as Léa does to `l`."""
    if event.current_buffer.complete_state:
        event.current_buffer.complete_next()
    else:
        event.current_buffer.start_completion(select_first=True)


def _panel(message: Message) -> Panel:
    card = message.card
    text = Text(card.body)
    for name, value in card.fields:
        text.append(f"\n\n{name}" if text else name, "bold").append(f"\n{value}")
    for pattern, style in _HIGHLIGHTS.items():
        text.highlight_regex(pattern, style)
    for extra, style in ((card.footer, "dim"), (controls_in_brief(message), "cyan")):
        if extra:
            text.append(f"\n\n{extra}", style)
    return Panel(text, title=Text(card.title, "bold"), title_align="left", border_style=_COLOURS[card.tone])


def _print(console: Console, answer: Answer) -> None:
    for message in answer.messages:
        console.print(_panel(message))
    for remark in answer.remarks:
        console.print(Text(remark, "dim"))


async def _play(table: TerminalTable, console: Console, line: str) -> bool:
    """Returns whether the line was accepted."""
    if line.strip().lstrip(":/") in ("quit", "exit", "quitter"):
        raise EOFError
    _print(console, answer := await table.enter(line))
    return answer.ok


async def _wants_party(table: TerminalTable, console: Console) -> bool:
    """Offers the ready party. A command typed instead is played, and counts as a no unless it is refused."""
    while line := (await PromptSession[str]().prompt_async(f"{table.writer.say('terminal-offer')} ")).strip():
        if (wanted := yes_or_no(line)) is not None:
            return wanted
        if await _play(table, console, line):
            return False
    return True


async def _create_party(table: TerminalTable, console: Console) -> None:
    writer, system = table.writer, table.origin.system
    for line in GAMES[system].party:
        await table.enter(line)
    _print(console, await table.enter("/character list"))
    console.print(Text(writer.say("terminal-try")))
    for number in (1, 2, 3):
        console.print(Text(f"  {writer.say(f'terminal-try-{system}-{number}')}", "cyan"))


async def run_interactive(table: TerminalTable, *, offer_party: bool) -> None:
    console = Console()
    prompt = PromptSession[str](completer=TableCompleter(table), complete_while_typing=False, key_bindings=_KEYS)
    console.print(Text(table.writer.say("terminal-welcome"), "bold"))
    console.print(Text(table.writer.say("terminal-clicks"), "dim"))
    try:
        if offer_party and await _wants_party(table, console):
            await _create_party(table, console)
        elif offer_party:
            _print(console, await table.enter("/start"))
        while not table.core.database.superseded.is_set():
            try:
                line = await prompt.prompt_async(f"{table.origin.user}> ")
            except KeyboardInterrupt:
                continue
            await _play(table, console, line)
    except (EOFError, KeyboardInterrupt):
        return
