"""From a text to its tokens, without the markup of a chat or a wiki. A known name is one token, matched whole."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from bot.parsing.fields.lexicon import Lexicon, words
from bot.parsing.fields.weapon_fields import damage_pattern, ranges_pattern
from bot.parsing.reader.tokens import FURTHEST, Run, Token
from bot.parsing.words import LETTER, QUOTED, number, number_words, phrase, plain, tidy, unquoted
from bot.rules.settings import SystemName

# Above this, a number is more likely a model's, as in `Remington 990`, than a rating or a damage.
LIKELY_RATING = 15
_DECIMALS = r"(?:\.[0-9]++|(?<![0-9],[0-9]),[0-9]++(?!,[0-9]|[pse]\b|d[0-9]))?+"
_GROUPED = r"[0-9]{1,3}(?:(?: [0-9]{3}(?!\w)){1,3}|(?:[.,][0-9]{3}(?![0-9])){2,3})"
_NUMBER = rf"(?:{_GROUPED}|[0-9]++{_DECIMALS}|(?<= )[.,][0-9]++)"
# A table's rule, a code fence, a quote mark, a bullet or the number of a list's item.
_BULLET = r"[ \t]++|[#>*!]++|-#|[+-] (?![0-9]++(?![x×]))|[0-9]{1,2}[.)] (?![0-9])"
_LINE_START = rf"(?:(?:[ \t|:+=_~*─═━-]{{2,}}+|'''\w*+)(?=\n|\Z)|(?:{_BULLET})*+)"
# A forum's, a web page's or a wiki's.
_TAG = r"\[/?(?:[biu*]|h\d|quote|code|list|center|size|color|spoiler|url)(?:=[^]\n]{0,99})?\]|</?[a-z]\w{0,9} ?/?>"
_TAG += r"|\[\[(?:[^][|\n]{1,99}+\|)?|\]\]|==++"
# An emoji, a mention, a time of day, a link, or what is struck out.
_CHAT = r"<a?:\w{1,32}:\d{1,20}>|:[a-z_]{3,32}:|<[@#][!&]?\d{1,20}>|\b\d\d?:[0-5]\d(?: ?[ap]m)?\b|https?://\S++"
_TIMES = r"[x×] ?[0-9]{1,3}(?![\w/])|[0-9]{1,3}[x×](?!\w)"
_ROUND = rf"\((?:{QUOTED.pattern}|[^()]|\([^()]{{0,99}}+\)){{0,300}}+\)"
_WRAPPED_WORD = re.compile(r"(?<=[a-zé]{2})-\n(?=[a-zé]{2})|(?<=[A-ZÉ]{3})-\n(?=[A-ZÉ]{3})")
_STYLED_NAME = re.compile(r"(?m)\b(?:[A-ZÉ] ){4,20}[A-ZÉ]\b|^[ *#]{0,9}\[([^][\d\n]{3,40})\][ *:]{0,9}(?=(.)?)")
_JSON_KEY = re.compile(r'(?<![^\s{,])"(\w[\w ]{0,40})"(?=:)')
# `Marlin 79S` and `.44` hold no damage and no rating.
_MODEL = re.compile(r"(?:[2-9][0-9]+[PSEpse]|\.[0-9]{2,3}|[5-9]\.[0-9]{2})$")
# What may be one name. `C C` is rather two initials, and `Spells` over `Heal` a heading and its item.
_PHRASE = """(?!initial !link initial | spells line) .
    (word|and | !blank line | !figure bracket | &glued (number|(?<=initial) stop))*"""
# The tags of each kind of token, where they are more than that kind.
_TAGS = {
    **{kind: f"{kind} end" for kind in ("line", "comma", "stop", "cell", "dash", "slash")},
    **{kind: f"{kind} figure" for kind in ("number", "signed", "ranges")},
    **{"damage": "damage figure hurts", "dots": "number figure", "arrow": "arrow colon", "plus": "plus symbol"},
    **dict.fromkeys(("struck", "sign"), "symbol"),
}
# By what it holds, a bracket is a figure, `hurts` as a damage does, `rates` a stat, or is a `boxed` number.
_BRACKETS = {
    "figure": "figure",
    "hurts": "damage | deals (link|colon)* number | number (deals|harm)",
    "rates": "&literal rated (link|colon)* number | number link* &literal (armor|attribute)",
    "boxed": "^ link* number (comma (!figure .)*)? $",
}


@cache
def _scanner(system: SystemName) -> re.Pattern[str]:
    """No part of it looks further ahead than a bracket's length."""
    kinds = {
        "line": rf"(?:\A|\n){_LINE_START}",
        "struck": r"~~[^~\n]{1,99}+~~",
        "dots": "●[●○]++",
        "space": rf"[ *]++|[_~]++|\.(?= ?:|[0-9]+[pse]\b)|[·•▪‣◦◆](?= ?(?:\n|\Z))|\\(?=[^\w\s])|{_TAG}",
        "quoted": QUOTED.pattern,
        "damage": rf"(?<!\w)(?<![0-9 ]\.){damage_pattern(system)}",
        "ranges": rf"(?<![\w/]){ranges_pattern(words(system, 'range'))}",
        "symbol": rf"{_CHAT}|\[[ x]\]",
        "bracket": rf"{_ROUND}|\[(?:{QUOTED.pattern}|[^][]){{0,400}}+\]",
        "arrow": r"[-=]>|[→➜➔➤⇒►=]",
        "colon": r"[:?…]|\.{2,}+",
        "word": rf"{_TIMES}|(?<= )w/(?= )|{LETTER}++(?:['_-]{LETTER}++){{0,9}}+|[¥€$%]",
        # The hyphen of `STR-4` is no sign, nor the dot of `Mk.2` a full stop.
        "number": rf"(?:(?<=\w)-|(?<=[a-z])\.)?{_NUMBER}",
        "signed": rf"(?:\+ ?|-){_NUMBER}",
        "cell": r"(?:[|\t│^]|!!)[|\t│ ]*+",
        **{"comma": "[,;·•▪‣◦●◆]", "stop": "[.!]", "dash": "-++", "slash": "/++", "plus": r"\+", "sign": "."},
    }
    return re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in kinds.items()), re.IGNORECASE)


def cleaned(text: str) -> str:
    """With the lines that tokens are numbered by."""
    return _WRAPPED_WORD.sub("", re.sub(r"[^\S\n\t]+", " ", tidy(text)))


def tokens_of(lexicon: Lexicon, text: str) -> Run:
    def closed_up(found: re.Match[str]) -> str:
        """A PDF gives `S K I L L S` and a forum `[Skills]`, while `S A W L C` are initials."""
        word = found[1] or found[0].replace(" ", "")
        return word + ": " * bool(found[2]) if {"heading", "literal"} & lexicon.look_up(word)[1] else found[0]

    text = _STYLED_NAME.sub(closed_up, _JSON_KEY.sub(r"\1", cleaned(text)))
    return _scan(lexicon, text, plain(text), range(len(text)), 0)


def _scan(lexicon: Lexicon, typed: str, text: str, span: range, line: int) -> Run:
    tokens, gap = list[Token](), ""
    for found in _scanner(lexicon.system).finditer(text, span.start, span.stop):
        kind, written = found.lastgroup or "", typed[found.start() : found.end()]
        line += written.count("\n")
        if kind == "space" or written == "`" or (kind == "line" and (span.start or "\n" not in written)):
            gap = gap or " " * (kind == "line" or " " in written)
        elif kind == "line" and tokens and (last := tokens[-1]).has("line"):
            # The rule of a table leaves no blank line behind it.
            tokens[-1] = replace(last, text=written, tags=last.tags if "|" in last.text else last.tags | {"blank"})
        else:
            inside = range(found.start() + 1, found.end() - 1)
            inner = _scan(lexicon, typed, text, inside, line) if kind == "bracket" else Run()
            tokens.append(token(lexicon, kind, written.rstrip(), gap, line, inner))
            gap = " " * (kind in ("line", "cell"))
    return Run(_with_names(lexicon, Run(tokens)))


def token(lexicon: Lexicon, kind: str, text: str, gap: str = " ", line: int = 0, inner: Iterable[Token] = ()) -> Token:
    wordlike = kind == "word" or (len(text) < 5 and kind in ("number", "symbol", "plus", "sign"))
    key, tags = lexicon.look_up(text) if wordlike else ("", frozenset())
    value: int | float | None = text.count("●") or number_words().get(phrase(text) * ("spelt" in tags), 0)
    if kind in ("number", "signed"):
        value = number(plain(text).replace(" ", "").lstrip("" if kind == "signed" else "-" if gap else "-."))
    # One of more digits than can be read is simply too large.
    value, cased, held = 10**9 if value is None else value, text * (kind == "word"), Run(inner)
    traits = {"lower": cased.islower(), "upper": cased.isupper(), "digits": any(map(str.isdigit, cased))}
    traits |= {"glued": not gap, "square": text[:1] == "[", "large": value > LIKELY_RATING or bool(_MODEL.match(text))}
    traits |= {tag: bool(held.flat.find(pattern)) for tag, pattern in _BRACKETS.items() if held}
    tags |= {*_TAGS.get(kind, kind).split(), *filter(traits.get, traits)}
    return Token(text, tags, gap, line, lexicon.key(unquoted(text)) if kind == "quoted" else key, value, held)


def as_word(lexicon: Lexicon, tokens: Run) -> Run:
    return Run([token(lexicon, "word", tokens.without("line").text, tokens[0].gap, tokens[0].line)])


def _with_names(lexicon: Lexicon, tokens: Run) -> Iterator[Token]:
    """The longest name wins. One of the game's own may be wrapped, and a skill's may end in brackets."""
    at = 0
    while at < len(tokens):
        ahead = tokens[at : at + FURTHEST].start(_PHRASE) if tokens[at].key in lexicon.beginnings else Run()
        key, length, names = "", 1, lexicon.names
        for count, one in enumerate(ahead, 1):
            if (key := f"{key} {one.key or one.inner.key}".strip()) not in lexicon.beginnings:
                break
            names = {*lexicon.literal} if one.has("line") else lexicon.rated if one.inner else names
            length = count if key in names and (one.key or one.inner.key) else length
        yield from as_word(lexicon, ahead[:length]) if length > 1 else [tokens[at]]
        at += length
