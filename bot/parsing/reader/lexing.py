"""From a text to its tokens: without the markup of a chat or a wiki, and finding known names among them."""

import re
from collections.abc import Container, Sequence
from functools import cache
from itertools import pairwise

from bot.parsing.fields.lexicon import Lexicon, words
from bot.parsing.fields.stats import LONGEST_NAME
from bot.parsing.fields.weapon_fields import damage_pattern, ranges_pattern
from bot.parsing.numbers import number_words
from bot.parsing.reader.tokens import FIGURES, SEPARATORS, Token, key_of, split_at
from bot.parsing.words import LETTER, QUOTED, plain, tidy, unquoted
from bot.rules.limits import MAX_NAME
from bot.rules.settings import SystemName

# How many tokens a name may reach over.
WINDOW = 2 * LONGEST_NAME
_DECIMALS = r"(?:\.[0-9]++|(?<![0-9],[0-9]),[0-9]++(?!,[0-9]|[pse]\b|d[0-9]))?+"
_GROUPED = r"[0-9]{1,3}(?:(?: [0-9]{3}(?!\w)){1,3}|(?:[.,][0-9]{3}(?![0-9])){2,3})"
_NUMBER = rf"(?:{_GROUPED}|[0-9]++{_DECIMALS}|(?<= )[.,][0-9]++)"
# A table's rule, a code fence, a quote mark, a bullet or the number of a list's item.
_BULLET = r"[ \t]++|[#>*]++|-#|[+-] (?![0-9])|[0-9]{1,2}[.)] (?![0-9])"
_LINE_START = rf"(?:(?:[ \t|:+=_~*─═━-]{{3,}}+|'''\w*+)(?=\n|\Z)|(?:{_BULLET})*+)"
# A forum's, a web page's or a wiki's.
_TAG = r"\[/?(?:[biu*]|h\d|quote|code|list|center|size|color|spoiler|url)(?:=[^]\n]{0,99})?\]|</?[a-z]\w{0,9} ?/?>"
_TAG += r"|\[\[(?:[^][|\n]{1,99}+\|)?|\]\]"
# An emoji, a mention, a time of day or a link.
_CHAT = r"<a?:\w{1,32}:\d{1,20}>|:[a-z_]{3,32}:|<[@#][!&]?\d{1,20}>|\b\d\d?:[0-5]\d(?: ?[ap]m)?\b|https?://\S++"
_TIMES = r"[x×] ?[0-9]{1,3}(?![\w/])|[0-9]{1,3}[x×](?!\w)"
_ROUND = rf"\((?:{QUOTED.pattern}|[^()]|\([^()]{{0,99}}+\)){{0,300}}+\)"
_WRAPPED_WORD = re.compile(r"(?<=[a-zé]{2})-\n(?=[a-zé]{2})|(?<=[A-ZÉ]{3})-\n(?=[A-ZÉ]{3})")
_STYLED_NAME = re.compile(r"\b(?:[A-ZÉ] ){4,20}[A-ZÉ]\b|^[ *#]{0,9}\[([^][\d\n]{3,40})\][ *:]{0,9}$", re.MULTILINE)
_JSON_KEY = re.compile(r'(?<![^\s{,])"(\w[\w ]{0,40})"(?=:)')


@cache
def _scanner(system: SystemName) -> re.Pattern[str]:
    """No part of it looks further ahead than a bracket's length."""
    kinds = {
        "line": rf"(?:\A|\n){_LINE_START}",
        # What is struck out, and a rating's dots.
        "other": r"~~[^~\n]{1,99}+~~|●[●○]++",
        "space": rf"[ *]++|[_~]++|\.(?= ?:)|[·•▪‣◦◆](?= ?(?:\n|\Z))|\\(?=[^\w\s])|{_TAG}",
        "quoted": QUOTED.pattern,
        "damage": rf"(?<![\w.]){damage_pattern(system)}",
        "ranges": rf"(?<![\w/]){ranges_pattern(words(system, 'range'))}",
        "symbol": rf"{_CHAT}|\[[ x]\]",
        "bracket": rf"{_ROUND}|\[(?:{QUOTED.pattern}|[^][]){{0,400}}+\]",
        "colon": r"[-=]>|[→➜➔➤⇒►]|[:=?]|\.{2,}+|…",
        "word": rf"{_TIMES}|(?<= )w/(?= )|{LETTER}++(?:['_-]{LETTER}++){{0,9}}+|[¥€$%]",
        # The hyphen of `STR-4` is no sign, nor the dot of `Mk.2` a full stop.
        "number": rf"(?:(?<=\w)-|(?<=[a-z])\.)?{_NUMBER}",
        "signed": rf"(?:\+ ?|-){_NUMBER}",
        "comma": "[,;·•▪‣◦●◆]",
        "stop": "[.!]",
        "cell": r"[|\t│][|\t│ ]*+",
        "dash": "-++",
        "slash": "/++",
        "sign": ".",
    }
    return re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in kinds.items()), re.IGNORECASE)


def cleaned(text: str) -> str:
    """With the lines that tokens are numbered by."""
    return _WRAPPED_WORD.sub("", re.sub(r"[^\S\n\t]+", " ", tidy(text)))


def tokens_of(lexicon: Lexicon, text: str) -> list[Token]:
    def closed_up(found: re.Match[str]) -> str:
        """A PDF gives `S K I L L S` and a forum `[Skills]`, while `S A W L C` are initials."""
        word = found[1] or found[0].replace(" ", "")
        return word if lexicon.consists_of(lexicon.key(word), lexicon.headings, lexicon.literal) else found[0]

    text = _STYLED_NAME.sub(closed_up, _JSON_KEY.sub(r"\1", cleaned(text)))
    return _scan(lexicon, text, plain(text), 0, len(text))


def _scan(lexicon: Lexicon, typed: str, text: str, start: int, end: int) -> list[Token]:
    tokens, gap, line = list[Token](), "", 0
    for found in _scanner(lexicon.system).finditer(text, start, end):
        kind, written = found.lastgroup or "", typed[found.start() : found.end()]
        line += written.count("\n")
        if kind == "space" or written == "`" or (kind == "line" and (start or "\n" not in written)):
            gap = gap or " " * (kind == "line" or " " in written)
        elif kind == "line" and tokens and tokens[-1].kind in ("line", "blank"):
            # The rule of a table leaves no blank line behind it.
            tokens[-1].kind = tokens[-1].kind if "|" in tokens[-1].text else "blank"
            tokens[-1].text = written
        else:
            token = Token("symbol" if kind in ("other", "sign") else kind, written.rstrip(), gap, line=line)
            token.key = lexicon.key(unquoted(written)) if kind in ("word", "quoted") else ""
            token.inner = _scan(lexicon, typed, text, found.start() + 1, found.end() - 1) if kind == "bracket" else []
            tokens.append(token)
            gap = " " * (kind in ("line", "cell"))
    return tokens


def with_model_numbers(lexicon: Lexicon, tokens: list[Token]) -> list[Token]:
    """`L36`, `AK-97` and `9mm` become words, though not `STR4`. A rating that is not in digits becomes one."""
    kept: list[Token] = []
    for token, following in pairwise([*tokens, Token("line", "")]):
        token.inner = with_model_numbers(lexicon, token.inner)
        last = kept[-1] if kept else Token("line", "")
        if (value := _rating_in(token)) and following.kind not in FIGURES and _is_rated(lexicon, kept):
            armed = token.kind == "damage" and lexicon.names_a_weapon(key_of(kept[-2:]))
            token = token if armed else Token("number", str(value), line=token.line)
        if (token.kind, following.kind) == ("number", "colon") and last.key in lexicon.headings:
            # `Weapon 2:` is a heading.
            token = token if _is_rated(lexicon, kept) else Token("symbol", token.text, token.gap, line=token.line)
        model = (last.kind, token.kind) == ("word", "number") and not token.gap and not _is_rated(lexicon, kept)
        # The rest of `MP5-TX`.
        hyphen = (token.text, following.kind, following.gap) == ("-", "word", "") and last.text[-1:].isdigit()
        model |= last.kind == "word" and not token.gap and (hyphen or last.text.endswith("-"))
        suffixed = last.kind == "number" and token.key in lexicon.group("suffix")
        if model or (suffixed and not (token.gap and _is_rated(lexicon, kept[-WINDOW:-1]))):
            kind = "word" if len(text := last.text + token.gap + token.text) < MAX_NAME else "number"
            kept[-1] = Token(kind, text, last.gap, lexicon.key(text), line=last.line)
        else:
            kept.append(token)
    return kept


def _rating_in(token: Token) -> int | None:
    """`four`, `●●●●○`, or `4D` where that is no damage. `one` is more often an article."""
    if found := re.fullmatch(r"([0-9]{1,2})d", token.word):
        return int(found[1])
    dots = token.text.count("●") if token.kind == "symbol" else 0
    return dots or (value if (value := number_words().get(token.word, 0)) > 1 else None)


def _is_rated(lexicon: Lexicon, tokens: Sequence[Token]) -> bool:
    return any(ends_with(tokens, names) for names in (lexicon.rated, lexicon.group("figure"), lexicon.counters))


def joined(lexicon: Lexicon, tokens: list[Token], kinds: Container[str] = SEPARATORS) -> list[list[Token]]:
    """What each `and`, or each of these separators, joins."""
    return split_at((Token("slash", "/") if lexicon.is_a("and", one) else one for one in tokens), kinds)


def ending(tokens: Sequence[Token], names: Container[str]) -> int | None:
    """Where the longest of these names that the tokens end with begins."""
    found = None
    for start in reversed(range(len(tokens))[-WINDOW:]):
        kind = tokens[start].kind
        if kind in FIGURES or (kind not in ("word", "symbol") and key_of(tokens[start + 1 :])):
            break
        if tokens[start].key and key_of(tokens[start:]) in names:
            found = start
    return found


def ends_with(tokens: Sequence[Token], names: Container[str]) -> bool:
    return ending(tokens, names) is not None


def beginning(tokens: Sequence[Token], names: Container[str]) -> int:
    """How many of the first tokens make the longest of these names."""
    found = 0
    for end, token in enumerate(tokens[:WINDOW], 1):
        if token.kind not in ("word", "symbol"):
            break
        if token.key and key_of(tokens[:end]) in names:
            found = end
    return found
