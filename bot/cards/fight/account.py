"""A fight's account, with a button for each next step."""

from collections.abc import Iterator
from dataclasses import replace

from bot.cards.drawing import answers, draws
from bot.cards.fight.attacks import blow_lines, blows
from bot.cards.fight.damage import DamageTotal, damage_words, shown_damage, taken
from bot.cards.fitting import fitted, height, within
from bot.cards.model import Button, Message
from bot.cards.replies import report_messages
from bot.cards.report.characters import line_of, one_line, state_words, summary
from bot.cards.report.crowds import crowd_name, tally
from bot.cards.report.full import report_card
from bot.cards.wounds.care import care_button, pressing_need, tend_button
from bot.cards.wounds.downtime import rest_button
from bot.cards.writer import Writer
from bot.core.handlers.fight.account import Account
from bot.core.state.lookup import stem_of
from bot.core.state.records import Sight
from bot.core.views import Outcome, Shown
from bot.requests.controls.wounds import Aftercare
from bot.rules.sheets.character import Character

# Lines of a phone, under the title and over the footer that a later edit adds.
ROOM, FEW_LINES = 20, 4


draws(Account)(report_card)


@answers(Account)
def account_messages(view: Account, writer: Writer, outcome: Outcome) -> list[Message]:
    first, *others = report_messages(view, writer, outcome)
    card = first.card
    card.title = writer.say("account-title", rounds=view.rounds)
    card.footer = "" if view.whole else writer.say("account-partial")
    card.lines = _lines(writer, view, ROOM - height(filter(None, [card.footer])))
    steps = [button for one in view.shown for button in _next_step(writer, one, outcome)]
    # Care and rest are the next steps. Undo and keeping still wait behind Details, like Edge that decides no life.
    kept = [one for one in card.buttons if one.press.action not in ("tend", "undo", "still") and one.priority < 2]
    rest = [rest_button(writer, outcome)] * any(one.in_party and not one.body.is_dead for one in view.fighters)
    card.buttons = [*sorted(steps, key=lambda button: button.name != "stabilize"), *rest, *kept]
    first.card = fitted(card)
    return [first, *others]


def _next_step(writer: Writer, shown: Shown, outcome: Outcome) -> Iterator[Button]:
    patient = shown.character
    if patient.npc:
        return
    if shown.remedy:
        yield tend_button(writer, patient, shown.remedy, outcome.table_id, kind=Aftercare)
    elif patient.body.care:
        yield care_button(writer, patient, outcome)


def _lines(writer: Writer, view: Account, room: int) -> list[str]:
    """The account's lines. With too little room, the party's wounds are left out, and the foes are cut short."""
    # Defences that were still owed are rolled as the fight ends.
    last_blows = within(list(blow_lines(writer, blows(view.events, view.cast))), FEW_LINES)
    needs = {one.character.id: list(pressing_need(writer, one)) for one in view.shown}
    full, short = [*last_blows], [*last_blows]
    for one in sorted((one for one in view.fighters if not one.npc), key=lambda one: not needs.get(one.id)):
        deeds, need = _deeds(writer, view, one), needs.get(one.id, [])
        full += (one_line(writer, one) or "", *[writer.heading(" · ".join(deeds))] * bool(deeds), *need)
        short += (line_of(writer, one, [*state_words(writer, one), *deeds]), *need)
    foes = list(_npcs(writer, view))
    party = full if height(full) + min(height(foes), FEW_LINES) <= room else short
    return [*party, *within(foes, max(FEW_LINES, room - height(party)))]


def _deeds(writer: Writer, view: Account, character: Character) -> list[str]:
    took = taken(writer, (wound for harm in view.ledger.harms if harm.target == character.id for wound in harm.wounds))
    spent = [
        f"{writer.word('stat', point)} −{count}"
        for point in character.body.POINTS
        if (count := view.ledger.spent[character.id, point])
    ]
    dealt = _dealt(writer, view, [character])
    return [*_said(writer, "account-dealt", dealt), *_said(writer, "account-took", took), *spent]


def _dealt(writer: Writer, view: Account, attackers: list[Character]) -> DamageTotal:
    """The sum of what the attacks' cards showed."""
    sights: dict[int | None, Sight] = {one.id: writer.sees_characters(one) for one in view.fighters}
    ids = {one.id for one in attackers}
    harms = (harm for harm in view.ledger.harms if harm.attacker in ids)
    shown = (shown_damage(writer, harm, sights[harm.attacker], sights.get(harm.target, "veiled")) for harm in harms)
    return sum(filter(None, shown), DamageTotal())


def _said(writer: Writer, key: str, damage: DamageTotal) -> list[str]:
    return [writer.compose(key, amount=words)] if (words := damage_words(writer, damage)) else []


def _npcs(writer: Writer, view: Account) -> Iterator[str]:
    """A line for each group, in words."""
    writer = replace(writer, sees_all=False)
    groups: dict[str, list[Character]] = {}
    for one in (one for one in view.fighters if writer.sees_characters(one) == "veiled"):
        groups.setdefault(stem_of(one.name), []).append(one)
    for first, *others in groups.values():
        dealt = _said(
            writer, "account-they-dealt" if others else "account-dealt", _dealt(writer, view, [first, *others])
        )
        if others:
            name = writer.name(crowd_name(one.name for one in (first, *others)))
            yield f"👥 {' · '.join([name, tally(writer, [first, *others]), *dealt])}"
        else:
            yield line_of(writer, first, [*(summary(writer, first) or [writer.say("grade-0")]), *dealt])
