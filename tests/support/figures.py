"""Whether the damage that a card states is what the monitors took."""

import re
from collections import Counter

from bot.core.views import Report

FIGURE = re.compile(r"(\d+)(P|S|E| points?)\b")
GAUGES = {"P": "physical", "S": "stun", "E": "stun", " point": "wounds", " points": "wounds"}
# The figure from before an NPC's own protection, which players may not work out.
GROSS = re.compile("less than|moins de|before armour|avant armure")
# After these the monitors also hold what was taken back, or what time did.
NOT_ONLY_BLOWS = {"edge-spent", "destiny-spent", "fate-accepted", "round-ends", "time-passes", "rest-passes", "drain"}


def stated(text):
    found = Counter()
    for count, unit in FIGURE.findall(text):
        found[GAUGES[unit]] += int(count)
    return +found


def filled(before, after):
    return +Counter({gauge: getattr(after.body, gauge) - getattr(before.body, gauge) for gauge in after.body.GAUGES})


def check_blows(outcome, card, before, after):
    """`before` and `after` hold the characters by name. Returns how many targets' figures were checked."""
    view = outcome.view
    if not isinstance(view, Report) or outcome.then or outcome.detailed:
        return 0
    if NOT_ONLY_BLOWS & {event.kind for event in view.events}:
        return 0
    targets = [view.cast[event.who].name for event in view.events if event.kind == "lands"]
    lines = [line for line in card.lines if line.startswith("💥")] or [card.title]
    if len(lines) != len(targets):
        return 0
    checked = 0
    for name in set(targets) & before.keys() & after.keys():
        texts = [line for line, target in zip(lines, targets, strict=True) if target == name]
        # A death stops the count at the last box, and between NPCs no figure is given.
        if after[name].body.is_dead or after[name].fate or not all(map(FIGURE.search, texts)):
            continue
        said, took = stated(" ".join(texts)), filled(before[name], after[name])
        if GROSS.search(" ".join(texts)):
            assert after[name].npc, texts
            assert said.total() >= took.total(), (texts, took)
        else:
            assert said == took, (texts, took)
        checked += 1
    return checked
