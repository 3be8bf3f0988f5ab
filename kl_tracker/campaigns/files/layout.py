"""Laying out a table from a file's rows, whatever the kind of file."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from kl_tracker import limits
from kl_tracker.campaigns.files.typed_yaml import word
from kl_tracker.campaigns.results import Said, said
from kl_tracker.cards.catalogue import LATEST_PRINTING, Catalogue
from kl_tracker.cards.ids import DEFAULT_SET, HOME_SET, Written, number_of, read_numbers, set_of, split_names
from kl_tracker.cards.printings import Printing
from kl_tracker.errors import Ambiguous, Malformed
from kl_tracker.offers import Offer
from kl_tracker.rules.changes import own_cards, places, score_path
from kl_tracker.rules.changes.own_facts import understand
from kl_tracker.rules.player import expansions
from kl_tracker.rules.procedure import card_names
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.repair import mending
from kl_tracker.rules.setup import table
from kl_tracker.rules.state.face import BLANK
from kl_tracker.rules.state.kingdom import ABROAD, Kingdom, Place, Progress, Stuck, empty_kingdom
from kl_tracker.text import clean, fold, number_ranges, shown, whole_number, whole_numbers, yes_or_no

WEAR_KEYS = ("stickers", "marks", "boxes", "tally", "written")
OWN_KEYS = ("fame", "tags", "fame_rule", "produces", "permanent", "negative", "cards")
CARD_KEYS = ("card", "stage", "name", *WEAR_KEYS, "stages", "stowed", "note", *OWN_KEYS)


class Layout:
    """A kingdom being laid out, with what there is to tell the player about the file."""

    def __init__(
        self,
        catalogue: Catalogue,
        printing: Printing | None,
        *,
        base: bool = False,
        base_printing: str | None = None,
    ) -> None:
        self.catalogue, self.printing_is_given = catalogue, printing is not None
        empty = empty_kingdom(printing or LATEST_PRINTING, base=base, base_printing=base_printing)
        self.play = Play(catalogue, empty)
        self.bare_set = self.play.progress.set  # what a number without a set belongs to
        self.bare: list[str] = []  # the cards that were given without a set
        self.stated_fame: dict[str, int] = {}  # what the file says that a card is worth
        self.lines: list[Said] = []
        self.name = ""  # the campaign's, as the file has it
        self.wanted = ""  # which one to read, from a file of several campaigns

    def restart_from(self, progress: Progress) -> None:
        self.play = Play(self.catalogue, Kingdom.model_construct(progress=progress, cards=self.play.cards))

    @property
    def remarks(self) -> list[str]:
        return [line["text"] for line in self.lines if line["tone"] == "warning"]

    @property
    def kingdom(self) -> Kingdom:
        return self.play.kingdom

    def cards(self, text: str) -> list[Written]:
        """Numbers, ranges, or a title that only one card has."""
        found = []
        for name in split_names([card_names.with_set_ids(self.play, text)], self.play.sets):
            found += read_numbers(name, self.play.sets) or [self._titled(name)]
        return found

    def set_called(self, text: str) -> str:
        return self.catalogue.set_named(text).id

    def _titled(self, name: str) -> Written:
        cards = self.play.catalogue.cards.values()
        found = [
            Written(c.set, c.number, s.stage) for c in cards for s in c.stages if fold(s.name) == fold(name)
        ]
        if not found:
            raise Malformed(f"{shown(name)} is not a card. Give its number, as in 83 or fk:74.")
        # The sets of the first release come first, so that a later one makes no title ambiguous.
        found = [one for one in found if one.set in (DEFAULT_SET, HOME_SET)] or found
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
        self.make_room()
        return card_id

    def make_room(self) -> None:
        if len(self.play.cards) >= limits.CARDS_AT_ONCE:
            raise Malformed(
                f"a table holds at most {limits.CARDS_AT_ONCE:,} cards. Check that it is the right file."
            )

    def lay(
        self, place: Place, entry: Mapping[str, Any], first: Callable[[str], None] | None = None
    ) -> list[str]:
        """One entry, by the keys of a table file; a spreadsheet adds the `title` beside a number.

        `first` is called for each card once it lies there, before anything is put on it.
        """
        if yes_or_no(word(entry.get("stowed", "no")), "stowed"):
            if place == "kingdom":
                raise Malformed("only a card of the fleet can be stowed. List it under `fleet`.")
            place = "stowed"
        card_ids = self._printed(place, entry) if "card" in entry else [self._own(place, entry)]
        for card_id in card_ids:
            if first:
                first(card_id)
            worn = self.worn(entry)
            if "card" in entry:
                worn.name = self._written_name(card_id, entry)
            table.put_on(self.play, card_id, self.play.held(card_id).stage, worn)
            self.play.put(card_id, note=clean(word(entry.get("note", "")), "note"))
        return card_ids

    def _written_name(self, card_id: str, entry: Mapping[str, Any]) -> str:
        """A `name` that is no title of the card is written on it. Such a `title` is only warned of."""
        face, key = self.play.face(card_id), "title" if "title" in entry else "name"
        text = word(entry.get(key, ""))
        if fold(text) in ("", fold(face.name), *(titles := self._titles(card_id))):
            # A player may well call a card by its first title, whatever its stage.
            if fold(text) not in ("", fold(face.name), titles[0]):
                self.remark(f"{shown(text)} is the title of another stage of {face}. Check the stage.")
            return ""
        if key == "title":
            self.remark(f"{shown(text)} is not the title of {face}. Check the number and the set.")
            return ""
        if BLANK not in face.stage.name:
            self.remark(f"{shown(text)} is not the title of {face}, and was taken for a name written on it.")
        return clean(text, "name", limits.NAME_LENGTH)

    def _titles(self, card_id: str) -> list[str]:
        return [fold(stage.name) for stage in self.play.card(card_id).stages]

    def _printed(self, place: Place, entry: Mapping[str, Any]) -> list[str]:
        if stray := [key for key in OWN_KEYS if key in entry]:
            advice = (
                "For fame written on it, use `written`."
                if stray[0] == "fame"
                else "Leave it out, and correct the card afterwards."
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
            if not one.set:
                self.bare.append(card_id)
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
        self.make_room()
        tags, rule = understand(
            self.play, _words(entry.get("tags"), "[,;]"), word(entry.get("fame_rule", ""))
        )
        return own_cards.new_card(
            self.play,
            place,
            word(entry["name"]),
            pile="cards" in entry or (place == "kingdom" and not entry.keys() & {*OWN_KEYS} - {"fame"}),
            size=whole_number(word(entry.get("cards", 1)), "the number of cards", 1, limits.CARDS_AT_ONCE),
            fame=whole_number(word(entry.get("fame", 0)), "the fame", -limits.FAME),
            fame_rule=rule,
            tags=tags,
            produces=own_cards.read_production(word(entry.get("produces", "")), self.catalogue.resources),
            permanent=yes_or_no(word(entry.get("permanent", "no")), "permanent"),
            negative=yes_or_no(word(entry.get("negative", "no")), "negative"),
        ).id

    def worn(self, entry: Mapping[str, Any]) -> table.Worn:
        return table.Worn(
            marks=whole_number(word(entry.get("marks", 0)), "the marks", 0, limits.MARKS),
            tally=whole_number(word(entry.get("tally", 0)), "the tally", 0, limits.MARKS),
            boxes=number_ranges(_words(entry.get("boxes")), "a box", limits.BOXES),
            stickers=[
                self._sticker(text, "written" in entry)
                for text in _words(entry.get("stickers"), mending.BETWEEN_STICKERS)
            ],
            written=[
                value
                for text in _words(entry.get("written"), ";")
                for value in whole_numbers(text, "written fame", -limits.FAME)
            ],
        )

    def _sticker(self, text: str, has_writing: bool) -> Stuck:
        stuck = mending.read_stuck(self.play, text, ask=False)
        known = self.catalogue.stickers.get(stuck.number)
        if known and known.write_in and stuck.fame is None and not has_writing:
            self.remark(f"Sticker {known.number} counts no fame. If it has some, write {known.number}=FAME.")
        return stuck

    def remove(self, place: Place, text: str, title: str = "") -> None:
        """Whether a card that is gone was ever seen is not known, so it stays hidden."""
        for one in self.cards(text):
            card_id = self.claim(one)
            if title and fold(title) not in self._titles(card_id):
                self.remark(
                    f"{shown(title)} is not the title of card {card_id}. Check the number and the set."
                )
            self.play.put(card_id, place=place, seen=False)

    def add_purges(self, text: str) -> None:
        for value in whole_numbers(clean(text, "list"), "purged fame", -limits.FAME, thousands=", "):
            self.add_purge(value)

    def add_purge(self, value: str | int, label: str = "Earlier purge") -> None:
        if len(self.play.progress.path) >= limits.CARDS_AT_ONCE:
            raise Malformed(f"a table holds at most {limits.CARDS_AT_ONCE:,} purges. Sum some of them.")
        number = whole_number(value, "purged fame", -limits.FAME)
        score_path.record(self.play, "purge", label, number, earlier=True)

    def settle(self, next_card: str | None = None) -> None:
        """Works out where the campaign stands. Only the top of the box can put it in a later expansion."""
        play = self.play
        if next_card and set_of(next_card) not in (DEFAULT_SET, HOME_SET):
            self._settle_in_an_expansion(next_card)
            return
        table.settle(play, next_card)
        printed = {set_of(card_id) for card_id, held in play.cards.items() if not held.facts}
        if play.progress.phase == "base" or printed - {DEFAULT_SET, HOME_SET}:
            self.infer_place(play.playing.name if play.playing else "")

    def _settle_in_an_expansion(self, next_card: str) -> None:
        play = self.play
        one = next((one for one in play.expansions.values() if next_card in one.deck), None)
        if not one or play.faces(*ABROAD):
            raise Malformed(f"card {next_card} cannot be the top of the box. Check the number.")
        places.destroy_unseen(play, one.deck[: one.deck.index(next_card)])
        self.infer_place(one.name)
        play.advance(next_card=number_of(next_card), kingdom_told=True)

    def infer_place(self, playing: str = "", finished: Sequence[str] = ()) -> None:
        for guess in expansions.infer_place(self.play, playing, finished):
            self.remark(guess)

    def remark(self, text: str, *offers: Offer) -> None:
        if (line := said("warning", text, *offers)) not in self.lines:
            self.lines.append(line)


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
