"""Discord's markdown, and keeping users' text out of it."""

import re

from bot.cards.markup import Markup

_BREAK = "\u200b"
# The invisible break stops mentions and links, which no backslash does.
_ESCAPES = str.maketrans({**{mark: f"\\{mark}" for mark in "\\*_~|`[]<>"}, "@": f"@{_BREAK}", "/": f"{_BREAK}/"})
_BLOCK_MARK = re.compile(r"[#-]|[0-9]+\. ")


class DiscordMarkup(Markup):
    def escape(self, text: str) -> str:
        return _BREAK * bool(_BLOCK_MARK.match(text)) + text.translate(_ESCAPES)

    def bold(self, text: str) -> str:
        return f"**{text}**"

    def fixed(self, text: str) -> str:
        return f"`{text}`"

    def user(self, id_: str) -> str:
        return f"<@{id_}>" if is_snowflake(id_) else self.escape(id_)

    def role(self, id_: str) -> str:
        return f"<@&{id_}>" if is_snowflake(id_) else self.escape(id_)

    def channel(self, id_: int) -> str:
        return f"<#{id_}>"

    def moment(self, timestamp: float) -> str:
        return f"<t:{timestamp:.0f}:R>"


def is_snowflake(id_: str) -> bool:
    """False for the name of a terminal user, whom Discord cannot mention."""
    return id_.isascii() and id_.isdigit() and len(id_) <= 20


DISCORD = DiscordMarkup()
