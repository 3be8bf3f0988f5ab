"""Asks for the cards of the real deck, for the deck check.

The player goes through the deck, and picks the title that is face up on each card, or types the card in full.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from kl_tracker.cards.ids import HOME_SET, number_of, set_of
from kl_tracker.cards.query_words import letters_of
from kl_tracker.errors import Illegal
from kl_tracker.offers import REPEAT_COMMAND, offer
from kl_tracker.rules.deck import marking_questions, notation, piles, stickers
from kl_tracker.rules.deck.entry import END_OF_LIST, STICKER_MENU, DeckEntry
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option, Question
from kl_tracker.rules.repair import differences
from kl_tracker.rules.repair.patch import snapshot
from kl_tracker.rules.state import card_refs
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import NO_MARKINGS, CardState, Markings, Place
from kl_tracker.text import fold, plural, quoted

_CLEARED_MARKINGS = {"stickers": (), "boxes": (), "tally": 0, "written": ()}
_SIDES = {1: "front", 2: "front, turned", 3: "back, turned", 4: "back"}


class DeckInHand:
    """Asks for the cards that the player holds, without changing the record.

    A card picked by title starts from its record, and the player is asked about its marks and stickers. A
    card typed by number starts blank, so it has only what is typed with it.
    """

    def __init__(self, play: Play, place: Place) -> None:
        self.play, self.place, self.before = play, place, snapshot(play)
        places = ("fleet", "stowed") if place == "fleet" else (place,)
        self.expected = [face for face in play.faces(*places) if not face.card.pile]
        self.titles = {option.key: option for option in _title_options(self.before, self.expected)}
        self.picked: dict[str, CardState] = {}  # the cards picked by title, as the player then described them
        self.asked_for_stickers: set[str] = set()
        play.cards = {card_id: _without_markings(state) for card_id, state in play.cards.items()}
        default_set = HOME_SET if place == "kingdom" and play.on_voyage else play.progress.set
        in_place = [face.id for face in self.expected if face.state.place == place]
        self.entry = DeckEntry(play, place, default_set, in_place)
        self.entry.recorded = self.before.cards

    def ask(self) -> dict[str, CardState]:
        """Returns each card as it should be recorded."""
        play, is_first = self.play, True
        while fold(line := play.ask(self._next_card_question(is_first=is_first))) not in END_OF_LIST:
            with play.following_up():
                self._handle_answer(line)
            is_first = False
        if not self.entry.cards:
            check_home = offer("check the cards at home", REPEAT_COMMAND, home=True)
            offers = [] if self.place == "kingdom" else [check_home]
            raise Illegal("No card was entered, so there is nothing to compare. Enter your deck.", *offers)
        self._ask_for_other_stickers()
        real = {card.id: card.state for card in self.entry.cards}
        for card_id, state in real.items():
            if self.picked.get(card_id) != state:  # it was typed, so it lacks whatever cannot be typed
                real[card_id] = _merged_with_record(play, card_id, self.before.state_of(card_id))
        play.cards = dict(self.before.cards)
        return real

    def _next_card_question(self, *, is_first: bool) -> Question:
        """Makes the question for one card. A script gives all its cards to the first of these."""
        listed = [card.id for card in self.entry.cards]
        options = [one for one in self.titles.values() if one.shows and one.shows[0] not in listed]
        left = Counter(face.state.place for face in self.expected if face.id not in listed)
        stowed = f", and {left['stowed']} stowed" if left["stowed"] else ""
        notes = [f"{plural(left[self.place], 'card')} to go{stowed}."]
        if listed:
            last = self.play.face(listed[-1])
            detail = notation.describe_markings(self.play, last)
            detail = detail if last.markings.stickers else "; ".join(filter(None, ["no sticker", detail]))
            options.append(Option(STICKER_MENU, str(last), detail))
        where = "your fleet, without the stowed ones" if self.place != "kingdom" else "your kingdom"
        return Question(
            "text",
            f"Which cards are in {where}? Take them in any order, permanent ones too.",
            tuple(options),
            name="deck" if is_first else "more-cards",
            notes=tuple(notes),
            if_skipped=None if is_first else "",
            is_next_card=True,
        )

    def _handle_answer(self, line: str) -> None:
        """Handles one answer: a picked title, a request to edit stickers, or typed cards."""
        if line in self.titles:
            self._pick(self.titles[line])
        elif line == STICKER_MENU and self.entry.cards:
            self._edit_stickers(self.entry.cards[-1].id)
        else:
            typed = [item for item in notation.split_line(self.play, line) if not self._pick_by_letters(item)]
            self.entry.enter_line(", ".join(typed))

    def _pick_by_letters(self, item: str) -> bool:
        """Picks a remaining card by the first letters of its title, and returns whether one matched.

        It does nothing if there is a pile, because an untracked card may have the same title.
        """
        ref = card_refs.parse(self.play, item)
        if ref.numbers or notation.without_markings(item) != item or piles.pile_in(self.play, self.place):
            return False
        left = {face.id for face in self.expected} - {card.id for card in self.entry.cards}
        matches = card_refs.resolve(self.before, ref, left)
        found = {(card.id, stage) for card in matches for stage in card.stages}
        if item.startswith("-") or not found:  # a minus takes a card off the list
            return False
        options = [one for one in self.titles.values() if one.shows in found]
        # Where each card has one match, the options are keyed by card, so that its number picks it.
        by_card = {one.shows[0]: one for one in options if one.shows}
        choices = by_card if len(by_card) == len(options) else {one.key: one for one in options}
        offered = [replace(one, key=key) for key, one in choices.items()]
        self._pick(choices[self.play.ask_one(f"Which card is {quoted(item)}?", offered, name="card")])
        return True

    def _pick(self, title: Option) -> None:
        """Adds the card of a picked title to the list, and asks for its markings."""
        assert title.shows
        card_id, stage = title.shows
        self.entry.add_record(card_id, self.before.state_of(card_id).model_copy(update={"stage": stage}))
        if ask_for_markings(self.play, card_id):
            self.asked_for_stickers.add(card_id)
        self.picked[card_id] = self.play.state_of(card_id)

    def _edit_stickers(self, card_id: str) -> None:
        was_picked = self.picked.get(card_id) == self.play.state_of(card_id)
        stickers.edit_stickers(self.play, card_id)
        self.asked_for_stickers.add(card_id)
        if was_picked:
            self.picked[card_id] = self.play.state_of(card_id)

    def _ask_for_other_stickers(self) -> None:
        """Asks once about all the picked cards on which another card may have put a sticker."""
        play, targets = self.play, list(stickers.targets_of_stickers(self.before))
        unasked = [
            card_id
            for card_id, state in self.picked.items()
            if state == play.state_of(card_id) and card_id not in self.asked_for_stickers
        ]
        options = [
            card_option(face) for face in map(play.face, unasked) if any(map(face.matches_target, targets))
        ]
        text = "These have no sticker on record. Pick any that has one on its upper side."
        for card_id in play.ask_many(text, options, 0, len(options), name="stickered", suggested=[]):
            self._edit_stickers(card_id)


def ask_for_markings(play: Play, card_id: str, *, with_stickers: bool = False) -> bool:
    """Asks for a stage's marks and written fame, and for its stickers if it is likely to have any.

    Returns whether the stickers were asked for.
    """
    marking_questions.ask_for_marks_and_fame(play, card_id)
    face = play.face(card_id)
    never_entered = face.stage.stage in face.state.unseen
    asks = with_stickers or bool(face.markings.stickers) or stickers.expects_stickers(face) or never_entered
    if asks:
        stickers.edit_stickers(play, card_id)
    return asks


def _title_options(game: Game, faces: Sequence[Face]) -> list[Option]:
    """Returns an option for every stage: first those that are face up, then those that can be reached."""
    ranked = []
    for current in faces:
        reachable = [current.stage.stage, *card_refs.later_stages(current)]
        stages = [game.face(current.id, number) for number in current.card.stage_numbers]
        for face in stages:
            number = face.stage.stage
            title_repeats = sum(other.name == face.name for other in stages) > 1
            its_stickers = stickers.describe_stickers(game, face) if face.markings.stickers else ""
            stowed = "stowed" if current.state.place == "stowed" else ""
            details = [_SIDES[number] if title_repeats else "", its_stickers, stowed]
            card_number = number_of(current.id)
            option = Option(
                f"{set_of(current.id)}{card_number}.{number}",
                str(face),
                "; ".join(filter(None, details)),
                titles=(face.name, str(card_number), current.id, f"{card_number}:{number}"),
                shows=(current.id, number),
                is_unlikely=number not in reachable,
            )
            distance = reachable.index(number) if number in reachable else len(_SIDES)
            ranked.append((distance, letters_of(face.name), option))
    return [option for *_, option in sorted(ranked, key=lambda one: one[:2])]


def _without_markings(state: CardState) -> CardState:
    """Returns a card's record on stage 1, without the markings that the player is about to enter."""
    stages = {
        stage: markings.model_copy(update=_CLEARED_MARKINGS) for stage, markings in state.markings.items()
    }
    return state.model_copy(update={"stage": 1, "markings": stages})


def _merged_with_record(typed: Game, card_id: str, recorded: CardState) -> CardState:
    """Returns the recorded card with the typed stage, stickers, marks and written fame merged in."""
    face = typed.face(card_id)
    marked = notation.stage_with_marks(typed, face)
    written_on = notation.stage_with_written_fame(typed, face)
    stages = dict(recorded.markings)

    def current(where: Face) -> Markings:
        return stages.get(where.stage.stage, NO_MARKINGS)

    def update(where: Face, **fields: object) -> None:
        stages[where.stage.stage] = current(where).model_copy(update=fields)

    update(face, stickers=face.markings.stickers)
    update(marked, boxes=_marked_boxes(marked, current(marked)), tally=marked.markings.tally)
    if Counter(written_on.markings.written) != Counter(current(written_on).written):
        update(written_on, written=written_on.markings.written)
    kept = {stage: markings for stage, markings in sorted(stages.items()) if markings != NO_MARKINGS}
    return face.state.model_copy(update={"markings": kept})


def _marked_boxes(entered: Face, recorded: Markings) -> tuple[int, ...]:
    """Returns the boxes to record. If all are alike and their count is the same, the recorded ones stay."""
    alike = len({(box.fame, box.reward, box.track.name) for box in entered.stage.boxes()}) == 1
    same_count = len(entered.markings.boxes) == len(recorded.boxes)
    if alike and same_count and differences.first_boxes_are_marked(entered):
        return recorded.boxes
    return entered.markings.boxes
