"""Who sent an interaction, in the core's terms."""

import discord

from bot.core.origin import Origin
from bot.rules.settings import SystemName
from bot.rules.table import Language


def language_of(locale: discord.Locale | None) -> Language:
    return "fr" if locale is discord.Locale.french else "en"


def _first_language(interaction: discord.Interaction) -> Language:
    """A new table's language: the server's, or else the user's. Only a Community server can choose its own."""
    guild, locale = interaction.guild, interaction.guild_locale
    chosen = locale is not discord.Locale.american_english or (guild is not None and "COMMUNITY" in guild.features)
    return language_of(locale if locale and chosen else interaction.locale)


def _is_restricted(interaction: discord.Interaction) -> bool:
    """Whether the channel is a private thread, is hidden from @everyone, or is a thread of a hidden channel."""
    channel: object = interaction.channel
    if isinstance(channel, discord.Thread):
        if channel.is_private():
            return True
        channel = channel.parent
    everyone = discord.Object(interaction.guild_id or 0)
    return isinstance(channel, discord.abc.GuildChannel) and channel.overwrites_for(everyone).view_channel is False


def origin_of(interaction: discord.Interaction, system: SystemName) -> Origin:
    guild, channel, user = interaction.guild_id or 0, interaction.channel, interaction.user
    here, permissions = interaction.channel_id or 0, interaction.permissions
    # Member.roles would be empty on a server that has the commands but not the bot user, whose roles are not cached.
    roles = (guild, *user._roles) if isinstance(user, discord.Member) else ()
    return Origin(
        guild=guild,
        user=str(user.id),
        channel=here,
        home=channel.parent_id if isinstance(channel, discord.Thread) else here,
        manages_server=permissions.manage_guild or permissions.administrator,
        roles=frozenset(map(str, roles)),
        interaction=interaction.id,
        language=_first_language(interaction),
        system=system,
        home_name=getattr(getattr(channel, "parent", None), "name", ""),
        channel_name=getattr(channel, "name", None) or "",
        restricted=_is_restricted(interaction),
    )
