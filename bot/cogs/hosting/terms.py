"""What Discord's developer terms ask of whoever hosts the bot."""

import discord

from bot.config import Config


def privacy_policy(client: discord.Client, config: Config) -> str | None:
    """The address of the host's policy: from the config, or else from the developer portal."""
    return str(config.privacy_url) if config.privacy_url else _in_the_portal(client)


def _in_the_portal(client: discord.Client) -> str | None:
    return client.application.privacy_policy_url if client.application else None


def duties(client: discord.Client, config: Config) -> str:
    policy, to_do = privacy_policy(client, config), ["keep the database and its backups on an encrypted disk"]
    if not _in_the_portal(client):
        step = f"give {policy}" if policy else "publish a privacy policy and give its address"
        to_do.append(f"{step} as Privacy Policy URL on the application's General Information page")
    shown = f"/help links to {policy}" if policy else "/help links to no policy yet"
    return f"Discord's developer terms ask you to {', and to '.join(to_do)}; {shown}"
