"""Which stat or skill the words beside a number name. A name is matched whole: any less is a guess."""

from dataclasses import replace

from bot.parsing.fields.stats import of_another_game
from bot.parsing.reader.findings import Finding
from bot.parsing.reader.places import Clause
from bot.parsing.reader.ratings import Rating
from bot.parsing.reader.results import Remark
from bot.parsing.reader.tokens import Run
from bot.parsing.reader.weapons import read_weapon
from bot.parsing.words import near_miss
from bot.rules.limits import MAX_NAME
from bot.rules.refusal import Refusal

_RATING = "(number | signed | boxed (?!colon? !large number)) (?!measure (?!colon? figure))"
_NUMBER_FIRST = "(?=number link+ rated | ((number rated)+) !figure !colon | signed link* rated end) . link* rated"
_NO_SCORE = "sentence|accessory|not-worn|measured|digits|negation|carry | of .+ level | . . of $"


def known_name(clause: Clause) -> Finding | None:
    """One of the game's or of the sheet's, or a garment. Under a heading, a sign shows what an amp does."""
    place, name, last = clause.place, clause.name, clause.name[-1:]
    if not (name and clause.rest.start(_RATING)) or name.fits("flag") or (clause.figure.has("signed") and place.aside):
        return None
    if name.fits("quoted") or (name.key in place.own and not name.fits("literal")):
        return Rating(clause, name).read()
    # `Sneak attack` is another score, and a `Kit de Force` an item.
    longer = place.aside or (clause.any_score and not name.find("(essential | link !lower .) $"))
    whole = name.fits("kind* .") or clause.rest.start(". &literal rated colon? number")
    if not last.has("rated") or name.find(". !literal worn $") or (longer and not whole):
        return _garment(clause)
    listed, model = clause.section == "weapons", clause.rest.start(". hurts") and not last.has("literal")
    armed = (listed or clause.rest.start("large | signed word")) if last.has("weapon") else listed and model
    studied = clause.section == "knowledge" and not last.has("literal")
    return None if studied or armed else _rated(clause, last)


def _rated(clause: Clause, name: Run) -> Finding:
    found = Rating(clause, name, stat := clause.lexicon.stats.get(name.key)).read()
    if stat and name.has("unsure"):
        found.doubted(_near(name, stat))
    elif stat and not name.has("literal"):
        found.remarks.append(Remark("stat", name.text, {"stat": stat}))
    if not name.has("weapon") or name.text[-1] in "sSxX" or clause.section == "skills":
        return found
    found.or_weapon = read_weapon(clause.place, name, clause.rest[:1]).meaning.arm
    # `Katana: 9 dice` and `Pistol +8` give an attack's pool.
    return found.doubted(likely=False) if found.weak else found


def _garment(clause: Clause) -> Finding | None:
    """`Lined coat 9`, `Armor: furs 6`."""
    labelled = clause.head[: len(clause.head) - len(clause.between)].find("&literal armor colon .+ $")
    name = labelled or clause.name
    other = name.has("others") or (name.find("not-worn (!armor .)* $") and not labelled)
    if other or not name.has("worn") or clause.figure.has("signed", "large"):
        return None
    found = replace(Rating(clause, name, "armor").read(), weak=not labelled)
    sure = name.fits("(worn|qualifier|link)+") or (name[-1].has("worn") and (labelled or clause.section == "gear"))
    return found if sure and not name.has("not-worn") else found.doubted(_near(name, "armor"))


def number_first(clause: Clause) -> Finding | None:
    """`5 STR`, `3 en tir`, though `2 pistols` and `3 drones` are things."""
    place, words = clause.place, clause.rest.start(_NUMBER_FIRST)
    listed = place.aside and not (clause.section == "gear" and words.has("armor"))
    if not words or listed or words.fits(". (unsure|weapon)") or (words.has("signed") and not place.base):
        return None
    return replace(_rated(Clause(place, words[-1:], words[:1], []), words[-1:]), text=words.text, tokens=words)


def unlisted_name(clause: Clause) -> Finding | None:
    """A number after a name that the game does not know: a typo, a score of the sheet's own, or something else."""
    name, rest, lexicon = clause.name.past("kind+ &word"), clause.rest, clause.lexicon
    if not (name.find("!flag . $") and rest.start(_RATING)) or len(name.text) > MAX_NAME or _is_a_model(clause):
        return None
    linked = (clause.between + rest[:3]).flat.find("number plus (attribute|initial) | comma attribute comma")
    own = _own_score(clause, name) if (linked or clause.any_score) and not clause.figure.has("signed") else None
    # `Driving bikes` and `strength hovers near` hold one name.
    held = name[:1].having("skill") or name.having("literal").without("skill", "harm")
    partly = lexicon.stats.get(held.key) if not (own or name.has("others") or name[4:]) else None
    if (stat := near_miss(name.key, lexicon.stats) or partly) and stat not in lexicon.flags:
        guess = Rating(clause, name, stat).read().doubted(_near(name, stat))
        guess.weak = not (guess.meaning.skill and near_miss(name.key, lexicon.literal))
        return guess.offers(own.meaning, likely=False) if own else guess
    found, cause = clause.finding(name, rest[:1]), of_another_game(lexicon.system, name.text.lower().split())
    found.doubted(cause or Refusal("not-understood", text=found.text))
    return own or (None if clause.figure.has("signed") else found)


def _is_a_model(clause: Clause) -> bool:
    """`Medkit 3` among gear, `Remington 990`, `Hawk 12 7P`, or `Hornet 10 SMG 2d6` as an entry by itself."""
    place, rest, armed = clause.place, clause.rest, clause.name.has("weapon") and not clause.any_score
    listed = clause.section == "weapons" and (clause.name.has("weapon") or rest.start(". word"))
    before_a_damage = rest.start("large | . word* colon? hurts" if place.after else "large | . colon? hurts")
    # A list of things may end before a score, with no heading to say so.
    stray = clause.any_score and (clause.head + rest[:2]).fits("!accessory word colon? number end")
    return bool(armed or listed or before_a_damage or (place.aside and not stray) or place.section in ("trait", "name"))


def _own_score(clause: Clause, name: Run) -> Finding:
    """Any name may be a score's, though hardly a sentence, an item, or the `Calls` of `Calls 4 guards`."""
    found, loose = Rating(clause, name).read(), clause.section != "skills"
    counts = name.start("!lower .") and clause.rest.start(". &lower !rated !and !unit !specialization !link word")
    odd = loose and (counts or (name + clause.between).find(_NO_SCORE))
    if odd or clause.place.aside or name.without("link")[3:] or name.fits("measured|accessory"):
        return found.doubted(likely=False)
    things = name.has("others") or (name.has("weapon") and name.text[-1] in "sS")
    return found.doubted() if name[2:] or (loose and things) or clause.rest.start(". word+ colon? hurts") else found


def _near(name: Run, stat: str) -> Refusal:
    return Refusal("unknown-stat-near", text=name.text, stat=stat)
