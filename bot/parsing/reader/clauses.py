"""A figure, with the words before it in its entry and the tokens after it. Each form of a sheet reads one."""

from bot.parsing.reader.findings import Finding, Meaning, finding
from bot.parsing.reader.sections import Place
from bot.parsing.reader.tokens import Run

_NAME = "(link* !link !and !carry !skill-label (word|quoted))+"


class Clause:
    def __init__(self, place: Place, head: Run, rest: Run, found: list[Finding]) -> None:
        """`rest` begins with the figure, and `found` is all that stands before the head."""
        self.place, self.lexicon, self.head, self.rest, self.found = place, place.lexicon, head, rest, found
        self.figure, self.section, self.any_score = rest[0], place.section, place.lexicon.syntax.any_score
        # The last words of the head, and what links them to the figure: `Guitar`, then `(acoustic) at`.
        label = head.find(f"!link {_NAME} (link|colon|carry|symbol|bracket|skill-label)* $")
        self.name, self.between = label.start(_NAME), label.past(_NAME)

    def finding(self, name: Run, tail: Run, *meanings: Meaning) -> Finding:
        """Of these last words of the name and this much of the rest."""
        return finding((name and name + self.between) + tail, *meanings, name=name.key)
