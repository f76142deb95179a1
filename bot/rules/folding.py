"""The form in which two typed texts are compared. Stored keys are made by it, so it never changes."""

import unicodedata

_PLAIN = str.maketrans({"’": "'", "‘": "'", "ʼ": "'", "´": "'", "œ": "oe", "æ": "ae", "−": "-", "–": "-"})


def fold(text: str) -> str:
    text = text.casefold()
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text.translate(_PLAIN))
        text = "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf")).casefold()
    return " ".join(text.split())
