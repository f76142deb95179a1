"""The changes to a sheet, as `STR 3 → 5 · Firearms 2 → 3`."""

from collections.abc import Iterable

from bot.cards.sheets.counters import counter_name
from bot.cards.writer import Writer
from bot.parsing.fields.printing import write_damage, write_skill, write_weapon
from bot.rules.sheets.differences import Difference
from bot.rules.sheets.gear import Counter, Skill, Weapon


def changes_line(writer: Writer, differences: Iterable[Difference]) -> str:
    return " · ".join(_WORDINGS[one.kind](writer, one) for one in differences) or writer.say("no-change")


def _stat(writer: Writer, change: Difference) -> str:
    def figure(value: str) -> str:
        return writer.mode(value) if value in ("True", "False") else value.replace(".", writer.say("decimal-mark"))

    return f"{writer.stat_name(change.key)} {figure(change.old) or '—'} → {figure(change.new) or '—'}"


def _skill(writer: Writer, change: Difference) -> str:
    """A skill's change. One that is not on the sheet counts as 0."""
    untrained = Skill(name=Skill.model_validate_json(change.old or change.new).name)
    name, old, new = (
        write_skill(Skill.model_validate_json(one) if one else untrained, writer.language, writer.system)
        for one in ("", change.old, change.new)
    )
    return writer.quote(f"{old} → {new.removeprefix(name.removesuffix('0'))}")


def _weapon(writer: Writer, change: Difference) -> str:
    where = writer.language, writer.system
    old, new = (Weapon.model_validate_json(one or change.old or change.new) for one in (change.old, change.new))
    if not (change.old and change.new):
        return writer.say("change-added" if change.new else "change-removed", text=write_weapon(new, *where))
    if old.model_copy(update={"damage": new.damage, "half": new.half, "kind": new.kind}) == new:
        return writer.quote(f"{new.name} {write_damage(old, *where)} → {write_damage(new, *where)}")
    return " → ".join(writer.quote(write_weapon(one, *where)) for one in (old, new))


def _counter(writer: Writer, change: Difference) -> str:
    """A counter's change. One that was not on the sheet starts at 0."""
    old, new = (Counter.model_validate_json(one or change.old or change.new) for one in (change.old, change.new))
    return f"{counter_name(writer, new)} {old.value if change.old else 0} → {new.value if change.new else '—'}"


def _text(writer: Writer, change: Difference) -> str:
    return writer.say(f"change-{change.key}")


_WORDINGS = {"stat": _stat, "skill": _skill, "weapon": _weapon, "counter": _counter, "text": _text}
