"""The short cards: refusals, questions, lists and files."""

from bot.cards.drawing import draws
from bot.cards.model import Button, Card
from bot.cards.report.characters import one_line
from bot.cards.report.crowds import crowd_name
from bot.cards.writer import Writer
from bot.core.handlers.sheets.views import Listing, SizesAsked
from bot.core.views import Download, FacesForm, Notice, Outcome, Question, Refused
from bot.requests.controls.sheets import SizesOrWounds
from bot.requests.press import Press


@draws(Refused)
def refusal_card(view: Refused, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    return Card(writer.say("title-refused"), [writer.refusal(view.refusal)], tone="refused")


@draws(SizesAsked)
def sizes_card(view: SizesAsked, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    wounds, sizes = (Press.of(SizesOrWounds(table=outcome.table_id, draft=outcome.entry or 0, sizes=n)) for n in (0, 1))
    buttons = [
        Button(sizes, writer.say("button-as-sizes"), "confirm", (), "success"),
        Button(wounds, writer.say("button-as-wounds"), "wounds"),
    ]
    return Card(writer.say("title-sizes"), [writer.refusal(view.refusal)], tone="refused", buttons=buttons)


@draws(Notice)
def notice_card(view: Notice, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    return Card(writer.title(outcome.command), [writer.say(f"notice-{view.kind}", **view.values)])


@draws(Question)
def question_card(view: Question, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    button = Button(view.press, writer.say("button-confirm"), "confirm", emphasis="danger")
    card = Card(
        writer.say(f"question-{view.kind}.title"),
        [writer.say(f"question-{view.kind}", **view.values)],
        buttons=[button],
    )
    for index, (entry, story) in enumerate(view.entries):
        names = crowd_name(one.name for one in story.cast.values())
        what = writer.say("named-command", title=entry.command) + (f" · {writer.quote(names)}" if names else "")
        card.lines.append(f"{'•' if index else '↩'} {what}")
    card.lines += ["…"] * (bool(view.entries) and len(view.entries) <= int(str(view.values["count"])))
    return card


@draws(Download)
def download_card(view: Download, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    card = Card(writer.title(outcome.command), [writer.say("exported", count=view.characters)])
    if view.left_out:
        card.lines.append(writer.compose("note-unreadable", items=writer.listing(map(writer.name, view.left_out))))
    return card


@draws(Listing)
def listing_card(view: Listing, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    card = Card(writer.title(outcome.command))
    names = {one.id: one.name for one in view.characters}
    for character in sorted(view.characters, key=lambda one: (one.npc, one.master or one.id)):
        role = writer.say(
            f"role-{character.role if writer.sees_all or not character.npc else 'npc'}", user=character.owner
        )
        if character.master in names:
            role = writer.say("companion-of", name=names[character.master])
        card.lines.append(f"{one_line(writer, character)} · {role}" + (" ★" if character.chosen else ""))
    if view.unreadable:
        card.lines.insert(0, writer.compose("note-unreadable", items=writer.listing(map(writer.name, view.unreadable))))
    card.lines = card.lines or [writer.say("refusal-nobody")]
    return card


@draws(FacesForm)
def faces_card(view: FacesForm, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    """Says what to type, where the form for real dice cannot be opened."""
    return Card(writer.say("title-refused"), [writer.say("faces-wanted", count=view.count)], tone="refused")
