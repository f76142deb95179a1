"""A cursor over typed text. It matches on plain forms, and gives names back as they were typed."""

import re
import unicodedata

from bot.parsing.words import phrase, plain

LONGEST_NAME = 5
LETTER = r"(?:[^\W\d_]|[\u0300-\u036f])"
WORD = re.compile(rf"(?:{LETTER}|')++")
# A quote inside quotes is doubled.
QUOTED = re.compile(r'"(?:[^"\n]|""){1,200}+"')
ENCLOSED = re.compile(rf"{QUOTED.pattern}|\[(?:{QUOTED.pattern}|[^][\n])*+\]|\([^()\n]*+\)")
_JOIN = re.compile(r"[\s:=,;_/|().-]*+")
_JOINER = "\u200d"


def tidy(text: str) -> str:
    """With one kind of line break, and without the invisible characters that copying brings along."""
    text = "\n".join(text.splitlines())
    if text.isascii():
        return text
    kept = (letter for letter in text if letter == _JOINER or unicodedata.category(letter) != "Cf")
    return unicodedata.normalize("NFC", "".join(kept))


def quoted(text: str) -> str:
    return '"' + "".join(letter * 2 if plain(letter) == '"' else letter for letter in text) + '"'


def unquoted(text: str) -> str:
    text = text.strip()
    if not QUOTED.fullmatch(plain(text)):
        return text
    return re.sub(r"(.)\1", lambda pair: pair[1] if plain(pair[1]) == '"' else pair[0], text[1:-1]).strip()


class Cursor:
    def __init__(self, text: str) -> None:
        self.typed = tidy(text)
        # As long as `typed`, so that one position serves both.
        self.text = plain(self.typed)
        self.at = 0

    @property
    def done(self) -> bool:
        return self.at >= len(self.text)

    def sees(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.text, self.at)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self.at = found.end()
        return found

    def phrases(self) -> list[tuple[str, int]]:
        """The next word, the next two and so on, each with where it ends."""
        found, words, position = list[tuple[str, int]](), "", self.at
        while len(found) < LONGEST_NAME and (word := WORD.match(self.text, position)):
            words = f"{words} {phrase(word[0])}".lstrip()
            found.append((words, word.end()))
            position = gap.end() if (gap := _JOIN.match(self.text, word.end())) else word.end()
        return found


def split_list(text: str, separators: str = ",;·•\n") -> list[str]:
    """A separator between brackets or quotes does not count."""
    items, start = [], 0
    for found in re.finditer(rf"{ENCLOSED.pattern}|(?P<cut>[{separators}])", plain(text)):
        if found["cut"]:
            items.append(text[start : found.start()])
            start = found.end()
    return [item.strip() for item in (*items, text[start:]) if item.strip()]
