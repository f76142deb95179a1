"""Runs an unmodified discord.py program against the fake Discord, and lets it reach no other host.

python launcher.py PORT -m bot serve
python launcher.py PORT bare          # the benchmark's baseline: one command that does nothing
python launcher.py PORT bare FILE     # and a /damage that is one durable transaction there, and an embed
"""

import os
import runpy
import sys
from pathlib import Path

HOST = "127.0.0.1"


def redirect(port):
    import discord
    import yarl

    def loopback_only(event, args):
        if event in ("socket.getaddrinfo", "socket.gethostbyname"):
            host = args[0]
        elif event in ("socket.connect", "socket.sendto") and isinstance(args[1], tuple):
            host = args[1][0]
        else:
            return
        if host != HOST:
            raise PermissionError(f"the fake Discord allows {HOST} only, not {host!r}")

    sys.addaudithook(loopback_only)
    # Interaction callbacks share Route, so they follow.
    discord.http.Route.BASE = f"http://{HOST}:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{HOST}:{port}/gateway")
    discord.Asset.BASE = f"http://{HOST}:{port}/cdn"


def add_durable_command(tree, database):
    import asyncio
    import sqlite3
    from concurrent.futures import ThreadPoolExecutor

    import discord

    thread, sql = ThreadPoolExecutor(1), sqlite3.connect(database, isolation_level=None, check_same_thread=False)
    sql.executescript("""
        PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
        CREATE TABLE wounds (name TEXT PRIMARY KEY, boxes INTEGER);
        CREATE TABLE journal (interaction INTEGER UNIQUE, name TEXT, amount TEXT)""")

    def commit(interaction, target, amount):
        sql.execute("BEGIN IMMEDIATE")
        boxes = (sql.execute("SELECT boxes FROM wounds WHERE name = ?", (target,)).fetchone() or (0,))[0] + 1
        sql.execute("INSERT OR REPLACE INTO wounds VALUES (?, ?)", (target, boxes))
        sql.execute("INSERT INTO journal VALUES (?, ?, ?)", (interaction, target, amount))
        sql.execute("COMMIT")
        return boxes

    @tree.command()
    async def damage(interaction, target: str, amount: str):
        # Off the event loop, which a flush to disk must not stall.
        boxes = await asyncio.get_running_loop().run_in_executor(thread, commit, interaction.id, target, amount)
        await interaction.response.send_message(
            embed=discord.Embed(title=f"{target} takes {amount}", description=f"{boxes} boxes")
        )


def bare_bot(database=None):
    import discord

    from bot.cogs.tuning import keep_pauses_short

    class Bare(discord.AutoShardedClient):
        async def setup_hook(self):
            await tree.sync()

    client = Bare(intents=discord.Intents(guilds=True))
    tree = discord.app_commands.CommandTree(client)

    @tree.command()
    async def ping(interaction):
        await interaction.response.send_message("pong")

    if database:
        add_durable_command(tree, database)
    keep_pauses_short()
    client.run(os.environ["DISCORD_TOKEN"], log_level=40)


def main(port, *argv):
    redirect(int(port))
    if argv[0] == "bare":
        bare_bot(*argv[1:])
    else:
        sys.argv = list(argv[1:])
        runpy.run_module(argv[1], run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).parents[2])
    main(*sys.argv[1:])
