"""Figures that are no single rating: monitors, attributes with no names, counters, and what has no use here."""

import re

from bot.parsing.reader.clauses import LIKELY_RATING, Clauses, value_of
from bot.parsing.reader.findings import Finding, Meaning, noted
from bot.parsing.reader.lexing import beginning, ending
from bot.parsing.reader.naming import leads_up
from bot.parsing.reader.ratings import SMALLEST_MONITOR
from bot.parsing.reader.results import Remark
from bot.parsing.reader.tokens import FIGURES, Token, flattened, has_figure, key_of, kinds_of, text_of
from bot.parsing.words import phrase, unquoted, vocabulary
from bot.rules.limits import MAX_NAME
from bot.rules.refusal import Refusal
from bot.rules.sheets.counting import Tally

# A counter is whole, so `4,500` has one reading.
_THOUSANDS = re.compile(r"(?<=[0-9])[.,](?=[0-9]{3}\b)")

# The words that came before a figure and its name, and what those give.
Taken = tuple[list[Token], Finding]


def take_monitors(clauses: Clauses, head: list[Token]) -> Taken | None:
    """`Condition Monitors (P/S): 10/9`, `Monitors: P 10`, or a card's `P ■■□ 2/10`, after the words before them."""
    lexicon, stats = clauses.lexicon, tuple(clauses.lexicon.syntax.monitor_sizes)
    if not stats or clauses.peek().kind != "number":
        return None
    letters, label = vocabulary("block", stats), lexicon.group("monitors")
    named = [at for at, token in enumerate(head) if phrase(token.text) in letters]
    begins = ending(head[: named[0]] if named else head, label)
    order = [letters[phrase(one.text)] for one in flattened(head[begins or 0 :]) if phrase(one.text) in letters]
    both = clauses.peek(1).kind == "slash" and clauses.peek(2).kind == "number"
    figures = [int(value_of(clauses.peek(at))) for at in (0, 2)[: 1 + both]]
    # `P 10` and `S 9` stand for nothing else, once initials have been spelt out.
    lettered = len(key_of(head)) == 1 and (both or not clauses.place.signed)
    if begins is not None and both and len(order) != 1:
        sizes = dict(zip(order or stats, figures, strict=False))
    elif len(order) == 1 and figures[-1] >= SMALLEST_MONITOR and (begins is not None or lettered):
        sizes = {order[0]: figures[-1]}
    else:
        return None
    before = head[: begins if begins is not None else named[0] if named else 0]
    rest = [one for one in flattened(head[len(before) :]) if phrase(one.text) not in letters]
    if key_of(rest) not in ("", *label) or has_figure(rest) or lexicon.holds("figure", key_of(before[-1:])):
        return None
    text = text_of([*head[len(before) :], *clauses.take(3 if both else 1), *clauses.take_brackets()])
    wounded = len(sizes) == 1 and both and figures[0] > 0
    return before, Finding(text, [Meaning(sizes=sizes)], remarks=[Remark("wounds", text)] * wounded)


def take_bare_attributes(clauses: Clauses, head: list[Token]) -> Taken | None:
    """`3/5/3/4/2`, in the game's usual order. The last may be left out."""
    order, ahead = clauses.lexicon.syntax.bare_order, 0
    while ahead < 2 * len(order) + 2 and clauses.peek(ahead).kind in ("number", "slash"):
        ahead += 1
    values = [value_of(clauses.peek(at)) for at in range(ahead) if clauses.peek(at).kind == "number"]
    if key_of(head) or clauses.place.aside or not values or not 0 <= len(order) - len(values) <= 1:
        return None
    text = text_of(tokens := clauses.take(ahead))
    found = Finding(text, [Meaning(dict(zip(order, values, strict=False)))], tokens=tokens, weak=True)
    return head, found.doubted(Refusal("no-names", text=text))


def take_counter(clauses: Clauses, head: list[Token]) -> Taken | None:
    """`Karma 5`, `-200 eb`, after the words before it. Under another heading, its name must open the entry."""
    place, lexicon, figure, start = clauses.place, clauses.lexicon, clauses.peek(), clauses.at
    if figure.kind not in ("number", "signed") or place.section in ("others", "name"):
        return None
    names, listed, kilo = place.counters, place.section == "counters", clauses.peek(1).word == "k"
    begins, unit = ending(head, names), clauses.words_ahead(1 + kilo)
    unit = unit if listed and not key_of(head) else unit[: beginning(unit, names)]
    unit = [] if key_of(head) and clauses.is_rated(1 + kilo + len(unit)) else unit
    money, before = key_of(head[:begins]) in lexicon.group("money"), head[:begins]
    if (begins is not None or unit) and (money or not key_of(before) or (not listed and leads_up(place, before))):
        label = unit if begins is None else head[begins:]
    elif listed and key_of(head) and key_of(head) not in lexicon.literal:
        label, before = head, []
    else:
        return None
    name = names.get(key_of(label)) or unquoted(text_of(label).rstrip(" :=-"))
    if not 0 < len(name) <= MAX_NAME or (place.aside and (begins != 0 or start > len(head))):
        return None
    before = [] if money else before
    tokens = [*head[len(before) :], *clauses.take(1 + kilo + len(unit) * (names.get(key_of(unit), name) == name))]
    text, digits = text_of(tokens), figure.text if kilo else _THOUSANDS.sub("", figure.text)
    amount = round(value_of(Token("signed", digits)) * 1000**kilo, 6)
    if amount != int(amount):
        return before, noted(text, Refusal("counter-not-whole", text=text))
    # In `Karma-5` and `Karma - 5`, the dash may be a sign or not.
    dashed = figure.kind == "number" and (amount < 0 or kinds_of(head[-1:]) == ["dash"])
    plain = Tally(name, int(abs(amount) if dashed else amount), figure.kind == "signed")
    found = Finding(text, [Meaning(tally=plain)], tokens=tokens)
    if dashed and place.base:
        found.doubted().meanings.insert(0, Meaning(tally=Tally(name, -plain.amount, signed=True)))
    return before, found


def take_measure(clauses: Clauses, head: list[Token]) -> Taken | None:
    """`Age 29 years`, `80 kg`: a figure that the rules have no use for."""
    place, lexicon, start = clauses.place, clauses.lexicon, clauses.at
    names, units = lexicon.group("figure"), lexicon.group("measure")
    begins, length = ending(head, names), beginning(clauses.words_ahead(1), units)
    if begins is None and any(token.key in units and len(token.key) == 1 for token in head[-1:]):
        begins = len(head) - 1
    if begins is None and (not length or (clauses.is_rated(1 + length) and clauses.peek(1).key in names)):
        return None
    own_skill = clauses.peek(1).word == "+" and clauses.peek(2).kind == "word"
    score = lexicon.syntax.any_score and (place.section == "skills" or (key_of(head[: begins or 0]) and not length))
    if place.aside or own_skill or (score and value_of(clauses.peek()) <= LIKELY_RATING):
        return None
    clauses.take()
    clauses.take_while(lambda token: token.kind in ("slash", *FIGURES) and not token.gap)
    clauses.take_brackets()
    length = beginning(clauses.words_ahead(), units)
    clauses.take(0 if clauses.is_rated(length) and begins is not None else length)
    before = head[:begins]
    text = text_of(tokens := [*head[len(before) :], *clauses.tokens[start : clauses.at]])
    return before, Finding(text, [Meaning(note=text)], tokens=tokens)
