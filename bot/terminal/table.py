"""A sitting at the terminal: who is typing, the buttons shown so far, and the dice on the table."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from bot.cards.markup import PLAIN
from bot.cards.model import Button, Message
from bot.cards.replies import reply
from bot.cards.writer import Writer
from bot.core.dice import TableDice
from bot.core.origin import Origin
from bot.core.service import Core, incident
from bot.core.views import Form, HelpView, Outcome, Refused, Report
from bot.parsing.names import printable
from bot.parsing.words import fold, phrase
from bot.requests.base import Request
from bot.requests.gm import Assign, Setup
from bot.requests.play import Status
from bot.requests.press import Press
from bot.rules.limits import MAX_NAME, MAX_SIDES
from bot.rules.refusal import Refusal
from bot.rules.table import Language
from bot.storage.database import Database
from bot.terminal.files import save
from bot.terminal.lines import parse_line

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

    @property
    def text(self) -> str:
        parts = [f"{message.card.as_text()}\n{under(message)}".strip() for message in self.messages]
        return "\n\n".join([*parts, *self.remarks])


def under(message: Message) -> str:
    """The pings and the buttons, each with what to type to press it."""
    buttons = (f"[{button.label}] :click {button.name}" for button in message.card.buttons)
    return "\n".join(filter(None, (" ".join(map(PLAIN.user, message.pings)), "   ".join(buttons))))


class TerminalTable:
    def __init__(
        self, database: Database, origin: Origin, language: Language | None = None, dice: TableDice | None = None
    ) -> None:
        """`language` is for this sitting alone; it gives way to the table's once /gm setup sets one."""
        self.dice = dice or TableDice()
        self.core = Core(database, self.dice)
        self.origin, self._chosen_language = origin, language
        self.language: Language = language or origin.language
        self._buttons: list[Button] = []

    @property
    def writer(self) -> Writer:
        return Writer(self.language, PLAIN)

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
                return Answer(remarks=[self.writer.say("terminal-acting-as", user=user)])
            case "dice":
                self.dice.load(faces := _faces(rest))
                return Answer(remarks=[self.writer.say("terminal-dice-set", count=len(faces))])
            case "click" if rest:
                return await self._submit(self._button(rest).press)
            case "show" if rest:
                return await self._status(rest)
        raise Refusal("bad-directive")

    async def _submit(self, request: Request | Press) -> Answer:
        # With no Discord to hand out ids, a user's name is their id, and a role is held by the user of that name.
        if isinstance(request, Assign):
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
        answer.status = first.status(figures=outcome.gm or not first.npc)
        return answer

    async def _show(self, outcome: Outcome) -> Answer:
        self.language = self._chosen_language or outcome.table.language
        answer = Answer(ok=not isinstance(outcome.view, Refused | Form), messages=reply(outcome, PLAIN, self.language))
        if outcome.tracker == "order" and outcome.table.combat:
            tracker = await self.core.tracker(self.origin)
            tracker.private = True
            answer.messages += reply(tracker, PLAIN, self.language)
        if isinstance(outcome.view, HelpView):
            answer.remarks.append(self.writer.say("terminal-directives"))
        for message in answer.messages:
            self._buttons += message.card.buttons
            if message.file:
                path = save(message.file)
                answer.files += [path] if path else []
                key, shown = ("terminal-saved", str(path)) if path else ("terminal-not-saved", message.file.name)
                answer.remarks.append(self.writer.compose(key, path=shown))
        del self._buttons[:-BUTTONS_KEPT]
        return answer

    def button_names(self) -> list[str]:
        return list(dict.fromkeys(button.name for button in reversed(self._buttons)))

    def _button(self, text: str) -> Button:
        """The newest of that name: about the character first, or else one in which they take part."""
        action, character = [*text.split(maxsplit=1), ""][:2]
        named = [button for button in reversed(self._buttons) if phrase(button.name) == phrase(action)]
        key = fold(character).strip('"')
        known = {fold(subject) for button in named for subject in button.subjects}
        matching = {key} if key in known else {name for name in known if name.startswith(key)}
        if key and len(matching) > 1:
            raise Refusal("which-one", text=character, names=sorted(matching))
        if key and known:
            named = [
                button for depth in (1, 2) for button in named if matching & set(map(fold, button.subjects[:depth]))
            ]
        if not named:
            raise Refusal("no-button", text=text)
        return named[0]


def _user_id(name: str) -> str:
    return fold(printable(name)).removeprefix("@")[:MAX_NAME] or "?"


def _faces(text: str) -> list[int]:
    words = text.replace(",", " ").split()
    if not all(word.isascii() and word.isdigit() and len(word) < 5 and 1 <= int(word) <= MAX_SIDES for word in words):
        raise Refusal("bad-faces")
    return [int(word) for word in words]
