"""The turn card: the order, whose turn it is, and what they can do."""

from bot.cards.drawing import draws
from bot.cards.fight.turn_menus import TurnMenus, weapon_name
from bot.cards.fitting import LINE, height, within
from bot.cards.model import Button, Card
from bot.cards.report.characters import mood, one_line, summary
from bot.cards.report.crowds import crowd_name, tally
from bot.cards.writer import Writer
from bot.core.handlers.fight.views import Armory
from bot.core.views import Board, Moves, Outcome
from bot.parsing.fields.printing import write_damage
from bot.requests.controls.fight import EndTurn, MoveFight, OpenArmory
from bot.requests.press import ControlName, Press
from bot.rules.combat.order import Turn, current_turn, ready, turns
from bot.rules.table import Combat

ORDER_LINES = 14
TURN_ACTIONS: frozenset[ControlName] = frozenset(("next", "delay", "strike", "action", "weapon", "stance", "armory"))


def is_turn_control(press: Press) -> bool:
    return press.action in TURN_ACTIONS or (press.action == "tend" and bool(press.entry))


def turn_card(board: Board, writer: Writer, outcome: Outcome) -> Card:
    if (combat := outcome.table.combat) is None:
        return Card(writer.say("event-combat-ends").removesuffix("."))
    card = Card(_title(writer, board, outcome), _order(board, writer), tone="turn")
    if advice := _why_the_round_waits(board, outcome, combat):
        card.lines.append(writer.say(advice))
    press = Press.of(EndTurn(table=outcome.table_id, turn=combat.turn))
    card.buttons.append(
        Button(press, writer.say("button-end-round" if advice else "button-next"), "next", (), "primary", 0)
    )
    if any(_is_npc_about_to_fire(moves, combat) for moves in board.each):
        # An NPC's weapons are hidden from the players until they are used, so the GM sees this one in private.
        press = Press.of(OpenArmory(table=outcome.table_id, turn=combat.turn))
        card.buttons.append(Button(press, writer.say("button-armory"), "armory"))
    if board.moves:
        leader = board.moves.acting[0]
        card.thumbnail = None if board.each[1:] or leader.lurks else leader.portrait
        fighters = [one for turn in board.turns for one in turn]
        picks = max(one.picks for one in current_turn(fighters, combat))
        card.menus = TurnMenus(writer.bare, board.each, outcome.table_id, combat.turn, picks=picks).public()
    return card


def _is_npc_about_to_fire(moves: Moves, combat: Combat) -> bool:
    waiting = (one for one in moves.attackers if one.npc and not (one.deeds and one.deeds.turn == combat.turn))
    return bool(moves.targets) and any(waiting)


def _order(board: Board, writer: Writer) -> list[str]:
    """A line for each fighter or group. If that is too long, it starts from those who act."""
    groups = [seen for turn in board.turns for group in turns(turn) if (seen := _seen(writer, group))]
    acting = [any(group[0] in moves.acting for moves in board.each) for group in groups]
    lines = [_turn_line(writer, group, acting=now) for group, now in zip(groups, acting, strict=True)]
    if height(lines) <= ORDER_LINES:
        return lines
    place = acting.index(True) if any(acting) else 0
    return within([*lines[place:], *lines[:place]], ORDER_LINES)


def _seen(writer: Writer, group: Turn) -> Turn:
    return [one for one in group if writer.sees_characters(one) != "hidden"]


def _why_the_round_waits(board: Board, outcome: Outcome, combat: Combat) -> str | None:
    if not board.moves:
        return "nobody-can-act"
    able = [one for moves in board.each for one in ready(moves.acting)]
    offered = any(not chance.spender.npc for one in board.fighters for chance in one.chances)
    last = len(able) == len(ready([one.character for one in board.fighters]))
    acted = all(one.deeds and one.deeds.turn == combat.turn and not one.deeds.ends_turn for one in able)
    return "round-awaits-next" if outcome.table.settings.quick_turns and offered and last and acted else None


@draws(Board)
def fighters_card(board: Board, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    """Each fighter on a line of their own, with their initiative."""
    card = Card(_title(writer, board, outcome))
    for character in (one.character for one in board.fighters):
        score = character.initiative if writer.sees_characters(character) == "open" else "?"
        card.lines += [f"{writer.markup.fixed(f'{score:>2}')} {line}" for line in [one_line(writer, character)] if line]
    if outcome.gm and outcome.screened and (combat := outcome.table.combat):
        _offer_to_move(card, writer, outcome, combat)
    return card


def _offer_to_move(card: Card, writer: Writer, outcome: Outcome, combat: Combat) -> None:
    """Says why the turn cards stay where they are, and how to bring them all the same."""
    if outcome.channel_knows.has_scene(outcome.scene):
        card.lines.insert(0, writer.say("fighters-unknown-here"))
        press = Press.of(MoveFight(table=outcome.table_id, turn=combat.turn))
        card.buttons.append(Button(press, writer.say("button-move-fight"), "move"))
    else:
        card.lines.insert(0, writer.say("scene-is-elsewhere"))


def _title(writer: Writer, board: Board, outcome: Outcome) -> str:
    combat, round_ = outcome.table.combat, outcome.table.round
    if board.moves is None:
        return writer.say("round-number", round=round_)
    if combat and combat.phase:
        return writer.say(f"turn-of-{combat.phase}", round=round_)
    if not (able := _seen(writer, ready(board.moves.acting) or board.moves.acting)):
        return writer.say("turn-of-the-gm", round=round_)
    key = "turn-of-many" if len(able) > 1 else "turn-of"
    return writer.compose(key, name=writer.quote(crowd_name(one.name for one in able)), round=round_)


def _turn_line(writer: Writer, turn: Turn, *, acting: bool) -> str:
    first, name = turn[0], writer.quote(crowd_name(one.name for one in turn))
    mark = "▶" if acting else "✓" if all(one.seat and one.seat.acted for one in turn) else "·"
    name = writer.markup.bold(name) if acting else name
    name += f" ({writer.say(f'camp-{first.camp}')})" if first.camp else ""
    if len(turn) > 1:
        hurt = any(one.body.hurt or not one.can_act for one in turn)
        return f"{mark} {writer.compose('labelled', label=name, value=tally(writer, turn)) if hurt else name}"
    parts = summary(writer, first)
    if writer.sees_characters(first) == "open":
        name += f" ({first.initiative})"
    # One line a turn: what does not fit is in /status and the round's report.
    line, *more = f"{mark} {'' if first.can_act else mood(first)[0] + ' '}{name}", *" · ".join(parts).split(" · ")
    for number, part in enumerate(filter(None, more)):
        if number and len(line.replace("**", "")) + len(part) + 3 > LINE:
            break
        line += f" · {part}"
    return line


@draws(Armory)
def armory_card(view: Armory, writer: Writer, outcome: Outcome, brief: bool) -> Card:
    moves, combat = view.moves, outcome.table.combat
    assert combat
    title = writer.quote(crowd_name(one.name for one in ready(moves.acting)))
    if moves.weapons:
        held = moves.weapons[0]
        value = f"{weapon_name(writer, held)} · {write_damage(held, writer.language, writer.system)}"
        title = writer.compose("labelled", label=title, value=value)
    # By sides, the card that it was opened from is everybody's.
    menus = TurnMenus(writer.bare, [moves], outcome.table_id, combat.turn, moves.acting[0].id if combat.phase else 0)
    return Card(title, [writer.say("armory-advice")], menus=menus.private())
