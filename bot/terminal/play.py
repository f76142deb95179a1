"""`toubib play`."""

import locale
import os
import sys
from pathlib import Path

from bot.core.origin import Origin
from bot.requests.table import Help
from bot.rules.settings import SystemName
from bot.rules.systems import default_system
from bot.rules.table import Language
from bot.storage.database import Database
from bot.terminal.piped import run_piped
from bot.terminal.table import GM, TerminalTable


def locale_language() -> Language:
    """From the environment first, as the locale that it names need not be installed. Windows says `French_France`."""
    names = (*map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")), locale.setlocale(locale.LC_CTYPE))
    return "fr" if next(filter(None, names), "").lower().startswith("fr") else "en"


async def play(
    path: Path | None, guild: int, system: SystemName | None, language: Language | None, *, json_lines: bool
) -> None:
    # On its own, the terminal is one channel. On a server's table it is none, so /gm table cannot lead it away.
    origin = Origin(
        guild,
        GM,
        home=0 if guild else 1,
        manages_server=True,
        system=system or default_system(),
        language=language or locale_language(),
    )
    async with Database.open(path) as database:
        table = TerminalTable(database, origin, language)
        stored = (await table.core.submit(origin, Help())).table
        table.language = language or stored.language
        if system and system != stored.system:
            print(table.writer.say("terminal-other-system", system=stored.system), file=sys.stderr)
        if json_lines or not (sys.stdin.isatty() and sys.stdout.isatty()):
            await run_piped(table, json_lines=json_lines)
        else:
            # Imported here: scripts start sooner without the interactive libraries.
            from bot.terminal.interactive import run_interactive

            await run_interactive(table, offer_party=path is None)
    if database.superseded.is_set():
        sys.exit(1)
