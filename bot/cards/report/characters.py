"""A character's part of a card."""

from collections.abc import Iterable
from typing import get_args

from bot.cards.fitting import MAX_FIELD, height, width
from bot.cards.looks import LOOKS, rank_in
from bot.cards.model import Field, Tone
from bot.cards.monitors import draw
from bot.cards.sheets.sections import section_lines
from bot.cards.writer import Writer, signed
from bot.core.state.lookup import SHORTHANDS, stem_of
from bot.core.views import Depth, Shown
from bot.parsing.words import vocabulary
from bot.rules.events import Effect, Hint
from bot.rules.folding import fold
from bot.rules.limits import MINUTE
from bot.rules.sheets.body import NamedEffect
from bot.rules.sheets.character import Character
from bot.rules.sheets.gear import Equipped

_STATES: dict[str, tuple[str, Tone]] = {
    "stunned": ("💫", "down"),
    "unconscious": ("💤", "down"),
    "dying": ("🩸", "dying"),
    "coma": ("🩸", "dying"),
    "dead": ("💀", "dead"),
}
_TONES = get_args(Tone)


def mood(character: Character) -> tuple[str, Tone]:
    if character.fate:
        return "⏳", "dying"
    body = character.body
    unwell = body.hurt or any(effect.name.startswith(LOOKS[body.system].harmful_effects) for effect in body.effects)
    return _STATES.get(body.state) or (("🩹", "hurt") if unwell else ("💚", "well"))


def worst_tone(characters: Iterable[Character]) -> Tone:
    tones: list[Tone] = ["info", *(mood(character)[1] for character in characters)]
    return max(tones, key=_TONES.index)


def _with_details(word: str, details: list[str]) -> str:
    return f"{word} ({', '.join(details)})" if details else word


def _effect(writer: Writer, effect: Effect, figures: bool) -> str:
    details = []
    if figures and effect.power:
        details.append(writer.compose("power", count=effect.power))
    if figures and effect.rounds:
        details.append(writer.compose("rounds-left", count=effect.rounds))
    if figures and effect.seconds:
        # From ten minutes up, the seconds are noise.
        step = MINUTE if effect.seconds > 10 * MINUTE else 1
        details.append(writer.say("time-left", duration=effect.seconds // step * step))
    return _with_details(writer.word("effect", effect.name), details)


def _named_effect(writer: Writer, effect: NamedEffect, figures: bool) -> str:
    details = [signed(effect.dice)] if figures and effect.dice else []
    details += [writer.compose("rounds-left", count=effect.rounds)] if figures and effect.rounds else []
    return _with_details(writer.label("effect", effect.label), details)


def effects(writer: Writer, character: Character, figures: bool) -> list[str]:
    words = [_effect(writer, effect, figures) for effect in character.effects if effect.name != "awaiting-fate"]
    words += (_named_effect(writer, effect, figures) for effect in character.body.named)
    return [", ".join(words)] if words else []


def state_words(writer: Writer, character: Character) -> list[str]:
    """The word for their state, or nothing for one who is up."""
    if character.fate:
        return [writer.word("effect", "awaiting-fate")]
    if character.role == "extra" and character.body.state in ("dying", "coma"):
        return [writer.say("extra-down")]
    return [] if character.body.can_act else [writer.say(character.body.state_word)]


def countdown(writer: Writer, character: Character) -> str | None:
    """Their state with its duration, if it runs out and this reader may know when."""
    if character.fate or writer.sees_characters(character) != "open":
        return None
    return LOOKS[character.body.system].countdown(character.body, bool(character.seat and character.seat.acted), writer)


def stat_values(sheet: Equipped, *, skip: tuple[str, ...] = ()) -> dict[str, object]:
    """The stats worth showing: no skill, unset flag or untouched default of the rarer ones."""
    fields = ((name, getattr(sheet, name), type(sheet).model_fields[name].default) for name in sheet.stat_names())
    skipped = (*skip, *sheet.RATED_BY_STAT, *sheet.lacks)
    return {
        name: value
        for name, value, default in fields
        if name not in skipped and (value != default or (value and name not in sheet.GOES_UNSAID))
    }


def summary(writer: Writer, character: Character, before: Character | None = None) -> list[str]:
    """How they are, in a few words. An NPC's wounds are graded, and the dead are only dead."""
    body, parts = character.body, state_words(writer, character)
    if body.is_dead:
        return parts
    if counted := countdown(writer, character):
        parts = [counted]
    if figures := writer.sees_characters(character) == "open":
        parts += filter(None, [draw(body, before.body if before else None, writer.bare).short])
    elif body.hurt and body.state in ("conscious", "stunned"):
        parts.append(writer.say(body.grade))
    return [*parts, *effects(writer, character, figures)]


def line_of(writer: Writer, character: Character, parts: list[str], name: str | None = None) -> str:
    return f"{mood(character)[0]} {' · '.join([name or writer.name(character.name), *parts])}"


def one_line(writer: Writer, character: Character, before: Character | None = None) -> str | None:
    if writer.sees_characters(character) == "hidden":
        return None
    return line_of(writer, character, summary(writer, character, before) or [writer.say("grade-0")])


def survival(writer: Writer, shown: Shown) -> list[str]:
    if shown.survival and writer.sees_odds():
        return [writer.compose("survival", chance=writer.percent(shown.survival))]
    return []


def _hint(writer: Writer, hint: Hint) -> str:
    return f"→ {writer.say(f'hint-{hint.kind}', **hint.values)}"


def _sheet_lines(writer: Writer, shown: Shown, room: int | None = None) -> list[str]:
    character, sheet = shown.character, shown.character.body.sheet
    stats = writer.stats(stat_values(sheet, skip=character.body.RESERVES), " · ")
    last = [*_companion_lines(writer, shown), *_shorthand_warning(writer, character)]
    return [stats, *section_lines(writer, sheet, room and max(1, room - height([stats, *last]))), *last]


def _companion_lines(writer: Writer, shown: Shown) -> list[str]:
    if shown.master and writer.sees_characters(shown.master) != "hidden":
        return [writer.heading(writer.say("companion-of", name=shown.master.name))]
    names = [writer.quote(one.name) for one in shown.companions if writer.sees_characters(one) != "hidden"]
    label = writer.markup.bold(writer.say("stat-companions"))
    return [writer.compose("labelled", label=label, value=writer.listing(names))] if names else []


def _shorthand_warning(writer: Writer, character: Character) -> list[str]:
    name = stem_of(character.name) if character.npc else character.name
    return [writer.say("captures-shorthand", text=name)] if fold(name) in vocabulary("who", SHORTHANDS) else []


def at_a_glance(
    writer: Writer, shown: Shown, depth: Depth, *, title: str | None, hurried: bool, room: int
) -> list[str]:
    """A character's lines at a glance: the monitor that changed, and what comes next.

    `title` is the card's, if it is about them alone. A sheet is cut down to `room` lines.
    """
    character, body = shown.character, shown.character.body
    if writer.sees_characters(character) != "open" or body.is_dead:
        line = one_line(writer, character)
        return [line] if line and not (title and body.is_dead) else []
    drawing, whole = draw(body, shown.before.body if shown.before else None, writer), depth == "sheet"
    facts = [*(drawing.points if whole else drawing.spent), *effects(writer, character, figures=True)]
    monitors = drawing.monitors if whole else drawing.changed
    facts[:0] = filter(None, [drawing.short] * (not monitors))
    states = [counted] if (counted := countdown(writer, character)) else state_words(writer, character)
    facts[:0] = (word for word in states if word not in (title or ""))
    if title:
        mark = f"{mood(character)[0]} " * bool(body.hurt or body.effects or not body.can_act)
        lines = [*monitors, *[mark + " · ".join(facts)] * bool(facts)]
    else:
        lines = [line_of(writer, character, facts), *monitors] if facts or monitors else []
    looks = LOOKS[body.system]
    hints = [hint for hint in shown.hints if not (hurried and hint.kind in looks.later_hints)]
    hints.sort(key=lambda hint: rank_in(looks.pressing_hints, hint.kind))
    next_step = [_hint(writer, hint) for hint in hints[:1]]
    lines += _sheet_lines(writer, shown, max(1, room - height([*lines, *next_step]))) if whole else ()
    return [*lines, *next_step]


def character_fields(writer: Writer, shown: Shown, depth: Depth) -> list[Field]:
    """All there is to say of a character, for Details."""
    character, body = shown.character, shown.character.body
    sight = writer.sees_characters(character)
    if sight == "hidden":
        return []
    heading = line_of(writer.flat, character, state_words(writer, character))
    if sight == "veiled":
        words = summary(writer, character)[len(state_words(writer, character)) :]
        return [Field(heading, "\n".join(words) or writer.say("grade-0" if body.can_act else "out-of-action"))]
    drawing = draw(body, shown.before.body if shown.before else None, writer)
    lines = [*drawing.monitors]
    if drawing.points and not body.is_dead:
        lines.append(" · ".join(drawing.points))
    lines += (*filter(None, [countdown(writer, character)]), *effects(writer, character, figures=True))
    if depth == "sheet":
        lines += (*_sheet_lines(writer, shown), writer.say(f"role-{character.role}", user=character.owner))
    lines += (_hint(writer, hint) for hint in shown.hints)
    lines += (f"→ {line}" for line in survival(writer, shown))
    # A long sheet runs on in further fields.
    fields = [Field(heading, lines[0])]
    for line in lines[1:]:
        name, value = fields[-1]
        longer = f"{value}\n{line}"
        fields[-1:] = [Field(name, longer)] if width(longer) <= MAX_FIELD else [fields[-1], Field("…", line)]
    return fields
