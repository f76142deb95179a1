"""Changing a sheet: stats, skills, weapons, name and portrait."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import HttpUrl, TypeAdapter, ValidationError

from bot.core.dispatch import handles
from bot.core.handlers.asks import Named, ask_the_gm, confirmed
from bot.core.reports import report
from bot.core.result import Result, private_if
from bot.core.session import Session
from bot.core.views import Form, Report
from bot.parsing.gear import build_weapon, find_weapons, parse_weapons
from bot.parsing.names import clean_name, printable
from bot.parsing.sheets import TypedSheet, parse_sheet
from bot.parsing.skills import skill_name
from bot.parsing.words import yes_or_no
from bot.requests import characters as requests
from bot.requests import controls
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


def read_sheet(session: Session, stats: str | None, weapons: str | None) -> TypedSheet:
    system = session.table.system
    typed = TypedSheet() if stats is None else parse_sheet(system, stats)
    return typed if weapons is None else replace(typed, weapons=(*typed.weapons, *parse_weapons(system, weapons)))


def _is_none(text: str) -> bool:
    return text.strip() == "-" or yes_or_no(text) is False


@handles(requests.Edit, requests.EditWhole, requests.SetSkill, requests.SetWeapon)
def edit(session: Session, request: SheetRequest) -> Result:
    if request.model_dump(exclude_none=True).keys() == {"name"}:
        character = session.own(request.name)
        return private_if(character.npc, Form(character.name, character))
    return _apply_or_ask(session, request, session.own_all(request.name))


def _edited(session: Session, control: controls.Rewrite) -> Character:
    if (character := session.roster.get(control.subject)) is None:
        raise Refusal("character-gone")
    return character


@handles(controls.Rewrite, keeper=_edited)
def rewrite(session: Session, control: controls.Rewrite) -> Result:
    character = _edited(session, control)
    request = requests.EditWhole(name=character.name).model_copy(update={"stats": "\n".join(control.text)})
    return _apply_or_ask(session, request, [character])


def _apply_or_ask(session: Session, request: SheetRequest, characters: list[Character]) -> Result:
    if not any(map(session.locks, characters)):
        return apply(session, request, Named(characters))
    # Tried on copies: the GM reads what it would change, and a mistake is refused now.
    trial = Referee(session.table, session.dice)
    notes = _change(session, trial, request, [character.clone() for character in characters])
    result = ask_the_gm(session, request, Named(characters), trial.events)
    return _noting(result, notes)


@confirmed(requests.Edit, requests.EditWhole, requests.SetSkill, requests.SetWeapon)
def apply(session: Session, request: SheetRequest, named: Named) -> Result:
    notes = _change(session, session.referee, request, named.targets)
    view = report(session, depth="sheet" if len(named.targets) == 1 else "state")
    return _noting(private_if(any(one.npc for one in named.targets), view), notes)


def _noting(result: Result, ignored: tuple[str, ...]) -> Result:
    assert isinstance(result.view, Report)
    result.view.notes += [("text", text) for text in ignored]
    return result


def _change(session: Session, referee: Referee, request: SheetRequest, characters: list[Character]) -> tuple[str, ...]:
    """Returns what was not understood."""
    if isinstance(request, requests.Edit):
        return _edit(session, referee, request, characters)
    for character in characters:
        if isinstance(request, requests.SetSkill):
            _set_skill(referee, character, request)
        else:
            _set_weapon(referee, character, request)
    return ()


def _edit(session: Session, referee: Referee, request: requests.Edit, characters: list[Character]) -> tuple[str, ...]:
    typed, whole = read_sheet(session, request.stats, request.weapons), isinstance(request, requests.EditWhole)
    if whole and typed.ignored:
        # Passing over a line would take what it held off the sheet.
        raise Refusal("form-not-understood", text=typed.ignored[0])
    if request.rename is not None and len(characters) > 1:
        raise Refusal("rename-one", names=[one.name for one in characters])
    for character in characters:
        character.require_settled(even_dead=True)
        if request.stats is not None or request.weapons is not None:
            editing.edit(referee, character, typed.stats, whole=whole, skills=typed.skills, weapons=typed.weapons)
        if request.portrait is not None:
            character.portrait = None if _is_none(request.portrait) else _portrait(request.portrait)
            referee.emit("portrait-set" if character.portrait else "portrait-dropped", character)
        if request.rename is not None:
            if fold(name := clean_name(request.rename)) != fold(character.name):
                session.require_free(name)
            referee.emit("renamed", character, former=character.name, text=name)
            character.name = name
    return typed.ignored


def _portrait(text: str) -> str:
    try:
        return _PORTRAIT.validate_python(str(HttpUrl(text.strip())))
    except ValidationError:
        raise Refusal("bad-portrait", text=text, limit=MAX_ADDRESS) from None


def _set_skill(referee: Referee, character: Character, request: requests.SetSkill) -> None:
    system = referee.system
    name = skill_name(system.name, request.skill)
    known, values = character.body.sheet.skill(name), request.model_dump(exclude={"name", "skill"}, exclude_none=True)
    if request.specialization is not None:
        values["specialization"] = None if _is_none(request.specialization) else printable(request.specialization)
    if not request.rating and not known:
        raise Refusal("no-such-skill", name=character.name, text=request.skill)
    if name in system.skills and values.pop("attribute", system.skills[name]) != system.skills[name]:
        raise Refusal("skill-has-attribute", stat=name, field=("stat", system.skills[name]))
    if system.skills and name not in system.skills and not (known or request.attribute):
        raise Refusal("skill-option-attribute", text=request.skill)
    skill = checked(Skill, {"name": known.name if known else name, **values}, field_word="option")
    editing.edit(referee, character, {}, skills=[skill])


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
        editing.drop_weapon(referee, character, named_weapon(character, sheet.weapons, request.weapon))


def named_weapon(character: Character, held: Sequence[Weapon], text: str) -> Weapon:
    if not held:
        raise Refusal("no-weapon", name=character.name)
    if len(found := find_weapons(held, text)) != 1:
        choices = [weapon_label(weapon) for weapon in found or held]
        raise Refusal("which-weapon" if found else "unknown-weapon", name=character.name, text=text, weapons=choices)
    return found[0]
