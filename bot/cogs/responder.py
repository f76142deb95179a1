"""Every command, press and form comes here: it is sent to the core, and its outcome back to Discord."""

import asyncio
import logging
from collections.abc import Iterator, Mapping
from contextlib import AsyncExitStack, contextmanager, suppress
from dataclasses import replace
from typing import Any

import discord

from bot.cards.model import Message
from bot.cards.presses import Posted, answer_press
from bot.cards.replies import is_heavy, reply, writer_for
from bot.cogs import forms
from bot.cogs.hosting.terms import privacy_policy
from bot.cogs.origins import origin_of
from bot.cogs.sending.answers import Delivery, in_parts
from bot.cogs.sending.chat import Chat
from bot.cogs.sending.courier import Courier
from bot.cogs.sending.deadline import DISCORD_FAULTS, Ages, Deadline
from bot.cogs.sending.embeds import posted
from bot.cogs.sending.markup import DiscordMarkup
from bot.cogs.sending.outdated import redraw_copies, settle
from bot.cogs.sending.pictures import Pictures
from bot.cogs.sending.reach import Reach, setup_warnings
from bot.cogs.sending.turn_cards import Cause, TurnCards, elsewhere, pointer
from bot.cogs.sending.unanswered import Unanswered
from bot.config import Config
from bot.core.deliveries import Deliveries
from bot.core.handlers.table.views import HelpView, SetupView
from bot.core.origin import Origin
from bot.core.service import Core, incident
from bot.core.views import Outcome
from bot.requests.base import Request, Upload
from bot.requests.press import Press
from bot.rules.limits import MAX_FILE_BYTES
from bot.rules.refusal import Refusal
from bot.storage.errors import Unavailable
from bot.threads import in_thread

log = logging.getLogger(__name__)


# What a user asks: a command with its options as Discord sent them, or a control. Or a refusal that is already known.
Asked = tuple[type[Request], Mapping[str, object]] | Press | Refusal


class Responder:
    def __init__(
        self,
        client: discord.Client,
        core: Core,
        config: Config,
        pictures: Mapping[str, str],
        command_ids: Mapping[str, int],
    ) -> None:
        self.core, self._client, self._config = core, client, config
        self._markup, self._command_ids = DiscordMarkup(pictures), command_ids
        self._deliveries, self.chat = Deliveries(core), Chat(client)
        self.reach = Reach(client, self._deliveries)
        self.unanswered = Unanswered(client, self._deliveries, self.chat)
        self._turn_cards, self._pictures = TurnCards(core, self.chat, self.reach), Pictures(core, self.chat)
        self._ages = Ages()
        self._in_hand: set[int] = set()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._closing = self._closed = False

    def origin(self, interaction: discord.Interaction) -> Origin:
        return origin_of(interaction, self._config.default_system)

    def admit(self) -> bool:
        """Makes `close` wait for the current task. Returns False once the bot is too far into stopping to answer."""
        if not self._closed and (task := asyncio.current_task()):
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        return not self._closed

    async def close(self, to_play: float, to_answer: float) -> None:
        """Refuses new commands. Those under way get `to_play` seconds to be played, then `to_answer` to be answered."""
        self._closing = True
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=to_play)
        self.core.stop()
        self._closed = True
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=to_answer)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def answer(
        self, interaction: discord.Interaction, asked: Asked, attachment: discord.Attachment | None = None
    ) -> None:
        """Plays what was asked, answers it, and updates the other cards. `attachment` is a form's file."""
        if interaction.id in self._in_hand:
            return
        self._in_hand.add(interaction.id)
        try:
            async with AsyncExitStack() as held:
                async with Deadline(interaction, age := self._ages.of(interaction)) as deadline:
                    if not await deadline.can_be_met():
                        log.info("Dropped interaction %s, which came %.0f seconds late", interaction.id, age)
                        return
                    if deadline.deferred:
                        self._ages.forget()
                    pressed = await self._take_pressed(interaction, asked, held)
                    doubtful = False
                    if pressed and isinstance(asked, Press):
                        asked = asked.among(pressed.presses)
                        doubtful = asked.lane != "read" and await self._may_be_outdated(interaction, pressed)
                    outcome = await self._decide(interaction, asked, attachment)
                    if doubtful and outcome.entry:
                        pressed = await self._fetch_pressed(interaction, deadline, outcome) or pressed
                    cause = Cause(interaction, Courier(self._command_ids, outcome.table.language), outcome)
                    messages = await self._draw(outcome)
                delivery = await self._send(cause, messages, pressed, deadline.deferred)
            if delivery:
                await self._follow(cause, delivery)
        finally:
            self._in_hand.discard(interaction.id)

    async def _take_pressed(
        self, interaction: discord.Interaction, asked: Asked, held: AsyncExitStack
    ) -> Posted | None:
        """Waits for the earlier presses on the same message to be answered, and returns the message as they left it.

        Later presses then wait until `held` is closed.
        """
        if (clicked := interaction.message) is None:
            return None
        # Details and the like leave a public card alone, and so need not queue for it.
        only_looks = isinstance(asked, Press) and asked.lane == "read" and not (clicked.flags.ephemeral or asked.values)
        if not only_looks:
            await held.enter_async_context(self.chat.lock(clicked.id))
        return self.chat.standing(clicked)

    async def _may_be_outdated(self, interaction: discord.Interaction, pressed: Posted) -> bool:
        """Whether the message is not recorded, as after a restart, and the copy that was pressed has dead controls."""
        if pressed.private or not interaction.message or self.chat.find(interaction.message.id):
            return False
        with suppress(Unavailable, ValueError):
            return await self._deliveries.live(self.origin(interaction), pressed.presses) != set(pressed.presses)
        return False

    async def _fetch_pressed(
        self, interaction: discord.Interaction, deadline: Deadline, outcome: Outcome
    ) -> Posted | None:
        """Once a press is deferred, its token reads its message with no permission. Updates `outcome.live`."""
        with suppress(Unavailable, *DISCORD_FAULTS):
            if await deadline.defer():
                fetched = posted(await interaction.original_response())
                outcome.live = await self._deliveries.live(outcome.origin, fetched.presses)
                return fetched
        return None

    async def _decide(
        self, interaction: discord.Interaction, asked: Asked, attachment: discord.Attachment | None
    ) -> Outcome:
        origin = self.origin(interaction)
        try:
            if self._closing or not origin.guild:
                raise Refusal("stopping" if self._closing else "server-only")
            if isinstance(interaction.channel, discord.Thread) and interaction.channel.locked:
                # Discord may refuse any answer there, and a command that counted unseen would be typed again.
                raise Refusal("thread-locked")
            if isinstance(asked, Refusal):
                raise asked
            if attachment and isinstance(asked, Press):
                asked = replace(asked, file=(await _download(attachment)).data)
            request = asked if isinstance(asked, Press) else asked[0].build(await _plain_options(asked[1]))
        except Refusal as refusal:
            return await self.core.refuse(origin, refusal)
        return await self.core.submit(origin, request)

    async def _draw(self, outcome: Outcome) -> list[Message]:
        try:
            return await in_thread(reply, outcome, self._markup) if is_heavy(outcome) else reply(outcome, self._markup)
        except asyncio.CancelledError:
            await self.unanswered.remember(outcome)
            raise
        except Exception as error:
            refusal = incident(error, f"the reply to /{outcome.command}")
            return reply(await self.core.refuse(outcome.origin, refusal), self._markup)

    async def _send(
        self, cause: Cause, messages: list[Message], pressed: Posted | None, deferred: bool
    ) -> Delivery | None:
        """Answers with these messages, or with a form, in which case there is no delivery."""
        interaction, outcome = cause.interaction, cause.outcome
        writer = writer_for(outcome, self._markup, private=False)
        if form := forms.modal(outcome):
            if not deferred:
                await forms.open_form(interaction, form)
                if interaction.response.is_done():
                    return None
            # It is too late for a form, or Discord refused it. The card says what to type instead.
            messages = [replace(one, private=True) for one in messages]
        if isinstance(outcome.view, SetupView):
            messages[0].card.lines += setup_warnings(interaction, outcome, writer)
        if isinstance(outcome.view, HelpView) and (policy := privacy_policy(self._client, self._config)):
            messages[0].card.lines.append(writer.compose("help-policy", address=policy))
        # A turn card goes where the fight is.
        channel = elsewhere(outcome)
        away = [one for one in messages if channel and one.is_turn_card]
        if channel and away:
            messages = [one for one in messages if not one.is_turn_card] or [pointer(channel, away[0], writer)]
        messages = in_parts(messages, interaction.filesize_limit, writer)
        edit, posts = answer_press(outcome, messages, pressed, writer) if pressed else (None, messages)
        reset = pressed.message().card if pressed and not pressed.is_blank and _is_pick(interaction) else None
        delivery = Delivery(interaction, cause.courier, list(posts), edit)
        try:
            await delivery.deliver(placeholder=writer.say("answer-follows") if deferred else None, reset=reset)
        except asyncio.CancelledError:
            await self.unanswered.remember(outcome)
            raise
        # If the result itself was lost, it is not enough that the pressed card was edited.
        delivery.answered &= not any(message is messages[0] for message in delivery.unsent)
        if delivery.answered:
            self.reach.note(interaction)
        if outcome.reminders_changed:
            self._client.dispatch("reminders_changed")
        with _logged(interaction):
            await self.unanswered.make_up_for(outcome, messages, delivery, pressed)
            delivery.sent += [await self._turn_cards.post(cause, channel or 0, one) for one in away]
        self._record(cause, delivery, messages[0].card.title)
        return delivery

    def _record(self, cause: Cause, delivery: Delivery, result: str) -> None:
        """Notes what the chat now holds. `result` is the title of the card that tells what the command did."""
        outcome, clicked = cause.outcome, cause.interaction.message
        for sent in delivery.sent:
            sent.drawn = cause.at
            if outcome.entry and outcome.undoable and any(one.title == result for one in Posted.of(sent.message).cards):
                sent.results[outcome.entry] = result
            remember = self.chat.remember_edit if clicked and sent.id == clicked.id else self.chat.remember
            remember(outcome.table_id, sent)

    async def _follow(self, cause: Cause, delivery: Delivery) -> None:
        """All that comes after the answer: the other cards that it outdates, advice, and pictures."""
        interaction, courier, outcome = cause.interaction, cause.courier, cause.outcome
        with _logged(interaction):
            await self._turn_cards.follow(cause, delivery.sent)
        with _logged(interaction):
            await redraw_copies(self.chat, cause, delivery.sent)
            await settle(self.chat, self._deliveries, cause, delivery.sent)
        with _logged(interaction):
            if delivery.answered:
                await self.unanswered.tell(interaction, courier, outcome)
                await self.reach.advise(interaction, courier, outcome)
        for sent in delivery.sent:
            await self._pictures.attach(interaction, sent, self._command_ids)


def _is_pick(interaction: discord.Interaction) -> bool:
    return dict(interaction.data or {}).get("component_type") == discord.ComponentType.select.value


@contextmanager
def _logged(interaction: discord.Interaction) -> Iterator[None]:
    try:
        yield
    except (Unavailable, *DISCORD_FAULTS) as error:
        log.warning("What was to follow interaction %s failed: %s", interaction.id, error)


async def _plain_options(options: Mapping[str, object]) -> dict[str, object]:
    plain = dict(options)
    for name, value in options.items():
        if isinstance(value, discord.Attachment):
            plain[name] = await _download(value)
        elif isinstance(value, discord.User | discord.Member | discord.Role):
            plain[name] = str(value.id)
    return plain


async def _download(attachment: discord.Attachment) -> Upload:
    if attachment.size > MAX_FILE_BYTES:
        raise Refusal("file-too-large", limit=MAX_FILE_BYTES // 2**20)
    try:
        return Upload(await attachment.read())
    except DISCORD_FAULTS:
        raise Refusal("file-unavailable", text=attachment.filename) from None
