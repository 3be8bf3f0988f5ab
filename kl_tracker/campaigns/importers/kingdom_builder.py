"""Builds a kingdom from a file's entries. An entry is an item of a YAML list, or a spreadsheet's row.

An entry with `card`, such as `{card: 83, stage: 3}`, names printed cards. It may have a label too: a
spreadsheet's `title` is meant as the printed title, and YAML's `name` as a name that is written on in ink.
An entry with `name` and no `card` describes a custom ("own") card, which the card database lacks, or a
"pile", which stands for many untracked cards.

Each set numbers its own cards. A bare number is of the default set: Distant Lands, or the base game while
that is played. "Home" is the place `kingdom`, as opposed to the fleet of Distant Lands.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any

from kl_tracker import limits
from kl_tracker.campaigns.importers.card_finder import CardFinder, only_stage
from kl_tracker.campaigns.importers.options import ImportOptions
from kl_tracker.campaigns.importers.typed_yaml import scalar
from kl_tracker.cards.catalogue import LATEST_PRINTING
from kl_tracker.cards.ids import DEFAULT_SET, HOME_SET, CardNumber
from kl_tracker.cards.schema import Stage
from kl_tracker.errors import Ambiguous, Malformed
from kl_tracker.messages import Message, Tone, message
from kl_tracker.offers import Offer
from kl_tracker.rules.changes import own_cards, own_facts, score_path
from kl_tracker.rules.deck.notation import (
    BETWEEN_STICKERS,
    TypedMarkings,
    apply_markings,
    read_placed_sticker,
)
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.setup import table
from kl_tracker.rules.state.face import BLANK
from kl_tracker.rules.state.kingdom import Place, PlacedSticker, Progress, empty_kingdom
from kl_tracker.text import clean, fold, number_ranges, quoted, whole_number, whole_numbers, yes_or_no

# `marks` counts ticked boxes and `boxes` says which; `tally` counts other marks; `written` is fame in ink.
MARKING_KEYS = ("stickers", "marks", "boxes", "tally", "written")
# `cards` is a pile's size. Below, `stages` holds the markings of stages that are not face up.
OWN_CARD_KEYS = ("fame", "tags", "fame_rule", "produces", "permanent", "negative", "cards")
CARD_KEYS = ("card", "stage", "name", *MARKING_KEYS, "stages", "stowed", "note", *OWN_CARD_KEYS)

Entry = Mapping[str, Any]


class KingdomBuilder:
    """Holds the kingdom so far in `play`, and in `remarks` the lines to show the player afterwards."""

    def __init__(self, play: Play, options: ImportOptions) -> None:
        self.play, self.options = play, options
        printing = options.printing or LATEST_PRINTING
        empty = empty_kingdom(printing, base=options.base, base_printing=options.base_printing)
        self.set_progress(empty.progress)
        if options.printing:  # this records that the player has stated it
            play.set_printing(DEFAULT_SET, options.printing)
        self.finder = CardFinder(play)
        self.cards_given_default_set: list[str] = []  # the ids of cards that the file names by a bare number
        self.has_pile_without_fame = False  # if so, that fame is asked for when a number depends on it
        self.written_by_kl = False  # if so, its stickers and titles were checked when they were recorded
        self.has_applied_expansion_option = False  # whether the progress reflects `options.expansion`
        self.remarks: list[Message] = []
        self.campaign_name = ""  # empty unless the file has one

    def set_progress(self, progress: Progress) -> None:
        """Replaces the progress, and switches to the cards of its printing."""
        self.play.set_printing(DEFAULT_SET, progress.printing)
        self.play.progress = progress

    def remark(self, tone: Tone, text: str, *offers: Offer) -> None:
        """Adds a line to the summary, unless it is there already."""
        if (line := message(tone, text, *offers)) not in self.remarks:
            self.remarks.append(line)

    def check_new_card(self, card_id: str) -> str:
        """Returns the id, after checking that the card exists and has not been added yet."""
        if card_id in self.play.cards:
            raise Ambiguous(f"card {card_id} is listed twice. List it once.")
        if not self.play.exists(card_id):
            raise Malformed(f"there is no card {card_id}. Check the number and the set.")
        self.check_card_limit()
        return card_id

    def check_card_limit(self) -> None:
        if len(self.play.cards) >= limits.CARDS_AT_ONCE:
            raise Malformed(
                f"a table holds at most {limits.CARDS_AT_ONCE:,} cards. Check that it is the right file."
            )

    def add_entry(
        self, place: Place, entry: Entry, before_marking: Callable[[str], None] | None = None
    ) -> list[str]:
        """Adds the cards of one entry to `place`, and returns their ids.

        `before_marking` is called with each card's id once it is added, before it gets stickers and marks.
        """
        if yes_or_no(scalar(entry.get("stowed", "no")), "stowed"):
            if place == "kingdom":
                raise Malformed("only a card of the fleet can be stowed. List it under `fleet`.")
            place = "stowed"
        markings = self.read_markings(entry)
        if "card" in entry:
            card_ids = self._add_printed_cards(place, entry, markings)
        else:
            card_ids = [self._add_own_card(place, entry)]
        for card_id in card_ids:
            if before_marking:
                before_marking(card_id)
            if "card" in entry:
                markings.name = self._written_name(card_id, entry)
            apply_markings(self.play, card_id, self.play.state_of(card_id).stage, markings)
            self.play.update_card(card_id, note=clean(scalar(entry.get("note", "")), "note"))
        return card_ids

    def read_markings(self, entry: Entry) -> TypedMarkings:
        """Reads an entry's marks, stickers and written fame."""
        return TypedMarkings(
            marks=whole_number(scalar(entry.get("marks", 0)), "the marks", 0, limits.MARKS),
            tally=whole_number(scalar(entry.get("tally", 0)), "the tally", 0, limits.MARKS),
            boxes=number_ranges(_split_values(entry.get("boxes")), "a box", limits.BOXES),
            stickers=[
                self._read_sticker(text, has_written_fame="written" in entry)
                for text in _split_values(entry.get("stickers"), BETWEEN_STICKERS)
            ],
            written=[
                value
                for text in _split_values(entry.get("written"), ";")
                for value in whole_numbers(text, "written fame", -limits.FAME)
            ],
        )

    def add_gone_cards(self, place: Place, text: str, title: str = "") -> None:
        """Records cards as destroyed or purged. They stay hidden, as the player may never have seen them."""
        for number in self.finder.cards(text):
            card_id = self.check_new_card(number.id(self.finder.default_set))
            if self.finder.is_a_title(title) and not self.finder.stages_titled(card_id, title):
                raise _wrong_title_error(card_id, title)
            self.play.update_card(card_id, place=place, seen=False)

    def add_purges(self, text: str) -> None:
        for value in whole_numbers(clean(text, "list"), "purged fame", -limits.FAME, thousands=", "):
            self.add_purge(value)

    def add_purge(self, value: str | int, label: str = "Earlier purge") -> None:
        if len(self.play.progress.path) >= limits.CARDS_AT_ONCE:
            raise Malformed(f"a table holds at most {limits.CARDS_AT_ONCE:,} purges. Sum some of them.")
        number = whole_number(value, "purged fame", -limits.FAME)
        score_path.record(self.play, "purge", label, number, earlier=True)

    def _add_printed_cards(self, place: Place, entry: Entry, markings: TypedMarkings) -> list[str]:
        """Adds the database's cards that an entry names, and returns their ids."""
        if key := next((key for key in OWN_CARD_KEYS if key in entry), None):
            advice = (
                "For fame written on it, use `written`."
                if key == "fame"
                else "Leave it out, and correct the card afterwards."
            )
            raise Malformed(
                f"`{key}` is for a card that the database lacks, not for a numbered one. {advice}"
            )
        stage = whole_number(scalar(entry["stage"]), "the stage", 0, 99) if "stage" in entry else None
        label, card_ids = _label(entry), []

        def could_be_meant(printed: Stage) -> bool:
            return stage in (None, printed.stage) and (printed.tally or markings.marks <= printed.box_count)

        for number in self.finder.cards(scalar(entry["card"]), could_be_meant):
            if None not in (stage, number.stage) and stage != number.stage:
                raise Ambiguous(f"the card is given both stage {number.stage} and stage {stage}. Keep one.")
            card_id = self.check_new_card(number.id(self.finder.default_set))
            if not number.set:
                self._check_bare_number(number, place, label)
            face_up = number.stage if stage is None else stage
            if face_up is None and label:
                face_up = only_stage(self.finder.stages_titled(card_id, label), label)
            card_ids.append(table.place_card(self.play, card_id, place, face_up).id)
        return card_ids

    def _check_bare_number(self, number: CardNumber, place: Place, title: str) -> None:
        """Refuses a number without a set if its title, or its being at home, suggests another set."""
        finder = self.finder
        card_id, matching = number.id(finder.default_set), finder.cards_matching(number.number, title)
        if matching == [card_id]:  # the title settles the set
            return
        if matching and card_id not in matching:
            raise Ambiguous(
                f"{number.number} alone means {card_id}, but {quoted(title)} is {matching[0]}. "
                "Write the set too."
            )
        # Most cards at home are the base game's, so the player may have left that set out. The default
        # holds there only if the file writes other cards with their set, and this card can be at home.
        may_mean_base_game = place == "kingdom" and finder.default_set != HOME_SET
        if may_mean_base_game and not (finder.file_names_a_set and finder.is_found_before_sailing(card_id)):
            raise finder.unclear_set_error(card_id)
        self.cards_given_default_set.append(card_id)

    def _written_name(self, card_id: str, entry: Entry) -> str:
        """Checks the entry's label against the card, and returns it if it is a name in ink, or else ''."""
        face, label = self.play.face(card_id), _label(entry)
        if fold(label) in ("", fold(face.name)) or self.written_by_kl:
            return ""
        if stages := self.finder.stages_titled(card_id, label):
            # Players often call a card by its first title, whatever its stage.
            if 1 not in stages and face.stage.stage not in stages:
                mismatch = f"{quoted(label)} is the title of another stage of card {card_id}."
                raise Ambiguous(f"{mismatch} Correct one of the two.")
            return ""
        is_another_title = self.finder.is_a_title(label)
        if BLANK in face.stage.name:  # the printed title has a blank for the player to fill in
            return clean(label, "name", limits.NAME_LENGTH)
        if "title" not in entry and not is_another_title:
            self.remark("read", f"{quoted(label)} is the name that is written on card {card_id}.")
            return clean(label, "name", limits.NAME_LENGTH)
        # A title in the player's own words or language does no harm, unless it was meant to give the stage.
        has_a_stage = "stage" in entry or any(one.stage for one in self.finder.cards(scalar(entry["card"])))
        if is_another_title or not has_a_stage:
            raise _wrong_title_error(card_id, label)
        self.remark("read", f"{face} is called {quoted(label)} in the file. That title was not read.")
        return ""

    def _add_own_card(self, place: Place, entry: Entry) -> str:
        """Adds a card or a pile that the database lacks, and returns its id."""
        if "name" not in entry:
            raise Malformed("an entry needs `card`, or `name` for a card that the database lacks. Add one.")
        if whole_number(scalar(entry.get("stage", 1)), "the stage") != 1:
            raise Malformed("a card without a number has only stage 1. Add `card`, or leave the stage out.")
        self.check_card_limit()
        tags, rule = own_facts.read_tags_and_fame_rule(
            self.play, _split_values(entry.get("tags"), "[,;]"), scalar(entry.get("fame_rule", ""))
        )
        has_card_details = any(key in entry for key in OWN_CARD_KEYS if key != "fame")
        is_a_pile = "cards" in entry or (place == "kingdom" and not has_card_details)
        self.has_pile_without_fame |= is_a_pile and "fame" not in entry
        return own_cards.new_card(
            self.play,
            place,
            scalar(entry["name"]),
            pile=is_a_pile,
            size=whole_number(scalar(entry.get("cards", 1)), "the number of cards", 1, limits.CARDS_AT_ONCE),
            fame=whole_number(scalar(entry.get("fame", 0)), "the fame", -limits.FAME),
            fame_rule=rule,
            tags=tags,
            produces=own_facts.read_production(
                scalar(entry.get("produces", "")), self.play.catalogue.resources
            ),
            permanent=yes_or_no(scalar(entry.get("permanent", "no")), "permanent"),
            negative=yes_or_no(scalar(entry.get("negative", "no")), "negative"),
        ).id

    def _read_sticker(self, text: str, *, has_written_fame: bool) -> PlacedSticker:
        catalogue = self.play.catalogue
        sticker = read_placed_sticker(catalogue, text)
        printed = catalogue.stickers.get(sticker.number)
        lacks_fame = not printed or (printed.write_in and not has_written_fame)
        if lacks_fame and sticker.fame is None and not self.written_by_kl:
            raise Ambiguous(
                f"the fame of sticker {sticker.number} is not known. Write {sticker.number}=FAME, "
                f"or {sticker.number}=0 if it has none."
            )
        return sticker


def _wrong_title_error(card_id: str, title: str) -> Ambiguous:
    return Ambiguous(
        f"{quoted(title)} is not the title of card {card_id}. Check the number, the set and the stage."
    )


def _label(entry: Entry) -> str:
    return scalar(entry.get("title", entry.get("name", "")))


def _split_values(value: Any, separator: str = "[,; ]") -> list[str]:
    """Splits a list, or several values in one cell, into single values."""
    texts = [scalar(item) for item in (value if isinstance(value, list) else [value]) if item is not None]
    parts = [
        part.strip()
        for text in texts
        for part in re.split(separator, clean(text, "list").strip("[]"))
        if part.strip()
    ]
    if len(parts) > limits.CARDS_AT_ONCE:
        raise Malformed(f"a list holds at most {limits.CARDS_AT_ONCE:,} values. Shorten it.")
    return parts
