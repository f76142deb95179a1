"""A character's part of a card."""

from collections.abc import Iterable, Iterator
from typing import get_args

from bot.cards.model import Field, Tone
from bot.cards.monitors import draw
from bot.cards.writer import Writer
from bot.core.views import Depth, Shown
from bot.rules.character import Character
from bot.rules.events import Effect

_STATES: dict[str, tuple[str, Tone]] = {
    "stunned": ("💫", "down"),
    "unconscious": ("💤", "down"),
    "dying": ("🩸", "dying"),
    "coma": ("🩸", "dying"),
    "dead": ("💀", "dead"),
}
# In a round report, what is hours away would drown what is not.
_NOT_THIS_ROUND = {"first-aid", "recovery", "daily-healing", "needs-doctor", "carry", "other-method", "exhaustion"}


def _mood(character: Character) -> tuple[str, Tone]:
    if character.fate:
        return "⏳", "dying"
    return _STATES.get(character.body.state) or (("🩹", "hurt") if character.body.hurt else ("💚", "well"))


def worst_tone(characters: Iterable[Character]) -> Tone:
    tones: list[Tone] = ["info", *(_mood(character)[1] for character in characters)]
    return max(tones, key=get_args(Tone).index)


def _effect(writer: Writer, effect: Effect, figures: bool) -> str:
    details = []
    if figures and effect.power:
        details.append(writer.compose("power", count=effect.power))
    if figures and effect.rounds:
        details.append(writer.compose("rounds-left", count=effect.rounds))
    if figures and effect.seconds:
        details.append(writer.say("time-left", duration=effect.seconds))
    return writer.word("effect", effect.name) + (f" ({', '.join(details)})" if details else "")


def _effects(writer: Writer, character: Character, figures: bool) -> list[str]:
    effects = [_effect(writer, effect, figures) for effect in character.effects]
    return [", ".join(effects)] if effects else []


def sheet_values(character: Character, *, skip: tuple[str, ...] = ()) -> dict[str, object]:
    """Whatever is worth saying: no empty skill, unset flag or untouched default of the rarer stats."""
    sheet = character.body.sheet
    return {
        name: value
        for name, field in type(sheet).model_fields.items()
        if name not in skip and ((value := getattr(sheet, name)) != field.default or (value and name != "essence"))
    }


def _summary(writer: Writer, character: Character, before: Character | None) -> str:
    drawing = draw(character.body, before.body if before else None, writer)
    parts, figures = [writer.word("state", character.body.state)], writer.sees_characters(character) == "open"
    if not character.body.is_dead:
        parts += (drawing.short if figures else drawing.words, *_effects(writer, character, figures))
    return " · ".join(parts)


def one_line(writer: Writer, character: Character) -> str | None:
    if writer.sees_characters(character) == "hidden":
        return None
    return f"{_mood(character)[0]} {writer.name(character.name)} — {_summary(writer, character, None)}"


def roll_call(writer: Writer, shown: list[Shown]) -> Iterator[str]:
    """A line each, player characters first. NPCs in the same state share one."""
    alike: dict[tuple[int, str], list[Character]] = {}
    for one in sorted(shown, key=lambda one: one.character.npc):
        character = one.character
        summary = " · ".join([_summary(writer, character, one.before), *_survival(writer, one)])
        alike.setdefault((0 if character.npc else character.id, summary), []).append(character)
    for (_, summary), characters in alike.items():
        names = writer.listing((writer.name(character.name) for character in characters), limit=4)
        yield f"{_mood(characters[0])[0]} {names}{f' ({len(characters)})' * (len(characters) > 4)} — {summary}"


def _survival(writer: Writer, shown: Shown) -> list[str]:
    if shown.survival and writer.sees_odds():
        return [writer.compose("survival", chance=writer.percent(shown.survival))]
    return []


def character_field(writer: Writer, shown: Shown, depth: Depth) -> Field | None:
    character, body = shown.character, shown.character.body
    sight = writer.sees_characters(character)
    if sight == "hidden":
        return None
    heading = f"{_mood(character)[0]} {writer.quote(character.name)} — {writer.word('state', body.state)}"
    drawing = draw(body, shown.before.body if shown.before else None, writer)
    if sight == "veiled":
        return Field(heading, "\n".join([drawing.words, *_effects(writer, character, figures=False)]))
    lines = [*drawing.monitors]
    if drawing.points and not body.is_dead:
        lines.append(" · ".join(drawing.points))
    lines += _effects(writer, character, figures=True)
    if depth == "sheet":
        lines.append(writer.stats(sheet_values(character, skip=body.RESERVES), " · "))
        lines.append(writer.say(f"role-{character.role}", user=character.owner))
    hints = (hint for hint in shown.hints if depth != "round" or hint.kind not in _NOT_THIS_ROUND)
    lines += (f"→ {writer.say(f'hint-{hint.kind}', **hint.values)}" for hint in hints)
    lines += (f"→ {line}" for line in _survival(writer, shown))
    return Field(heading, "\n".join(lines))
