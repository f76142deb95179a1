"""The ways of laying a sheet out, each rewritten to the plainest: headings, and entries of a name and its figure."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import permutations

from bot.parsing.fields.lexicon import Lexicon
from bot.parsing.reader.lexing import as_word, token
from bot.parsing.reader.tokens import COLON, COMMA, Run, Token

# With more than this, each of one line, a text is only double-spaced.
MOST_PARAGRAPHS = 10
_BREAK = Token("", frozenset(("line", "blank", "end")))
_CELL = "(number (?!measure (?!colon? figure)) (&figure bracket | plus word)? | dash (?!number &lower !rated word))"
_PAIR = "(attribute|initial) colon? !large number (!hurts bracket)?"
# A figure that counts nothing after it.
_ALONE = "(!one link)? figure (!word | (?=harm|deals|unit|specialization | rated colon? figure))"
# In `4 STR | 5 AGI` each name has its figure already, and in `2d6 | Pistols | 12` it is a weapon's skill.
_REVERSED = "(?<=end) symbol* number link* rated | (?<=hurts cell) rated"
_COLUMN = "(column|range|deals|attributes)"
HEADER = f"{_COLUMN} ((cell|slash|stop)* {_COLUMN})+"
_LABEL = "heading ((and|slash) word+)? bracket*"

Rewritten = Iterable[Token] | None


def laid_out(lexicon: Lexicon, tokens: Run) -> Run:
    """Between two blank lines, so that a pattern finds an `end` on either side of every entry."""
    if len(tokens.having("line")) == len(tokens.having("blank")) > MOST_PARAGRAPHS:
        tokens = Run(replace(one, tags=one.tags - {"blank"}) for one in tokens)
    # If a text has attributes nowhere else, those in brackets are the character's: `Ganger (STR 4, WIL 3)`.
    bracketed = {lexicon.stats[one.key] for one in tokens.having("rates").flat.having("essential")}
    if bracketed == lexicon.rules.required_stats and not tokens.find("essential (link|colon|end)* number"):
        tokens = tokens.sub("rates | &square &figure bracket", lambda bracket: bracket.flat)
    tokens = Run((_BREAK, *tokens, _BREAK))
    for pattern, rewritten in _LAYOUTS.items():
        tokens = tokens.sub(pattern, partial(rewritten, lexicon))
    return tokens


def _pairs(lexicon: Lexicon, names: list[Run], cells: list[Run]) -> Iterator[Token]:
    """Each initial is spelt out: in `F A V L C C`, Charisme comes before Chance. A dash is a stat that is lacking."""
    taken = {lexicon.stats.get(name.key) for name in names}
    for name, cell in zip(names, cells, strict=True):
        taken.add(stat := next((one for one in lexicon.initials.get(name.text.lower(), ()) if one not in taken), None))
        name = Run([replace(token(lexicon, "word", stat), text=name.text)]) if stat else name
        if not cell.fits("dash"):
            yield from (COMMA, *(replace(one, line=cell[0].line, gap=" ") for one in name))
            yield from (COLON, replace(cell[0], gap=" "), *cell[1:], COMMA)


def _table(lexicon: Lexicon, whole: Run, header: Run, row: Run) -> Rewritten:
    """A header of stats over a row of as many cells."""
    names, cells = header.find_all("(!cell .)+"), row.find_all("(!cell .)+")
    pairs = (name + cell[:1] for name, cell in zip(names, cells, strict=False))
    rated = sum(pair.fits("link* (rated|initial) number") for pair in pairs)
    return _pairs(lexicon, names, cells) if len(names) == len(cells) and rated > 1 else None


def _row(lexicon: Lexicon, whole: Run, header: Run, figures: Run) -> Rewritten:
    """`STR AGI WIL 5 4 1`, whatever parts them, on one line or on many. Two alone may easily be a chance."""
    names, cells = header.having("word").sub("!initial link", lambda _: ()), figures.find_all(_CELL)
    for row in ([cell for cell in cells if cell[0].line == cells[0][0].line], cells):
        for filled in (row, [cell for cell in row if not cell.fits("dash")]):
            before, own = names[: -len(filled)], names[-len(filled) :]
            known = 2 * len(own.having("rated", "initial").without("link")) >= len(own) > 2
            fits = known or own.fits("attribute attribute | (&literal skill){2}")
            if fits and len(own) == len(filled) and not before.find("attribute $"):
                pairs = _pairs(lexicon, own.find_all("."), filled)
                return whole[: whole.index(own[0])] + pairs + whole[whole.index(row[-1][-1]) + 1 :]
    mismatch = replace(token(lexicon, "mismatch", whole.without("end").text), value=len(names))
    return (COMMA, mismatch, COMMA) if 2 * len(names.having("attribute", "initial")) > len(names) else None


def _initials(lexicon: Lexicon, whole: Run) -> Rewritten:
    """`S4 A5 W3`, where one alone may be anything."""
    pairs, last = whole.find_all(_PAIR), whole.find("end+ $")
    rewritten = Run(_pairs(lexicon, [pair[:1] for pair in pairs], [pair.past(". colon?") for pair in pairs]))
    return rewritten + last if len(whole.having("initial").without("rated")) > 1 else None


def _branches(lexicon: Lexicon, whole: Run, bracket: Run, shared: Run) -> Rewritten:
    """`Piloting (Ground/Other) 3` is two skills, and so is `Piloting (Ground 3, Other 2)`."""
    parts = bracket[0].inner.find_all("(!end !and .)+")
    names = [Run([token(lexicon, "word", f"{whole[0].text} {part.without('figure').text}")]) for part in parts]
    cells = [part.having("number") or shared for part in parts]
    several = len({lexicon.stats.get(name.key) for name in names}) > 1 and all(name.has("skill") for name in names)
    return _pairs(lexicon, names, cells) if several and all(cells) else None


def _qualified(lexicon: Lexicon, whole: Run) -> Rewritten:
    """`Pistol (light)` is a light pistol."""
    names = (token(lexicon, "word", " ".join(words)) for words in permutations((whole[0].text, whole[1].inner.text)))
    return [replace(one, text=whole.text, line=whole[0].line) for one in names if one.has("model")][:1] or None


def _swapped(lexicon: Lexicon, whole: Run) -> Rewritten:
    """A printed sheet has each figure above its name."""
    return whole.sub("number line rated", lambda pair: (pair[2], pair[0]))


def _linked(lexicon: Lexicon, whole: Run) -> Rewritten:
    """`Firearms | AGI | 4`: the figure is the skill's."""
    return whole[0], token(lexicon, "bracket", f"({whole[-1].text})", inner=whole[-1:])


def _in_digits(lexicon: Lexicon, whole: Run) -> Rewritten:
    """`Strength four`, or `Body 4D` where that is no damage."""
    digits = str(whole[-1].value or whole[-1].text.lower().removesuffix("d"))
    return (*whole[:-1], token(lexicon, "number", digits, line=whole[-1].line)) if digits.isdigit() else None


def _joined(lexicon: Lexicon, whole: Run, before: Run, gap: Run) -> Rewritten:
    """What parts a name from its figure, or ends a line in mid-sentence, ends no entry."""
    joint = (replace(one, tags=COLON.tags | one.tags & {"dash"}) for one in gap.without("line", "cell"))
    return before.without("line") + joint + whole[len(before + gap) :]


def _opening(lexicon: Lexicon, label: Run) -> Rewritten:
    """A heading becomes one token, whose key is its section."""
    unnamed = "gear" if label.has("armor") else "attributes" if label.find(HEADER) else "weapons"
    section, tags = lexicon.headings.get(label.find("heading").key, unnamed), frozenset(("opening", "end"))
    armed = label.find(HEADER).has("deals", "range") and section != "spells"
    return [replace(label[0], tags=tags, key="weapons" if armed else section, inner=label.without("cell"))]


_LAYOUTS: dict[str, Callable[..., Rewritten]] = {
    "(?<=line) [(word|cell)+] line (?=(!line .)* number) [(!line .)+] &line": _table,
    "(?<=. line|heading colon) (?<!(line|colon) (rated|number) line) (number line rated line){3,20} !number": _swapped,
    "!model weapon !figure bracket": _qualified,
    "skill [bracket] (colon? [number])?": _branches,
    "&literal skill cell? attribute (?=cell number | number number)": _linked,
    f"[(?=rated|initial) (word (end|colon|symbol)*){{2,20}}] [&number {_CELL} (end* {_CELL})+]": _row,
    f"({_PAIR} end*){{3,20}}": _initials,
    "!weapon rated (link|colon)* (spelt|damage) !figure": _in_digits,
    # `L36`, `MP5-TX`, `9mm` and `Photo/Video` are one word each, though not `STR4`.
    "(?!rated|measured|counter|level|deals) (word &glued number | digits &glued dash) (&glued (number|word|dash))*"
    " | number (&glued dash)? suffix | !rated !monitor word &glued (stop|slash) &glued !rated word": as_word,
    # `vehic. terrestres 4`.
    "(?<=end) !rated !weapon !heading !kind &lower word stop &lower !rated !heading word &number": as_word,
    f"{_REVERSED} | [(!rated word number (?=cell hurts) | word|quoted) (line? bracket)* colon?]"
    f" [(!blank (cell|dash|line))+] ((?<=!weapon rated .) link? (number|signed) | {_ALONE})": _joined,
    f"{_REVERSED} | [rated|worn | word &stop] [comma|stop] {_ALONE}": _joined,
    # A line that wraps after a link, inside an item of a list, or inside a sentence that began with a capital.
    "[&lower &link (of|one) | (?<=figure comma) !lower !weapon word (?=. word number)"
    " | (?<=comma) word+ (?=. &lower (!weapon !rated word | vague) hurts)] [!blank line]": _joined,
    "[(?<=end) !lower word (!end .)* &lower word] [!blank line] &lower !rated !weapon !heading word": _joined,
    # `Weapon Damage Close Near Far`.
    f"(?<=line) cell? {HEADER} (?=cell? line) | (?={_COLUMN}{{4}}) {HEADER} !figure !colon": _opening,
    # `Main weapon:` and `Drone 2:`, though not `Drones: 4`.
    "(?!rated (bracket* colon)? figure) ((?<=end) !rated weapons word+ &colon"
    f" | (!rated qualifier)* {_LABEL} (number|qualifier)?) !dash colon (?!figure !word !figure)": _opening,
    # `Melee: knife`, though not `Close Combat: Blades 3`.
    "(?<=end) (!measured (qualifier|hint|vague|decisive|&weapon skill))+ weapons? (colon | (?<!weapon) (dash|&line))"
    " (?=line? (word? weapon|!lower (!deals word|quoted)+ colon? hurts)) (?!line? word* rated colon? number)": _opening,
    f"(?<=line) symbol* ({_LABEL} | &literal armor) symbol* &line": _opening,
    f"(?<!comma) (?<=end) symbol* ({_LABEL} | &literal armor) !colon (dash|cell)": _opening,
    # Those that have lost their colon.
    "(attributes|skills) (?=rated colon? number) | (?<=line) &upper !rated !others heading &word"
    " | !weapon !rated (weapons | !lower spells !weapon) (?=!lower word+ colon? hurts | weapon)": _opening,
}
