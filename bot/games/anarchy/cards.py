"""Anarchy on a card: its two monitors, its damage line, and what its events and hints are worth."""

from bot.cards.fight.damage import amount
from bot.cards.looks import Drawing, Looks
from bot.cards.monitors import boxes, change_mark, drawn, reserve_left
from bot.cards.rolls.breakdown import itemise
from bot.cards.writer import Writer
from bot.core.traits import Trait, each_kind
from bot.games.anarchy.commands.requests import JoinCare
from bot.games.anarchy.prognosis_cards import brief_prognosis, full_prognosis
from bot.games.anarchy.rules.runner import BOXES_PER_DIE, Runner
from bot.rules.dice.rolls import Term
from bot.rules.events import Event


def _draw(body: Runner, former: Runner, writer: Writer) -> Drawing:
    monitors, short, changed = [], [], []
    for monitor, length in (("physical", body.physical_max), ("stun", body.stun_max)):
        if not length:
            continue
        now, was, letter = getattr(body, monitor), getattr(former, monitor), writer.say(f"monitor-{monitor}.letter")
        count = f"{now}/{length}{change_mark(now, was)}"
        short += [f"{letter} {count}"] * bool(now or was)
        line = f"{letter} {drawn(writer, boxes(now, was, length, BOXES_PER_DIE), max(0, now - length))} {count}"
        if monitor == "physical" and now >= length and not body.is_dead:
            line += f" · {writer.compose('death-at', count=body.lethal)}"
        monitors.append(line)
        changed += [line] * (now != was)
    penalty = [writer.compose("dice-penalty", count=dice)] if (dice := body.penalty) else []
    names = ("armor", "edge", "anarchy")
    points = [text for name in names for text in reserve_left(writer, body, name)]
    spent = [text for name in names for text in reserve_left(writer, body, name, since=former)]
    return Drawing(monitors, " · ".join(short), [*penalty, *points], changed, [*penalty * body.can_act, *spent])


def _blow_line(writer: Writer, event: Event, name: str) -> str:
    """The sum of an attack's damage: `6 + 2 (net hits) − 3 (armour) = 5P`."""
    base, net, soaked, amount = (int(event.values[name]) for name in ("base", "net", "soaked", "amount"))
    items = [str(base), *[f"+ {net} ({writer.compose('term-net', count=net)})"] * bool(net)]
    items += [f"− {soaked} ({writer.word('monitor', 'armor')})"] * bool(soaked)
    letter = writer.say(f"monitor-{event.values['monitor']}.letter")
    result = writer.markup.bold(f"{amount}{letter}")
    return writer.say("event-blow") + " " + (f"{' '.join(items)} = {result}" if net or soaked else result)


def _reduction_line(writer: Writer, event: Event, name: str) -> str:
    """The sum of a damage reduction: `Roc · 7 − 2 (damage reduction) = 5P`."""
    values = event.values
    less = (Term(label, int(values[label])) for label in ("reduction", "immunity") if label in values)
    result = writer.markup.bold(amount(writer, int(values["amount"]), str(values["monitor"])))
    return (
        writer.say("event-reduces", name=name)
        + f" {itemise(writer, (Term('constant', int(values['base'])), *less))} = {result}"
    )


ANARCHY_LOOKS = Looks(
    draw=_draw,
    brief_prognosis=brief_prognosis,
    full_prognosis=full_prognosis,
    headlines=(
        "stabilized", "now-unconscious", "combat-ends", "physical", "overflow", "stun", "healed", "renamed",
        "boosted", "story-turns",
    ),
    event_lines={"blow": _blow_line, "reduces": _reduction_line},
    goes_unsaid=lambda event: event.kind == "agony-holds",
    spoiled_tests=("agony",),
    monitor_of=lambda event: "stun" if event.kind == "stun" else "physical",
    complicated_tests=(
        "help", "opposition",
        "action", "attack", "defense", "agony", "biotech", "spell", "autodoc", "cybertech", "athletics", "acrobatics",
        "stun-recovery", "physical-recovery",
    ),
    pressing_hints=("owed-agony", "burning", "agony", "acid", "narcojet", "infected"),
    later_hints=("first-aid", "repair", "recovery", "carry", "other-method", "exhaustion"),
    harmful_effects=("acid", "burning", "infected", "narcojet"),
    care_buttons={"assist": JoinCare},
)  # fmt: skip

ANARCHY_TRAITS = {
    "blow": Trait.QUIET,
    "piloted": Trait.QUIET,
    **each_kind(Trait.QUIET, "", "gm-gains-anarchy gm-spends-anarchy story-turns"),
    "request-patch": Trait.QUIET | Trait.REQUEST,
    "overflow": Trait.WOUND | Trait.ALERT,
    "healed": Trait.SHOWN,
    **each_kind(Trait.WOUND | Trait.SHOWN | Trait.ALERT, "", "physical stun"),
    **each_kind(Trait.MILESTONE, "", "slips-untreated slips-complication worsens stop-trauma machine-glitches"),
    **each_kind(Trait.ASIDE, "", "acid-smoke grounding debris frost harmless-complication helped may-reboot"),
}
