"""A sitting at the terminal: who is typing, the buttons shown so far, and the dice on the table."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from bot.cards.markup import PLAIN
from bot.cards.model import File, Message
from bot.cards.replies import details, reply, turn_message, writer_for
from bot.cards.writer import Writer
from bot.core.dice import TableDice
from bot.core.handlers.table.views import HelpView
from bot.core.origin import Origin
from bot.core.service import Core, incident
from bot.core.views import Outcome, Refused, Report
from bot.parsing.names import printable
from bot.requests.base import Request
from bot.requests.care import Status
from bot.requests.gm import Assign, Remove, Setup
from bot.requests.press import Press
from bot.requests.table import Help
from bot.rules.combat.order import acting_now
from bot.rules.folding import fold
from bot.rules.limits import MAX_NAME, MAX_SIDES
from bot.rules.refusal import Refusal
from bot.rules.status import status_of
from bot.rules.table import Language
from bot.storage.database import Database
from bot.terminal.channels import Channels
from bot.terminal.clicks import Clicks
from bot.terminal.controls import controls_in_brief, every_control
from bot.terminal.files import save
from bot.terminal.lines import parse_line
from bot.threads import in_thread

GM = "gm"
MAX_LINE = 100_000
BUTTONS_KEPT = 5000


@dataclass
class Answer:
    ok: bool = True
    messages: list[Message] = field(default_factory=list)
    # Lines of the terminal's own, after the messages.
    remarks: list[str] = field(default_factory=list)
    rolled: list[int] = field(default_factory=list)
    status: dict[str, object] | None = None
    files: list[Path] = field(default_factory=list)
    # What Details would show this user.
    details: Message | None = None
    verdicts: tuple[str, ...] | None = None

    @property
    def cards(self) -> str:
        return self._written(every_control)

    @property
    def brief(self) -> str:
        return self._written(controls_in_brief)

    def _written(self, controls: Callable[[Message], str]) -> str:
        cards = (f"{message.card.as_text()}\n{controls(message)}".strip() for message in self.messages)
        return "\n\n".join([*cards, *self.remarks])

    @property
    def text(self) -> str:
        return "\n\n".join([self.cards, *([self.details.card.as_text()] if self.details else [])])


class TerminalTable:
    def __init__(
        self, database: Database, origin: Origin, language: Language | None = None, dice: TableDice | None = None
    ) -> None:
        """`language` is for this sitting alone; it gives way to the table's once /gm setup sets one."""
        self.dice = dice or TableDice()
        self.core = Core(database, self.dice)
        self.origin, self._chosen_language = origin, language
        self.language: Language = language or origin.language
        self._clicks, self._system, self._gm = Clicks(BUTTONS_KEPT), origin.system, origin.manages_server
        self._channels = Channels(origin)

    @property
    def writer(self) -> Writer:
        return Writer(self.language, PLAIN, system=self._system)

    async def enter(self, line: str) -> Answer:
        try:
            answer = await self._run(line.strip().removeprefix("\ufeff"))
        except Refusal as refusal:
            answer = await self._show(await self.core.refuse(self.origin, refusal))
        except Exception as error:
            answer = await self._show(await self.core.refuse(self.origin, incident(error, "a terminal line")))
        answer.rolled = self.dice.collect(refused=not answer.ok)
        return answer

    async def _run(self, line: str) -> Answer:
        if len(line) > MAX_LINE:
            raise Refusal("line-too-long", limit=MAX_LINE)
        if not line or line.startswith("#"):
            return Answer()
        if not line.startswith(":"):
            return await self._submit(parse_line(line))
        directive, rest = [*line[1:].split(maxsplit=1), "", ""][:2]
        match fold(directive):
            case "as" if fold(rest):
                user = _user_id(rest)
                self.origin = replace(self.origin, user=user, manages_server=user == GM, roles=frozenset({user}))
                self._gm = (await self.core.submit(self.origin, Help())).gm
                return Answer(remarks=[self.writer.say("terminal-acting-as", user=user)])
            case "in" if fold(rest.removeprefix("#")):
                self.origin = self._channels.enter(self.origin, rest)
                return Answer(remarks=[self.writer.say("terminal-in", text=self.origin.channel_name)])
            case "dice":
                self.dice.load(faces := _faces(rest))
                return Answer(remarks=[self.writer.say("terminal-dice-set", count=len(faces))])
            case "click" if rest:
                return await self._submit(self._clicks.find(rest, self.origin, gm=self._gm))
            case "show" if rest:
                return await self._status(rest)
        raise Refusal("bad-directive")

    async def _submit(self, request: Request | Press) -> Answer:
        # With no Discord to hand out ids, a user's name is their id, and a role is held by the user of that name.
        if isinstance(request, (Assign, Remove)):
            request = request.model_copy(update={"player": _user_id(request.player)})
        elif isinstance(request, Setup) and request.role:
            request = request.model_copy(update={"role": _user_id(request.role)})
        outcome = await self.core.submit(self.origin, request)
        if isinstance(request, Setup) and request.language and not isinstance(outcome.view, Refused):
            self._chosen_language = None
        return await self._show(outcome)

    async def _status(self, name: str) -> Answer:
        outcome = await self.core.submit(self.origin, Status.build({"target": name}))
        if not isinstance(outcome.view, Report):
            return await self._show(outcome)
        first, *others = (shown.character for shown in outcome.view.shown)
        if others:
            raise Refusal("which-one", text=name, names=[character.name for character in (first, *others)])
        answer = await self._show(outcome)
        board = (await self.core.board(self.origin, outcome.scene)).board if first.seat else None
        fighters = [one.character for one in board.fighters] if board else []
        acting = any(one.id == first.id for one in acting_now(fighters, outcome.table.combat))
        figures, master = outcome.gm or not first.npc, outcome.view.shown[0].master
        answer.status = status_of(first, outcome.scene_name, acting=acting, figures=figures, master=master)
        return answer

    async def _show(self, outcome: Outcome) -> Answer:
        self.language = self._chosen_language or outcome.table.language
        self._system, self._gm = outcome.table.system, outcome.gm
        answer = Answer(outcome.view.done, reply(outcome, self._channels, self.language), verdicts=outcome.verdicts)
        if not any(message.is_turn_card for message in answer.messages) and outcome.table.combat:
            await self._follow_turn_card(outcome, answer)
        if isinstance(outcome.view, HelpView):
            answer.remarks.append(self.writer.say("terminal-directives"))
        answer.details = details(outcome, self._channels, self.language)
        if (
            isinstance(outcome.view, Report)
            and not outcome.gm
            and any(one.character.offers for one in outcome.view.shown)
        ):
            self._clicks.note(
                details(replace(outcome, gm=True), PLAIN, self.language) or answer.messages[0],
                self.origin.channel,
                gm_only=True,
            )
        for message in filter(None, (answer.details, *answer.messages)):
            self._clicks.note(message, self.origin.channel)
            for file in await self._files_of(message):
                path = save(file)
                answer.files += [path] if path else []
                key, shown = ("terminal-saved", str(path)) if path else ("terminal-not-saved", file.name)
                answer.remarks.append(self.writer.compose(key, path=shown))
        return answer

    async def _follow_turn_card(self, outcome: Outcome, answer: Answer) -> None:
        """With no card to edit, the terminal shows it again when its order has changed, and else renews its menus."""
        if not (outcome.board or outcome.board_change):
            return
        now = outcome if outcome.board else await self.core.board(self.origin, outcome.scene)
        message = turn_message(now, writer_for(now, PLAIN, self.language, private=False))
        if outcome.board or outcome.board_change == "order":
            answer.messages.append(message)
        else:
            self._clicks.note(message, self.origin.channel)

    async def _files_of(self, message: Message) -> list[File]:
        files = [message.file] if message.file else []
        if picture := message.picture:
            files.append(File(picture.name, await in_thread(picture.draw)))
        return files

    def button_names(self) -> list[str]:
        return self._clicks.names(gm=self._gm)

    def menu_choices(self, name: str) -> list[str]:
        return self._clicks.choices(name, self.origin, gm=self._gm)


def _user_id(name: str) -> str:
    return fold(printable(name)).removeprefix("@")[:MAX_NAME] or "?"


def _faces(text: str) -> list[int]:
    words = text.replace(",", " ").split()
    if not all(word.isascii() and word.isdigit() and len(word) < 5 and 1 <= int(word) <= MAX_SIDES for word in words):
        raise Refusal("bad-faces")
    return [int(word) for word in words]
