"""What Discord refuses in a request: the limits that it documents, and those that it is known to enforce."""

import re

NAME = re.compile(r"[-_'\w]{1,32}")
URL = re.compile(r"(https?://[^\s/]+\S*|attachment://\S+)")
ROW, BUTTON, MENU, TEXT_INPUT, TEXT, LABEL, UPLOAD, RADIO, CHECKBOXES, CHECKBOX = 1, 2, 3, 4, 10, 18, 19, 21, 22, 23
MESSAGE, AUTOCOMPLETE, FORM = 4, 8, 9

# By kind of part, the least and the most of each key: a text's or a list's length, or a number. "?" is optional.
_ID = {"custom_id": (1, 100)}
LIMITS = {
    "message": {"content?": (0, 2000), "embeds?": (0, 10), "components?": (0, 5), "attachments?": (0, 10)},
    "form": {**_ID, "title": (1, 45), "components": (1, 5)},
    "suggestions": {"choices": (0, 25)},
    "allowed_mentions": {"users?": (0, 100), "roles?": (0, 100)},
    "embeds": {"title?": (0, 256), "description?": (0, 4096), "fields?": (0, 25), "color?": (0, 2**24 - 1)},
    "fields": {"name": (0, 256), "value": (0, 1024)},
    "footer": {"text": (0, 2048)},
    "author": {"name": (0, 256)},
    "thumbnail": {"url": (1, 2048)},
    "image": {"url": (1, 2048)},
    "attachments": {"filename?": (1, 1024), "description?": (0, 1024)},
    "options": {"label": (1, 100), "value": (1, 100), "description?": (0, 100)},
    "choices": {"name": (1, 100), "value": (0, 100)},
    ROW: {"components": (1, 5)},
    BUTTON: {**_ID, "label": (1, 80), "style": (1, 4)},
    MENU: {**_ID, "placeholder?": (0, 150), "options": (1, 25), "min_values?": (0, 25), "max_values?": (1, 25)},
    TEXT_INPUT: {**_ID, "label?": (1, 45), "value?": (0, 4000), "placeholder?": (0, 100), "max_length?": (1, 4000)},
    TEXT: {"content": (1, 4000)},
    LABEL: {"label": (1, 45), "description?": (1, 100)},
    UPLOAD: {**_ID, "min_values?": (0, 10), "max_values?": (1, 10)},
    RADIO: {**_ID, "options": (2, 10)},
    CHECKBOXES: {**_ID, "options": (1, 10), "max_values?": (1, 10)},
    CHECKBOX: _ID,
}


def units(text):
    """Discord counts an emoji as two."""
    return len((text or "").encode("utf-16-le", "replace")) // 2


def _parts(part, kind, path):
    """The part and all that it holds, each with its kind and its path."""
    yield part, kind, path
    for key, inner in part.items():
        for index, one in enumerate(inner) if isinstance(inner, list) else [(None, inner)]:
            if isinstance(one, dict):
                at = (*path, key) if index is None else (*path, key, str(index))
                yield from _parts(one, one["type"] if key.startswith("component") else key, at)


def _out_of_bounds(part, kind):
    for key, (least, most) in LIMITS.get(kind, {}).items():
        if (value := part.get(name := key.rstrip("?"))) is None:
            if key == name:
                yield name, "is required"
            continue
        size = units(value) if isinstance(value, str) else len(value) if isinstance(value, list) else value
        if not least <= size <= most or (least and isinstance(value, str) and not value.strip()):
            yield name, f"must be between {least} and {most}"


def _inconsistent(part, kind):
    if options := part.get("options"):
        most = part.get("max_values") or 1
        if len({one["value"] for one in options}) < len(options):
            yield "options", "holds a value twice"
        if most > len(options) or (kind == MENU and sum(bool(one.get("default")) for one in options) > most):
            yield "options", "does not agree with max_values"
    if kind == ROW and len(part["components"]) > 1 and any(one["type"] != BUTTON for one in part["components"]):
        yield "components", "only buttons share a row"
    if kind in ("thumbnail", "image") and not URL.fullmatch(part["url"]):
        yield "url", "is not a well formed URL"
    if kind == "allowed_mentions":
        yield from ((key, "holds an id twice") for key in ("users", "roles") if _twice(part.get(key) or []))
    if kind == TEXT_INPUT and units(part.get("value")) > (part.get("max_length") or 4000):
        yield "value", "is over max_length"


def _twice(items):
    return len(set(items)) < len(items)


def message_faults(data, kind="message"):
    """Each fault is the path to it and the reason."""
    parts = list(_parts(data, kind, ()))
    for part, its_kind, path in parts:
        for key, reason in (*_out_of_bounds(part, its_kind), *_inconsistent(part, its_kind)):
            yield (*path, key), reason
    if _twice([part["custom_id"] for part, _, path in parts if path and "custom_id" in part]):
        yield ("components",), "holds a custom_id twice"
    written = ("title", "description", "name", "value", "text")
    if sum(units(part.get(key)) for part, _, path in parts if path[:1] == ("embeds",) for key in written) > 6000:
        yield ("embeds",), "is over 6000"


def new_message_faults(data):
    yield from message_faults(data)
    if not any(data.get(key) for key in ("content", "embeds", "components", "attachments")):
        yield ("content",), "cannot be empty"


def callback_faults(body):
    kind, data = body["type"], body.get("data") or {}
    if kind == MESSAGE:
        return new_message_faults(data)
    return message_faults(data, {AUTOCOMPLETE: "suggestions", FORM: "form"}.get(kind, "message"))


def _spellings(node, key):
    return {node.get(key) or "", *(node.get(f"{key}_localizations") or {}).values()}


def _size(node):
    own = sum(max(map(units, _spellings(node, key))) for key in ("name", "description"))
    return own + len(str(node.get("value", ""))) + sum(map(_size, node.get("options", []) + node.get("choices", [])))


def command_faults(nodes, path=()):
    if len(nodes) > (25 if path else 100):
        yield path, "has too many"
    for index, node in enumerate(nodes):
        at, names = (*path, str(index)), _spellings(node, "name")
        # A command of a message's menu has a free name, and no description.
        typed = bool(path) or node.get("type", 1) == 1
        if not all(NAME.fullmatch(one) and one == one.lower() if typed else 0 < units(one) <= 32 for one in names):
            yield (*at, "name"), "is not a valid name"
        if any(names & _spellings(other, "name") for other in nodes[:index]):
            yield (*at, "name"), "is a sibling's too"
        if typed and not all(0 < units(one) <= 100 for one in _spellings(node, "description")):
            yield (*at, "description"), "must be between 1 and 100"
        choices = node.get("choices", [])
        if len(choices) > 25 or not all(0 < units(name) <= 100 for one in choices for name in _spellings(one, "name")):
            yield (*at, "choices"), "are too many or too long"
        if _size(node) > 8000:
            yield at, "is over 8000"
        yield from command_faults(node.get("options", []), (*at, "options"))
