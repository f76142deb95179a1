"""The downtime card, and the card of what came of it."""

from collections.abc import Iterator
from typing import get_args

from bot.cards.drawing import answers, draws
from bot.cards.fitting import finish, fitted, height
from bot.cards.model import Button, Card, Choice, Field, Menu, Message
from bot.cards.monitors import draw
from bot.cards.replies import report_messages
from bot.cards.report.buttons import chance_buttons, entry_button
from bot.cards.report.characters import effects, line_of, one_line, state_words, worst_tone
from bot.cards.report.crowds import roll_call
from bot.cards.report.events import event_lines
from bot.cards.report.full import report_card
from bot.cards.wounds.care import care_button, pressing_need, test_line
from bot.cards.writer import Writer
from bot.core.handlers.wounds.downtime import Recovery, is_at_risk
from bot.core.handlers.wounds.downtime_card import DowntimeCard
from bot.core.handlers.wounds.prospects import Prospect
from bot.core.views import Outcome, Shown
from bot.requests.controls import downtime as controls
from bot.requests.press import Press
from bot.rules.dice.rolls import size
from bot.rules.limits import MINUTE
from bot.rules.sheets.body import Body, Conditions
from bot.rules.sheets.character import Character
from bot.rules.systems import SYSTEMS
from bot.rules.time.clock import roughly
from bot.rules.time.downtime import LENGTHS

# Lines of a phone, with the title.
ROOM = 22
# A smaller risk waits behind Details.
NOTABLE_RISK = 0.005


def rest_button(writer: Writer, outcome: Outcome) -> Button:
    """Opens the downtime card of the outcome's scene. Any card may have it."""
    press = Press.of(controls.OpenDowntime(table=outcome.table_id, beside_entry=outcome.entry or 0))
    return Button(press, writer.say("button-rest"), "rest", emphasis="success", priority=0)


@answers(DowntimeCard)
def downtime_messages(view: DowntimeCard, writer: Writer, outcome: Outcome) -> list[Message]:
    card = _frame(view, writer)
    room = ROOM - height([card.title, *card.lines])
    ranked = sorted(view.prospects, key=lambda one: not one.patient.body.urgent)
    whole = [
        [one_line(writer, one.patient) or "", *_hands(view, writer, one), *_prognosis(writer, one)] for one in ranked
    ]
    short = [[_in_short(view, writer, one)] for one in ranked]
    card.lines += _as_many_as_fit(writer, whole if sum(map(height, whole)) <= room else short, room)
    _add_controls(card, view, writer, outcome)
    return [Message(finish(card), outcome.private)]


@draws(DowntimeCard)
def downtime_details(view: DowntimeCard, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    card = _frame(view, writer)
    for one in view.prospects:
        lines = [
            f"⚕ {_who(view, writer, attempt.healer)} · {test_line(writer, attempt.care.method, attempt.roll)}"
            for attempt in one.attempts
        ]
        if one.carer_pool:
            dice = writer.compose("dice", count=size(one.carer_pool))
            lines.append(f"{writer.compose('downtime-nurses', carer=_who(view, writer, one.carer))} · {dice}")
        lines = [*(lines or _hands(view, writer, one)), *_prognosis(writer, one, least_risk=0)]
        card.fields.append(Field(one_line(writer.flat, one.patient) or "", "\n".join(lines)))
    if writer.sees_odds() and any(one.convalescence for one in view.prospects):
        card.footer = writer.say("downtime-assumes")
    return card


def _frame(view: DowntimeCard, writer: Writer) -> Card:
    title = writer.compose("downtime-title", length=writer.word("downtime", view.plan.length))
    lines = [writer.refusal(view.obstacle)] if view.obstacle else []
    if view.dazed_healer:
        healer, seconds = view.dazed_healer
        lines.append(writer.say("downtime-wait", name=healer.name, minutes=-(-seconds // MINUTE)))
    lines += [] if view.shown else [writer.say("downtime-nobody")]
    return Card(title, lines, tone=worst_tone(one.character for one in view.shown))


def _as_many_as_fit(writer: Writer, blocks: list[list[str]], room: int) -> list[str]:
    lines: list[str] = []
    for done, block in enumerate(blocks):
        if height([*lines, *block]) + (done + 1 < len(blocks)) > room:
            return [*lines, writer.say("downtime-more", count=len(blocks) - done)]
        lines += block
    return lines


def _who(view: DowntimeCard, writer: Writer, helper: Character | None) -> str:
    return writer.quote(helper.name) if helper else writer.word("healers", view.plan.healers)


def _hands(view: DowntimeCard, writer: Writer, prospect: Prospect) -> Iterator[str]:
    """Who treats them and who nurses them."""
    healers = writer.listing(dict.fromkeys(_who(view, writer, one.healer) for one in prospect.attempts))
    carer = _who(view, writer, prospect.carer) if prospect.carer_pool else None
    if healers == carer:
        parts = [writer.compose("downtime-both", healer=healers)]
    else:
        parts = [writer.compose("downtime-treats", healer=healers) if healers else writer.say("downtime-untreated")]
        parts += [writer.compose("downtime-nurses", carer=carer)] if carer else []
    yield writer.say("downtime-machine") if prospect.patient.body.form else " · ".join(parts)


def _prognosis(writer: Writer, prospect: Prospect, least_risk: float = NOTABLE_RISK) -> list[str]:
    """The likeliest end, and any risk to their life."""
    if not (writer.sees_odds() and (odds := prospect.convalescence)):
        return []
    parts, unhealed = [], odds.healed.no - odds.danger.yes
    if odds.after is not None and odds.healed.yes >= unhealed:
        end = writer.say("downtime-heals", duration=roughly(odds.after)) if odds.after else writer.say("downtime-cured")
        likely = unhealed < NOTABLE_RISK and odds.healed.yes > odds.healed.no
        parts.append(end if likely else f"{end} ({writer.percent(odds.healed)})")
    elif odds.left:
        parts.append(writer.compose("downtime-leaves", wounds=_wounds(writer, odds.left)))
    if not odds.danger.no:
        parts.append(writer.say("downtime-doomed"))
    elif odds.danger.yes > least_risk:
        parts.append(writer.compose("downtime-danger", chance=writer.percent(odds.danger)))
    return [f"→ {' · '.join(parts)}"] if parts else []


def _in_short(view: DowntimeCard, writer: Writer, prospect: Prospect) -> str:
    told = line_of(writer, prospect.patient, [*_hands(view, writer, prospect)])
    return " ".join([told, *_prognosis(writer, prospect)])


def _wounds(writer: Writer, body: Body) -> str:
    """A body's wounds in short, or its grade if it has no box or point left, as with a bone to mend."""
    return draw(body, None, writer.bare).short or writer.say(body.grade)


def _add_controls(card: Card, view: DowntimeCard, writer: Writer, outcome: Outcome) -> None:
    plan, system, bare = view.plan, SYSTEMS[writer.system], writer.bare

    def press(kind: type[controls.OnDowntime | controls.DowntimeDetails]) -> Press:
        return Press.of(kind(table=outcome.table_id, card=view.entry, plan=plan.number))

    def menu(kind: type[controls.OnDowntime], name: str, labels: dict[str, str], chosen: str) -> Menu:
        choices = (Choice(one, label, "", one == chosen, one.replace("-", " ")) for one, label in labels.items())
        return Menu(press(kind), bare.say(f"menu-{name}"), name, tuple(choices))

    if "conditions" in system.options and plan.healers != "clinic":
        labels = {one: bare.say("care-conditions", conditions=one) for one in get_args(Conditions)}
        card.menus.append(menu(controls.PickRestConditions, "conditions", labels, plan.care_conditions))
    labels = {one: bare.compose("downtime-length", length=bare.word("downtime", one)) for one in LENGTHS}
    card.menus.append(menu(controls.PickRestLength, "duration", labels, plan.length))
    if hired := system.downtime.hired:
        labels = {"party": bare.say("healers-party.choice")}
        for one, rating in hired.items():
            labels[one] = bare.compose(f"healers-{one}.choice", rating=bare.say("healers-rating", rating=rating))
        card.menus.append(menu(controls.PickRestHealers, "healer", labels, plan.healers))
    card.buttons.append(Button(press(controls.StartDowntime), bare.say("button-go"), "go", (), "success", 0))
    card.buttons += chance_buttons(writer, [one for one in view.shown if one.character.fate], outcome.table_id)
    card.buttons += (care_button(writer, one.character, outcome) for one in view.shown if one.character.body.care)
    if view.prospects:
        card.buttons.append(Button(press(controls.DowntimeDetails), bare.say("button-details"), "details", priority=0))


draws(Recovery)(report_card)


@answers(Recovery)
def recovery_messages(view: Recovery, writer: Writer, outcome: Outcome) -> list[Message]:
    first, *others = report_messages(view, writer, outcome)
    card, patients = first.card, [one for one in view.shown if one.character.id in view.patients]
    ends = [one for one in view.events if one.kind.startswith("stop-") or one.kind == "rest-does-nothing"]
    card.title = next(event_lines(writer.flat, ends, view.cast), "").removesuffix(".") or _title(view, writer)
    patients.sort(key=lambda one: (not is_at_risk(one.character), not one.character.body.hurt))
    blocks = [[_progress(view, writer, one), *pressing_need(writer, one)] for one in patients]
    blocks += (
        [line] for line in roll_call(writer, [one for one in view.shown if one.character.id not in view.patients])
    )
    card.lines = _as_many_as_fit(writer, blocks, ROOM - height([card.title]))
    # A downtime changes so much that Undo stays, however many buttons there are.
    card.buttons += [entry_button(writer, outcome, "undo")] * outcome.undoable
    if not view.sequel and any(_needs_rest(one.character.body) for one in patients):
        card.buttons.insert(sum(bool(one.subjects) for one in card.buttons), rest_button(writer, outcome))
    first.card = fitted(card)
    return [first, *others]


def _needs_rest(body: Body) -> bool:
    return body.hurt and not (body.is_dead or body.form)


def _title(view: Recovery, writer: Writer) -> str:
    if not view.elapsed:
        return writer.say("recovery-cured" if view.all_healed else "recovery-no-rest")
    if view.all_healed:
        return writer.say("recovery-healed", after=roughly(view.elapsed))
    if view.gave_up:
        return writer.say("recovery-gave-up", after=roughly(view.elapsed))
    return writer.say("event-rest-passes", duration=roughly(view.elapsed)).removesuffix(".")


def _progress(view: Recovery, writer: Writer, shown: Shown) -> str:
    """From what to what, and how long it took them to heal."""
    character, body = shown.character, shown.character.body
    was = _wounds(writer, (shown.before or character).body)
    states = state_words(writer, character)
    if body.is_dead:
        return line_of(writer, character, [f"{was} → {states[0]}"])
    if body.ailing:
        now = _wounds(writer, body)
    else:
        healed = [one.at for one in view.events if (one.kind, one.who) == ("back-to-health", character.id)]
        now = writer.say("recovery-after", duration=roughly(healed[-1])) if healed else writer.say("recovery-at-once")
    change = was if was == now else f"{was} → {now}"
    repairs = [writer.say("recovery-machine")] * bool(body.form and body.hurt)
    return line_of(writer, character, [change, *states, *repairs, *effects(writer, character, figures=True)])
