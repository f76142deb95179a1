"""Why a request to Discord failed, in one line for whoever hosts the bot."""

import ssl
import sys

import discord

NEW_TOKEN = "press Reset Token on the application's Bot page, and set DISCORD_TOKEN again"
LONGEST = 600


def _certificates_remedy() -> str:
    if sys.platform == "darwin":
        folder = f"/Applications/Python {sys.version_info.major}.{sys.version_info.minor}"
        return f'with the Python of python.org, run "{folder}/Install Certificates.command" once'
    return "install the system's certificates (ca-certificates), and check its clock"


def reason(error: BaseException) -> str:
    """Discord's own words if it answered, and the remedy if one is known."""
    said = " ".join(str(error).split())[:LONGEST] or type(error).__name__
    match error:
        case discord.LoginFailure(__cause__=discord.HTTPException() as answer):
            return reason(answer)
        case discord.HTTPException(status=401) | discord.ConnectionClosed(code=4004):
            return f"Discord rejected the token ({said}): {NEW_TOKEN}"
        case discord.ConnectionClosed(code=code):
            return f"Discord closed the connection with code {code}: check shard_count and shard_ids"
        case discord.app_commands.CommandSyncFailure():
            return f"Discord rejected the command list: {said}"
        case discord.DiscordServerError():
            return f"Discord is failing ({said}): try again later"
        case ssl.SSLCertVerificationError():
            return f"Python cannot verify Discord's certificate: {_certificates_remedy()}"
        case discord.HTTPException():
            return f"Discord answered: {said}"
    return f"cannot reach Discord ({said}): check this machine's network, firewall and DNS"
