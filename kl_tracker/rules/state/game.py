"""Defines `Game`, a view of a kingdom's state together with the printed cards.

A kingdom is a deck that grows as cards are "discovered": taken from a numbered box. In the Distant Lands
expansion a part of the deck, the fleet, goes on a voyage and is played while the rest stays at home. A
"parchment" is a card of instructions, and a "printing" is an edition of a set.
"""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

from kl_tracker.cards.card_sets import Expansion
from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.ids import number_of, set_of, sort_ids
from kl_tracker.cards.schema import Card, Effect
from kl_tracker.cards.steps import Step
from kl_tracker.errors import Malformed
from kl_tracker.rules.state.face import Face, face_of
from kl_tracker.rules.state.kingdom import (
    FLEET_PLACES,
    OWNED,
    UNDISCOVERED,
    UNTOUCHED_CARD,
    VOYAGE_PHASES,
    CardState,
    Kingdom,
    Place,
)
from kl_tracker.text import fold, list_words

T = TypeVar("T")


class Game:
    """Answers questions about one kingdom, with the printed facts of its printing. It changes no card."""

    def __init__(self, catalogue: Catalogue, kingdom: Kingdom, earlier: "Game | None" = None) -> None:
        """Wraps a kingdom. Passing an `earlier` game reuses its cached results for unchanged cards."""
        self.catalogue = catalogue.as_printed(kingdom.progress.printing)
        self.progress = kingdom.progress
        self.cards = dict(kingdom.cards)
        self._faces: dict[str, Face] = {}
        self._cache: dict[Hashable, Any] = {}
        self._cached_cards: dict[str, CardState] = {}  # the cards for which `_cache` is valid
        self._cache_is_inherited = False
        if (
            earlier
            and earlier.catalogue is self.catalogue
            and earlier.progress.printings == self.progress.printings
        ):
            self._faces = dict(earlier._faces)
            self._cache, self._cached_cards = earlier._cache, earlier._cached_cards
            self._cache_is_inherited = True

    def cached(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Returns `compute()`, cached under `key` until a card changes. It must depend only on the cards."""
        if self._cached_cards != self.cards:
            self._cached_cards, self._cache = dict(self.cards), {}
        elif self._cache_is_inherited:
            # The earlier game's records may be equal copies, which take hundreds of times as long to compare.
            self._cached_cards = dict(self.cards)
        self._cache_is_inherited = False
        cache = self._cache
        if key not in cache:
            cache[key] = compute()
        return cast(T, cache[key])

    @property
    def kingdom(self) -> Kingdom:
        return Kingdom.model_construct(progress=self.progress, cards=dict(self.cards))

    @property
    def sets(self) -> list[str]:
        """Returns the ids of the catalogue's sets, and of those whose cards the campaign has copies of."""
        copied = self.cached(
            "sets", lambda: {state.facts.set for state in self.cards.values() if state.facts}
        )
        return list({*self.catalogue.sets, *copied})

    def exists(self, card_id: str) -> bool:
        return card_id in self.catalogue.cards or card_id in self.cards

    def state_of(self, card_id: str) -> CardState:
        """Returns a card's record: its place, its face-up stage and its markings."""
        return self.cards.get(card_id, UNTOUCHED_CARD)

    def card(self, card_id: str) -> Card:
        """Returns a card's printed data.

        It uses the copy stored in the campaign if the player's own set no longer has the card or one of
        its stages, or if a bundled set now uses the same id.
        """
        if copy := self.state_of(card_id).facts:
            printed = self.catalogue.cards.get(card_id)
            has_all_stages = printed and {*copy.stage_numbers} <= {*printed.stage_numbers}
            if not has_all_stages or self.catalogue.is_bundled(copy.set):
                return copy
        if card_id in self.catalogue.changes_of:
            printing = self.state_of(card_id).printing or self.printing_of(set_of(card_id))
            return self.catalogue.card_as_printed(card_id, printing)
        return self.catalogue.cards[card_id]

    def printing_of(self, set_id: str) -> str:
        """Returns a set's printing as the player has said it, or else its first."""
        known = self.catalogue.printings_of(set_id)
        if self.progress.printing in known:
            return self.progress.printing
        return self.progress.printings.get(set_id, known[0])

    def likely_printing(self, set_id: str) -> str:
        """Returns a set's printing or, if the player has not said it, the one that most cards show."""
        shown = [state.printing for c, state in self.cards.items() if state.printing and set_of(c) == set_id]
        if not shown or set_id in self.progress.printings:
            return self.printing_of(set_id)
        return max(reversed(self.catalogue.printings_of(set_id)), key=shown.count)

    def set_printing(self, set_id: str, printing: str) -> None:
        """Switches a whole set to that printing, and clears the caches."""
        changes: dict[str, object] = {"printings": {**self.progress.printings, set_id: printing}}
        if self.progress.printing in self.catalogue.printings_of(set_id):
            changes["printing"] = printing
        self.progress = self.progress.model_copy(update=changes)
        self.catalogue = self.catalogue.as_printed(self.progress.printing)
        self._faces, self._cache, self._cached_cards = {}, {}, {}

    def sets_encountered(self) -> set[str]:
        """Returns the sets that the kingdom has played, is playing, has seen a card of, or has opened."""
        sets = {one.set for one in self.expansions.values() if self.has_played(one.id) or one is self.playing}
        sets |= {set_of(card_id) for card_id, state in self.cards.items() if state.seen}
        return {self.base_game.set, *sets, *(self.progress.opened or ())}

    @property
    def caps_production(self) -> bool:
        """Says whether this campaign has the rule that a stage which produces 9 takes no more resources."""
        encountered = self.sets_encountered()
        return any(s.caps_production and s.id in encountered for s in self.catalogue.sets.values()) or any(
            change.caps_production and change.printing == self.printing_of(change.set)
            for change in self.catalogue.changes
        )

    def face(self, card_id: str, stage: int | None = None) -> Face:
        """Returns a card's face-up stage, or the given `stage`, with its stickers and marks applied."""
        state = self.state_of(card_id)
        if stage not in (None, state.stage):
            return face_of(self.card(card_id), state, stage, self.catalogue.stickers)
        if card_id not in self._faces or self._faces[card_id].state is not state:
            self._faces[card_id] = face_of(self.card(card_id), state, state.stage, self.catalogue.stickers)
        return self._faces[card_id]

    def check_stage(self, card_id: str, stage: int) -> None:
        """Raises Malformed unless the card has that stage."""
        if stage not in (numbers := self.card(card_id).stage_numbers):
            raise Malformed(
                f"Card {card_id} has no stage {stage}. Use {list_words(map(str, numbers), 'or')}."
            )

    def faces(self, *places: str) -> list[Face]:
        """Returns the face-up stage of each card in those places, in the order of their ids."""
        there = (card_id for card_id, state in self.cards.items() if state.place in places)
        return list(self.cached(places, lambda: [self.face(card_id) for card_id in sort_ids(there)]))

    def owns(self, card_id: str) -> bool:
        return self.state_of(card_id).place in OWNED

    def undiscovered(self, card_id: str) -> bool:
        return self.state_of(card_id).place in UNDISCOVERED

    @property
    def on_voyage(self) -> bool:
        return self.progress.phase in VOYAGE_PHASES

    @property
    def expansions(self) -> dict[str, Expansion]:
        """Returns all expansions by id, using the campaign's stored copy of any whose set is missing."""
        known = dict(self.catalogue.expansions)
        for copy in self.progress.own_expansions:
            if copy.id not in known or self.catalogue.is_bundled(known[copy.id].set):
                known[copy.id] = copy
        return known

    @property
    def playing(self) -> Expansion | None:
        """Returns the base game or the expansion that is under way, or None between them."""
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
        """Returns the expansion in which the fleet sails."""
        return next(one for one in self.catalogue.expansions.values() if one.phase == "preparing")

    @property
    def played(self) -> list[Expansion]:
        known = self.expansions
        return [known[key] for key in self.progress.played if key in known]

    def is_cover_card(self, card_id: str) -> bool:
        """Tells whether a card is the one that stands for an expansion."""
        return any(card_id == expansion.cover for expansion in self.expansions.values())

    def has_played(self, which: str) -> bool:
        """Says whether the expansion with that id, name or cover card is over."""
        return any(which in (one.id, one.cover) or fold(which) == fold(one.name) for one in self.played)

    @property
    def score_spaces_used(self) -> int:
        """Returns how many of the score path's ten spaces the finished expansions take."""
        known = self.expansions
        return sum(known[key].places if key in known else 1 for key in self.progress.played)

    @property
    def came_home(self) -> bool:
        return self.voyage.id in self.progress.played

    def place_when_put_back(self, card_id: str) -> Place:
        """Returns where a card goes when an effect undiscovers it, which means puts it back."""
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
        """Returns the cards being played with: the fleet during the voyage, and otherwise the kingdom."""
        return self.faces(self.active_place)

    def cards_counted_with(self, card_id: str) -> list[Face]:
        """Returns the cards that this card's fame rule counts: the fleet or the home kingdom."""
        is_in_fleet = self.state_of(card_id).place in FLEET_PLACES
        return self.faces(*FLEET_PLACES) if is_in_fleet else self.faces("kingdom")

    def due_at_round_end(self) -> list[tuple[Face, Effect]]:
        """Returns the end-of-round effects that apply, except those that have nothing left to discover."""

        def is_spent(effect: Effect) -> bool:
            return bool(effect.steps) and all(map(self.has_nothing_to_discover, effect.steps))

        return [
            (face, effect)
            for face in self.faces(self.active_place, "waiting")
            for _, effect in face.effects()
            if effect.when == "end_of_round" and (face.card.parchment or not is_spent(effect))
        ]

    def has_nothing_to_discover(self, step: Step) -> bool:
        """Says whether all the cards that a step would take from the box have left it."""
        return bool(step.cards) and not any(map(self.is_discoverable, step.cards))

    def is_discoverable(self, card_id: str) -> bool:
        """Tells whether a card is still in the box, and was not removed for good when its expansion ended."""
        return self.undiscovered(card_id) and self.place_when_put_back(card_id) != "destroyed"

    def top_of_box(self, count: int = 1) -> list[str]:
        """Returns the next cards to discover, leaving out those that only other cards can discover."""
        playing, first = self.playing, self.progress.next_card
        if not playing or self.progress.phase in ("small", "homeward"):
            return []
        if self.progress.phase == "expansion":
            # Where cards go back to the deck during the expansion, they come again in their order.
            numbered = [c for c in playing.deck if number_of(c) >= first or c in playing.never_return]
            numbered = list(filter(self.exists, numbered))
        else:
            if self.state_of(f"{playing.set}:1").place != "box":  # once card 1 has left the box, skip card 0
                first = max(first, 1)
            last = self.catalogue.sets[playing.set].last_in_order or 0
            numbered = [f"{playing.set}:{number}" for number in range(first, last + 1)]
        return [card_id for card_id in numbered if self.state_of(card_id).place == "box"][:count]

    def why_protected(self, face: Face) -> str:
        """Says why a card cannot be destroyed or purged, or returns an empty text if it can."""
        if face.stage.indestructible:
            return f"{face} can never be destroyed"
        protector = face.stage.lives_while
        if (
            protector
            and self.owns(protector.card)
            and protector.stage in (None, self.state_of(protector.card).stage)
        ):
            return f"{face} cannot be destroyed while {self.face(protector.card)} lives"
        return ""

    def parchment_with_function(self, function: str) -> Card:
        """Returns the voyage's last parchment whose instruction runs the Python function of that name."""
        card_set = self.catalogue.sets[self.voyage.set]
        cards = (self.catalogue.cards[f"{card_set.id}:{n}"] for n in reversed(range(card_set.size or 0)))
        return next(
            card
            for card in cards
            if card.parchment
            and any(step.function == function for stage in card.stages for step in stage.all_steps())
        )
