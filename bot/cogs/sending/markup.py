"""Discord's markdown, and keeping users' text out of it."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from bot.cards.markup import PLAIN, Markup
from bot.cards.writer import Writer
from bot.locales import LANGUAGES
from bot.requests import COMMANDS

_BREAK = "\u200b"
# A backslash cannot stop a mention or a link, but a zero-width space does.
_ESCAPES = str.maketrans({**{mark: f"\\{mark}" for mark in "\\*_~|`[]<>"}, "@": f"@{_BREAK}", "/": f"{_BREAK}/"})
_COMMAND = re.compile(r"`(/[^`\n]+)`")
_BLOCK_MARK = re.compile(r"[#-]|[0-9]+\. ")


class DiscordMarkup(Markup):
    def __init__(self, pictures: Mapping[str, str] | None = None) -> None:
        """`pictures` is empty until the application's emojis are all there."""
        self._pictures = {} if pictures is None else pictures

    def pictures(self, names: Sequence[str]) -> str | None:
        if not self._pictures:
            return None
        # Without a zero-width space after each, Android draws them enlarged.
        return _BREAK.join([*map(self._pictures.__getitem__, names), ""])

    @property
    def wordy(self) -> Markup:
        return DISCORD

    @property
    def flat(self) -> Markup:
        return _TITLE

    def escape(self, text: str) -> str:
        return _BREAK * bool(_BLOCK_MARK.match(text)) + text.translate(_ESCAPES)

    def bold(self, text: str) -> str:
        return f"**{text}**"

    def struck(self, text: str) -> str:
        """Strikes the text out, in brackets too: on a phone, a stroke through a 1 or a 4 is hard to see."""
        return f"(~~{text}~~)"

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


class _TitleMarkup(DiscordMarkup):
    def bold(self, text: str) -> str:
        return text


@cache
def _commands() -> dict[str, str]:
    """The commands, by their name in any language."""
    return {Writer(language, PLAIN).command(command): command for language in LANGUAGES for command in COMMANDS}


def with_mentions(text: str, ids: Mapping[str, int]) -> str:
    """Turns each `/command` into a mention that can be tapped. A user's text cannot match, as it is escaped."""

    def mention(found: re.Match[str]) -> str:
        words = found[1].split()
        for length in (2, 1):
            command = _commands().get(" ".join(words[:length]))
            if command and (id_ := ids.get(command.split()[0])):
                return f"</{command}:{id_}>" + (f" `{' '.join(words[length:])}`" if words[length:] else "")
        return found[0]

    return _COMMAND.sub(mention, text) if ids and "`/" in text else text


def is_snowflake(id_: str) -> bool:
    """False for the name of a terminal user, whom Discord cannot mention."""
    return id_.isascii() and id_.isdigit() and len(id_) <= 20


DISCORD, _TITLE = DiscordMarkup(), _TitleMarkup()
