"""The rules by topic, for /rules and for the docs. Their text is in the locales' rules.ftl."""

from typing import NamedTuple

from bot.rules.settings import SystemName


class Topic(NamedTuple):
    system: SystemName | None
    rules: tuple[str, ...]


def _topics(system: SystemName | None, letter: str, **spans: tuple[int, int]) -> dict[str, Topic]:
    return {
        name.replace("_", "-"): Topic(system, tuple(f"{letter}{number}" for number in range(first, last + 1)))
        for name, (first, last) in spans.items()
    }


TOPICS = {
    **_topics(
        None, "T", time=(1, 4), npcs=(5, 5), fate=(6, 6), initiative=(7, 7), attacking=(8, 9), named_effects=(10, 10),
    ),
    **_topics(None, "P", table=(1, 2)),
    **_topics(
        "anarchy", "A",
        tests=(1, 5), monitors=(6, 8), agony=(9, 12), armor=(13, 13), anarchy_points=(14, 14), stabilizing=(15, 18),
        healing=(19, 20), teamwork=(21, 23), patches=(24, 26), rest=(27, 29), infection=(30, 30), elements=(31, 31),
        acid=(32, 32), air=(33, 33), water=(34, 34), electricity=(35, 35), fire=(36, 36), cold=(37, 37),
        temperature=(38, 38), light=(39, 39), earth=(40, 40), falls=(41, 41), exhaustion=(42, 42), running=(43, 43),
        narcojet=(44, 44), skills=(45, 45), weapons=(46, 46), attacks=(47, 52),
    ),
    **_topics(
        "cyberpunk", "C",
        tiers=(1, 1), saves=(2, 7), mortal=(8, 10), locations=(11, 14), bleeding=(15, 15), semi_real=(16, 17),
        medicine=(18, 20), convalescence=(21, 21), blows=(22, 24),
    ),
}  # fmt: skip
TOPIC_OF = {rule: name for name, topic in TOPICS.items() for rule in topic.rules}
# Where a part of a rule comes from, in the order in which the parts are told.
ORIGINS = ("source", "game", "ruling", "departure")

# The rule that each table setting belongs to.
SETTING_RULES = {
    "round_seconds": "T1",
    "real_dice": "P1",
    "sheet_lock": "P2",
    "modifier_cap": "A5",
    "essence_penalty": "A20",
    "recovery_minimum_die": "A28",
    "first_aid_minutes": "A30",
    "recovery_complication": "A30",
    "infection_from_stun": "A30",
    "defense_offset": "A48",
    "defense_penalty": "A48",
    "attack_soak": "A50",
    "damage_soak": "A50",
    "bleeding_saves": "C15",
    "daily_healing": "C21",
}


def topics_of(system: SystemName) -> tuple[str, ...]:
    return tuple(name for name, topic in TOPICS.items() if topic.system in (None, system))
