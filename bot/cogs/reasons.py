"""Why a request to Discord failed, in one line for whoever hosts the bot."""

import ssl
import sys

import discord

REJECTED = "Discord rejected the token: press Reset Token on the application's Bot page, and set DISCORD_TOKEN again"
AUTHENTICATION_FAILED = 4004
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
        case discord.LoginFailure() | discord.HTTPException(status=401):
            return REJECTED
        case discord.ConnectionClosed(code=code):
            closed = f"Discord closed the connection with code {code}: check shard_count and shard_ids"
            return REJECTED if code == AUTHENTICATION_FAILED else closed
        case ssl.SSLCertVerificationError():
            return f"Python cannot verify Discord's certificate: {_certificates_remedy()}"
        case discord.HTTPException():
            return f"Discord answered: {said}"
    return f"cannot reach Discord: {said}"
