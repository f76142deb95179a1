"""/rules."""

from bot.core.dispatch import handles
from bot.core.handlers.table.rule_search import search
from bot.core.handlers.table.views import RulesView
from bot.core.session import Session
from bot.core.topics import SETTING_RULES, TOPIC_OF, TOPICS, topic_for, topics_of
from bot.core.views import View
from bot.parsing.words import nearest, phrase, vocabulary
from bot.requests import table
from bot.rules.refusal import Refusal


def _showing(session: Session, first: str, *others: str) -> RulesView:
    return RulesView(TOPIC_OF[first], topic_for(session.table.system, TOPIC_OF[first]).system, (first, *others))


@handles(table.Rules)
def rules(session: Session, request: table.Rules) -> View:
    """Finds rules by topic, number, setting or any word. A word that several games use means this table's."""
    text, ours = phrase(request.topic), topics_of(session.table.system)
    setting = vocabulary("setting", tuple(SETTING_RULES)).get(text)
    rule = SETTING_RULES[setting] if setting else text.upper().replace(" ", "")
    if rule in TOPIC_OF:
        return _showing(session, rule)
    words = vocabulary("topic", ours)
    started = {name for word, name in words.items() if text and word.startswith(text)}
    found = words.get(text) or vocabulary("topic", tuple(TOPICS)).get(text) or (len(started) == 1 and started.pop())
    if found:
        return RulesView(found, *topic_for(session.table.system, found))
    if matches := search(text, session.table.system):
        return _showing(session, *matches)
    if near := nearest(text, words):
        raise Refusal("unknown-topic-near", text=request.topic, topic=words[near])
    raise Refusal("unknown-choice", text=request.topic, choices=[("topic", name) for name in ours])
