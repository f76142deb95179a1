"""Where a weapon begins and ends: among other clauses, or over several entries, as `Spark (spell). Damage of 5P`."""

from dataclasses import replace

from bot.parsing.fields.stats import is_flag
from bot.parsing.reader.clauses import Clauses, holds_damage, value_of
from bot.parsing.reader.entries import Entry
from bot.parsing.reader.findings import Finding, Place, unsure
from bot.parsing.reader.glossary import words
from bot.parsing.reader.lexing import Token, beginning, ending, flattened, key_of, text_of
from bot.parsing.reader.weapons import are_details, read_weapon, split_name
from bot.parsing.syntax import Arm

# How many findings back the name of a damage may stand.
FURTHEST_NAME = 8


class Arsenal:
    """`found` is all that the pass has found so far, of which a weapon may take up the last."""

    def __init__(self, place: Place, found: list[Finding]) -> None:
        self.place, self.lexicon, self.found = place, place.lexicon, found
        # The last weapon that has a damage, with its head, its details and the words about it.
        self._last: tuple[Finding, list[Token], list[Token], str] | None = None

    def split_head(self, clauses: Clauses, head: list[Token]) -> tuple[list[Token], list[Token]] | None:
        """If a weapon's figure comes next: the words before its name, and the rest."""
        lexicon, key = self.lexicon, key_of(head)
        if head and head[0].kind == "quoted" and (self.place.section == "weapons" or holds_damage(clauses.peek())):
            return [], head
        literal = ending(head, lexicon.literal)
        stat = literal is not None and key_of(head[literal:]) not in lexicon.weapons
        if not self._is_damage(clauses, head, stat) or (stat and not literal and clauses.peek().kind == "damage"):
            return None
        if ending(head, lexicon.group("figure")) is not None and not lexicon.names_a_weapon(key):
            return None
        joins = [at for at, token in enumerate(head) if token.word in words(lexicon.system, "and")]
        if joins and (
            not joins[-1]
            or (
                lexicon.weapon_kind(key_of(head[: joins[-1]]))
                and key_of(head[: joins[-1]]) not in lexicon.group("maker")
            )
        ):
            return head[: joins[-1]], head[joins[-1] + 1 :]
        flag = beginning(head, lexicon.literal)
        flag *= is_flag(lexicon.system, lexicon.literal.get(key_of(head[:flag]), "")) and head[0].text.islower()
        return (head[:flag], head[flag:]) if flag < len(head) else ([], head)

    def _is_damage(self, clauses: Clauses, head: list[Token], stat: bool) -> bool:
        lexicon, figure, listed = self.lexicon, clauses.peek(), self.place.section == "weapons"
        inner = flattened([figure])
        if holds_damage(figure):
            # The brackets of a drone hold its weapons among its stats.
            rated = sum(one.key in lexicon.literal and one.key not in lexicon.details for one in inner)
            added = any(one.word == "+" or one.key in lexicon.group("figure") for one in (*head[-1:], *inner[1:2]))
            return not (rated or added or (lexicon.holds("others", key_of(head)) and figure.inner))
        told = ending(head, lexicon.group("damage")) is not None or any(
            one.key in lexicon.group("damage") for one in inner
        )
        if figure.kind != "number":
            numbers = [one.kind for one in inner if one.has_figure][:1] == ["number"]
            return (
                told
                and numbers
                and not stat
                and (listed or (len(figure.inner) < 5 and not self.place.aside) or lexicon.names_a_weapon(key_of(head)))
            )
        if stat or not key_of(head) or head[-1].word in words(lexicon.system, "and"):
            return False
        following = clauses.words_ahead(1)
        kind = lexicon.details.get(key_of(following[:1]), ("",))[0] == "kind" and not beginning(
            following, lexicon.weapons
        )
        lettered = (kind and not clauses.is_rated(2)) or key_of(following[:1]) in lexicon.group("damage")
        named = lexicon.names_a_weapon(key_of(head)) or lexicon.holds("spell", key_of(head))
        if self.place.aside and not named and self.place.section != "spells":
            return told and lettered
        if told or lettered or clauses.peek(1).kind == "ranges":
            return True
        unlisted = named and not lexicon.syntax.any_score and ending(head, lexicon.stats) is None
        garment = lexicon.holds("worn", key_of(head)) or ending(head, lexicon.group("figure")) is not None
        return (listed and (named or (not garment and ending(head, lexicon.stats) is None))) or (
            unlisted and not self.place.aside and self.place.section != "skills"
        )

    def weapon(self, head: list[Token], details: list[Token], after: str) -> Finding:
        name, _ = split_name(self.lexicon, head)
        earlier = [] if details[-1].word[0] == "[" and key_of(name) else self._earlier(key_of(name), name, after)
        about = key_of(flattened([token for one in earlier[1:] for token in one.tokens] + head)) if earlier else ""
        if earlier:
            del self.found[-len(earlier) :]
            wrapped = len(earlier) == 1 and key_of(name) in self.lexicon.weapons and not earlier[0].tokens[-1].inner
            head = [*earlier[0].tokens, *(replace(one, gap=" ") for one in head if wrapped)]
            # What described it stays among the notes.
            self.found += [one for one in earlier[1:] if not self._describes(key_of(one.tokens))]
        found = read_weapon(self.place, head, details, about)
        found.after = earlier[0].after if earlier else ""
        if len(earlier) > 2 or (
            earlier and key_of(name) in self.lexicon.weapons and after != "dash" and earlier[0].meanings[0].arm
        ):
            found.doubted(unsure(found.text))
        self._weigh_bare_number(found, head, details)
        self._last = found, head, details, about
        return found

    def _describes(self, key: str) -> bool:
        """Whether the words say what kind of thing it is, and name none."""
        lexicon = self.lexicon
        groups = (lexicon.group(name) for name in ("descriptor", "spell-tag", "vague", "hint", "damage", "level"))
        return lexicon.consists_of(
            " ".join(word for word in key.split() if not word.isdigit()), lexicon.details, *groups
        )

    def _earlier(self, key: str, name: list[Token], after: str) -> list[Finding]:
        """The findings from the one that names this damage on, if its own words do not."""
        lexicon = self.lexicon
        if not self._describes(key) or any(token.kind == "quoted" for token in name):
            return []
        run: list[Finding] = []
        for finding in reversed(self.found[-FURTHEST_NAME:]):
            meaning = finding.meanings[0]
            if (
                meaning.rated
                or finding.name == "heading"
                or finding.text.endswith("]")
                or (self._last and finding is self._last[0])
            ):
                break
            run.insert(0, finding)
            if finding.after not in ("stop", "dash", "cell", "") and not self._describes(key_of(finding.tokens)):
                break
        while len(run) > 1 and self._describes(key_of(run[0].tokens)):
            del run[0]
        if not run or not lexicon.names_a_weapon(key):
            return run
        # `Brandt Mk2` on one line and `Pistol 6P` on the next are one weapon, where `Knife, Pistol 6P` are two.
        first, ours = key_of(run[0].tokens), lexicon.syntax.weapon_kinds.get(lexicon.weapon_kind(key) or "")
        theirs = lexicon.syntax.weapon_kinds.get(lexicon.weapon_kind(first) or "")
        alike = theirs is None or ours is None or theirs.skill == ours.skill
        near = after in ("dash", "cell") or (
            self.place.section == "weapons" and (after == "line" or (after == "comma" and theirs is not None))
        )
        return (
            run
            if len(run) == 1
            and near
            and alike
            and not self._describes(first)
            and (after != "comma" or lexicon.weapon_kind(first) == lexicon.weapon_kind(key))
            else []
        )

    def _weigh_bare_number(self, found: Finding, head: list[Token], details: list[Token]) -> None:
        """`Ares Predator 5` and `Grenade 3` may give a model or a count, and no damage."""
        arm = found.meanings[0].arm
        if (
            not arm
            or [token.kind for token in details] != ["number"]
            or ending(head, self.lexicon.group("damage")) is not None
        ):
            return
        usual = read_weapon(self.place, [*head, replace(details[0], kind="word")], []).meanings[0]
        if usual.arm and not usual.arm.weapon.half and usual.arm.weapon.damage.bonus != value_of(details[0]):
            likely = value_of(details[0]) < usual.arm.weapon.damage.bonus - 1
            found.meanings.insert(0 if likely else 1, usual)
            found.doubted(unsure(found.text))
        elif self.place.section != "weapons":
            found.doubted(unsure(found.text))

    def carries_on(self, entry: Entry) -> bool:
        """Gives the last weapon an entry that holds only its details, or the rest of its name."""
        if not self._last or not self.found or self._last[0] is not self.found[-1]:
            return False
        (last, head, details, about), key = self._last, key_of(entry.tokens)
        arm = last.meanings[0].arm
        wrapped = entry.after == "line" and arm and not arm.kind and not arm.spell and key in self.lexicon.weapons
        if wrapped and arm and self._describes(key) and details[-1].kind == "ranges" and len(entry.tokens) < 3:
            found = read_weapon(self.place, [*head, *entry.tokens], details, about).doubted(
                unsure(text_of(entry.tokens))
            )
        elif not entry.opens_a_line and len(details) < 40 and are_details(self.place, entry.tokens):
            details = [*details, Token("comma", ",", ""), *entry.tokens]
            found = read_weapon(self.place, head, details, about)
        else:
            return False
        self.found[-1] = replace(
            found, tokens=last.tokens, section=last.section, after=last.after, doubt=found.doubt or last.doubt
        )
        self._last = self.found[-1], head, details, about
        return True

    def instead(self, name: list[Token], figures: list[Token]) -> Arm | None:
        """The weapon that `Pistol 6` would be, if it were no skill. `Pistols 6` is none."""
        key = key_of(name)
        if (
            len(figures) > 1
            or not self.lexicon.names_a_weapon(key)
            or any(one.word[-1] in "sx" and one.key for one in name)
        ):
            return None
        return read_weapon(self.place, name, figures).meanings[0].arm
