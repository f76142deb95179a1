"""Toubib: dice and wounds for Shadowrun Anarchy and Cyberpunk D6."""

NO_TOKEN = (
    "no Discord token: create an application at https://discord.com/developers/applications, "
    "press Reset Token on its Bot page, and set DISCORD_TOKEN to it"
)
