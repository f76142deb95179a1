"""A test's name, its verdict and its odds, in words."""

from bot.cards.model import Tone
from bot.cards.writer import Writer
from bot.rules.dice.chance import Chance
from bot.rules.dice.rolls import NAMED
from bot.rules.dice.subjects import subject_terms
from bot.rules.events import Event
from bot.rules.resolution.contest import DIFFICULTIES

TONES: dict[str | None, Tone] = {"success": "well", "failure": "hurt"}


def subject_name(writer: Writer, subject: str) -> str:
    """A test's name: `Perception`, or `STR + WIL − 2`."""
    text = ""
    for label, value in subject_terms(subject):
        if label in DIFFICULTIES:
            item = writer.compose("named-difficulty", word=writer.word("difficulty", label))
        elif label.startswith(NAMED):
            item = writer.quote(label[1:])
        else:
            item = str(abs(value)) if label == "constant" else writer.stat_name(label)
        text += f" − {item}" if value < 0 else f" + {item}"
    return text.removeprefix(" + ").strip()


def verdict_words(writer: Writer, event: Event) -> str:
    """A verdict with its margin: `success, 2 net hits`, or `failure, 1 vs 2`."""
    values, words = event.values, [writer.markup.bold(writer.say(str(event.values["verdict"])))]
    if "against" in values and values["verdict"] == "success":
        words.append(writer.compose("net-hits", count=int(values["hits"]) - int(values["against"])))
    elif "against" in values:
        words.append(writer.compose("versus", attack=int(values["hits"]), defense=int(values["against"])))
    return ", ".join(words)


def odds_line(writer: Writer, event: Event) -> str | None:
    if not writer.sees_odds():
        return None
    yes, no, tie = (float(event.values[name]) for name in ("yes", "no", "tie"))
    line = writer.compose("event-test-odds", chance=writer.percent(Chance(yes, no)))
    return f"{line} {writer.compose('odds-of-tie', chance=writer.percent(Chance(tie, 1 - tie)))}" if tie else line
