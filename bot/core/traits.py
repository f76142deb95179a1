"""What each kind of event is to a report, declared once. The kinds are stored in the journal, and never change."""

from enum import Flag, auto

from bot.rules.events import Event


class Trait(Flag):
    NONE = 0
    # It says nothing new of a character's health, and so calls for no card of theirs.
    QUIET = auto()
    # It belongs to the order of play, which the turn card shows.
    ORDER = auto()
    # It describes a request.
    REQUEST = auto()
    # A summary keeps it.
    MILESTONE = auto()
    # The character's own lines show it, so a card at a glance does not say it too.
    SHOWN = auto()
    # It waits behind Details.
    ASIDE = auto()
    # Boxes or points taken.
    WOUND = auto()
    # The character's player is pinged.
    ALERT = auto()
    # It makes or changes a sheet, which Details then shows.
    SHEET = auto()


def each_kind(traits: Trait, prefix: str, names: str) -> dict[str, Trait]:
    return {prefix + name: traits for name in names.split()}


# Each game adds those of its own events.
TRAITS: dict[str, Trait] = {
    **each_kind(
        Trait.QUIET,
        "",
        "roll label asks attacks holds-fire cannot-fire readies takes-stance real-dice attacker-changed",
    ),
    **each_kind(Trait.QUIET | Trait.ORDER, "", "leaves passed-over delays interrupts guard-ends"),
    **each_kind(Trait.QUIET, "", "verdict test-called tells-gm"),
    "test-odds": Trait.QUIET | Trait.ASIDE,
    **each_kind(Trait.QUIET | Trait.ORDER | Trait.ASIDE, "", "joins turn-ends"),
    **each_kind(Trait.ORDER | Trait.MILESTONE, "", "combat-starts combat-ends round-ends"),
    **each_kind(
        Trait.QUIET | Trait.REQUEST,
        "request-",
        "damage kind location soak rest carer improved modifier force attack range defense edge difficulty faces "
        "initiative return import delete cover uncover move by companion type sheet effect rounds "
        "on-actions on-defense downtime healers conditions",
    ),
    **each_kind(Trait.MILESTONE | Trait.SHOWN, "now-", "conscious stunned unconscious dying coma dead"),
    **each_kind(Trait.MILESTONE, "stop-", "dying dead fate worsens steps defenses care"),
    **each_kind(
        Trait.MILESTONE,
        "",
        "set-aside time-passes rest-passes undone redone extras-do-not-recover round-waits "
        "time-heals-nothing request-reopened care-left target-changed attacker-gone "
        "turn-changed attack-lapses cleared back-to-health",
    ),
    **each_kind(Trait.QUIET | Trait.MILESTONE, "", "goes-away is-back admitted player-refused player-removed"),
    **each_kind(Trait.QUIET, "", "changes-scene comes-back hands-over takes-cover leaves-cover"),
    **each_kind(
        Trait.QUIET | Trait.MILESTONE, "", "off-stage lurks second-attack further-attack joins-party joins-foes"
    ),
    **each_kind(Trait.MILESTONE, "", "scene-opened scene-moved scene-closed scene-waits clock-ahead clock-behind"),
    "awaiting-fate": Trait.MILESTONE | Trait.SHOWN | Trait.ALERT,
    **each_kind(Trait.ALERT, "", "lands defense-waits overridden"),
    **each_kind(Trait.SHEET, "", "edited skill-set weapon-set renamed"),
    "sheet-changed": Trait.SHEET | Trait.MILESTONE,
    "counters-changed": Trait.QUIET | Trait.ALERT | Trait.MILESTONE,
    "sheet-overridden": Trait.ALERT | Trait.MILESTONE,
    **each_kind(Trait.SHOWN | Trait.SHEET, "", "created drafted"),
    **each_kind(Trait.SHOWN, "", "put-back imported stabilize-begins heal-begins"),
}


def has(event: Event, trait: Trait) -> bool:
    return bool(TRAITS.get(event.kind, Trait.NONE) & trait)


def is_order(event: Event) -> bool:
    return has(event, Trait.ORDER) or (event.roll is not None and event.roll.test == "initiative")


def is_skip(event: Event) -> bool:
    return event.kind in ("time-passes", "rest-passes")
