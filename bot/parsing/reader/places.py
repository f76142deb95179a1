"""Where a figure stands: under which heading, and between which words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import cast

from bot.parsing.fields.lexicon import Lexicon, Section
from bot.parsing.reader.findings import Finding, Meaning, finding
from bot.parsing.reader.tokens import Run, Token
from bot.rules.sheets.gear import Equipped, Skill

# What stands under these is not the character's own stats.
ASIDES: tuple[Section, ...] = ("prose", "gear", "amps", "others", "knowledge", "spells")
# What ends a list that began on its heading's line, besides that line's end. An amp's text may hold full stops.
_LIST_ENDS: dict[Section, tuple[str, ...]] = {"others": (), "skills": (), "amps": ("cell",), "spells": ("cell",)}
_NAME = "(link* !link !and !carry !skill-label (word|quoted))+"


@dataclass
class Place:
    """What the reading of an entry depends on."""

    lexicon: Lexicon
    # The section that it stands in, and the text's own, for lack of any heading.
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
    # The same for the first thing under the heading, if any, or `,` once commas part a list on the heading's line.
    begun: str = ""

    @property
    def aside(self) -> bool:
        return self.section in ASIDES

    def enter(self, section: Section) -> None:
        self.section, self.heading, self.begun = section, Run(), ""

    def opens(self, heading: Token) -> Section:
        self.section, self.heading, self.after, self.begun = cast(Section, heading.key), heading.inner, "heading", ""
        return self.section

    def passes(self, end: Token) -> None:
        """A paragraph ends a list. So does a line, a stop or a `;` after commas, if it began beside its heading."""
        kind = next(filter(end.has, ("blank", "line", "comma", "stop", "cell", "dash", "slash")))
        # A comma at the end of a line carries its list on to the next.
        if not self.after or kind == "blank" or (kind == "line" and self.after not in ("comma", "blank")):
            self.after = kind
        ends = ("line", *_LIST_ENDS.get(self.section, ("stop", "cell"))) if self.begun in ("heading", ",") else ()
        over = self.after in ("blank", *ends) or (self.begun, end.text) == (",", ";")
        self.begun = "," if (self.begun, end.text) == ("heading", ",") else self.begun
        if self.begun and (over or self.section in ("trait", "name")):
            self.enter(self.outer)


class Clause:
    """A figure, with the words before it in its entry and the tokens after it. Each form of a sheet reads one."""

    def __init__(self, place: Place, head: Run, rest: Run, found: list[Finding]) -> None:
        """`rest` begins with the figure, and `found` is all that stands before the head."""
        self.place, self.lexicon, self.head, self.rest, self.found = place, place.lexicon, head, rest, found
        self.figure, self.section, self.any_score = rest[0], place.section, place.lexicon.syntax.any_score
        self.previous = Run(token for one in found[-1:] if one.line == self.figure.line for token in one.tokens)
        # The last words of the head, and what links them to the figure: `Guitar`, then `(acoustic) at`.
        label = head.find(f"!link {_NAME} (link|colon|carry|symbol|bracket|skill-label)* $")
        self.name, self.between = label.start(_NAME), label.past(_NAME)

    def finding(self, name: Run, tail: Run, *meanings: Meaning) -> Finding:
        """Of these last words of the name and this much of the rest."""
        return finding((name and name + self.between) + tail, *meanings, name=name.key)
