"""Bytes to text, and text to JSON, however Windows, a Mac or a person saved them."""

import codecs
import json
import re
from typing import Any

from bot.rules.limits import MAX_FILE_BYTES
from bot.rules.refusal import Refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SPREADSHEETS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# What the accents of Excel's "CSV (Macintosh)" and "CSV (MS-DOS)" look like when read as Windows-1252.
_NOT_WINDOWS = re.compile("[\ufffdƒˆ‡]|(?<=[A-Za-z])[ŽŠ]|‚(?=[a-z])|(?<=[a-z])‚")
_FRENCH_LETTER = re.compile("[àâçéèêëîïôùûœÉ]")
# Parsed JSON takes up to twenty times the room of its text.
MAX_JSON_VALUES = 400_000
_CONTENT = re.compile(r"[^\s\ufeff]")
_STRING_OR_EXTRA = re.compile(r'("(?:[^"\\]++|\\.)*+"?)|//[^\n]*+|/\*.*?(?:\*/|\Z)|,(?=\s*+[\]}])', re.DOTALL)


def decode(data: bytes) -> str:
    if len(data) > MAX_FILE_BYTES:
        raise Refusal("file-too-large", limit=MAX_FILE_BYTES // 2**20)
    if data.startswith(_SPREADSHEETS):
        raise Refusal("file-is-workbook")
    try:
        text = _decode(data)
    except UnicodeError:
        raise Refusal("file-not-text") from None
    if "\0" in text:
        raise Refusal("file-not-text")
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    if b"\0" in (start := data[:200]):
        return data.decode("utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        if not _NOT_WINDOWS.search(text := data.decode("cp1252", "replace")):
            return text
        readings = (data.decode(encoding) for encoding in ("mac_roman", "cp850"))
        return max(readings, key=lambda text: len(_FRENCH_LETTER.findall(text, 0, 100_000)))


def looks_like_json(text: str) -> bool:
    return re.match(r'\s*(?:\{|\[\s*(?:[\[\]{"]|//|/\*|$)|//|/\*)', text) is not None


def parse_json(text: str) -> Any:
    """A file of one document."""
    documents = parse_documents(text)
    if len(documents) > 1:
        raise Refusal("bad-json", line=documents[1][0], column=1)
    return documents[0][1]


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
    """Each with its line. Comments and trailing commas, which people leave when they edit by hand, are passed over."""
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
