"""Runs an unmodified discord.py program against the fake Discord, and lets it reach no other host.

python launcher.py PORT -m bot serve
python launcher.py PORT bare          # the benchmark's baseline: one command that does nothing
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


def bare_bot():
    import discord

    class Bare(discord.AutoShardedClient):
        async def setup_hook(self):
            await tree.sync()

    client = Bare(intents=discord.Intents(guilds=True))
    tree = discord.app_commands.CommandTree(client)

    @tree.command()
    async def ping(interaction):
        await interaction.response.send_message("pong")

    client.run(os.environ["DISCORD_TOKEN"], log_level=40)


def main(port, *argv):
    redirect(int(port))
    if argv[0] == "bare":
        bare_bot()
    else:
        sys.argv = list(argv[1:])
        runpy.run_module(argv[1], run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).parents[2])
    main(*sys.argv[1:])
