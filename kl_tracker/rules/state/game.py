"""Reading a kingdom together with the cards of its printing."""

from kl_tracker.cards.catalogue import Catalogue
from kl_tracker.cards.ids import DISTANT_LANDS, in_order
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
from kl_tracker.text import listing


class Game:
    def __init__(self, catalogue: Catalogue, kingdom: Kingdom, earlier: "Game | None" = None) -> None:
        """An `earlier` game lends the faces that it has worked out, for the cards that have not changed."""
        self.catalogue = catalogue.as_printed(kingdom.progress.printing)
        self.progress = kingdom.progress
        self.cards = dict(kingdom.cards)
        lends = earlier is not None and earlier.catalogue is self.catalogue
        self._faces: dict[str, Face] = dict(earlier._faces) if earlier and lends else {}

    @property
    def kingdom(self) -> Kingdom:
        return Kingdom.model_construct(progress=self.progress, cards=dict(self.cards))

    @property
    def sets(self) -> list[str]:
        return list({*self.catalogue.sets, *(held.facts.set for held in self.cards.values() if held.facts)})

    def exists(self, card_id: str) -> bool:
        return card_id in self.catalogue.cards or card_id in self.cards

    def held(self, card_id: str) -> Held:
        return self.cards.get(card_id, IN_THE_BOX)

    def card(self, card_id: str) -> Card:
        """The printed facts.

        The campaign's own copy serves if a player's set has lost the card or a stage.
        """
        printed, copy = self.catalogue.cards.get(card_id), self.held(card_id).facts
        if copy and not (printed and {*copy.stage_numbers} <= {*printed.stage_numbers}):
            return copy
        return self.catalogue.cards[card_id]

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
        return [self.face(c) for c in in_order(c for c, held in self.cards.items() if held.place in places)]

    def owns(self, card_id: str) -> bool:
        return self.held(card_id).place in OWNED

    def undiscovered(self, card_id: str) -> bool:
        return self.held(card_id).place in UNDISCOVERED

    @property
    def on_voyage(self) -> bool:
        return self.progress.phase in VOYAGE

    @property
    def came_home(self) -> bool:
        return DISTANT_LANDS in self.progress.played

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
        card_set = self.catalogue.sets.get(self.progress.set)
        if (
            not card_set
            or card_set.last_in_order is None
            or self.progress.phase in ("between", "small", "homeward")
        ):
            return []
        first = max(self.progress.next_card, int(self.held(f"{card_set.id}:1").place != "box"))
        numbered = (f"{card_set.id}:{number}" for number in range(first, card_set.last_in_order + 1))
        return [card_id for card_id in numbered if self.held(card_id).place == "box"][:count]

    def protection(self, face: Face) -> str:
        """Why a card cannot be destroyed or purged; empty if it can."""
        if face.stage.indestructible:
            return f"{face} can never be destroyed"
        guard = face.stage.lives_while
        if guard and self.owns(guard.card) and self.held(guard.card).stage == guard.stage:
            return f"{face} cannot be destroyed while {self.face(guard.card)} lives"
        return ""

    def card_calling(self, function: str) -> Card:
        """The card whose instruction runs a one-off function; the last one, if there are several."""
        return max(
            (c for c in self.catalogue.cards.values() if c.parchment and c.set == DISTANT_LANDS
             and any(step.function == function for stage in c.stages for step in stage.all_steps())),
            key=lambda card: card.number,
        )  # fmt: skip
