"""The command line. Only the commands that need discord.py or the terminal's libraries wait for their import."""

import argparse
import asyncio
import logging
import os
import signal
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from bot.locales import catalog
from bot.rules.systems import SYSTEMS, default_system
from bot.storage import backups
from bot.storage.errors import CannotOpen

if TYPE_CHECKING:
    from bot.config import Config

VERSION = "3.0.0"
HEARTBEAT_PATIENCE = 60


class Failure(Exception):
    """One line on standard error, and exit status 1."""


def _server_id(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) < 2**63):
        raise argparse.ArgumentTypeError(f"{text!r} is not a server id")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="toubib", description="Dice and wounds for tabletop games.")
    parser.add_argument("--version", action="version", version=f"toubib {VERSION}")
    commands = parser.add_subparsers(dest="command", required=True)
    config_help = "the TOML file (default: TOUBIB_CONFIG, or config.toml if there is one)"
    parser.add_argument("--config", type=Path, help=config_help)

    def hosted(name: str, about: str) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=about, description=about)
        command.add_argument("--config", type=Path, default=argparse.SUPPRESS, help=config_help)
        return command

    serve = hosted("serve", "run the Discord bot")
    serve.add_argument("--sync", action="store_true", help="send the commands to Discord even if they have not changed")
    serve.add_argument(
        "--or-play", action="store_true", help="with no token, say how to get one and play in the terminal"
    )
    serve.set_defaults(run=_serve)

    play = hosted("play", "play in the terminal, with no Discord")
    play.add_argument("--system", choices=list(SYSTEMS), help=f"for a new table (default: {default_system()})")
    play.add_argument("--lang", choices=("en", "fr"), help="of the replies (default: the table's, or the locale's)")
    play.add_argument("--db", type=Path, metavar="PATH", help="keep the table in this database")
    play.add_argument("--guild", type=_server_id, metavar="ID", help="open that server's table in the database")
    play.add_argument("--json", action="store_true", help="answer each line with one line of JSON")
    play.set_defaults(run=_play)

    backup = hosted("backup", "copy the database, even while the bot runs")
    backup.add_argument("target", nargs="?", type=Path, help="a new file, or a folder (default: the backup folder)")
    backup.add_argument("--db", type=Path, metavar="PATH", help="the database (default: the configured one)")
    backup.set_defaults(run=_backup)

    hosted("check", "try the config, database, token, commands and emojis").set_defaults(run=_check)
    hosted("health", "exit with 0 if the bot is connected and its database answers").set_defaults(run=_health)
    return parser


def _config(arguments: argparse.Namespace) -> "Config":
    from bot.config import BadConfig, load_config

    try:
        return load_config(arguments.config)
    except BadConfig as error:
        raise Failure(error) from None


def _serve(arguments: argparse.Namespace) -> None:
    # Until the bot installs its own handler, there is nothing to finish. Not sys.exit: raised in the middle
    # of an import, its exception can be swallowed, and the bot would run on.
    signal.signal(signal.SIGTERM, lambda *_: os._exit(0))
    from bot.config import NO_TOKEN

    config = _config(arguments)
    if not config.token.get_secret_value():
        if not arguments.or_play:
            raise Failure(NO_TOKEN)
        from bot.terminal.play import locale_language

        print(f"toubib: {catalog(locale_language()).text('terminal-no-token')}", file=sys.stderr)
        _play(_parser().parse_args(["play", "--system", config.default_system]))
        return
    from bot.cogs.hosting.serve import CannotConnect, serve

    try:
        asyncio.run(serve(config, force_sync=arguments.sync))
    except CannotConnect as error:
        raise Failure(error) from None


def _play(arguments: argparse.Namespace) -> None:
    from bot.terminal.play import play

    if arguments.guild is not None and arguments.db is None:
        raise Failure("--guild needs --db")
    system = arguments.system
    if arguments.config and "default_system" in (config := _config(arguments)).model_fields_set:
        system = system or config.default_system
    logging.basicConfig(level=logging.WARNING)
    asyncio.run(play(arguments.db, arguments.guild or 0, system, arguments.lang, json_lines=arguments.json))


def _backup(arguments: argparse.Namespace) -> None:
    config, target = _config(arguments), arguments.target
    config = config.model_copy(update={"database": arguments.db or config.database})
    database = config.database
    if target is None:
        print(backups.rotate(database, config.backups, config.backup_keep))
    else:
        print(backups.copy(database, backups.dated(database, target) if target.is_dir() else target))


def _check(arguments: argparse.Namespace) -> None:
    from bot.cogs.hosting.check import check
    from bot.config import load_config

    if faults := asyncio.run(check(lambda: load_config(arguments.config))):
        raise Failure(f"{faults} to mend: see FAULT above")


def _health(arguments: argparse.Namespace) -> None:
    try:
        age = time.time() - _config(arguments).heartbeat.stat().st_mtime
    except OSError:
        raise Failure("the bot is not running, or is not connected yet") from None
    if age > HEARTBEAT_PATIENCE:
        raise Failure(f"the bot was last healthy {age:.0f} seconds ago")
    print("ok")


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        arguments.run(arguments)
    except (Failure, CannotOpen) as error:
        print(f"toubib: {' '.join(str(error).split())}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # Whoever was reading has gone; without this, Python would complain again on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
