"""Lets a player enter a deck card by card, or all on one line."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from kl_tracker.cards.ids import HOME_SET
from kl_tracker.errors import Illegal, Malformed, Refused
from kl_tracker.rules.deck import identifying, marking_questions, notation, piles, stickers
from kl_tracker.rules.procedure import prints
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import NOTHING, ListedCard, Option, Question
from kl_tracker.rules.state import card_refs, fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import HeldCard, Place
from kl_tracker.text import fold, plural, shown

Objection = Callable[[Face], str]  # why a card does not belong on the list; empty if it does
REVIEW = "list"  # the name of the question that confirms a list
STICKERS = "+"  # typed alone or after a card, it opens the sticker menu
_ENDS = (*(word for word in NOTHING if word != "-"), "done")


@dataclass(frozen=True)
class Entered:
    """Holds one entered card. `said` names which of its marks, stickers and written fame were given."""

    id: str
    held: HeldCard
    said: frozenset[str]


def ask_cards(
    play: Play,
    text: str,
    place: Place,
    *,
    name: str,
    bare_set: str = HOME_SET,
    notes: Sequence[str] = (),
    prefer: Collection[str] = (),
    objection: Objection | None = None,
    review: bool = True,
) -> list[Entered]:
    """Asks for a list of cards and returns them, without changing the play. `record_cards` records them."""
    with DeckEntry(play, place, bare_set, prefer, objection) as entry:
        question = Question("text", text, name=name, about=text, notes=tuple(notes), entered=entry.listed)
        entry.ask_for_more(question)
        for again in count(1):
            if not (review and entry.cards) or entry.review_list(text):
                break
            entry.ask_for_more(_for_later_lines(question), again)
        return entry.cards


def _for_later_lines(question: Question) -> Question:
    """Makes the question for a list's later lines. A script gives one line, and need not end the list."""
    return replace(question, name="more-cards", if_skipped="")


def ask_for_the_boxes(play: Play) -> None:
    """Asks (optionally) which sets the kingdom uses, so that card numbers are looked up only in those."""
    if play.progress.opened is not None or "boxes" in play.settled:
        return
    play.settled.add("boxes")
    boxes = sorted(
        (s for s in play.catalogue.sets.values() if not s.own and s.id != HOME_SET), key=lambda s: s.name
    )
    opened = play.ask_many(
        "Which boxes has this kingdom opened, beside the base game?",
        [Option(s.id, s.name, titles=(s.name,)) for s in boxes],
        0,
        len(boxes),
        name="boxes",
        notes=("Pick none for a kingdom of base-game cards alone.",),
        suggested=[s.id for s in boxes if s.id in identifying.sets_in_use(play)],
        if_skipped=[s.id for s in boxes],
    )
    if len(opened) < len(boxes):
        play.update_progress(opened=tuple(sorted(opened)))


def record_cards(play: Play, cards: Sequence[Entered]) -> list[Face]:
    """Puts entered cards into the record."""
    for card in cards:
        is_new = not piles.is_tracked(play, card.id)
        play.cards[card.id] = card.held
        if is_new:
            play.update_card(card.id, unseen=_earlier_stages(play.face(card.id)))
    return [play.face(card.id) for card in cards]


def _earlier_stages(face: Face) -> tuple[int, ...]:
    """Returns the stages that a card may have passed through to reach its current one."""
    found = [face.stage.stage]
    for later in found:
        found += [
            stage.stage
            for stage in face.card.stages
            if stage.stage not in found
            and later in (*stage.turns_to, *(up.to for up in stage.upgrades), *([1] if stage.resets else []))
        ]
    return tuple(sorted(found[1:]))


class DeckEntry:
    """Collects a list of cards as it is entered.

    They are put in the play only until the `with` block ends.
    """

    def __init__(
        self,
        play: Play,
        place: Place,
        bare_set: str,
        prefer: Collection[str] = (),
        objection: Objection | None = None,
    ) -> None:
        self.play, self.place, self.bare_set = play, place, bare_set
        self.prefer, self.objection = prefer, objection
        self._record = dict(play.cards)
        self.recorded: Mapping[str, HeldCard] = self._record  # supplies sticker fame that is not typed
        self._said: dict[str, frozenset[str]] = {}

    def __enter__(self) -> "DeckEntry":
        return self

    def __exit__(self, kind: type[BaseException] | None, *more: object) -> None:
        if kind is None:  # at an open question the cards stay, since the question shows them
            self.play.cards = self._record

    @property
    def cards(self) -> list[Entered]:
        return [Entered(card_id, self.play.held(card_id), said) for card_id, said in self._said.items()]

    def ask_for_more(self, question: Question, again: int = 0) -> None:
        """Reads lines of cards until an empty one.

        `again` counts the times that the player came back for more.
        """
        question = replace(question, about=f"{question.text} {again}")
        while True:
            line = self.play.ask(replace(question, gist=plural(len(self._said), "card")))
            if fold(line) in _ENDS:
                return
            with self.play.following_up():
                self.take_line(line)
            question = _for_later_lines(question)

    def review_list(self, about: str) -> bool:
        """Shows the list for review and lets the player retype cards.

        Returns False if they want to add more.
        """
        while self._said:
            listed = {card.id: card for card in self.listed()}
            total = f"{plural(len(listed), 'card')}, {sum(card.fame for card in listed.values())} fame"
            options = [
                Option("yes", "Yes, go on"),
                Option("more", "Add more cards"),
                *(
                    Option(
                        c.id, str(self.play.face(c.id)), "; ".join(filter(None, [c.on_it, f"{c.fame} fame"]))
                    )
                    for c in listed.values()
                ),
            ]
            key = self.play.ask_one(
                f"{total}. Is the list right?",
                options,
                name=REVIEW,
                about=about,
                notes=("Stickers count too. Pick a card to put it right or take it off.",),
                if_skipped="yes",
                entered=self.listed,
                gist=total,
            )
            if key not in listed:
                return key == "yes"
            with self.play.following_up():
                text = f"{self.play.face(key)}: type it as it is. An empty line takes it off."
                line = self.play.ask(Question("text", text, name="retype", suggested=listed[key].notation))
                self._remove(key)
                self.take_line(line)
        return False

    def take_line(self, line: str) -> None:
        """Adds each item of a line. An invalid item among several is asked for again; the others are kept."""
        play = self.play
        items = notation.items_of(play, line) if fold(line) not in _ENDS else []
        of_this_line: set[str] = set()
        for item in items:
            cards, said = dict(play.cards), dict(self._said)
            try:
                taken = self.take(item, alone=len(items) == 1)
                if twice := of_this_line.intersection(taken):
                    raise Malformed(f"Card {min(twice)} is given twice. Give it once.")
                of_this_line.update(taken)
            except Refused as refusal:
                if len(items) == 1 or play.answers.last_did_not_fit:
                    raise
                play.cards, self._said = cards, said
                text = f"{refusal} Type {shown(item)} again, or leave it empty to skip that card."
                self.take_line(play.ask(Question("text", text, name="retype")))

    def take(self, item: str, *, alone: bool) -> list[str]:
        """Adds, removes or edits the cards that one item names, and returns the ids of those added."""
        play = self.play
        if item.startswith("-"):
            self._remove(self._listed_as(item[1:]))
            return []
        if item.endswith(STICKERS):
            name = item.removesuffix(STICKERS)
            taken = self.take(name, alone=alone) if name and name not in self._said else []
            card_id = taken[-1] if taken else self._listed_as(name)
            stickers.edit_stickers(play, card_id)
            self._said[card_id] |= {"stickers"}
            return taken
        adds_to_the_last = notation.has_only_markings(item) and bool(self._said)
        if adds_to_the_last:
            item = notation.write(play, play.face(self._listed_as(""))) + item
        typed = notation.read(play, item)
        fits = identifying.identify(
            play, typed, self.bare_set, self.prefer, self._said, alone=alone, likely=self._is_likely
        )
        for fit in fits:
            if adds_to_the_last:
                typed = replace(typed, said=typed.said | self._said[fit.id])
            self.put(fit, typed, asks=(alone or bool(typed.letters)) and len(typed.cards) <= 1)
        return [] if adds_to_the_last else [fit.id for fit in fits]

    def put(self, fit: identifying.CardStage, typed: notation.TypedCard, *, asks: bool) -> None:
        """Adds a card to the list.

        With `asks`, it asks for any marks and written fame that were not typed.
        """
        play = self.play
        self._remove(fit.id)
        play.update_card(fit.id, place=self.place, seen=True, stage=fit.stage.stage)
        notation.put_typed(play, fit.id, typed, self.recorded.get(fit.id))
        if self.objection and (reason := self.objection(play.face(fit.id))):
            raise Illegal(f"{reason}. Check the card.")
        self._said[fit.id] = typed.said
        prints.ask_if_unknown(play, [play.face(fit.id)])
        if asks:
            self._said[fit.id] = marking_questions.ask_what_is_on_it(play, fit.id, typed)

    def add(self, card_id: str, held: HeldCard) -> None:
        """Adds a card to the list without asking anything about it."""
        self._remove(card_id)
        self.play.cards[card_id], self._said[card_id] = held, frozenset({"marks", "stickers", "written"})

    def _is_likely(self, face: Face) -> bool:
        """Tells whether a card plausibly belongs on the list.

        One that play has not reached cannot be at home.
        """
        progress = self.play.progress
        is_to_come = (
            self.place == "kingdom"
            and face.card.set == progress.set != HOME_SET
            and 0 < progress.next_card <= face.card.number
            and self.play.undiscovered(face.id)
        )
        return not (self.objection and (is_to_come or self.objection(face)))

    def _remove(self, card_id: str) -> None:
        self._said.pop(card_id, None)
        if card_id in self._record:
            self.play.cards[card_id] = self._record[card_id]
        else:
            self.play.cards.pop(card_id, None)

    def _listed_as(self, name: str) -> str:
        """Returns the latest card of the list that a name fits, and without a name the latest of all."""
        found = list(self._said)
        if name:
            found = [
                card.id for card in card_refs.resolve(self.play, card_refs.parse(self.play, name), found)
            ]
        if found:
            return found[-1]
        raise Malformed(f"The list has no card {shown(name) if name else 'yet'}. Enter the card first.")

    def listed(self) -> tuple[ListedCard, ...]:
        """Returns the list so far, as a question shows it."""
        faces = [self.play.face(card_id) for card_id in self._said]
        worths = fame.worths(faces)
        return tuple(
            ListedCard(
                f.id,
                identifying.set_name(self.play, f.id),
                f.name,
                worths[f.id],
                notation.write(self.play, f),
                notation.in_words(self.play, f),
            )
            for f in faces
        )
