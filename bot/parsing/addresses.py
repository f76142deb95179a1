"""Web addresses that are kept."""

from urllib.parse import urlsplit

_ATTACHMENT_HOSTS = ("cdn.discordapp.com", "media.discordapp.net")
_SIGNATURE = ("ex", "is", "hm")


def lasting(address: str) -> str:
    """Discord signs an attachment's link for a day, and signs it afresh in an embed that holds it bare."""
    parts = urlsplit(address)
    if parts.hostname not in _ATTACHMENT_HOSTS:
        return address
    kept = (pair for pair in parts.query.split("&") if pair and pair.partition("=")[0] not in _SIGNATURE)
    return parts._replace(query="&".join(kept)).geturl()
