"""Bytes to text, out of its code fences, and text to JSON, however Windows, a Mac or a person saved them."""

import json
import re
from typing import Any

from charset_normalizer import from_bytes

from bot.rules.refusal import Refusal

# Unicode, and what Excel writes as "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)".
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "mac_roman", "cp850"]
# Parsed JSON takes up to twenty times the room of its text.
MAX_JSON_VALUES = 400_000
_FENCE = re.compile(r"^[ >]*+(?:`{3,}+|~{3,}+)(?:[\w+-]{1,12}[ \t]*$)?|`{3,}+[ \t]*$", re.MULTILINE)
_CONTENT = re.compile(r"[^\s\ufeff]")
_STRING_OR_EXTRA = re.compile(r'("(?:[^"\\]++|\\.)*+"?)|//[^\n]*+|/\*.*?(?:\*/|\Z)|,(?=\s*+[\]}])', re.DOTALL)


def decode(data: bytes) -> str:
    best = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False).best()
    if best is None or "\0" in (text := str(best)):
        raise Refusal("file-not-text")
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def unfenced(text: str) -> tuple[str, str]:
    """What is inside code fences, on the lines where it was, and what is outside."""
    parts = _FENCE.split(text) if "```" in text or "~~~" in text else [text]
    # After an open quote, it is a cell of a CSV that holds the fence.
    if len(parts) < 2 or parts[0].count('"') % 2:
        return "", text
    inside = (part if index % 2 else "\n" * part.count("\n") for index, part in enumerate(parts))
    return "".join(inside), "\n".join(parts[::2])


def looks_like_json(text: str) -> bool:
    return re.match(r'\s*(?:\{|\[\s*(?:[\[\]{"]|//|/\*|$)|//|/\*)', text) is not None


def _documents(text: str) -> list[tuple[int, Any]]:
    documents, position, line, decoder = list[tuple[int, Any]](), 0, 1, json.JSONDecoder()
    while (found := _CONTENT.search(text, position)) or not documents:
        start = found.start() if found else position
        document, end = decoder.raw_decode(text, start)
        if documents and not isinstance(document, dict | list):
            raise json.JSONDecodeError("not a document", text, start)
        line += text.count("\n", position, start)
        documents.append((line, document))
        line, position = line + text.count("\n", start, end), end
    return documents


def parse_documents(text: str) -> list[tuple[int, Any]]:
    """Each JSON document of a file, with its line. The comments and trailing commas of hand edits are skipped."""
    if sum(map(text.count, ",[{")) > MAX_JSON_VALUES:
        raise Refusal("file-too-complex")
    try:
        try:
            return _documents(text)
        except json.JSONDecodeError:
            if text.count('"') + text.count("/") > 4 * MAX_JSON_VALUES:
                raise
            # Twice, since a comment may stand between a comma and its bracket.
            return _documents(_without_extras(_without_extras(text)))
    except json.JSONDecodeError as error:
        raise Refusal("bad-json", line=error.lineno, column=error.colno) from None
    except (RecursionError, ValueError):
        raise Refusal("file-too-complex") from None


def _without_extras(text: str) -> str:
    return _STRING_OR_EXTRA.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
