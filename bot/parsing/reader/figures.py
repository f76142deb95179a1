"""Figures that are no single rating: counters, monitors, attributes with no names, and what has no use here."""

import re

from bot.parsing.reader.findings import Finding, Meaning, finding
from bot.parsing.reader.places import Clause
from bot.parsing.reader.ratings import SMALLEST_MONITOR
from bot.parsing.reader.results import Remark
from bot.parsing.reader.tokens import Run
from bot.parsing.words import phrase, plain, unquoted, vocabulary
from bot.rules.limits import MAX_NAME
from bot.rules.refusal import Refusal
from bot.rules.sheets.counting import Tally

# A counter is whole, so `4,500` has one reading.
_THOUSANDS = re.compile(r"[+-]? ?[0-9]{1,3}(?:[.,][0-9]{3}){1,3}")
_MEASURED = "!hurts . (?!plus word) (&glued (slash|figure))* (!rates bracket)* (measure+ (?!colon? figure))?"


def counter(clause: Clause) -> Finding | None:
    """`Karma 5`, `-200 eb`. Under another heading, its name must open the entry."""
    place, figure, names, listed = clause.place, clause.figure, clause.place.counters, clause.section == "counters"
    name, amount = clause.name.past("(money|kind)+ &counter"), clause.rest[: 1 + (clause.rest[1].key == "k")]
    unit = clause.rest[len(amount) :].start("link* word (?!colon? figure)" if name else "link* word")
    unit = clause.rest[len(amount) :].start("word+") if listed and not name else unit
    label = name if name.key in names or (listed and name.without("literal", "money")) else unit
    known = names.get(label.key) or unquoted(label.text) * listed
    opens = label is name and clause.head == name + clause.between
    if not (figure.has("number", "signed") and 0 < len(known) <= MAX_NAME) or clause.section in ("others", "name"):
        return None
    if (label is unit and name.without("money", "kind")) or (place.aside and not opens):
        return None
    found = clause.finding(name, amount + (unit if label is unit or names.get(unit.key) == known else ()))
    grouped, typed = _THOUSANDS.fullmatch(plain(figure.text)) and not amount[1:], plain(figure.text)
    value = int(re.sub("[., ]", "", typed)) if grouped else round(figure.value * 1000 ** len(amount[1:]), 6)
    if value != int(value):
        return found.doubted(Refusal("counter-not-whole", text=found.text))
    # In `Karma-5` and `Karma - 5`, the dash may be a sign or not.
    dashed = figure.has("number") and (typed[0] == "-" or clause.between.find("dash $"))
    found.meanings = [Meaning(tally=Tally(known, int(abs(value) if dashed else value), figure.has("signed")))]
    return found.offers(Meaning(tally=Tally(known, -int(abs(value)), signed=True))) if dashed and place.base else found


def monitors(clause: Clause) -> Finding | None:
    """`Condition Monitors (P/S): 10/9`, `Monitors: P 10`, or a card's `P ■■□ 2/10`."""
    letters = vocabulary("block", stats := (*clause.lexicon.syntax.monitor_sizes,))
    label = clause.head.find("(monitors (monitor|bracket|colon)* | (?<!measured) monitor) (symbol|colon|link)* $")
    figures = clause.rest.start("number (slash number)?")
    if not (stats and label and figures) or label.flat.without("monitors", "monitor", "end", "symbol", "colon", "link"):
        return None
    order = [letters[phrase(one.text)] for one in label.flat.having("monitor")]
    values = [int(one.value) for one in figures.having("number")]
    # `P 10` and `S 9` stand for nothing else, once initials have been spelt out.
    lettered = len(label.key) == 1 and (values[1:] or not clause.place.signed)
    if len(order) != 1 and values[1:]:
        sizes = dict(zip(order or stats, values, strict=False))
    elif len(order) == 1 and values[-1] >= SMALLEST_MONITOR and (lettered or label.has("monitors")):
        sizes = {order[0]: values[-1]}
    else:
        return None
    wounds = [Remark("wounds", (label + figures).text)] * (len(sizes) < len(values) and values[0] > 0)
    return finding(label + figures, Meaning(sizes=sizes), remarks=wounds)


def bare_attributes(clause: Clause) -> Finding | None:
    """`3/5/3/4/2`, in the game's usual order. The last may be left out."""
    order, row = clause.lexicon.syntax.bare_order, clause.rest.start("number (slash? number)+")
    stats = dict(zip(order, (one.value for one in row.having("number")), strict=False))
    fits = row and len(order) - len(row.having("number")) in (0, 1) and not clause.place.aside
    return finding(row, Meaning(stats), weak=True).doubted(Refusal("no-names", text=row.text)) if fits else None


def measure(clause: Clause) -> Finding | None:
    """`Age 29 years`, `80 kg`: a figure that the rules have no use for."""
    tail, last = clause.rest.start(_MEASURED), clause.name[-1:]
    name = last if last.has("measured") or (last.has("measure") and len(last.key) == 1) else Run()
    score = clause.any_score and (clause.section == "skills" or clause.name[1:]) and not clause.figure.has("large")
    taken = tail.has("measure") or (tail and name and not score)
    return clause.finding(name, tail) if taken and not clause.place.aside else None
