"""Goes through the real deck: the player picks the title of each card, or types the card in full."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from kl_tracker.cards.ids import HOME_SET, number_of, set_of
from kl_tracker.errors import Illegal
from kl_tracker.offers import AGAIN, offer
from kl_tracker.rules.deck import marking_questions, notation, piles, stickers
from kl_tracker.rules.deck.entry import END_OF_LIST, STICKER_MENU, DeckEntry
from kl_tracker.rules.procedure.play import Play, card_option
from kl_tracker.rules.procedure.questions import Option, Question
from kl_tracker.rules.repair import differences
from kl_tracker.rules.repair.patch import snapshot
from kl_tracker.rules.state import card_refs
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import NO_MARKINGS, HeldCard, Markings, Place
from kl_tracker.text import fold, plural, shown

_BLANK = {"stickers": (), "boxes": (), "tally": 0, "written": ()}
_SIDES = {1: "front", 2: "front, turned", 3: "back, turned", 4: "back"}


class DeckInHand:
    """Asks for the cards that the player holds, without changing the record.

    A card picked by title starts from its record, and the player is asked about its marks and stickers. A
    card typed by number starts blank, so it has only what is typed with it.
    """

    def __init__(self, play: Play, place: Place) -> None:
        self.play, self.place, self.record = play, place, snapshot(play)
        places = ("fleet", "stowed") if place == "fleet" else (place,)
        self.expected = [face for face in play.faces(*places) if not face.card.pile]
        self.titles = {option.key: option for option in _titles(self.record, self.expected)}
        self.picked: dict[str, HeldCard] = {}
        self.asked_for_stickers: set[str] = set()
        play.cards = {card_id: _blank(held) for card_id, held in play.cards.items()}
        bare_set = HOME_SET if place == "kingdom" and play.on_voyage else play.progress.set
        in_place = [face.id for face in self.expected if face.held.place == place]
        self.entry = DeckEntry(play, place, bare_set, in_place)
        self.entry.recorded = self.record.cards

    def ask(self) -> dict[str, HeldCard]:
        """Returns each card as it should be recorded."""
        play, is_first = self.play, True
        while fold(line := play.ask(self._next_card(is_first=is_first))) not in END_OF_LIST:
            with play.following_up():
                self._take(line)
            is_first = False
        if not self.entry.cards:
            again = [offer("check the cards at home", AGAIN, home=True)] if self.place != "kingdom" else []
            raise Illegal("No card was entered, so there is nothing to compare. Enter your deck.", *again)
        self._ask_for_other_stickers()
        real = {
            card.id: card.held
            if self.picked.get(card.id) == card.held
            else _merged_with_record(play, card.id, self.record.held(card.id))
            for card in self.entry.cards
        }
        play.cards = dict(self.record.cards)
        return real

    def _next_card(self, *, is_first: bool) -> Question:
        """Makes the question for one card. A script gives all its cards to the first of these."""
        listed = [card.id for card in self.entry.cards]
        options = [one for one in self.titles.values() if one.shows and one.shows[0] not in listed]
        left = Counter(face.held.place for face in self.expected if face.id not in listed)
        stowed = f", and {left['stowed']} stowed" if left["stowed"] else ""
        notes = [f"{plural(left[self.place], 'card')} to go{stowed}."]
        if listed:
            last = self.play.face(listed[-1])
            on_it = notation.describe_markings(self.play, last)
            on_it = on_it if last.markings.stickers else "; ".join(filter(None, ["no sticker", on_it]))
            options.append(Option(STICKER_MENU, str(last), on_it))
        whose = "your fleet, without the stowed ones" if self.place != "kingdom" else "your kingdom"
        return Question(
            "text",
            f"Which cards are in {whose}? Take them in any order, permanent ones too.",
            tuple(options),
            name="deck" if is_first else "more-cards",
            notes=tuple(notes),
            if_skipped=None if is_first else "",
            is_next_card=True,
        )

    def _take(self, line: str) -> None:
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
        found = {(c.id, stage) for c in card_refs.resolve(self.record, ref, left) for stage in c.stages}
        if item.startswith("-") or not found:
            return False
        options = [one for one in self.titles.values() if one.shows in found]
        by_card = {
            one.shows[0]: one for one in options if one.shows
        }  # keyed by card, so a number can pick one
        choices = by_card if len(by_card) == len(options) else {one.key: one for one in options}
        offered = [replace(one, key=key) for key, one in choices.items()]
        self._pick(choices[self.play.ask_one(f"Which card is {shown(item)}?", offered, name="card")])
        return True

    def _pick(self, title: Option) -> None:
        assert title.shows
        card_id, stage = title.shows
        self.entry.add_record(card_id, self.record.held(card_id).model_copy(update={"stage": stage}))
        if ask_what_is_on(self.play, card_id):
            self.asked_for_stickers.add(card_id)
        self.picked[card_id] = self.play.held(card_id)

    def _edit_stickers(self, card_id: str) -> None:
        was_picked = self.picked.get(card_id) == self.play.held(card_id)
        stickers.edit_stickers(self.play, card_id)
        self.asked_for_stickers.add(card_id)
        if was_picked:
            self.picked[card_id] = self.play.held(card_id)

    def _ask_for_other_stickers(self) -> None:
        """Asks once about all the picked cards on which another card may have put a sticker."""
        play, targets = self.play, list(stickers.targets_of_stickers(self.record))
        unasked = [
            c for c, held in self.picked.items() if held == play.held(c) and c not in self.asked_for_stickers
        ]
        options = [card_option(face) for face in map(play.face, unasked) if any(map(face.fits, targets))]
        text = "These have no sticker on record. Pick any that has one on its upper side."
        for card_id in play.ask_many(text, options, 0, len(options), name="stickered", suggested=[]):
            self._edit_stickers(card_id)


def ask_what_is_on(play: Play, card_id: str, *, with_stickers: bool = False) -> bool:
    """Asks for a stage's marks and written fame, and for its stickers if it is likely to have any.

    Returns whether the stickers were asked for.
    """
    marking_questions.ask_for_marks_and_fame(play, card_id)
    face = play.face(card_id)
    is_new = face.stage.stage in face.held.unseen
    if asks := with_stickers or bool(face.markings.stickers) or stickers.expects_stickers(face) or is_new:
        stickers.edit_stickers(play, card_id)
    return asks


def _titles(game: Game, faces: Sequence[Face]) -> list[Option]:
    """Returns the title of every stage: first those that are face up, then those that the cards can reach."""
    ranked = []
    for now in faces:
        reach = [now.stage.stage, *card_refs.later_stages(now)]
        stages = [game.face(now.id, number) for number in now.card.stage_numbers]
        for face in stages:
            number = face.stage.stage
            is_twice = sum(other.name == face.name for other in stages) > 1
            on_it = stickers.describe_stickers(game, face) if face.markings.stickers else ""
            words = [_SIDES[number] if is_twice else "", on_it, "stowed" * (now.held.place == "stowed")]
            option = Option(
                f"{set_of(now.id)}{number_of(now.id)}.{number}",
                str(face),
                "; ".join(filter(None, words)),
                titles=(face.name, str(number_of(now.id)), now.id, f"{number_of(now.id)}:{number}"),
                shows=(now.id, number),
                is_unlikely=number not in reach,
            )
            distance = reach.index(number) if number in reach else len(_SIDES)
            ranked.append((distance, card_refs.letters_of(face.name), option))
    return [option for *_, option in sorted(ranked, key=lambda one: one[:2])]


def _blank(held: HeldCard) -> HeldCard:
    stages = {stage: on_it.model_copy(update=_BLANK) for stage, on_it in held.markings.items()}
    return held.model_copy(update={"stage": 1, "markings": stages})


def _merged_with_record(typed: Game, card_id: str, recorded: HeldCard) -> HeldCard:
    """Returns the recorded card with the typed stage, stickers, marks and written fame merged in."""
    face = typed.face(card_id)
    marked, rosettes = notation.marks_of(typed, face), notation.rosettes_of(typed, face)
    stages = dict(recorded.markings)

    def take(seen: Face, **parts: object) -> None:
        stages[seen.stage.stage] = stages.get(seen.stage.stage, NO_MARKINGS).model_copy(update=parts)

    take(face, stickers=face.markings.stickers)
    take(
        marked, boxes=_boxes(marked, stages.get(marked.stage.stage, NO_MARKINGS)), tally=marked.markings.tally
    )
    if Counter(rosettes.markings.written) != Counter(stages.get(rosettes.stage.stage, NO_MARKINGS).written):
        take(rosettes, written=rosettes.markings.written)
    kept = {stage: on_it for stage, on_it in sorted(stages.items()) if on_it != NO_MARKINGS}
    return face.held.model_copy(update={"markings": kept})


def _boxes(seen: Face, recorded: Markings) -> tuple[int, ...]:
    """Returns the marked boxes.

    If all are equivalent and the count is unchanged, it keeps the recorded ones.
    """
    alike = len({(box.fame, box.reward, box.track.name) for box in seen.stage.boxes()}) == 1
    same_count = len(seen.markings.boxes) == len(recorded.boxes)
    return (
        recorded.boxes if alike and same_count and differences.in_reading_order(seen) else seen.markings.boxes
    )
