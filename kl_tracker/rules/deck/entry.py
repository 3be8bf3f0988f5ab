"""Lets a player enter a deck card by card, or all on one line.

Each card is typed in the short notation of `notation.py`. The player can then review the list and retype
cards. "Markings" are all that is on a card: stickers, marks in its check boxes, and fame written by hand.
A `Play` is a move's working copy of the kingdom. It raises an exception at a question that has no answer yet.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from kl_tracker.cards.ids import HOME_SET, number_of
from kl_tracker.cards.schema import Stage
from kl_tracker.errors import Illegal, Malformed, Refused
from kl_tracker.rules.deck import identifying, marking_questions, notation, piles, stickers
from kl_tracker.rules.procedure import printing_questions
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import EMPTY_ANSWERS, DeckListRow, Option, Question
from kl_tracker.rules.state import card_refs, fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import CardState, Place
from kl_tracker.text import fold, plural, quoted

Objection = Callable[[Face], str]  # why a card does not belong on the list; empty if it does
REVIEW_QUESTION = "list"  # the name of the question that confirms a list
STICKER_MENU = "+"  # typed alone or after a card, it opens the sticker menu
END_OF_LIST = (*(word for word in EMPTY_ANSWERS if word != "-"), "done")  # "-" takes the last card off


@dataclass(frozen=True)
class CardEntry:
    """Holds one entered card. `given_parts` says which of `marks`, `stickers` and `written` are known."""

    id: str
    state: CardState
    given_parts: frozenset[str]


def ask_cards(
    play: Play,
    text: str,
    place: Place,
    *,
    name: str,
    default_set: str = HOME_SET,
    notes: Sequence[str] = (),
    prefer: Collection[str] = (),
    objection: Objection | None = None,
    review: bool = True,
) -> list[CardEntry]:
    """Asks for a list of cards and returns them, without changing the play. `record_cards` records them."""
    with DeckEntry(play, place, default_set, prefer, objection) as entry:
        question = Question("text", text, name=name, notes=tuple(notes), entered=entry.listed)
        entry.ask_for_more(question)
        attempts = count(1)
        while review and entry.cards and not entry.review_list(text):
            entry.ask_for_more(_as_later_line(question), next(attempts))
        return entry.cards


def _as_later_line(question: Question) -> Question:
    """Makes the question for a list's later lines. A script gives one line, and need not end the list."""
    return replace(question, name="more-cards", if_skipped="")


def ask_for_opened_boxes(play: Play) -> None:
    """Asks (optionally) which sets the kingdom uses, so that card numbers are looked up only in those."""
    if play.progress.opened is not None or "boxes" in play.already_asked:
        return
    play.already_asked.add("boxes")
    boxes = sorted(
        (s for s in play.catalogue.sets.values() if not s.own and s.id != HOME_SET), key=lambda s: s.name
    )
    in_use = identifying.sets_in_use(play)
    opened = play.ask_many(
        "Which boxes has this kingdom opened, beside the base game?",
        [Option(s.id, s.name, titles=(s.name,)) for s in boxes],
        0,
        len(boxes),
        name="boxes",
        notes=("Pick none for a kingdom of base-game cards alone.",),
        suggested=[s.id for s in boxes if s.id in in_use],
        if_skipped=[s.id for s in boxes],
    )
    if len(opened) < len(boxes):
        play.update_progress(opened=tuple(sorted(opened)))


def record_cards(play: Play, cards: Sequence[CardEntry]) -> list[Face]:
    """Records entered cards. A new card's earlier stages may bear markings, so they are noted as unseen."""
    for card in cards:
        is_new = not piles.is_tracked(play, card.id)
        play.cards[card.id] = card.state
        if is_new:
            play.update_card(card.id, unseen=_earlier_stages(play.face(card.id)))
    return [play.face(card.id) for card in cards]


def _earlier_stages(face: Face) -> tuple[int, ...]:
    """Returns the stages that a card may have passed through to reach its current one."""

    def leads_to(stage: Stage, number: int) -> bool:
        upgrades_to = [upgrade.to for upgrade in stage.upgrades]
        return number in (*stage.turns_to, *upgrades_to) or (number == 1 and stage.resets)

    found = [face.stage.stage]
    for later in found:
        found += [
            stage.stage for stage in face.card.stages if stage.stage not in found and leads_to(stage, later)
        ]
    return tuple(sorted(found[1:]))


class DeckEntry:
    """Collects a list of cards as it is entered. They stay in the play only until the `with` block ends.

    A number without a set means a card of `default_set`, or one in `prefer`. `objection` refuses a card.
    """

    def __init__(
        self,
        play: Play,
        place: Place,
        default_set: str,
        prefer: Collection[str] = (),
        objection: Objection | None = None,
    ) -> None:
        self.play, self.place, self.default_set = play, place, default_set
        self.prefer, self.objection = prefer, objection
        self._original_cards = dict(play.cards)
        # A sticker that is typed without its fame takes it from these records.
        self.recorded: Mapping[str, CardState] = self._original_cards
        self._entered: dict[str, frozenset[str]] = {}  # the `given_parts` of each card on the list

    def __enter__(self) -> "DeckEntry":
        return self

    def __exit__(self, error_type: type[BaseException] | None, *more: object) -> None:
        if error_type is None:  # an unanswered question keeps the cards, so that it can show them
            self.play.cards = self._original_cards

    @property
    def cards(self) -> list[CardEntry]:
        return [
            CardEntry(card_id, self.play.state_of(card_id), parts) for card_id, parts in self._entered.items()
        ]

    def ask_for_more(self, question: Question, attempt: int = 0) -> None:
        """Reads lines of cards until an empty one. `attempt` counts the player's returns from the review."""
        question = replace(question, about=f"{question.text} {attempt}")  # each attempt has its own answers
        while True:
            line = self.play.ask(replace(question, answer_summary=plural(len(self._entered), "card")))
            if fold(line) in END_OF_LIST:
                return
            with self.play.following_up():
                self.enter_line(line)
            question = _as_later_line(question)

    def review_list(self, list_question: str) -> bool:
        """Shows the list and lets the player retype cards. It returns False if they want to add more."""
        while self._entered:
            listed = {card.id: card for card in self.listed()}
            total = f"{plural(len(listed), 'card')}, {sum(card.fame for card in listed.values())} fame"
            options = [
                Option("yes", "Yes, go on"),
                Option("more", "Add more cards"),
                *map(self._review_option, listed.values()),
            ]
            key = self.play.ask_one(
                f"{total}. Is the list right?",
                options,
                name=REVIEW_QUESTION,
                about=list_question,
                notes=("Stickers count too. Pick a card to put it right or take it off.",),
                if_skipped="yes",
                entered=self.listed,
                answer_summary=total,
            )
            if key not in listed:
                return key == "yes"
            with self.play.following_up():
                text = f"{self.play.face(key)}: type it as it is. An empty line takes it off."
                line = self.play.ask(Question("text", text, name="retype", suggested=listed[key].notation))
                self._retype(key, line)
        return False

    def _retype(self, card_id: str, line: str) -> None:
        """Replaces a listed card. Its stickers keep the marks and fame that the notation cannot give."""
        recorded, face = self.recorded, self.play.face(card_id)
        on_any_stage = dict.fromkeys(face.card.stage_numbers, face.markings)  # the stage may be the slip
        self.recorded = {**recorded, card_id: face.state.model_copy(update={"markings": on_any_stage})}
        self._remove(card_id)
        self.enter_line(line)
        self.recorded = recorded

    def _review_option(self, card: DeckListRow) -> Option:
        detail = "; ".join(filter(None, [card.on_it, f"{card.fame} fame"]))
        return Option(card.id, str(self.play.face(card.id)), detail)

    def enter_line(self, line: str) -> None:
        """Adds each item of a line. An invalid item among several is asked for again; the others are kept."""
        play = self.play
        items = notation.split_line(play, line) if fold(line) not in END_OF_LIST else []
        added: set[str] = set()
        for item in items:
            cards_before, entered_before = dict(play.cards), dict(self._entered)
            try:
                card_ids = self.enter_item(item, alone=len(items) == 1)
                if twice := added.intersection(card_ids):
                    raise Malformed(f"Card {min(twice)} is given twice. Give it once.")
                added = added.union(card_ids).intersection(self._entered)
            except Refused as refusal:
                if len(items) == 1 or play.answers.last_was_invalid:
                    raise
                play.cards, self._entered = cards_before, entered_before
                text = f"{refusal} Type {quoted(item)} again, or leave it empty to skip that card."
                self.enter_line(play.ask(Question("text", text, name="retype")))

    def enter_item(self, item: str, *, alone: bool) -> list[str]:
        """Adds, removes or edits the cards that one item names, and returns the ids of those added.

        `-9` removes card 9, `9+` opens its sticker menu, and markings without a card, such as `+8`, go on the
        last card. `alone` says that the item is the only one on its line.
        """
        play = self.play
        if item.startswith("-"):
            self._remove(self._find_on_list(item[1:]))
            return []
        if item.endswith(STICKER_MENU):
            name = item.removesuffix(STICKER_MENU)
            is_listed = any(name.lower() in (c, str(number_of(c))) for c in self._entered)
            card_ids = self.enter_item(name, alone=alone) if name and not is_listed else []
            card_id = card_ids[-1] if card_ids else self._find_on_list(name)
            stickers.edit_stickers(play, card_id)
            self._entered[card_id] |= {"stickers"}
            return card_ids
        extends_last_card = notation.has_only_markings(item) and bool(self._entered)
        if extends_last_card:
            last = play.face(self._find_on_list(""))
            typed = notation.parse_item(play, notation.format_card(play, last) + item)
            # The notation omits a sticker's marks, and the fame that was given for a secret one.
            typed.markings.stickers[: len(last.markings.stickers)] = last.markings.stickers
        else:
            typed = notation.parse_item(play, item)
        matches = identifying.identify(
            play, typed, self.default_set, self.prefer, self._entered, alone=alone, likely=self._is_likely
        )
        for match in matches:
            if extends_last_card:
                typed = replace(typed, given_parts=typed.given_parts | self._entered[match.id])
            is_typed_in_bulk = len(typed.cards) > 1 or not (alone or typed.letters)
            self.enter_card(match, typed, ask_for_marks=not is_typed_in_bulk)
        return [] if extends_last_card else [match.id for match in matches]

    def enter_picked(self, item: str, *, alone: bool) -> None:
        """Adds the cards that an item of a pick names, and asks for the stage of each untracked one."""
        play = self.play
        is_an_edit = item.startswith("-") or item.endswith(STICKER_MENU) or notation.has_only_markings(item)
        if is_an_edit:
            self.enter_item(item, alone=alone)
            return
        whole = notation.parse_item(play, item)
        for ref in card_refs.split_range(whole.ref):
            typed = replace(whole, ref=ref)
            if not card_refs.resolve(play, ref, self.prefer):
                typed = identifying.with_stage_asked(play, typed)
            (match,) = identifying.identify(
                play, typed, self.default_set, self.prefer, self._entered, likely=self._is_likely
            )
            self.enter_card(match, typed, ask_for_marks=alone or bool(typed.letters))

    def enter_card(
        self, match: identifying.CardStage, typed: notation.TypedCard, *, ask_for_marks: bool
    ) -> None:
        """Adds a card to the list, and optionally asks for any marks and written fame that were not typed."""
        play = self.play
        self._remove(match.id)
        play.update_card(match.id, place=self.place, seen=True, stage=match.stage.stage)
        notation.apply_typed(play, match.id, typed, self.recorded.get(match.id))
        if self.objection and (reason := self.objection(play.face(match.id))):
            raise Illegal(f"{reason}. Check the card.")
        self._entered[match.id] = typed.given_parts
        printing_questions.ask_if_unknown(play, [play.face(match.id)])
        if ask_for_marks:
            self._entered[match.id] = marking_questions.ask_for_marks_and_fame(play, match.id, typed)

    def add_record(self, card_id: str, state: CardState) -> None:
        """Adds a card to the list without asking anything about it."""
        self._remove(card_id)
        self.play.cards[card_id], self._entered[card_id] = state, frozenset({"marks", "stickers", "written"})

    def _is_likely(self, face: Face) -> bool:
        """Tells whether a card is a plausible pick: it has no objection, and the expansion has reached it."""
        progress = self.play.progress
        is_not_reached_yet = (
            self.place == "kingdom"
            and progress.set != HOME_SET
            and face.card.set == progress.set
            and 0 < progress.next_card <= face.card.number
            and self.play.undiscovered(face.id)
        )
        return not self.objection or not (is_not_reached_yet or self.objection(face))

    def _remove(self, card_id: str) -> None:
        self._entered.pop(card_id, None)
        if card_id in self._original_cards:
            self.play.cards[card_id] = self._original_cards[card_id]
        else:
            self.play.cards.pop(card_id, None)

    def _find_on_list(self, name: str) -> str:
        """Returns the last card on the list that matches a name, or without a name the last of all."""
        found = list(self._entered)
        if name:
            found = [
                card.id for card in card_refs.resolve(self.play, card_refs.parse(self.play, name), found)
            ]
        if found:
            return found[-1]
        raise Malformed(f"The list has no card {quoted(name) if name else 'yet'}. Enter the card first.")

    def listed(self) -> tuple[DeckListRow, ...]:
        """Returns the list so far, as a question shows it."""
        faces = [self.play.face(card_id) for card_id in self._entered]
        fame_by_id = fame.fame_by_card(faces)
        return tuple(
            DeckListRow(
                face.id,
                identifying.set_name(self.play, face.id),
                face.name,
                fame_by_id[face.id],
                notation.format_card(self.play, face),
                notation.describe_markings(self.play, face),
            )
            for face in faces
        )
