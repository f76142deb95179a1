"""Reading an option whose values are the game's own words."""

from bot.core.session import Session
from bot.parsing.words import choose, phrase, vocabulary
from bot.rules.refusal import Refusal
from bot.rules.systems import SYSTEMS


def game_word(session: Session, option: str, text: str, words: str | None = None) -> str:
    """The game's word that a text means, among its `System.choices` for that option."""
    words = words or option
    try:
        return choose(words, session.referee.system.choices.get(option, ()), text)
    except Refusal:
        for other in SYSTEMS.values():
            if phrase(text) in vocabulary(words, other.choices.get(option, ())):
                raise Refusal("choice-of-other-system", text=text, system=other.name) from None
        raise
