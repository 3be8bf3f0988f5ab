"""Reading a kingdom together with the cards of its printing."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

from kl_tracker.cards.card_sets import Expansion
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.ids import in_order, number_of, set_of
from kl_tracker.cards.schema import Card, Effect
from kl_tracker.errors import Malformed
from kl_tracker.rules.state.face import Face, face_of
from kl_tracker.rules.state.kingdom import (
    ABROAD,
    IN_THE_BOX,
    OWNED,
    UNDISCOVERED,
    VOYAGE,
    Held,
    Kingdom,
    Place,
)
from kl_tracker.text import fold, listing

T = TypeVar("T")


class Game:
    def __init__(self, catalogue: Catalogue, kingdom: Kingdom, earlier: "Game | None" = None) -> None:
        """An `earlier` game lends what it has worked out, as far as the cards have not changed."""
        self.catalogue = catalogue.as_printed(kingdom.progress.printing)
        self.progress = kingdom.progress
        self.cards = dict(kingdom.cards)
        lends = (
            earlier is not None
            and earlier.catalogue is self.catalogue
            and earlier.progress.printings == self.progress.printings
        )
        self._faces: dict[str, Face] = dict(earlier._faces) if earlier and lends else {}
        self._known: tuple[dict[str, Held], dict[Hashable, Any]] = (
            earlier._known if earlier and lends else ({}, {})
        )

    def once(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """Something that follows from the cards alone, kept until one of them changes."""
        if self._known[0] != self.cards:
            self._known = dict(self.cards), {}
        known = self._known[1]
        if key not in known:
            known[key] = work_out()
        return cast(T, known[key])

    @property
    def kingdom(self) -> Kingdom:
        return Kingdom.model_construct(progress=self.progress, cards=dict(self.cards))

    @property
    def sets(self) -> list[str]:
        copied = self.once("sets", lambda: {held.facts.set for held in self.cards.values() if held.facts})
        return list({*self.catalogue.sets, *copied})

    def exists(self, card_id: str) -> bool:
        return card_id in self.catalogue.cards or card_id in self.cards

    def held(self, card_id: str) -> Held:
        return self.cards.get(card_id, IN_THE_BOX)

    def card(self, card_id: str) -> Card:
        """The printed facts.

        The campaign's own copy serves if a player's set has lost the card or a stage, or if its id has
        gone to a bundled set.
        """
        if copy := self.held(card_id).facts:
            printed = self.catalogue.cards.get(card_id)
            whole = printed and {*copy.stage_numbers} <= {*printed.stage_numbers}
            if not whole or self.catalogue.is_bundled(copy.set):
                return copy
        if card_id in self.catalogue.changes_of:
            printing = self.held(card_id).printing or self.printing_of(set_of(card_id))
            return self.catalogue.card_as_printed(card_id, printing)
        return self.catalogue.cards[card_id]

    def printing_of(self, set_id: str) -> str:
        """A set's printing: as the player has said, or else its first."""
        known = self.catalogue.printings_of(set_id)
        if self.progress.printing in known:
            return self.progress.printing
        return self.progress.printings.get(set_id, known[0])

    def likely_printing(self, set_id: str) -> str:
        """As `printing_of`, but where the player has not said, the print that most of their cards show."""
        shown = [held.printing for c, held in self.cards.items() if held.printing and set_of(c) == set_id]
        if not shown or set_id in self.progress.printings:
            return self.printing_of(set_id)
        return max(reversed(self.catalogue.printings_of(set_id)), key=shown.count)

    def reprint(self, set_id: str, printing: str) -> None:
        """Takes a whole set to be of that printing from now on."""
        changes: dict[str, object] = {"printings": {**self.progress.printings, set_id: printing}}
        if self.progress.printing in self.catalogue.printings_of(set_id):
            changes = {"printing": printing}
        self.progress = self.progress.model_copy(update=changes)
        self.catalogue = self.catalogue.as_printed(self.progress.printing)
        self._faces, self._known = {}, ({}, {})

    @property
    def caps_production(self) -> bool:
        """Whether a stage that produces 9 takes no further resource sticker, as the later rules have it."""
        met = {one.set for one in self.expansions.values() if self.has_played(one.id) or one is self.playing}
        return any(s.caps_production and s.id in met for s in self.catalogue.sets.values()) or any(
            change.caps_production and change.printing == self.likely_printing(change.set)
            for change in self.catalogue.changes
        )

    def face(self, card_id: str, stage: int | None = None) -> Face:
        held = self.held(card_id)
        if stage not in (None, held.stage):
            return face_of(self.card(card_id), held, stage, self.catalogue.stickers)
        if card_id not in self._faces or self._faces[card_id].held is not held:
            self._faces[card_id] = face_of(self.card(card_id), held, held.stage, self.catalogue.stickers)
        return self._faces[card_id]

    def check_stage(self, card_id: str, stage: int) -> None:
        if stage not in (numbers := self.card(card_id).stage_numbers):
            raise Malformed(f"Card {card_id} has no stage {stage}. Use {listing(map(str, numbers), 'or')}.")

    def faces(self, *places: str) -> list[Face]:
        there = (card_id for card_id, held in self.cards.items() if held.place in places)
        return list(self.once(places, lambda: [self.face(card_id) for card_id in in_order(there)]))

    def owns(self, card_id: str) -> bool:
        return self.held(card_id).place in OWNED

    def undiscovered(self, card_id: str) -> bool:
        return self.held(card_id).place in UNDISCOVERED

    @property
    def on_voyage(self) -> bool:
        return self.progress.phase in VOYAGE

    @property
    def expansions(self) -> dict[str, Expansion]:
        """All that can be played, the base game too, by id. The campaign's copy serves for a lost set."""
        known = dict(self.catalogue.expansions)
        for copy in self.progress.own_expansions:
            if copy.id not in known or self.catalogue.is_bundled(known[copy.id].set):
                known[copy.id] = copy
        return known

    @property
    def playing(self) -> Expansion | None:
        """The base game or the expansion that is under way; None between them."""
        if self.progress.phase == "between":
            return None
        if self.progress.phase == "base":
            return self.base_game
        return self.expansions.get(self.progress.expansion) if self.progress.expansion else self.voyage

    @property
    def base_game(self) -> Expansion:
        return next(one for one in self.catalogue.expansions.values() if one.phase == "base")

    @property
    def voyage(self) -> Expansion:
        """The expansion in which the fleet sails."""
        return next(one for one in self.catalogue.expansions.values() if one.phase == "preparing")

    @property
    def played(self) -> list[Expansion]:
        known = self.expansions
        return [known[key] for key in self.progress.played if key in known]

    def has_played(self, which: str) -> bool:
        """Whether the expansion with that id, name or cover card is over."""
        return any(which in (one.id, one.cover) or fold(which) == fold(one.name) for one in self.played)

    @property
    def places_used(self) -> int:
        """How many of the score path's ten places the finished expansions take."""
        known = self.expansions
        return sum(known[key].places if key in known else 1 for key in self.progress.played)

    @property
    def came_home(self) -> bool:
        return self.voyage.id in self.progress.played

    def returns_to(self, card_id: str) -> Place:
        """Where a card goes when it is undiscovered."""
        if any(card_id in one.never_return for one in self.played):
            return "destroyed"
        playing = self.playing
        if playing and playing.deck:
            return "box" if card_id in playing.deck else "main_box"
        return "box" if playing and playing.set == set_of(card_id) else "main_box"

    @property
    def active_place(self) -> Place:
        return "fleet" if self.on_voyage else "kingdom"

    def active(self) -> list[Face]:
        return self.faces(self.active_place)

    def side_of(self, card_id: str) -> list[Face]:
        """The cards that this card's fame counts: home and fleet are apart during the voyage."""
        return self.faces(*ABROAD) if self.held(card_id).place in ABROAD else self.faces("kingdom")

    def due_at_round_end(self) -> list[tuple[Face, Effect]]:
        faces = self.faces(self.active_place, "waiting")
        return [
            (face, effect) for face in faces for _, effect in face.effects() if effect.when == "end_of_round"
        ]

    def top_of_box(self, count: int = 1) -> list[str]:
        """The next cards in order. Those that only other cards can discover are not among them."""
        playing, first = self.playing, self.progress.next_card
        if not playing or self.progress.phase in ("small", "homeward"):
            return []
        if self.progress.phase == "expansion":
            # Where cards go back to the deck during the expansion, they come again in their order.
            numbered = [c for c in playing.deck if number_of(c) >= first or c in playing.never_return]
            numbered = list(filter(self.exists, numbered))
        else:
            first = max(first, int(self.held(f"{playing.set}:1").place != "box"))
            last = self.catalogue.sets[playing.set].last_in_order or 0
            numbered = [f"{playing.set}:{number}" for number in range(first, last + 1)]
        return [card_id for card_id in numbered if self.held(card_id).place == "box"][:count]

    def protection(self, face: Face) -> str:
        """Why a card cannot be destroyed or purged; empty if it can."""
        if face.stage.indestructible:
            return f"{face} can never be destroyed"
        guard = face.stage.lives_while
        if guard and self.owns(guard.card) and guard.stage in (None, self.held(guard.card).stage):
            return f"{face} cannot be destroyed while {self.face(guard.card)} lives"
        return ""

    def card_calling(self, function: str) -> Card:
        """The card whose instruction runs a one-off function; the last one, if there are several."""
        card_set = self.catalogue.sets[self.voyage.set]
        cards = (self.catalogue.cards[f"{card_set.id}:{n}"] for n in reversed(range(card_set.size or 0)))
        return next(
            card
            for card in cards
            if card.parchment
            and any(step.function == function for stage in card.stages for step in stage.all_steps())
        )
