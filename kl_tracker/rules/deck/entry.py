"""Entering a deck card by card, as a loop of ordinary questions. A script gives it as one line."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from kl_tracker.cards.ids import HOME_SET, read_numbers
from kl_tracker.errors import Illegal, Malformed, Refused
from kl_tracker.rules.deck import identifying, notation, piles
from kl_tracker.rules.procedure import prints
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import NOTHING, Listed, Option, Question
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import UNWORN, Held, Place
from kl_tracker.text import fold, plural, shown

Objection = Callable[[Face], str]  # why a card does not belong on the list; empty if it does
_ENDS = (*(word for word in NOTHING if word != "-"), "done")


@dataclass(frozen=True)
class Entered:
    """`held` starts from the record, if that has the card. `said` is as in `notation.Typed`."""

    id: str
    held: Held
    said: frozenset[str]


def ask_cards(
    play: Play,
    text: str,
    place: Place,
    *,
    bare_set: str = HOME_SET,
    notes: Sequence[str] = (),
    prefer: Collection[str] = (),
    objection: Objection | None = None,
    name: str = "",
    unanswered: str = "",
    review: bool = True,
) -> list[Entered]:
    """The cards that the player enters. The play is left as it was: `lay` puts them in it.

    With `unanswered`, a script may leave a named question open, and the list is then empty.
    """
    with Entry(play, place, bare_set, prefer, objection) as entry:
        if not play.attended:
            question = Question(
                "text",
                text,
                notes=tuple(notes),
                name=name,
                default="" if unanswered else None,
                unanswered=unanswered,
            )
            entry.take_line(play.ask(question))
            return entry.cards
        entry.ask_for_more(text, notes)
        while review and entry.cards and not entry.is_right():
            entry.ask_for_more(text, notes)
        return entry.cards


def lay(play: Play, cards: Sequence[Entered]) -> list[Face]:
    for card in cards:
        is_new = not piles.is_tracked(play, card.id)
        play.cards[card.id] = card.held
        if is_new:
            play.put(card.id, unseen=_earlier_stages(play.face(card.id)))
    return [play.face(card.id) for card in cards]


def _earlier_stages(face: Face) -> tuple[int, ...]:
    """Those from which a card can have come to lie as it does."""
    found = [face.stage.stage]
    for later in found:
        found += [
            stage.stage
            for stage in face.card.stages
            if stage.stage not in found
            and later in (*stage.turns_to, *(up.to for up in stage.upgrades), *([1] if stage.resets else []))
        ]
    return tuple(sorted(found[1:]))


def ask_what_turns_up(play: Play, face: Face) -> Face:
    """A typed card told only of the stage that was face up, so another one is asked about when it shows."""
    if face.stage.stage not in face.held.unseen:
        return face
    play.put(face.id, unseen=tuple(stage for stage in face.held.unseen if stage != face.stage.stage))
    if face.wear != UNWORN:  # the player has recorded it since
        return play.face(face.id)
    question = Question(
        "text",
        f"{face} is face up for the first time since you entered the card. Is anything on it?",
        notes=("Stickers: +8 +coin. Marks: x3. Written fame: =12. Leave it empty for nothing.",),
        name="on-it",
        default="",
        unanswered=f"{face} was taken to have no sticker, mark or writing from before it was entered.",
    )
    if fold(answer := play.ask(question)) not in NOTHING:
        worn = "".join(answer.replace(",", " ").split())
        if not notation.is_bare_wear(worn):
            raise Malformed(f"{shown(answer)} is not understood. Put + before each sticker, as in +8 +coin.")
        notation.put_typed(play, face.id, notation.read(play, worn))
    return play.face(face.id)


class Entry:
    """A list in the making. Its cards lie in the play until the block ends, to be worked out there."""

    def __init__(
        self, play: Play, place: Place, bare_set: str, prefer: Collection[str], objection: Objection | None
    ) -> None:
        self.play, self.place, self.bare_set = play, place, bare_set
        self.prefer, self.objection = prefer, objection
        self._record = dict(play.cards)
        self._said: dict[str, frozenset[str]] = {}

    def __enter__(self) -> "Entry":
        return self

    def __exit__(self, kind: type[BaseException] | None, *more: object) -> None:
        if kind is None:  # at an open question the cards stay, since the question shows them
            self.play.cards = self._record

    @property
    def cards(self) -> list[Entered]:
        return [Entered(card_id, self.play.held(card_id), said) for card_id, said in self._said.items()]

    def ask_for_more(self, text: str, notes: Sequence[str]) -> None:
        while True:
            question = Question(
                "text",
                text,
                notes=tuple(notes),
                name=identifying.NAME,
                entered=() if self.play.has_an_answer else self._listed(),
            )
            if fold(line := self.play.ask(question)) in _ENDS:
                return
            self.take_line(line)

    def is_right(self) -> bool:
        """The review, in which a card can be picked and typed afresh. False asks for more cards."""
        while self._said:
            listed = {card.id: card for card in self._listed()}
            total = f"{plural(len(listed), 'card')}, {sum(card.fame for card in listed.values())} fame"
            options = [
                Option("yes", "Yes, go on"),
                Option("more", "Add more cards"),
                *(Option(c.id, str(self.play.face(c.id)), f"{c.fame} fame") for c in listed.values()),
            ]
            notes = ("Stickers count too. Pick a card to put it right or take it off.",)
            key = self.play.one(
                f"{total}. Is the list right?",
                options,
                notes=notes,
                name=identifying.NAME,
                entered=tuple(listed.values()),
            )
            if key not in listed:
                return key == "yes"
            text = f"{self.play.face(key)}: type it as it is. An empty line takes it off."
            line = self.play.ask(
                Question("text", text, suggested=listed[key].notation, name=identifying.NAME)
            )
            self._take_off(key)
            self.take_line(line)
        return False

    def take_line(self, line: str) -> None:
        """A bad item costs a player that item alone. A script's line is refused."""
        play = self.play
        items = notation.split(line, play.sets) if fold(line) not in _ENDS else []
        for item in items:
            answered, cards, said = len(play.answers), dict(play.cards), dict(self._said)
            try:
                self.take(item, alone=len(items) == 1)
            except Refused as refusal:
                # A refusal goes to the question that has just been answered, if that can mend it.
                is_its_own = play.refused_an_answer or (len(items) == 1 and len(play.answers) == answered)
                if is_its_own or not play.attended:
                    raise
                play.cards, self._said = cards, said
                play.say(f"Left out {shown(item)}. {refusal}", "warning")
                if isinstance(refusal, identifying.NextCard):
                    self.take_line(refusal.item)

    def take(self, item: str, *, alone: bool) -> None:
        play = self.play
        if item.startswith("-"):
            self._take_off(self._listed_as(item[1:]))
            return
        adds_to_the_last = notation.is_bare_wear(item) and bool(self._said)
        if adds_to_the_last:
            item = notation.write(play, play.face(self._listed_as(""))) + item
        typed = notation.read(play, item)
        for fit in identifying.identify(
            play, typed, self.bare_set, self.prefer, self._said, alone=alone, likely=self._is_likely
        ):
            if fit.id in self._said and not play.attended and not adds_to_the_last:
                raise Malformed(f"Card {fit.id} is given twice. Give it once.")
            if adds_to_the_last:
                typed = replace(typed, said=typed.said | self._said[fit.id])
            self.put(fit, typed, asks=(alone or bool(typed.letters)) and len(typed.cards) <= 1)

    def put(self, fit: identifying.Fit, typed: notation.Typed, *, asks: bool) -> None:
        """With `asks`, a player is asked for what is on the card, as far as they have not typed it."""
        play = self.play
        self._take_off(fit.id)
        play.put(fit.id, place=self.place, seen=True, stage=fit.stage.stage)
        notation.put_typed(play, fit.id, typed)
        if self.objection and (reason := self.objection(play.face(fit.id))):
            raise Illegal(f"{reason}. Check the card.")
        self._said[fit.id] = typed.said
        prints.ask_about(play, [play.face(fit.id)])
        if asks and play.attended:
            self._said[fit.id] = identifying.ask_what_is_on_it(play, fit.id, typed.said)

    def _is_likely(self, face: Face) -> bool:
        """No home card comes from further down the box than the expansion being played has reached."""
        progress = self.play.progress
        is_to_come = (
            self.place == "kingdom"
            and face.card.set == progress.set != HOME_SET
            and 0 < progress.next_card <= face.card.number
            and self.play.undiscovered(face.id)
        )
        return not (self.objection and (is_to_come or self.objection(face)))

    def _take_off(self, card_id: str) -> None:
        self._said.pop(card_id, None)
        if card_id in self._record:
            self.play.cards[card_id] = self._record[card_id]
        else:
            self.play.cards.pop(card_id, None)

    def _listed_as(self, name: str) -> str:
        """The latest card of the list with that number; with no number, the latest of all."""
        numbers = read_numbers(name.rstrip("abcdefghijklmnopqrstuvwxyz"), self.play.sets) or []
        for card_id in reversed(self._said):
            if not name or any(card_id == one.id(card_id.partition(":")[0]) for one in numbers):
                return card_id
        raise Malformed(f"The list has no card {shown(name)} to take off. Check the number.")

    def _listed(self) -> tuple[Listed, ...]:
        faces = [self.play.face(card_id) for card_id in self._said]
        worths = fame.worths(faces)
        return tuple(
            Listed(
                f.id,
                identifying.set_name(self.play, f.id),
                f.name,
                worths[f.id],
                notation.write(self.play, f),
            )
            for f in faces
        )
