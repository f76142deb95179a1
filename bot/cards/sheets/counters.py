"""A sheet's counters in words, as they can be typed back."""

from bot.cards.writer import Writer
from bot.parsing.words import quoted
from bot.rules.sheets.gear import COMMON_COUNTERS, Counter, Equipped


def counter_name(writer: Writer, counter: Counter) -> str:
    if counter.name in COMMON_COUNTERS:
        return writer.say(f"counter-{counter.name}")
    return writer.quote(counter.name if counter.name.replace(" ", "").isalpha() else quoted(counter.name))


def counter_words(writer: Writer, sheet: Equipped) -> list[str]:
    return [f"{counter_name(writer, one)} {one.value}" for one in sheet.counters]
