"""The turn card: the order, whose turn it is, and what they can do."""

from collections.abc import Iterator

from bot.cards.care import tend_button
from bot.cards.characters import mood, one_line, summary
from bot.cards.crowds import crowd_name, tally
from bot.cards.drawing import draws
from bot.cards.fitting import LINE, height, within
from bot.cards.looks import LOOKS
from bot.cards.model import Button, Card, Choice, Menu
from bot.cards.writer import Writer
from bot.core.board import weapon_value
from bot.core.views import Armory, Moves, Outcome, Shown, Tracker
from bot.parsing.printing import write_damage
from bot.requests import controls
from bot.requests.press import ControlName, Press
from bot.rules.combat.attacks import weapon_label
from bot.rules.sheets.character import Character
from bot.rules.sheets.gear import Weapon
from bot.rules.systems import SYSTEMS

ORDER_LINES = 14
TURN_ACTIONS: frozenset[ControlName] = frozenset(("next", "delay", "strike", "weapon", "stance", "armory"))


def is_turn_control(press: Press) -> bool:
    return press.action in TURN_ACTIONS or (press.action == "tend" and bool(press.entry))


def turn_card(board: Tracker, writer: Writer, outcome: Outcome, brief: bool = True) -> Card:
    if (combat := outcome.table.combat) is None:
        return Card(writer.say("event-combat-ends").removesuffix("."))
    moves, shown = board.moves, {one.character.id: one for one in board.fighters}
    card = Card(_title(writer, moves, outcome.table.round), tone="turn")
    place = next((index for index, turn in enumerate(board.turns) if moves and turn is moves.acting), None)
    lines = [_turn_line(writer, turn, shown, acting=index == place) for index, turn in enumerate(board.turns)]
    if height(lines) > ORDER_LINES:
        lines = within([*lines[place or 0 :], *lines[: place or 0]], ORDER_LINES)
    card.lines = lines if moves else [*lines, writer.say("nobody-can-act")]
    card.buttons.append(
        Button(
            Press.of(controls.Next(table=outcome.table_id, turn=combat.turn)),
            writer.say("button-next"),
            "next",
            (),
            "primary",
            0,
        )
    )
    if moves:
        card.thumbnail = moves.acting[0].portrait
        _add_moves(card, moves, writer.bare, outcome.table_id, combat.turn)
    return card


@draws(Tracker)
def fighters_card(board: Tracker, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    """Each fighter on a line of their own, with their initiative."""
    card = Card(_title(writer, board.moves, outcome.table.round))
    for character in (one.character for one in board.fighters):
        score = character.initiative if writer.sees_characters(character) == "open" else "?"
        card.lines += [f"{writer.markup.fixed(f'{score:>2}')} {line}" for line in [one_line(writer, character)] if line]
    return card


def _title(writer: Writer, moves: Moves | None, round_: int) -> str:
    if moves is None:
        return writer.say("round-number", round=round_)
    able = [one for one in moves.acting if one.can_act] or moves.acting
    key = "turn-of-many" if len(able) > 1 else "turn-of"
    return writer.compose(key, name=writer.quote(crowd_name(one.name for one in able)), round=round_)


def _turn_line(writer: Writer, turn: list[Character], shown: dict[int, Shown], *, acting: bool) -> str:
    first, name = turn[0], writer.quote(crowd_name(one.name for one in turn))
    mark = "▶" if acting else "✓" if all(one.seat and one.seat.acted for one in turn) else "·"
    name = writer.markup.bold(name) if acting else name
    if len(turn) > 1:
        hurt = any(one.body.hurt or not one.can_act for one in turn)
        return f"{mark} {writer.compose('labelled', label=name, value=tally(writer, turn)) if hurt else name}"
    parts = summary(writer, first)
    if writer.sees_characters(first) == "open":
        name += f" ({first.initiative})"
        dazes = [hint for hint in shown[first.id].hints if hint.kind == LOOKS[writer.system].countdown_hint]
        parts[1:1] = (writer.say("rounds-left", count=hint.values["rounds"]) for hint in dazes[:1])
    # One line a turn: what does not fit is in /status and the round's report.
    line, *more = f"{mark} {'' if first.can_act else mood(first)[0] + ' '}{name}", *" · ".join(parts).split(" · ")
    for number, part in enumerate(filter(None, more)):
        if number and len(line.replace("**", "")) + len(part) + 3 > LINE:
            break
        line += f" · {part}"
    return line


def _add_moves(card: Card, moves: Moves, writer: Writer, table: int, turn: int) -> None:
    npc = moves.acting[0].npc
    if npc and moves.attackers:
        # Offered whatever they carry, or the button would tell.
        card.buttons.append(
            Button(Press.of(controls.Armory(table=table, turn=turn)), writer.say("button-armory"), "armory")
        )
    if moves.targets:
        choices = tuple(Choice(str(one.id), one.name, " · ".join(summary(writer, one))) for one in moves.targets)
        most = len(moves.attackers) if npc else len(choices) if moves.weapons[0].area else 1
        prompt = writer.say("menu-targets" if most > 1 else "menu-target")
        if not npc:
            prompt = f"{prompt} · {_weapon_name(writer, moves.weapons[0])}"
        press = Press.of(controls.PickTargets(table=table, turn=turn, picks=moves.picks))
        card.menus.append(Menu(press, prompt, "attack", choices, most))
    if not npc:
        card.menus += _weapon_menus(moves, writer, table, turn, fewest=2)
    if moves.patient:
        card.buttons.append(tend_button(writer, moves.patient, "stabilize", table, turn))
    if moves.can_delay:
        card.buttons.append(
            Button(Press.of(controls.Delay(table=table, turn=turn)), writer.say("button-delay"), "delay")
        )


def _weapon_name(writer: Writer, weapon: Weapon) -> str:
    return writer.label("weapon", weapon_label(weapon))


def _weapon_menus(moves: Moves, writer: Writer, table: int, turn: int, *, fewest: int) -> Iterator[Menu]:
    """The menus of weapons and of ranges. The first is left out for a sheet with fewer than `fewest` weapons."""
    if moves.attackers and len(moves.attackers[0].body.sheet.weapons) >= fewest:
        choices = tuple(
            Choice(
                weapon_value(one),
                _weapon_name(writer, one),
                write_damage(one, writer.language, writer.system),
                one is moves.weapons[0],
            )
            for one in moves.weapons
        )
        yield Menu(Press.of(controls.PickWeapon(table=table, turn=turn)), writer.say("menu-weapon"), "weapon", choices)
    if moves.stances:
        held = stance if (stance := moves.attackers[0].stance) in moves.stances else next(iter(moves.stances))
        option = SYSTEMS[moves.acting[0].body.system].stance_option
        choices = tuple(
            Choice(
                name,
                writer.say(f"choice-{option}", stance=name) + f" ({dice:+})".replace("-", "−") * bool(dice),
                chosen=name == held,
            )
            for name, dice in moves.stances.items()
        )
        yield Menu(Press.of(controls.PickStance(table=table, turn=turn)), writer.say(f"menu-{option}"), option, choices)


@draws(Armory)
def armory_card(view: Armory, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    moves, turn = view.moves, outcome.table.combat.turn if outcome.table.combat else 0
    name, weapon = writer.quote(crowd_name(one.name for one in moves.attackers)), moves.weapons[0]
    card = Card(
        writer.compose("labelled", label=name, value=_weapon_name(writer, weapon)), [writer.say("armory-advice")]
    )
    card.menus += _weapon_menus(moves, writer.bare, outcome.table_id, turn, fewest=0)
    return card
