"""Every command and every control, against every kind of user, with the reason of each refusal.

Ana plays Léa and Bob plays Doc. Cy has a seat and no character.
Each row gives what those three get; a GM is always served.
"""

import contextlib
from dataclasses import replace
from pathlib import Path

import pytest

from bot.core.dispatch import dispatch
from bot.core.session import Session
from bot.requests import COMMANDS
from bot.requests.controls.base import CONTROLS
from bot.requests.press import Press
from bot.rules.refusal import Refusal
from bot.terminal.lines import parse_line
from tests.support.tables import SeededDice, press_of, sitting

CHARACTER = Path(__file__).parents[1] / "fixtures" / "format-1" / "character.json"
ALL = ("ok",) * 3
GM = ("gm-only",) * 3
OWNER = ("ok", "not-yours", "not-yours")
OWNER_ASKS = ("asks", "not-yours", "not-yours")
TURN = ("ok", "not-your-turn", "not-your-turn")
CARD = ("ok", "not-your-card", "not-your-card")
WITH_A_CHARACTER = ("ok", "ok", "no-character")

PARTY = {
    "anarchy": [
        "/character create Léa stats:STR 3 WIL 3 LOG 4 biotech 3 edge 3 Firearms 4 weapons:Heavy pistol, Sword",
        "/character create Doc STR 2 WIL 4 LOG 5 biotech 5",
        "/character create Pat STR 3 WIL 3",
        "/bestiary save Ganger stats:STR 3 WIL 3 Firearms 9 weapons:Heavy pistol",
    ],
    "cyberpunk": ["/character create Léa body 5", "/character create Doc body 4"],
}
STATS = {"anarchy": "STR 1 WIL 1", "cyberpunk": "body 1"}
FIGHT = ["/combat join Léa initiative:99", "/combat add Ganger 2", "/combat join Doc initiative:1"]

CALM = {
    "/roll 3": ALL,
    "/roll dice:3 character:Léa": OWNER,
    "/roll dice:3 character:Boss": GM,
    "/roll dice:stealth character:Léa against:Boss helpers:Doc": OWNER,
    "/roll dice:3 against:Wyvern opposing:3": ("unknown-name",) * 3,
    "/roll dice:3 helpers:Wyvern": ("unknown-name",) * 3,
    "/test dice:perception target:Léa": GM,
    "/character roll Léa boom dice:2d6": OWNER,
    "/attack Boss attacker:Léa": OWNER_ASKS,
    "/attack Léa attacker:Boss": GM,
    "/damage Léa 1": ("ok", "asks", "asks"),
    "/damage Boss 1": ("asks",) * 3,
    "/damage Wyvern 1": ("unknown-name",) * 3,
    "/stabilize Dan healer:Léa": OWNER,
    "/heal Boss healer:Léa": OWNER,
    "/heal Boss pool:5": ("pool-is-for-gm",) * 3,
    "/assist Pat helper:Léa": OWNER,
    "/rest 1min force:true": ("asks",) * 3,
    "/patch Léa stim": ALL,
    "/patch Boss stim": ("asks",) * 3,
    "/anarchy Léa": OWNER,
    "/status Boss": ALL,
    "/status Wyvern": ("unknown-name",) * 3,
    "/odds Léa": ALL,
    "/odds Boss": ("npc-figures",) * 3,
    "/odds Boss attacker:Léa": ("npc-figures",) * 3,
    "/odds Léa attacker:Boss": ("npc-figures",) * 3,
    "/history Wyvern": ("unknown-name",) * 3,
    "/character create Kim STR 3 WIL 3": ALL,
    "/start": ALL,
    "/recap Léa": OWNER,
    "/recap": WITH_A_CHARACTER,
    "/scene list": ALL,
    "/away Léa": OWNER,
    "/gm remove ana": GM,
    "/scene open": GM,
    **dict.fromkeys(("/bestiary starter", "/bestiary encounter Gang types:Ganger 2", "/gm hide Boss"), GM),
    "/character edit Léa edge 9": OWNER,
    "/character edit Boss edge 9": GM,
    "/character skill Léa Stealth 3": OWNER,
    "/character weapon Léa Club damage:3P": OWNER,
    "/character delete Léa": OWNER,
    "/character delete Boss": ("not-yours",) * 3,
    f"/character import {CHARACTER}": ALL,
    "/character export Léa": ALL,
    "/character export Boss": ("npc-figures",) * 3,
    "/combat join Léa initiative:9": OWNER,
    "/combat join Boss": GM,
    **dict.fromkeys(("/character list", "/history", "/rules agony", "/help", "/privacy export", "/privacy erase"), ALL),
    **dict.fromkeys(("/combat start", "/combat add Ganger", "/round end", "/time 1s force:true", "/redo"), GM),
    "/undo": ("undo-by-button",) * 3,
    **dict.fromkeys(("/bestiary list", "/bestiary save Rat STR 1 WIL 1", "/bestiary delete Ganger"), GM),
    **dict.fromkeys(("/gm npc Ganger", "/gm set Léa stun 1", "/gm restore Léa", "/gm refresh", "/gm erase"), GM),
    **dict.fromkeys(("/gm assign Léa cy", "/gm setup", "/gm rule", "/gm table", "/gm export"), GM),
    **dict.fromkeys((f"/gm import {CHARACTER}", "/hazard element Léa fire 1", "/hazard temperature Léa 60"), GM),
    **dict.fromkeys(("/hazard ice Léa 1", "/hazard fall Léa 1", "/hazard exhaustion Léa 1h"), GM),
    **dict.fromkeys(("/hazard run Léa jog", "/hazard narcojet Léa 1", "/hazard device 1 1", "/hazard freeze 3 1"), GM),
    **dict.fromkeys(("/hazard set Léa prone", "/hazard end Léa Fog"), GM),
    "/hazard custom Léa Smoke": OWNER_ASKS,
    "/character companion Rex type:dog master:Léa": OWNER_ASKS,
}
FIGHTING = {
    '/attack "Ganger 1" attacker:Léa': OWNER,
    '/attack "Ganger 1"': ("ok", "asks", "no-character"),
    "/attack Ganger attacker:Léa": OWNER_ASKS,
    "/attack Doc attacker:Léa": OWNER_ASKS,
    "/round next": TURN,
    "/combat delay Léa": OWNER,
    "/combat cover Léa": OWNER,
    "/combat cover Doc": ("not-yours", "asks", "not-yours"),
    "/combat leave Léa": OWNER,
    "/combat leave Ganger": GM,
    "/combat join Léa initiative:9": OWNER_ASKS,
    "/combat show": ALL,
    "/combat end": GM,
    "/character edit Léa edge 9": OWNER_ASKS,
    "/character edit Léa rename:Zoé": OWNER_ASKS,
    "/character delete Léa": OWNER_ASKS,
    "/character skill Léa Stealth 3": OWNER_ASKS,
    "/character weapon Léa Club damage:3P": OWNER_ASKS,
}
SCENES = {
    "calm": (
        "anarchy",
        [
            *("/gm npc Boss STR 4 WIL 4", "/gm npc Wyvern STR 9 WIL 9", "/character create Dan STR 3 WIL 3"),
            *(
                "/damage target:Boss, Pat amount:2P",
                "/damage Dan 11P",
                "/heal Pat healer:Doc",
                "/hazard custom Léa Fog",
            ),
            *("/gm set Doc stun 1", "/undo"),
        ],
        CALM,
    ),
    "fighting": ("anarchy", FIGHT, FIGHTING),
    "split": ("anarchy", ["/scene open name:Roof"], {"/scene add Léa": OWNER, "/scene close": GM}),
    "cyberpunk": ("cyberpunk", [], {"/save Léa": OWNER, "/still Léa": OWNER}),
}
# The two that a GM does not get for being one.
OWN_ONLY = "/character use Léa"
MANAGER_ONLY = "/gm setup role:players"

CARE = ["/damage Pat 2P", "/heal Pat healer:Léa"]
OWED = ["/gm setup round_rolls:ask", "/damage Léa 11P", "/round end"]
ATTACKED = ["/gm setup round_rolls:ask", "/gm npc Ganger", ":dice 6 6", "/attack Léa attacker:Ganger"]
FATE = ["/damage Léa 19P", ":dice 2 2 2 2", "/round end"]
ASKED = [":as ana", "/damage Doc 1", ":as gm"]
KNOCKED = ["/damage Pat 1", ":as di", "/character create Kit STR 3 WIL 3", ":as gm"]
ON_TURN = [*FIGHT, "/combat show"]
# By action: what leads to the control, what is picked or typed in it, and who gets what.
PRESSES = {
    "care": (CARE, (), CARD),
    "care-edge": (CARE, (), CARD),
    "care-faces": (CARE, (), CARD),
    "conditions": (CARE, (), CARD),
    "method": (["/character edit Léa sorcery 1", *CARE], (), CARD),
    "healer": (CARE, ("2",), GM),
    "aftercare": (["/combat start", "/damage Pat 2P", "/combat end"], (), WITH_A_CHARACTER),
    "open-care": (["/combat start", *CARE, "/combat end"], (), ALL),
    "rest": (["/combat start", "/combat end"], (), ALL),
    "rest-conditions": (["/rest"], (), ALL),
    "rest-length": (["/rest"], (), ALL),
    "rest-healers": (["/rest"], (), GM),
    "rest-details": (["/damage Pat 2P", "/rest"], (), ALL),
    "rest-go": (["/rest"], (), ("asks",) * 3),
    "drop-care": (CARE, (), CARD),
    "assist": (["/damage Pat 2P", "/heal Pat pool:5"], (), WITH_A_CHARACTER),
    "tend": (["/damage Pat 11P"], (), WITH_A_CHARACTER),
    "owed": (OWED, (), OWNER),
    "owed-edge": (OWED, (), OWNER),
    "owed-faces": (OWED, (), OWNER),
    "defend": (ATTACKED, (), OWNER),
    "defend-edge": (ATTACKED, (), OWNER),
    "defend-faces": (ATTACKED, (), OWNER),
    "luck": ([":dice 2 2 2", "/roll dice:3 character:Léa"], (), OWNER),
    "luck of an NPC": (["/gm npc Boss STR 3 WIL 3 edge 1", ":dice 2 2 2", "/roll dice:3 character:Boss"], (), GM),
    "again": (["/roll dice:2d6 character:Léa"], (), OWNER),
    "again with no character": ([":as cy", "/roll 2d6", ":as gm"], (), ("gm-only", "gm-only", "ok")),
    "test": (["/test perception target:Léa"], (), OWNER),
    "test-edge": (["/test perception target:Léa"], (), OWNER),
    "test-faces": (["/roll dice:1 faces:5", "/test perception target:Léa"], (), OWNER),
    "test-for": (["/test perception"], (), GM),
    "power": (["/damage target:Léa amount:1P fire"], (), GM),
    "test-details": (["/test perception"], (), ALL),
    "finish": (["/test perception"], (), GM),
    "accept": (FATE, (), OWNER),
    "admit": (KNOCKED, (), GM),
    "refuse": (KNOCKED, (), GM),
    "confirm": (ASKED, (), GM),
    "decline": (ASKED, (), ("ok", "gm-only", "gm-only")),
    "next": (ON_TURN, (), TURN),
    "next of an NPC": ([*FIGHT, "/round next"], (), GM),
    "action": (ON_TURN, (), TURN),
    "strike": (ON_TURN, (), TURN),
    "strike of an NPC": ([*FIGHT, "/round next"], (), GM),
    "weapon": (ON_TURN, (), TURN),
    "weapon of an NPC": ([*FIGHT, "/round next", ":click armory"], (), GM),
    "continue": (["/damage Doc 2P", "/rest 1d"], (), GM),
    "clear": ([*FIGHT, "/combat end"], (), GM),
    "reserve": (["/gm npc Ganger"], (), GM),
    "undo": (["/damage Léa 1"], (), GM),
    "undo-all": (["/damage target:Léa, Doc amount:1", "/damage Doc 1", "/undo target:Léa"], (), GM),
    "redo": (["/undo"], (), GM),
    "details": (["/damage Léa 1"], (), ALL),
    "details of a secret": ([":as ana", "/roll 3 secret:true", ":as gm"], (), ("ok", "gm-only", "gm-only")),
    "sheet": (["/status Léa"], (), ALL),
    "sheet of a hidden NPC": (["/gm npc Ganger", "/status Ganger"], (), ("character-gone",) * 3),
    "odds": (["/damage Léa 11P", "/odds Léa"], (), ALL),
    "odds of an NPC": (["/gm npc Ganger major:true", "/damage Ganger 11P", "/odds Ganger"], (), ("npc-figures",) * 3),
    "help": (["/help"], (), ALL),
    "page": (["/history"], (), ALL),
    "erase": (["/gm erase"], (), GM),
    "archetype": (["/start"], ("mage",), ALL),
    "create": (["/start"], ("name=Kim", "stats=STR 3 WIL 3"), ALL),
    "foes": (["/start"], ("ganger",), GM),
    "style": (["/start"], (), GM),
    "refresh": (["/damage Doc 1P", "/start"], (), GM),
    "recap": (["/combat start", "/start"], (), WITH_A_CHARACTER),
    "drop": (["/test perception", "/recap"], (), GM),
    "house-rules": (["/start"], ("odds=no",), GM),
    "starter": (["/bestiary delete Ganger", "/bestiary list"], (), GM),
    "skill": (["/status Léa"], (), OWNER),
    "skill of an NPC": (["/gm npc Ganger"], (), GM),
    "edit": (["/status Léa"], ("stats=STR 4 WIL 4",), OWNER),
    "edit in a fight": ([*FIGHT, "/status Léa"], ("stats=STR 4 WIL 4",), OWNER_ASKS),
    "summon": (["/character edit Léa Conjuring 3"], (), OWNER_ASKS),
    "rename": (["/start", ":as ana", ":click archetype mage", ":as gm"], ("name=Nyx",), OWNER),
    "rewrite": ([], ("STR 4 WIL 4",), OWNER),
    "rewrite in a fight": (FIGHT, ("STR 4 WIL 4",), OWNER_ASKS),
}
# Those that a release posted on turn cards, and that have since moved into menus.
POSTED = {
    "delay": (ON_TURN, (), TURN),
    "stance": (ON_TURN, ("near",), TURN),
    "armory": ([*FIGHT, "/round next"], (), GM),
    "tend on a turn": (["/combat join Pat initiative:0", "/damage Pat 11P", *ON_TURN], (), TURN),
}
PRESSES |= POSTED
SECOND_PRESS = {
    **dict.fromkeys(("care", "drop-care"), "card-closed"),
    **dict.fromkeys(("owed", "defend", "test", "test-for", "finish", "drop"), "already-rolled"),
    **dict.fromkeys(("luck", "accept"), "offer-lapsed"),
    **dict.fromkeys(("confirm", "decline"), "already-answered"),
    **dict.fromkeys(("next", "delay"), "turn-over"),
    **dict.fromkeys(("continue", "clear", "power", "reserve", "rest-go"), "already-done"),
    **dict.fromkeys(("undo", "undo-all"), "already-undone"),
    **dict.fromkeys(("admit", "refuse"), "nobody-at-the-door"),
    "assist": "already-helped",
    **dict.fromkeys(("tend", "aftercare"), "already-in-care"),
    **dict.fromkeys(("strike", "action"), "already-picked"),
    "redo": "stale-redo",
    "erase": "stale-button",
}
# They are made to be used again.
REPEATABLE = ("summon", "archetype", "create", "foes", "style", "house-rules", "starter", "skill", "edit", "rename")
REPEATABLE += ("again", "test-details", "method", "healer", "details", "sheet", "odds", "help", "page", "armory")
REPEATABLE += ("weapon", "stance", "conditions", "rewrite", "refresh", "recap")
REPEATABLE += ("open-care", "rest", "rest-conditions", "rest-length", "rest-healers", "rest-details")
# They need an empty table, a thread, a message or a refusal: see test_start.py, test_home.py and test_drafts.py.
TESTED_APART = ("here", "system", "new-table", "separate", "posted", "accept-sheet", "fix", "sizes")
TESTED_APART += ("answer", "accept-file", "answer-file", "fix-file")
# They need a secret roll: see test_names_and_rolls.py.
TESTED_APART += ("tell-gm", "secret")
# It needs a second channel: see test_elsewhere.py.
TESTED_APART += ("move-fight",)
# Only Cyberpunk has it: see test_still.py.
TESTED_APART += ("still",)
# It needs two clocks: see test_downtime.py.
TESTED_APART += ("catch-up",)
# They need a slip, several rollers or a missing skill: see test_calls.py.
TESTED_APART += ("accept-roll", "test-luck", "test-skill")


@contextlib.asynccontextmanager
async def seated(system="anarchy"):
    """Channel 2 has a table of its own, as has server 9."""
    async with sitting(system, home=1) as table:
        await table.do(*PARTY[system], "/gm assign Léa ana", "/gm assign Doc bob", "/gm setup role:mods")
        await table.do(":as cy", "/character create Gone " + STATS[system], "/character delete Gone", ":as gm")
        for elsewhere, line in (({"home": 2}, "/gm table"), ({"guild": 9}, PARTY[system][0])):
            await table.core.submit(replace(table.origin, **elsewhere), parse_line(line))
        yield table


async def verdict(table, request, user, **origin):
    """Tried at the gate, and not committed."""
    origin = replace(table.origin, **{"user": user, "manages_server": False, "roles": frozenset(), **origin})

    def attempt(store):
        try:
            return "asks" if dispatch(Session(store, origin, SeededDice(0), table.core.clock()), request).ask else "ok"
        except Refusal as refusal:
            return refusal.reason

    return await table.core.database.glance(attempt)


async def verdicts(table, request):
    """For a GM by Manage Server, a GM by role, the owner, another player, and a user with no character."""
    gms = [
        await verdict(table, request, "gm", manages_server=True),
        await verdict(table, request, "eve", roles=frozenset({"mods"})),
    ]
    return (*gms, *[await verdict(table, request, user, roles=frozenset({"players"})) for user in ("ana", "bob", "cy")])


async def control(table, name):
    lines, values, _ = PRESSES[name]
    if (action := name.split()[0]) == "rewrite":
        await table.do("/status", *lines)
        return Press("rewrite", table.outcome.table_id, character=1, values=values)
    answers = [await table.do(line) for line in lines]
    if name in POSTED:
        patient = (await table.characters())["Pat"].id if action == "tend" else 0
        return replace(press_of(answers[-1], "next"), action=action, character=patient, values=values)
    return press_of(next(answer for answer in reversed(answers) if answer.messages), action, *values)


def test_every_command_and_control_has_its_row():
    lines = [OWN_ONLY, *(line for _, _, rows in SCENES.values() for line in rows)]
    assert {parse_line(line).command for line in lines} == COMMANDS.keys()
    assert {f"press {name.split()[0]}" for name in (*PRESSES, "forget", *TESTED_APART)} == CONTROLS.keys()


@pytest.mark.parametrize("scene", SCENES)
async def test_commands(scene):
    system, lines, rows = SCENES[scene]
    async with seated(system) as table:
        await table.do("/status", *lines)
        found = {line: await verdicts(table, parse_line(line)) for line in rows}
        assert found == {line: ("ok", "ok", *players) for line, players in rows.items()}
        # The GM of another table finds nobody there by these names.
        for line in (line for line in rows if "Léa" in line):
            assert await verdict(table, parse_line(line), "gm", manages_server=True, home=2) in (
                "unknown-name",
                "no-combat",
            ), line


async def test_what_being_a_gm_does_not_give():
    async with seated() as table:
        assert await verdicts(table, parse_line(OWN_ONLY)) == (*["use-own-only"] * 2, "ok", *["use-own-only"] * 2)
        assert await verdicts(table, parse_line(MANAGER_ONLY)) == ("ok", "role-needs-manage-server", *GM)
        assert await verdict(table, parse_line("/redo"), "eve", roles=frozenset({"mods"}), guild=9) == "gm-only"
        forget = press_of(await table.do(":as ana", "/privacy erase"), "forget")
        assert await verdicts(table, forget) == (*["confirmation-expired"] * 2, "ok", *["confirmation-expired"] * 2)
        assert await verdict(table, forget, "ana", guild=9) == "stale-button"


@pytest.mark.parametrize("name", PRESSES)
async def test_controls(name):
    async with seated() as table:
        press, players = await control(table, name), PRESSES[name][2]
        # The Assist button is for one's own character, and the second GM has none.
        assert await verdicts(table, press) == ("ok", "no-character" if name == "assist" else "ok", *players)
        for elsewhere in ({"home": 2}, {"guild": 9}):
            assert await verdict(table, press, "gm", manages_server=True, **elsewhere) == "stale-button"
        if players[2] not in ("ok", "asks"):
            await table.do(":as cy")
            await table.refused(press, players[2])
            await table.do(":as gm")
        if press.action.endswith("faces"):
            await table.enter(press)
            press = replace(press, values=("5 " * table.outcome.view.count,))
        await table.do(*[":as bob"] * (name == "assist"), press)
        if press.action not in REPEATABLE:
            await table.refused(press, SECOND_PRESS[press.action.removesuffix("-edge").removesuffix("-faces")])
