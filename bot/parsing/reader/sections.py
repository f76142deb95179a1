"""Headings, and how far the list under each one reaches."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from bot.parsing.fields.lexicon import Lexicon, Section
from bot.parsing.reader.tokens import Run, Token
from bot.rules.sheets.gear import Equipped, Skill

# What stands under these is not the character's own stats.
ASIDES: tuple[Section, ...] = ("prose", "gear", "amps", "others", "knowledge", "spells")
# What ends a list that began on its heading's line, besides that line's end. An amp's text may hold full stops.
_LIST_ENDS: dict[Section, tuple[str, ...]] = {"others": (), "skills": (), "amps": ("cell",), "spells": ("cell",)}
_COLUMN = "(column|range|deals|attributes)"
HEADER = f"{_COLUMN} ((cell|slash|stop)* {_COLUMN})+"
_LABEL = "heading ((and|slash) word+)? bracket*"
_OPENINGS = (
    # `Weapon Damage Close Near Far`.
    f"(?<=line) cell? {HEADER} (?=cell? line) | (?={_COLUMN}{{4}}) {HEADER} !figure !colon",
    # `Main weapon:` and `Drone 2:`, though not `Drones: 4`.
    f"(?!rated bracket* colon figure) ((!rated qualifier)* {_LABEL} (!rated (number|word))??"
    " | (?<=end) !rated others word+) !dash colon (?!figure !word !figure)",
    # `Melee: knife`, though not `Close Combat: Blades 3`.
    "(?<=end) (qualifier|hint|vague|decisive|skill)+ colon (?=word? weapon) (?!word* rated colon? number)",
    f"(?<=line) symbol* ({_LABEL} | &literal armor) symbol* &line",
    f"(?<!comma) (?<=end) symbol* {_LABEL} !colon (dash|cell)",
    # Those that have lost their colon.
    "(attributes|skills) (?=rated colon? number) | (?<=line) &upper !rated !others heading &word"
    " | !weapon !rated (weapons|spells) (?=!lower word+ colon? hurts | weapon)",
)


def with_headings(lexicon: Lexicon, tokens: Run) -> Run:
    """Each becomes one token, an `opening`, with its section among its tags."""
    for pattern in _OPENINGS:
        tokens = tokens.sub(pattern, partial(_opening, lexicon))
    return tokens


def _opening(lexicon: Lexicon, label: Run) -> list[Token]:
    unnamed = "gear" if label.has("armor") else "weapons" if label.has("colon") else "attributes"
    section = lexicon.headings.get(label.find("heading").key, unnamed)
    armed = label.find(HEADER).has("deals", "range") and section != "spells"
    tags = frozenset(("opening", "end"))
    return [replace(label[0], tags=tags, key="weapons" if armed else section, inner=label.without("cell"))]


@dataclass
class Place:
    """What the reading of an entry depends on."""

    lexicon: Lexicon
    # The section that it stands in, and the one that the text does for lack of any heading.
    section: Section
    outer: Section
    # The sheet that is being changed, and by key its skills and the counters that need no heading.
    base: Equipped | None
    own: Mapping[str, Skill]
    counters: Mapping[str, str]
    # Whether it is the GM's override: wounds may be set, and `armor +1` changes what is left.
    signed: bool
    heading: Run = field(default_factory=Run)
    # The kind of `end` before what comes next, which is none within an entry.
    after: str = "blank"
    # The same for the first thing under the heading, if there has been one.
    begun: str = ""

    @property
    def aside(self) -> bool:
        return self.section in ASIDES

    def enter(self, section: Section, heading: Run | None = None) -> None:
        self.section, self.heading, self.begun = section, heading or Run(), ""

    def passes(self, end: Token) -> None:
        """A list ends with its paragraph or, if it began on its heading's line, with that line or its sentence."""
        kind = next(filter(end.has, ("blank", "line", "comma", "stop", "cell", "dash", "slash")))
        # A comma at the end of a line carries its list on to the next.
        if not self.after or kind == "blank" or (kind == "line" and self.after not in ("comma", "blank")):
            self.after = kind
        ends = ("line", *_LIST_ENDS.get(self.section, ("stop", "cell"))) if self.begun == "heading" else ()
        if self.begun and (self.section in ("trait", "name") or self.after in ("blank", *ends)):
            self.enter(self.outer)
