"""`:click`: the controls shown so far, and finding the one that is meant."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.cards.model import Button, Choice, Menu, Message
from bot.cards.presses import Posted
from bot.core.origin import Origin
from bot.parsing.names import split_member
from bot.parsing.words import loose, phrase
from bot.requests.press import Press
from bot.rules.refusal import Refusal
from bot.rules.systems import SYSTEMS

_MOVED_BUTTONS = ("delay", "stabilize", "armory")


@dataclass(frozen=True)
class _Shown:
    control: Button | Menu
    beside: tuple[Press, ...]
    # Behind Details, where only a GM would find it.
    gm_only: bool
    channel: int

    def is_near(self, origin: Origin) -> bool:
        return self.channel in (origin.channel, origin.parent)


class Clicks:
    def __init__(self, kept: int) -> None:
        self._shown: deque[_Shown] = deque(maxlen=kept)

    def note(self, message: Message, channel: int, *, gm_only: bool = False) -> None:
        beside = Posted.of(message).presses
        menus = message.card.menus
        controls: list[Button | Menu] = [
            *(one for menu in menus for one in _moved(menu)),
            *menus,
            *message.card.buttons,
        ]
        self._shown += (_Shown(control, beside, gm_only, channel) for control in controls)

    def names(self, *, gm: bool) -> list[str]:
        return list(dict.fromkeys(one.control.name for one in reversed(self._shown) if gm or not one.gm_only))

    def choices(self, name: str, origin: Origin, *, gm: bool) -> list[str]:
        """The labels of the newest menu of that name that this user can see."""
        seen = (one.control for one in reversed(self._shown) if gm or (not one.gm_only and one.is_near(origin)))
        menu = next((one for one in seen if isinstance(one, Menu) and one.name == name), None)
        return [choice.label for choice in menu.choices] if menu else []

    def find(self, text: str, origin: Origin, *, gm: bool) -> Press:
        """The press that `:click` means: a control's name, a character or a menu's choices, then `=` and faces."""
        shown = [one for one in reversed(self._shown) if gm or not one.gm_only]
        try:
            return self._among(shown, text)
        except Refusal:
            if gm:
                raise
        # A refusal lists the choices, which a player must not read from another channel's card.
        return self._among([one for one in shown if one.is_near(origin)], text)

    @staticmethod
    def _among(shown: list[_Shown], text: str) -> Press:
        action, rest = [*text.split(maxsplit=1), "", ""][:2]
        named = [one for one in shown if phrase(one.control.name) == phrase(action)]
        buttons = [one for one in named if isinstance(one.control, Button)]
        if named and isinstance(named[0].control, Menu):
            try:
                return _pick(named, rest)
            except Refusal:
                if not buttons:
                    raise
        character, equals, faces = rest.partition("=") if phrase(action) == "faces" else (rest, "", "")
        if not (named := _about(buttons, character)):
            raise Refusal("no-button", text=text)
        return replace(named[0].control.press, values=(faces,) * bool(equals), beside=named[0].beside)


def _moved(menu: Menu) -> Iterator[Menu]:
    """A menu for each group of choices that was a control in an earlier release, so its `:click` still works."""
    for name in (*_MOVED_BUTTONS, *{system.stance_option for system in SYSTEMS.values()}):
        if choices := tuple(one for one in menu.choices if one.name.partition(" ")[0] == name):
            yield replace(menu, name=name, choices=choices)


def _pick(shown: list[_Shown], text: str) -> Press:
    """Picks in the newest menu or, as the GM may have a private version of it, in another that sends the same press."""
    newest, refusals = replace(shown[0].control.press, table=0), []
    for one in shown:
        if isinstance(one.control, Menu) and replace(one.control.press, table=0) == newest:
            try:
                return replace(one.control.press, values=_picked(one.control, text), beside=one.beside)
            except Refusal as refusal:
                refusals.append(refusal)
    raise refusals[0]


def _about(shown: list[_Shown], character: str) -> list[_Shown]:
    """The buttons about that character, then those in which they only take part."""
    subjects = [
        (one, [loose(name) for name in one.control.subjects]) for one in shown if isinstance(one.control, Button)
    ]
    key, known = loose(character), {name for _, names in subjects for name in names}
    key = key if key in known else key.strip('"')
    if not (key and known):
        return shown
    matching = {key} if key in known else {name for name in known if name.startswith(key)}
    if len(matching) > 1:
        raise Refusal("which-one", text=character, names=sorted(matching))
    return [one for depth in (1, 2) for one, names in subjects if matching & set(names[:depth])]


def _names(choice: Choice) -> set[str]:
    """What a choice can be called: its label, its value, its name, or half of that (`stabilize`, `Léa`)."""
    kind, _, which = choice.name.removeprefix("leave-").partition(" ")
    return set(
        map(loose, filter(None, (choice.label, choice.name, kind, which, choice.value * (not choice.value.isdigit()))))
    )


def _picked(menu: Menu, text: str) -> tuple[str, ...]:
    if not text and menu.name in _MOVED_BUTTONS:
        return (menu.choices[0].value,)
    if not text:
        raise Refusal("pick-a-choice", menu=menu.name, names=[one.label for one in menu.choices])
    values: list[str] = []
    labels = {one.value: loose(one.label) for one in menu.choices}
    for key in map(loose, text.split(",")):
        exact = [one.value for one in menu.choices if key in _names(one)]
        # Of the choices that share a name, the one that is called just that.
        exact = [one.value for one in menu.choices if key == loose(one.name)] or exact
        group = [value for value, label in labels.items() if (member := split_member(label)) and member[0] == key]
        partial = [value for value, label in labels.items() if key and key in label]
        if not key or not (found := exact or group or partial) or (found is not group and len(found) > 1):
            raise Refusal("no-such-choice", text=text, names=[one.label for one in menu.choices])
        values += found
    if len(set(values)) > menu.most:
        raise Refusal("too-many-choices", limit=menu.most)
    return tuple(dict.fromkeys(values))
