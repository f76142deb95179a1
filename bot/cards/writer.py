"""Sentences for one reader: their language, their markup, and what they may know."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from bot.cards.markup import PLAIN, Markup
from bot.core.secrets.knowledge import Knowledge
from bot.core.state.records import Sight
from bot.locales import Catalog, catalog
from bot.parsing.fields.printing import write_skill, write_weapon
from bot.parsing.names import printable
from bot.requests import COMMANDS
from bot.rules.dice.chance import Chance
from bot.rules.dice.rolls import NAMED, NOTED
from bot.rules.limits import DAY, HOUR, MINUTE
from bot.rules.refusal import Refusal
from bot.rules.settings import SystemName
from bot.rules.sheets.character import Character
from bot.rules.sheets.gear import Skill, Weapon
from bot.rules.systems import default_system

# Values under these names are words of the game, written `<name>-<value>` in the locales. Any other string is a
# user's text, and is escaped.
WORDS = frozenset(
    (
        "effect", "element", "kind", "location", "method", "monitor", "option", "setting", "soak", "source", "stat",
        "state", "system", "tier", "topic", "conditions", "defense", "patch", "range", "counter",
    )
)  # fmt: skip
LONGEST_QUOTE = 200
LONGEST_LIST = 12
# Room for every topic of /rules.
MOST_CHOICES = 80


def signed(number: int) -> str:
    """A number with its sign, and a real minus."""
    return f"{number:+}".replace("-", "−")


def slug(command: str) -> str:
    return command.replace(" ", "-")


@dataclass(frozen=True)
class Writer:
    language: str
    markup: Markup
    # True in a GM's private message: it shows NPCs' figures, and the odds even if the table hides them.
    sees_all: bool = False
    # The table's setting: whether players are shown percentages.
    odds: bool = True
    # The table's game, since some words differ between games.
    system: SystemName = field(default_factory=default_system)
    # The NPCs and the scenes that this reader knows of.
    knowledge: Knowledge = field(default_factory=Knowledge)

    @property
    def texts(self) -> Catalog:
        return catalog(self.language, self.system or None)

    def sees(self, *sights: Sight) -> Sight:
        """How much this reader may see of something that involves several characters: the least of their sights."""
        if self.sees_all:
            return "open"
        return "hidden" if "hidden" in sights else "veiled" if "veiled" in sights else "open"

    def sees_odds(self) -> bool:
        return self.odds or self.sees_all

    def sees_characters(self, *characters: Character | None) -> Sight:
        return self.sees(*[self.knowledge.sight(character) for character in characters if character])

    def say(self, key: str, /, **values: object) -> str:
        return self.texts.text(key, **{name: self._value(name, value) for name, value in values.items()})

    def compose(self, key: str, /, **written: str | int) -> str:
        """Like `say`, for values that are already put into words and escaped."""
        return self.texts.text(key, **written)

    def word(self, group: str, value: str) -> str:
        """A word of the game. One that the locales lack, as from an imported file, is quoted as it is."""
        key = f"{group}-{value}"
        return self.texts.text(key) if "." not in key and self.texts.has(key) else self.quote(value)

    def label(self, group: str, label: str) -> str:
        """A word of the game or, if it starts with the mark of a user's text, that text."""
        return self.quote(label[1:]) if label.startswith((NAMED, NOTED)) else self.word(group, label)

    @property
    def flat(self) -> "Writer":
        """This writer without bold, for a title."""
        return replace(self, markup=self.markup.flat)

    @property
    def bare(self) -> "Writer":
        """This writer without any markup, for a button or a menu, where Discord would show it raw."""
        return replace(self, markup=PLAIN)

    @staticmethod
    def heading(text: str) -> str:
        return text[:1].upper() + text[1:]

    def quote(self, text: str) -> str:
        text = printable(text[: 2 * LONGEST_QUOTE])
        return self.markup.escape(text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}…")

    def name(self, name: str) -> str:
        return self.markup.bold(self.quote(name))

    def command(self, command: str) -> str:
        parts = command.split()
        names = (self.word("command", "-".join(parts[: depth + 1])) for depth in range(len(parts)))
        return f"/{' '.join(names)}"

    def title(self, command: str) -> str:
        return self.word("title", slug(command))

    def user(self, id_: str | None) -> str:
        return self.markup.user(id_) if id_ else self.say("someone")

    def listing(self, items: Iterable[str], limit: int = LONGEST_LIST) -> str:
        items = list(items)
        return ", ".join(items[:limit]) + ("…" if len(items) > limit else "")

    def duration(self, seconds: int) -> str:
        parts, left = [], max(0, seconds)
        for unit, length in (("day", DAY), ("hour", HOUR), ("minute", MINUTE), ("second", 1)):
            count, left = divmod(left, length)
            if count:
                parts.append(self.compose(f"span-{unit}", count=count))
        return " ".join(parts) or self.compose("span-second", count=0)

    def after(self, seconds: int) -> str:
        """Says "after 3 days". One day has its own sentence, since French spells it out: « au bout d'un jour »."""
        key = "after-a-day" if DAY <= seconds < 2 * DAY else "after-a-while"
        rest = seconds - DAY if key == "after-a-day" else seconds
        return self.compose(key, span=self.duration(rest) if rest or not seconds else "").strip()

    def decimal(self, value: float | Fraction, digits: int | None = 1) -> str:
        text = f"{float(value):g}" if digits is None else f"{float(value):.{digits}f}"
        return text.replace(".", self.say("decimal-mark"))

    def percent(self, chance: Chance) -> str:
        """A chance as a percentage, which is never rounded to 0 or 100."""
        tenths = round(chance.yes * 1000)
        if tenths <= 0 and chance.yes:
            return self.compose("percent", value=f"< {self.decimal(0.1)}")
        if tenths >= 1000 and chance.no:
            return self.compose("percent", value=f"> {self.decimal(99.9)}")
        return self.compose("percent", value=self.decimal(tenths / 10))

    def stat_name(self, stat: str) -> str:
        short = f"stat-{stat}.short"
        return self.say(short) if self.texts.has(short) else self.word("stat", stat)

    def stats(self, stats: Mapping[str, object], separator: str = ", ") -> str:
        """Stats, written so that they can be typed back into a command."""
        return separator.join(self._stat(name, str(value)) for name, value in stats.items())

    def _stat(self, name: str, value: str) -> str:
        if value == "True":
            return self.stat_name(name)
        if value in ("False", "None"):
            return f"{self.stat_name(name)} {self.say('answer-no')}"
        return f"{self.stat_name(name)} {self.decimal(float(value), None)}"

    def mode(self, value: object) -> str:
        """A setting's value."""
        if str(value) in ("True", "False"):
            return self.say("answer-yes" if str(value) == "True" else "answer-no")
        return str(value) if str(value).isdigit() else self.word("mode", str(value))

    def refusal(self, refusal: Refusal) -> str:
        values = dict(refusal.values)
        values.setdefault("example", ("example-stats", values.get("system") or self.system))
        written = {name: self._value(name, value) for name, value in values.items()}
        if owner := values.get("owner"):
            # The character's player is the one who is awaited.
            written["name"] = f"{written['name']} ({self.user(str(owner))})"
        return self.compose(f"refusal-{refusal.reason}", **written)

    def _value(self, name: str, value: Any) -> str | int:
        if name in WORDS:
            return self.word(name, value)
        match name:
            case "name" | "other":
                return self.name(value)
            case "names":
                return self.listing(map(self.name, value))
            case "who":
                known = (one for one in value if self.sees_all or self.knowledge.knows(one))
                return self.listing(self.name(one.name) for one in known) or self.say("someone")
            case "awaited":
                players = dict.fromkeys(one.owner for one in value if not one.npc)
                return f"{self._value('who', value)} ({self.listing(map(self.user, players)) or self.say('the-gm')})"
            case "field" | "example":
                return self.word(*value)
            case "choices":
                return self.listing((self.word(*choice) for choice in value), limit=MOST_CHOICES)
            case "duration":
                return self.duration(value)
            case "after":
                return self.after(value)
            case "command":
                return self.command(value)
            case "title":
                return f"`{self.command(value)}`" if value in COMMANDS else self.title(value)
            case "user":
                return self.user(value)
            case "channel":
                return self.markup.channel(value) if value else self.say("the-terminal")
            case "mode":
                return self.mode(value)
            case "stats":
                return self.stats(dict(pair.split("=") for pair in value.split())) or self.say("no-change")
            case "weapon":
                return self.label("weapon", value)
            case "weapons":
                return self.listing(self.label("weapon", label) for label in value)
            case "stance":
                return self.word("range" if self.texts.has(f"range-{value}") else "location", value)
            case "skill":
                return self.quote(write_skill(Skill.model_validate_json(value), self.language, self.system))
            case "arm":
                return self.quote(write_weapon(Weapon.model_validate_json(value), self.language, self.system))
            case "cause":
                return self.refusal(value)
        if isinstance(value, float):
            return self.decimal(value, None)
        return value if isinstance(value, int) else self.quote(str(value))
