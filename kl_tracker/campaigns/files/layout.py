"""Laying out a table from a file's rows, whatever the kind of file."""

import re
from collections.abc import Mapping
from typing import Any

from kl_tracker import limits
from kl_tracker.campaigns.files.typed_yaml import word
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.ids import Written, read_numbers, split_names
from kl_tracker.cards.printings import Printing
from kl_tracker.errors import Ambiguous, Malformed
from kl_tracker.rules.changes import own_cards, score_path
from kl_tracker.rules.player import marking_moves
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.setup import table
from kl_tracker.rules.state.kingdom import Kingdom, Place, Stuck, empty_kingdom
from kl_tracker.text import clean, fold, shown, whole_number, whole_numbers, yes_or_no

WEAR_KEYS = ("stickers", "marks", "boxes", "tally", "written")
OWN_KEYS = ("fame", "tags", "fame_rule", "produces", "permanent", "negative", "cards")
CARD_KEYS = ("card", "stage", "name", *WEAR_KEYS, "stages", "stowed", "note", *OWN_KEYS)


class Layout:
    def __init__(self, catalogue: Catalogue, printing: Printing, *, base: bool = False) -> None:
        self.play = Play(catalogue, empty_kingdom(printing, base=base))
        self.bare_set = self.play.progress.set  # what a number without a set belongs to
        self.remarks: list[str] = []
        self.name = ""

    @property
    def kingdom(self) -> Kingdom:
        return self.play.kingdom

    def cards(self, text: str) -> list[Written]:
        """Numbers, ranges, or a title that only one card has."""
        found = []
        for name in split_names([text], self.play.sets):
            found += read_numbers(name, self.play.sets) or [self._titled(name)]
        return found

    def _titled(self, name: str) -> Written:
        cards = self.play.catalogue.cards.values()
        found = [
            Written(c.set, c.number, s.stage) for c in cards for s in c.stages if fold(s.name) == fold(name)
        ]
        if not found:
            raise Malformed(f"{shown(name)} is not a card. Give its number, as in 83 or fk:74.")
        # A card that bears no other title beats one on which it is a passing stage.
        found = [one for one in found if len({*self._titles(one.id(self.bare_set))}) == 1] or found
        if len({one[:2] for one in found}) > 1:
            raise Ambiguous(f"several cards are called {shown(name)}. Give the number.")
        return found[0] if len(found) == 1 else found[0]._replace(stage=None)

    def claim(self, one: Written) -> str:
        if (card_id := one.id(self.bare_set)) in self.play.cards:
            raise Ambiguous(f"card {card_id} is listed twice. List it once.")
        if not self.play.exists(card_id):
            raise Malformed(f"there is no card {card_id}. Check the number and the set.")
        return card_id

    def lay(self, place: Place, entry: Mapping[str, Any]) -> list[str]:
        """One entry, by the keys of a table file; a spreadsheet adds the `title` beside a number."""
        if yes_or_no(word(entry.get("stowed", "no")), "stowed"):
            if place == "kingdom":
                raise Malformed("only a card of the fleet can be stowed. List it under `fleet`.")
            place = "stowed"
        card_ids = self._printed(place, entry) if "card" in entry else [self._own(place, entry)]
        for card_id in card_ids:
            worn = self.worn(entry)
            if "card" in entry and fold(name := word(entry.get("name", ""))) not in self._titles(card_id):
                worn.name = clean(name, "name", limits.NAME_LENGTH)
            table.put_on(self.play, card_id, self.play.held(card_id).stage, worn)
            self.play.put(card_id, note=clean(word(entry.get("note", "")), "note"))
        return card_ids

    def _titles(self, card_id: str) -> list[str]:
        return [fold(stage.name) for stage in self.play.card(card_id).stages]

    def _printed(self, place: Place, entry: Mapping[str, Any]) -> list[str]:
        if stray := [key for key in OWN_KEYS if key in entry]:
            advice = (
                "For fame written on it, use `written`."
                if stray[0] == "fame"
                else "Use kl correct afterwards."
            )
            raise Malformed(
                f"`{stray[0]}` is for a card that the database lacks, not for a numbered one. {advice}"
            )
        stage = whole_number(word(entry["stage"]), "the stage", 0, 99) if "stage" in entry else None
        card_ids = []
        for one in self.cards(word(entry["card"])):
            if None not in (stage, one.stage) and stage != one.stage:
                raise Ambiguous(f"the card is given both stage {one.stage} and stage {stage}. Keep one.")
            card_id = self.claim(one)
            titled = self._stage_called(word(entry.get("title", entry.get("name", ""))), one)
            chosen = next((number for number in (stage, one.stage, titled) if number is not None), None)
            card_ids.append(table.lay(self.play, card_id, place, chosen).id)
        return card_ids

    def _stage_called(self, title: str, one: Written) -> int | None:
        """The first stage with the title that stands beside a number. It may also betray the wrong set."""
        card_id = one.id(self.bare_set)
        for stage in self.play.card(card_id).stages:
            if fold(stage.name) == fold(title):
                return stage.stage
        for card_set in [] if one.set else self.play.catalogue.sets:
            if self.play.exists(other := one.id(card_set)) and fold(title) in self._titles(other):
                raise Ambiguous(
                    f"{one.number} alone means {card_id}, but {shown(title)} is {other}. Write the set too."
                )
        return None

    def _own(self, place: Place, entry: Mapping[str, Any]) -> str:
        if "name" not in entry:
            raise Malformed("an entry needs `card`, or `name` for a card that the database lacks. Add one.")
        if whole_number(word(entry.get("stage", 1)), "the stage") != 1:
            raise Malformed("a card without a number has only stage 1. Add `card`, or leave the stage out.")
        if len(self.play.cards) > limits.CARDS_AT_ONCE:
            raise Malformed(
                f"a table holds at most {limits.CARDS_AT_ONCE:,} cards. Check that it is the right file."
            )
        rule = word(entry.get("fame_rule", ""))
        return own_cards.new_card(
            self.play,
            place,
            word(entry["name"]),
            pile="cards" in entry or (place == "kingdom" and not entry.keys() & {*OWN_KEYS} - {"fame"}),
            size=whole_number(word(entry.get("cards", 1)), "the number of cards", 1, limits.CARDS_AT_ONCE),
            fame=whole_number(word(entry.get("fame", 0)), "the fame", -limits.FAME),
            fame_rule=own_cards.read_fame_rule(rule) if rule else None,
            tags=own_cards.read_tags(_words(entry.get("tags"), "[,;]")),
            produces=own_cards.read_production(word(entry.get("produces", ""))),
            permanent=yes_or_no(word(entry.get("permanent", "no")), "permanent"),
            negative=yes_or_no(word(entry.get("negative", "no")), "negative"),
        ).id

    def worn(self, entry: Mapping[str, Any]) -> table.Worn:
        spans = [text.partition("-") for text in map(fold, _words(entry.get("boxes")))]
        bounds = [
            [whole_number(n, "a box", 1, 400) for n in (first, last or first)] for first, _, last in spans
        ]
        return table.Worn(
            marks=whole_number(word(entry.get("marks", 0)), "the marks", 0, limits.MARKS),
            tally=whole_number(word(entry.get("tally", 0)), "the tally", 0, limits.MARKS),
            boxes=[box for ends in bounds for box in range(min(ends), max(ends) + 1)],
            # A space parts stickers only before a number that does not begin a name such as `2 fame`.
            stickers=[
                self._sticker(text, "written" in entry)
                for text in _words(entry.get("stickers"), r"[,;]| (?=#?[0-9]+[a-z]?(?:[ ,;=]|$)(?!fame))")
            ],
            written=[
                value
                for text in _words(entry.get("written"), ";")
                for value in whole_numbers(text, "written fame", -limits.FAME)
            ],
        )

    def _sticker(self, text: str, has_writing: bool) -> Stuck:
        """`8`, `coin`, or with its fame `16=40`."""
        name, _, fame = text.replace(":", "=").partition("=")
        number = marking_moves.read_sticker(self.play.catalogue, name)
        known = self.play.catalogue.stickers.get(number)
        if fame and known and not known.write_in:
            raise Malformed(
                f"sticker {number} gives {known.gives} and takes no fame of its own. Leave that out."
            )
        if not (fame or has_writing) and (not known or known.write_in):
            self.remark(f"Sticker {number} counts no fame. If it has some, write it as {number}=FAME.")
        return Stuck(
            number=number, fame=whole_number(fame, "a sticker's fame", -limits.FAME) if fame else None
        )

    def remove(self, place: Place, text: str) -> None:
        """Whether a card that is gone was ever seen is not known, so it stays hidden."""
        for one in self.cards(text):
            self.play.put(self.claim(one), place=place, seen=False)

    def add_purges(self, text: str) -> None:
        for value in whole_numbers(clean(text, "list"), "purged fame", -limits.FAME, thousands=", "):
            self.add_purge(value)

    def add_purge(self, value: str | int) -> None:
        if len(self.play.progress.path) >= limits.CARDS_AT_ONCE:
            raise Malformed(f"a table holds at most {limits.CARDS_AT_ONCE:,} purges. Sum some of them.")
        score_path.record(
            self.play, "purge", "Earlier purge", whole_number(value, "purged fame", -limits.FAME)
        )

    def remark(self, text: str) -> None:
        if text not in self.remarks:
            self.remarks.append(text)


def _words(value: Any, between: str = "[,; ]") -> list[str]:
    """A list, or several values in one cell."""
    texts = [word(item) for item in (value if isinstance(value, list) else [value]) if item is not None]
    words = [
        part.strip()
        for text in texts
        for part in re.split(between, clean(text, "list").strip("[]"))
        if part.strip()
    ]
    if len(words) > limits.CARDS_AT_ONCE:
        raise Malformed(f"a list holds at most {limits.CARDS_AT_ONCE:,} values. Shorten it.")
    return words
