"""Where a weapon begins and ends: among other clauses, or over several entries, as `Spark (spell). Damage of 5P`."""

import re
from dataclasses import replace
from itertools import takewhile

from bot.parsing.reader.clauses import Clauses, holds_damage, value_of
from bot.parsing.reader.entries import Entry
from bot.parsing.reader.findings import Finding, Meaning, Place, unsure
from bot.parsing.reader.lexing import WINDOW, beginning, ending, ends_with
from bot.parsing.reader.tokens import Token, flattened, has_figure, has_kind, key_of, kinds_of, text_of
from bot.parsing.reader.weapons import are_details, read_weapon, split_name
from bot.parsing.syntax import Arm
from bot.rules.limits import MAX_STAT
from bot.rules.sheets.gear import Skill

# How many findings back the name of a damage may stand, and how many tokens its details may have.
FURTHEST_NAME = 8
MOST_DETAILS = 40
_LETTERED = re.compile(r"[0-9][pse]\b")
_DESCRIBING = ("descriptor", "spell-tag", "vague", "hint", "damage", "level", "reach", "range")


class WeaponFinder:
    """`found` is all that the pass has found so far, of which a weapon may take up the last."""

    def __init__(self, place: Place, found: list[Finding]) -> None:
        self.place, self.lexicon, self.found = place, place.lexicon, found
        # The last weapon that has a damage, with its head, its details and the words about it.
        self._last: tuple[Finding, list[Token], list[Token], str] | None = None
        # Whether a damage has been written so that it is nothing else, with dice or a letter.
        self._has_damages = False

    def split_head(self, clauses: Clauses, head: list[Token]) -> tuple[list[Token], list[Token]] | None:
        """If a weapon's figure comes next: the words before its name, and the rest."""
        lexicon = self.lexicon
        if head and head[0].kind == "quoted":
            return ([], head) if self.place.section == "weapons" or holds_damage(clauses.peek()) else None
        if not self._is_damage(clauses, head):
            return None
        flag = beginning(head[:-1], lexicon.literal)
        flagged = flag and head[0].text.islower() and lexicon.literal[key_of(head[:flag])] in lexicon.flags
        return (head[:flag], head[flag:]) if flagged else ([], head)

    def _is_damage(self, clauses: Clauses, head: list[Token]) -> bool:
        lexicon, figure, key = self.lexicon, clauses.peek(), key_of(head)
        inner, literal, named = flattened([figure]), ending(head, lexicon.literal), lexicon.names_a_weapon(key)
        is_stat = literal is not None and key_of(head[literal:]) not in lexicon.weapons
        measured = clauses.peek(1).key in (*lexicon.group("measure"), *self.place.counters)
        # `Drain 2S` and `Starting nuyen 3d6` are no weapons, while `Life Drain 6P` is.
        begins = ending(head, lexicon.group("figure", "monitors"))
        other = begins is not None and not (key_of(head[:begins]) and _LETTERED.search(figure.word))
        if not named and (other or (measured and self.place.section != "weapons")):
            return False
        if holds_damage(figure):
            # The brackets of a drone hold its weapons among its stats, and `+1d6` adds to something else.
            stats = any(one.key in lexicon.literal and one.key not in lexicon.details for one in inner)
            added = "+" in (one.word for one in head[-1:] + inner[1:2]) or lexicon.holds("figure", key_of(inner[1:2]))
            drone = figure.inner and (self.place.section == "others" or lexicon.holds("others", key)) and not named
            rates = (is_stat and literal == 0) or (key in lexicon.rated and not (named or lexicon.holds("spell", key)))
            return not (stats or added or drone or (rates and not figure.inner))
        told = ends_with(head, lexicon.group("damage")) or lexicon.holds("damage", key_of(inner))
        # `Compensateur de dommages 2`.
        told &= named or not lexicon.has_word(head[-2:-1], "of")
        headless = not key and not (figure.kind == "number" and clauses.peek(1).key in lexicon.group("damage"))
        if is_stat or headless or self.place.section in ("prose", "others", "knowledge", "name"):
            return False
        if figure.kind != "number":
            short = len(figure.inner) < 5 and not self.place.aside
            numbered = [one.kind for one in inner if one.has_figure][:1] == ["number"]
            return told and numbered and (named or short or self.place.section == "weapons")
        return not lexicon.has_word(head[-1:], "and", *["of"] * (not told)) and self._is_bare_damage(
            clauses, head, told
        )

    def _is_bare_damage(self, clauses: Clauses, head: list[Token], told: bool) -> bool:
        """A plain number is a damage if a word beside it says so, or where only a weapon could stand."""
        lexicon, place, key, following = self.lexicon, self.place, key_of(head), clauses.words_ahead(1)
        after = key_of(following[:1] or clauses.peek(1).inner)
        kind = lexicon.detail(after) == "kind" and not (beginning(following, lexicon.weapons) or clauses.is_rated(2))
        lettered = kind or after in lexicon.group("damage")
        named = lexicon.names_a_weapon(key) or lexicon.holds("spell", key)
        if place.aside and not named and place.section != "spells":
            return told and lettered
        if told or lettered or clauses.peek(1).kind == "ranges":
            return True
        rated = ends_with(head, lexicon.rated)
        if place.section == "weapons":
            return named or not (rated or lexicon.holds("worn", key) or after in lexicon.group("measure"))
        return named and not (rated or lexicon.syntax.any_score or place.aside or place.section == "skills")

    def name_after(self, clauses: Clauses, head: list[Token]) -> list[Token]:
        """The rest of the entry, if only that names the weapon: `6P Predator`, `he hits for 6P with his axe`."""
        lexicon, rest = self.lexicon, clauses.tokens[clauses.at : clauses.at + WINDOW]
        unnamed = not head or (lexicon.has_word(head, "carry", "sentence") and not lexicon.names_a_weapon(key_of(head)))
        named = unnamed and lexicon.names_a_weapon(key_of(rest)) and {*kinds_of(rest)} == {"word"}
        return clauses.take(len(rest)) if named else []

    def weapon(self, head: list[Token], details: list[Token], after: str) -> Finding:
        name, _ = split_name(self.lexicon, head)
        complete = has_kind(name, "quoted") or (key_of(name) and details[-1].word[:1] == "[")
        # `Stunbolt, which does 5S`.
        relative = after == "comma" and len(name) == 1 and self.lexicon.has_word(head[:1], "sentence")
        unnamed = relative or (self._describes(key_of(name)) and not complete)
        earlier = self._earlier(key_of(name), after) if unnamed else []
        about = key_of(flattened([token for one in earlier[1:] for token in one.tokens] + head)) if earlier else ""
        skipped = [one for one in earlier[1:] if not self._describes(key_of(one.tokens))]
        kind_alone = bool(earlier) and key_of(name) in self.lexicon.weapons
        if earlier:
            # What described it stays among the notes.
            self.found[-len(earlier) :] = skipped
            wrapped = kind_alone and len(earlier) == 1 and not earlier[0].tokens[-1].inner
            head = [*earlier[0].tokens, *(replace(one, gap=" ") for one in head if wrapped)]
        borrowed = [] if earlier or complete or key_of(name) else self._borrowed_name(details[0])
        head = borrowed or head
        found = read_weapon(self.place, head, details, about)
        found.after = earlier[0].after if earlier else ""
        absorbed = any(one.meaning.arm and one.line != earlier[0].line for one in earlier)
        two_weapons = kind_alone and after != "dash" and (after == "line" or earlier[0].meaning.arm)
        stray = earlier and self.place.section == "attributes" and not (found.meaning.arm and found.meaning.arm.kind)
        if skipped or borrowed or absorbed or two_weapons or (stray and not about):
            found.doubted()
        if (arm := found.meaning.arm) and self._is_bare(head, details):
            self._weigh_bare_number(found, arm, head, details[0])
        self._last, self._has_damages = (found, head, details, about), self._has_damages or holds_damage(details[0])
        return found

    def _borrowed_name(self, damage: Token) -> list[Token]:
        """For a damage that follows a skill: `Attack 6 (Uzi, 3d6)`, `Katana 5 (2d6)`."""
        rated = self.found[-1].tokens if self.found and self.found[-1].line == damage.line else []
        names = ([*takewhile(lambda token: token.kind == "word", one)] for one in (damage.inner, rated))
        return next((name for name in names if self.lexicon.names_a_weapon(key_of(name))), [])

    def _is_bare(self, head: list[Token], details: list[Token]) -> bool:
        return kinds_of(details) == ["number"] and not ends_with(head, self.lexicon.group("damage"))

    def _describes(self, key: str) -> bool:
        """Whether the words say what kind of thing it is, and name none."""
        if self.lexicon.holds("level", key):
            key = " ".join(word for word in key.split() if not word.isdigit())
        return self.lexicon.consists_of(key, self.lexicon.details, self.lexicon.kinds, *_DESCRIBING)

    def _earlier(self, key: str, after: str) -> list[Finding]:
        """The findings from the one that names this damage on, for one whose own words only describe it."""
        lexicon, run = self.lexicon, list[Finding]()
        # In `Minami 10 - 2d6`, the first number was no damage after all.
        reopened = self._last and self._is_bare(*self._last[1:3]) and (not key or after in ("dash", "cell"))
        for finding in reversed(self.found[-FURTHEST_NAME:]):
            closed = finding.text.endswith("]") or (self._last and finding is self._last[0] and not reopened)
            closed = closed or has_kind(finding.tokens, "damage")
            outside = self.place.section == "weapons" != finding.section
            if closed or outside or finding.meaning.rated or finding.name == "heading":
                break
            run.insert(0, finding)
            begins = finding.meaning.arm or finding.after not in ("stop", "dash", "cell", "")
            if finding.after == "heading" or (begins and not self._describes(key_of(finding.tokens))):
                break
        while len(run) > 1 and self._describes(key_of(run[0].tokens)):
            del run[0]
        if not run or not lexicon.names_a_weapon(key):
            return run
        # `Brandt Mk2` on one line and `Pistol 6P` on the next are one weapon, where `Knife, Pistol 6P` are two.
        first = key_of(run[0].tokens)
        ours, theirs = lexicon.weapon_kind(key), lexicon.weapon_kind(first)
        skills = {like.skill for kind in (ours, theirs) if (like := lexicon.syntax.weapon_kinds.get(kind or ""))}
        listed = self.place.section == "weapons" and (after == "line" or (after == "comma" and ours == theirs))
        near = (listed or after in ("dash", "cell")) and len(run) == 1 and not self._describes(first)
        return run if near and len(skills) < 2 else []

    def _weigh_bare_number(self, found: Finding, arm: Arm, head: list[Token], number: Token) -> None:
        """`Ares Predator 5` and `Grenade 3` may give a model or a count, and no damage."""
        usual = read_weapon(self.place, [*head, replace(number, kind="word")], []).meaning
        scored = self._has_damages and self.lexicon.syntax.any_score
        if usual.arm and not usual.arm.weapon.half and (damage := usual.arm.weapon.damage.bonus) != value_of(number):
            found.doubted().meanings.insert(value_of(number) >= damage - 1, usual)
        elif scored and (key_of(head) in self.lexicon.rated or not arm.kind):
            # After weapons that roll dice, `Handgun 5` is likelier the skill for them.
            score = Skill(name=arm.weapon.name, rating=min(int(value_of(number)), MAX_STAT))
            found.doubted().meanings.insert(0, Meaning(skill=score))
        elif self.place.section != "weapons" or (self._has_damages and not self.lexicon.names_a_weapon(key_of(head))):
            found.doubted()

    def carries_on(self, entry: Entry) -> bool:
        """Gives the last weapon an entry that holds only its details, or the rest of its name."""
        if not (self._last and self.found and self._last[0] is self.found[-1]) or len(self._last[2]) > MOST_DETAILS:
            return False
        (last, head, details, about), key, tokens = self._last, key_of(entry.tokens), entry.tokens
        arm, generic = last.meaning.arm, self._describes(key) and not has_figure(tokens)
        unnamed = arm and not (arm.kind or arm.spell) and details[-1].kind == "ranges"
        describes = generic and entry.after in ("dash", "cell") and key not in self.lexicon.kinds
        if entry.after == "line" and unnamed and generic and key in self.lexicon.weapons:
            found = read_weapon(self.place, [*head, *tokens], details, about).doubted(unsure(text_of(tokens)))
        elif not entry.opens_a_line and (describes or are_details(self.place, tokens)):
            details = [*details, Token("comma", ",", ""), *tokens]
            found = read_weapon(self.place, head, details, about)
        else:
            return False
        found.tokens, found.section, found.after = last.tokens, last.section, last.after
        self.found[-1] = found.doubted(last.doubt) if last.doubt else found
        self._last = found, head, details, about
        return True

    def instead(self, name: list[Token], figures: list[Token]) -> Arm | None:
        """The weapon that `Pistol 6` would be, if it were no skill. `Pistols 6` is none."""
        plural = any(one.key and one.word[-1] in "sx" for one in name)
        if plural or len(figures) > 1 or not self.lexicon.names_a_weapon(key_of(name)):
            return None
        return read_weapon(self.place, name, figures).meaning.arm
