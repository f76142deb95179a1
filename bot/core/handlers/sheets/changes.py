"""Changing a sheet: stats, skills, weapons, name and portrait."""

import re
from collections.abc import Sequence
from functools import partial

from pydantic import HttpUrl, TypeAdapter, ValidationError

from bot.core.arrivals import require_free
from bot.core.dispatch import handles
from bot.core.handlers.sheets.counters import ready_to_count
from bot.core.handlers.sheets.drafts import answers_of, kept_if_refused, read_request
from bot.core.handlers.sheets.edit_form import edited_sheet
from bot.core.handlers.sheets.views import SheetForm
from bot.core.handlers.table.asks import Named, ask_the_gm, confirmed
from bot.core.reports import report
from bot.core.result import Result, private_if
from bot.core.session import Session
from bot.core.views import Report
from bot.parsing.addresses import lasting
from bot.parsing.fields.gear import build_weapon, find_weapons
from bot.parsing.fields.stats import common_skill, skill_name
from bot.parsing.names import clean_name, printable
from bot.parsing.reader.findings import Meaning
from bot.parsing.reader.results import Remark
from bot.parsing.words import yes_or_no
from bot.requests import characters as requests
from bot.requests.controls.sheets import EditSheet, RenameSheet, Rewrite, RollSkill, Summon
from bot.requests.press import Press
from bot.requests.written import Followed
from bot.rules.combat.attacks import weapon_label
from bot.rules.folding import fold
from bot.rules.limits import MAX_ADDRESS
from bot.rules.refusal import Refusal
from bot.rules.resolution.referee import Referee
from bot.rules.sheets import editing
from bot.rules.sheets.character import Character, Portrait
from bot.rules.sheets.gear import Skill, Weapon
from bot.rules.validation import checked

SheetRequest = requests.Edit | requests.SetSkill | requests.SetWeapon
_PORTRAIT = TypeAdapter[str](Portrait)
_MESSAGE_LINK = re.compile(r"https://(?:\w+\.)?discord(?:app)?\.com/channels/")


def _is_none(text: str) -> bool:
    return text.strip() == "-" or yes_or_no(text) is False


@handles(requests.Edit, requests.EditWhole, requests.SetSkill, requests.SetWeapon)
def edit(session: Session, request: SheetRequest) -> Result:
    if request.model_dump(exclude_none=True).keys() == {"name"}:
        return edit_form(session, session.own(request.name))
    return apply_or_ask(session, request, session.own_all(request.name))


def edit_form(session: Session, character: Character) -> Result:
    press = Press.of(EditSheet(table=session.row.id, subject=character.id, opened=session.last_entry))
    return Result(SheetForm(character.name, character, press=press), "private")


def subject_of(session: Session, control: Rewrite | EditSheet | RenameSheet | RollSkill | Summon) -> Character:
    if (character := session.roster.get(control.subject)) is None:
        raise Refusal("character-gone")
    return character


@handles(Rewrite, keeper=subject_of)
def rewrite(session: Session, control: Rewrite) -> Result:
    character = subject_of(session, control)
    request = requests.EditWhole(name=character.name).model_copy(update={"stats": "\n".join(control.text)})
    return apply_or_ask(session, request, [character])


def apply_or_ask(session: Session, request: SheetRequest, characters: list[Character]) -> Result:
    play = partial(_apply_or_ask, session, request, characters)
    return kept_if_refused(session, request, play, characters) if isinstance(request, Followed) else play()


def _apply_or_ask(session: Session, request: SheetRequest, characters: list[Character]) -> Result:
    if not any(map(session.locks, characters)):
        return apply(session, request, Named(characters))
    # Tried on copies: the GM reads what it would change, and a mistake is refused now.
    trial = Referee(session.table, session.dice)
    remarks = _change(session, trial, request, [character.clone() for character in characters])
    # Ammunition is spent in the thick of a fight, and no rule reads a counter.
    if {event.kind for event in trial.events} == {"counters-changed"}:
        return apply(session, request, Named(characters))
    return _remarking(ask_the_gm(session, request, Named(characters), trial.events), remarks)


@confirmed(requests.Edit, requests.EditWhole, requests.SetSkill, requests.SetWeapon)
def apply(session: Session, request: SheetRequest, named: Named) -> Result:
    if named.asker and isinstance(request, Followed):
        # A sheet that reached the GM had no question, or its player has answered them.
        request = request.model_copy(update={"confirmed": True})
    remarks = _change(session, session.referee, request, named.targets)
    view = report(session, depth="sheet" if len(named.targets) == 1 else "state")
    return _remarking(private_if(any(one.npc for one in named.targets), view), remarks)


def _remarking(result: Result, remarks: list[Remark]) -> Result:
    assert isinstance(result.view, Report)
    result.view.remarks += remarks
    return result


def _change(session: Session, referee: Referee, request: SheetRequest, characters: list[Character]) -> list[Remark]:
    if isinstance(request, requests.Edit) and request.rename is not None and len(characters) > 1:
        raise Refusal("rename-one", names=[one.name for one in characters])
    remarks: list[Remark] = []
    for character in characters:
        if isinstance(request, requests.Edit):
            remarks += _edit(session, referee, request, character)
        elif isinstance(request, requests.SetSkill):
            remarks += _set_skill(referee, character, request)
        else:
            _set_weapon(referee, character, request)
    # The members of a group give the same remarks: say each once.
    return [one for index, one in enumerate(remarks) if one not in remarks[:index]]


def _edit(session: Session, referee: Referee, request: requests.Edit, character: Character) -> tuple[Remark, ...]:
    character.require_settled(even_dead=True)
    remarks = tuple[Remark, ...]()
    if isinstance(request, requests.EditWhole):
        sheet, remarks = edited_sheet(session, request, character)
        if sheet != character.body.sheet or request.rename is None:
            editing.replace_sheet(referee, character, sheet)
    elif request.stats is not None or request.weapons is not None or request.from_a_form:
        character.body.sheet = ready_to_count(session.table.system, character.body.sheet, request.stats)
        read = read_request(session, request, character.body.sheet)
        editing.edit(
            referee,
            character,
            read.stats,
            skills=read.skills,
            weapons=read.weapons,
            notes=read.notes,
            rolls=read.rolls,
            counters=read.counters,
            signed=read.changes,
        )
        remarks = read.remarks
    if request.portrait is not None:
        character.portrait = None if _is_none(request.portrait) else _portrait(request.portrait)
        referee.emit("portrait-set" if character.portrait else "portrait-dropped", character)
    if request.rename is not None:
        if fold(name := clean_name(request.rename)) != fold(character.name):
            require_free(session, name)
        referee.emit("renamed", character, former=character.name, text=name)
        character.name = name
    return remarks


def _portrait(text: str) -> str:
    try:
        address = _PORTRAIT.validate_python(lasting(str(HttpUrl(text.strip()))))
    except ValidationError:
        raise Refusal("bad-portrait", text=text, limit=MAX_ADDRESS) from None
    if _MESSAGE_LINK.match(address):
        raise Refusal("portrait-is-a-message")
    return address


def _set_skill(referee: Referee, character: Character, request: requests.SetSkill) -> list[Remark]:
    system, remarks = referee.system, []
    name = skill_name(system.name, request.skill)
    unlisted = not (name in system.skills or request.attribute or character.body.sheet.skill(name))
    if unlisted and (common := common_skill(system.name, request.skill)) and common != name:
        name, remarks = common, [Remark("stat", request.skill, {"stat": common})]
    known, values = (
        character.body.sheet.skill(name),
        request.model_dump(exclude={"name", "skill", *Followed.model_fields}, exclude_none=True),
    )
    if request.specialization is not None:
        values["specialization"] = None if _is_none(request.specialization) else printable(request.specialization)
    if not request.rating and not known:
        raise Refusal("no-such-skill", name=character.name, text=request.skill)
    # An imported skill may have an attribute of its own.
    if name in system.skills and values.pop("attribute", None) not in (
        None,
        system.skills[name],
        known and known.attribute,
    ):
        raise Refusal("skill-has-attribute", stat=name, field=("stat", system.skills[name]))
    if system.skills and name not in system.skills and not (known or request.attribute):
        raise Refusal("skill-option-attribute", text=request.skill)
    skill = checked(Skill, {"name": known.name if known else name, **values}, field_word="option")
    if remarks and known and skill.rating < known.rating:
        answers, text = answers_of(request), f"{request.skill} {skill.rating}"
        cause = Refusal("would-lower", text=text, stat=name, value=known.rating)
        skill = answers.ask(text, cause, [Meaning(skill=skill), Meaning(skill=known)]).skill or known
        answers.settle()
    editing.edit(referee, character, {}, skills=[skill])
    return remarks


def _set_weapon(referee: Referee, character: Character, request: requests.SetWeapon) -> None:
    sheet = character.body.sheet
    options = request.model_dump(exclude={"name", "weapon", "remove"}, exclude_none=True)
    if not request.remove:
        base = sheet.weapon(request.weapon)
        weapon = build_weapon(referee.system.name, base.name if base else request.weapon, base, **options)
        editing.edit(referee, character, {}, weapons=[weapon])
    elif options:
        raise Refusal("remove-takes-nothing", option=next(iter(options)))
    else:
        dropped = named_weapon(character, sheet.weapons, request.weapon)
        editing.replace_sheet(referee, character, sheet.without_weapon(dropped))


def named_weapon(character: Character, held: Sequence[Weapon], text: str) -> Weapon:
    if not held:
        raise Refusal("no-weapon", name=character.name)
    if len(found := find_weapons(held, text)) != 1:
        choices = [weapon_label(weapon) for weapon in found or held]
        raise Refusal("which-weapon" if found else "unknown-weapon", name=character.name, text=text, weapons=choices)
    return found[0]
