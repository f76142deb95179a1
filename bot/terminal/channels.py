"""`:in`: the terminal's channels, which have names where Discord's have ids. Each is a private thread of `main`."""

import zlib
from dataclasses import replace

from bot.cards.markup import Markup
from bot.core.origin import Origin
from bot.parsing.names import printable
from bot.rules.folding import fold
from bot.rules.limits import MAX_NAME

FIRST = "main"


class Channels(Markup):
    """Knows the channels visited in this sitting, and so serves as the markup that writes their names."""

    def __init__(self, first: Origin) -> None:
        self._first, self._names = first, {first.channel: FIRST}

    def enter(self, origin: Origin, typed: str) -> Origin:
        name = printable(typed).removeprefix("#")[:MAX_NAME]
        if fold(name) == FIRST:
            first = self._first
            return replace(origin, channel=first.channel, home=first.home, channel_name=FIRST, restricted=False)
        # The same id at every sitting, and below 0 so that it is no channel of Discord's.
        id_ = -1 - zlib.crc32(fold(name).encode())
        self._names[id_] = name
        return replace(origin, channel=id_, home=self._first.home or id_, channel_name=name, restricted=True)

    def channel(self, id_: int) -> str:
        return f"#{self._names.get(id_, id_)}"
