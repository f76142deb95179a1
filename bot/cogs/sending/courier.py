"""Sends a message, and tries plainer forms of it if Discord refuses, as it may by rules that no document gives."""

import logging
import re
from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, TypeVar

import discord

from bot.cards.fitting import clip, width
from bot.cards.model import Card, Message
from bot.cogs.sending.embeds import to_edit, to_send
from bot.locales import catalog

log = logging.getLogger(__name__)
T = TypeVar("T")

MAX_CONTENT = 2000
ALREADY_ANSWERED, THREAD_ARCHIVED = 40060, 50083
_EMOJI = re.compile(r"<:(\w+?)_(\w+):[0-9]+>\u200b?")


class Taken(NamedTuple, Generic[T]):
    result: T
    as_text: bool


@dataclass(frozen=True)
class Courier:
    command_ids: Mapping[str, int]
    language: str

    async def send(self, call: Callable[..., Awaitable[T]], message: Message, **more: Any) -> Taken[T]:
        """Posts a message. `call` is one of discord.py's ways to do so, and `more` its other arguments."""
        return await self._try(call, message, lambda form: {**to_send(form, self.command_ids), **more})

    async def edit(self, call: Callable[..., Awaitable[T]], message: Message, **more: Any) -> Taken[T]:
        return await self._try(call, message, lambda form: {**to_edit(form, self.command_ids), **more})

    async def _try(
        self, call: Callable[..., Awaitable[T]], message: Message, arguments: Callable[[Message], dict[str, Any]]
    ) -> Taken[T]:
        async def attempt(form: Message, as_text: bool) -> Taken[T]:
            return Taken(await call(**(self._text(form, arguments) if as_text else arguments(form))), as_text)

        try:
            return await attempt(message, False)
        except (discord.HTTPException, ValueError) as error:
            fault = _refusal(error, message)
        for form, as_text in self._plainer(message, str(fault)):
            try:
                return await attempt(form, as_text)
            except (discord.HTTPException, ValueError) as error:
                fault = _refusal(error, message)
        raise fault

    def _plainer(self, message: Message, fault: str) -> Iterator[tuple[Message, bool]]:
        """Plainer and plainer forms, each with whether it is bare text. The part that Discord blames goes first."""
        card, above = message.card, [replace(one, thumbnail=None) for one in message.above]
        if "thumbnail" in fault:
            yield replace(message, card=replace(card, thumbnail=None), above=above), False
        elif "options" in fault and card.menus:
            yield replace(message, card=self._noted(replace(card, menus=[]))), False
        bare = self._noted(replace(card, buttons=[], menus=[], thumbnail=None))
        yield (message := replace(message, card=bare, above=above, picture=None)), False
        yield message, True
        if message.file:
            yield replace(message, card=self._noted(bare, "file-left-out"), file=None), True

    def _noted(self, card: Card, key: str = "card-made-plain") -> Card:
        return replace(card, footer=f"{card.footer}\n{catalog(self.language).text(key)}".strip())

    def _text(self, message: Message, arguments: Callable[[Message], dict[str, Any]]) -> dict[str, Any]:
        plain = arguments(replace(message, card=Card(""), above=[]))
        *above, last = (replace(card, title=f"**{card.title}**") for card in message.cards)
        body = _EMOJI.sub(_in_figures, "\n\n".join(card.as_text() for card in (*above, replace(last, footer=""))))
        pings = clip(plain.get("content") or "", MAX_CONTENT * 3 // 4)
        room = MAX_CONTENT - width(pings) - width(last.footer) - 2
        return {**plain, "embeds": [], "content": f"{pings}\n{clip(body, room)}\n{last.footer}".strip()}


def _in_figures(emoji: re.Match[str]) -> str:
    """An emoji as text: a die becomes its face, and a monitor's box nothing, since the figures are beside it."""
    return "" if emoji[1] == "box" else f"{emoji[2].replace('one', '1')} "


def _refusal(error: Exception, message: Message) -> Exception:
    """Logs and returns an error that blames the message, as discord.py's own ValueError does. Raises any other."""
    if isinstance(error, discord.HTTPException) and (
        error.status not in (400, 413) or error.code in (ALREADY_ANSWERED, THREAD_ARCHIVED)
    ):
        raise error
    controls = [one.press.action for one in message.card.menus] + [one.press.action for one in message.card.buttons]
    log.warning("Discord refused a card with the controls %s: %s", controls, " ".join(str(error).split()))
    return error
