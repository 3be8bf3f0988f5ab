"""Defines the patch that every repair uses. It overwrites parts of a card's record and triggers no effect."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypedDict, Unpack

from kl_tracker import limits
from kl_tracker.cards.card_sets import Expansion
from kl_tracker.cards.ids import OWN, number_of, set_of
from kl_tracker.errors import Illegal, Malformed
from kl_tracker.offers import REPEAT_COMMAND, offer
from kl_tracker.rules.changes import own_cards
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.repair import differences
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import (
    FLEET_PLACES,
    NO_MARKINGS,
    OWNED,
    UNDISCOVERED,
    CardState,
    Crossed,
    Place,
    PlacedSticker,
)
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.text import fold, list_words, plural, quoted, suggestion

_PLACES_BY_NAME: dict[str, Place] = {
    **{place.replace("_", " "): place for place in differences.PLACE_NAMES},
    "home": "kingdom",
    "undiscovered": "box",
}


class MarkingsPatch(TypedDict, total=False):
    """Holds the new stickers, marks, writing and crossings-out of one stage."""

    stickers: tuple[PlacedSticker, ...]
    boxes: tuple[int, ...]
    tally: int
    written: tuple[int, ...]
    name: str
    crossed: Crossed


class FactsPatch(TypedDict, total=False):
    """Holds the new facts of an added card or a pile, as the player types them."""

    title: str | None
    fame: int | None
    size: int | None
    tags: str | None
    rule: str | None
    produces: str | None
    permanent: bool | None
    negative: bool | None


@dataclass(frozen=True)
class CardPatch:
    """Holds the changes to one card's record. `markings` and `facts` are keyed by stage."""

    card: str
    place: Place | None = None
    stage: int | None = None
    markings: Mapping[int, MarkingsPatch] = field(default_factory=dict)
    facts: Mapping[int, FactsPatch] = field(default_factory=dict)

    @classmethod
    def for_stage(cls, face: Face, **markings: Unpack[MarkingsPatch]) -> "CardPatch":
        """Makes a patch that changes the stickers, marks or writing of one stage."""
        return cls(face.id, markings={face.stage.stage: markings})

    @classmethod
    def to_match(cls, card_id: str, recorded: CardState, real: CardState) -> "CardPatch":
        """Makes the patch that gives a card the place, stage and markings of `real`."""
        markings: dict[int, MarkingsPatch] = {
            stage: {
                "stickers": wanted.stickers,
                "boxes": wanted.boxes,
                "tally": wanted.tally,
                "written": wanted.written,
                "name": wanted.name,
                "crossed": wanted.crossed,
            }
            for stage in sorted({*recorded.markings, *real.markings})
            if (wanted := real.markings.get(stage, NO_MARKINGS)) != recorded.markings.get(stage, NO_MARKINGS)
        }
        return cls(card_id, real.place, real.stage, markings)

    def apply(self, play: Play) -> None:
        """Applies the patch without a message, or refuses if no real card could be in that state."""
        if self.place in UNDISCOVERED and self.stage not in (None, 1):
            raise Malformed("A card in the box lies on stage 1. Leave the stage out.")
        if self.place:
            _set_place(play, self.card, self.place)
        if self.stage is not None and not (self.stage == 1 and play.undiscovered(self.card)):
            stage_to_change(play, self.card, self.stage, turning=True)  # for its checks
            play.update_card(self.card, stage=self.stage)
        for stage, markings in self.markings.items():
            _set_markings(play, stage_to_change(play, self.card, stage), markings)
        for stage, facts in self.facts.items():
            _set_facts(play, stage_to_change(play, self.card, stage), facts)

    def preview(self, game: Game) -> Game:
        """Returns the game as it would be with this patch."""
        trial = Play(game.catalogue, game.kingdom, earlier=game)
        self.apply(trial)
        return trial

    def describe(self, game: Game) -> str:
        """Describes what the patch would change, including the fame. Returns "" if it changes nothing."""
        after = self.preview(game)
        if after.cards == game.cards:
            return ""
        parts = ["removed"]
        if after.exists(self.card):
            parts = differences.describe_changes(game, after, self.card)
        return f"{'; '.join(parts)}. {describe_fame_change(game, after).capitalize()}"


def snapshot(play: Play) -> Game:
    """Returns a copy of the game that later changes to the play do not affect."""
    return Game(play.catalogue, play.kingdom, earlier=play)


def describe_fame_change(old: Game, new: Game) -> str:
    """Describes the change in total fame, such as `+3 fame`."""
    change = fame.total(new) - fame.total(old)
    return f"{change:+} fame" if change else "same fame"


def read_place(text: str) -> Place:
    if not (place := _PLACES_BY_NAME.get(fold(re.sub("[_-]", " ", text)))):
        raise Malformed(f"There is no place {quoted(text)}.{suggestion(text, differences.PLACE_NAMES)}")
    return place


def possible_places(game: Game, card_id: str) -> list[Place]:
    """Returns the places in which a card can be now."""
    if game.card(card_id).is_read_once:
        return ["waiting", "destroyed", "box"]
    held: list[Place] = ["kingdom", "fleet", "stowed"] if game.on_voyage else ["kingdom"]
    return [*held, "destroyed", "purged", "box"]


def stage_to_change(game: Game, card_id: str, stage: int | None, *, turning: bool = False) -> Face:
    """Returns the stage to patch. It refuses an unseen card, so that a mistyped number reveals nothing."""
    if not game.exists(card_id):
        raise Malformed("A card that is removed has nothing on it. Give the place alone.")
    face = game.face(card_id)
    may_be_unseen = face.state.place == "purged" or (game.undiscovered(card_id) and not turning)
    if not (face.state.seen or may_be_unseen):
        raise Illegal(
            f"{face} is {differences.PLACE_NAMES[face.state.place]}, unseen.",
            offer("say that you hold it", REPEAT_COMMAND, place=game.active_place),
        )
    if stage is not None:
        game.check_stage(card_id, stage)
    return game.face(card_id, stage)


def report_top_of_box(play: Play, before: Game) -> None:
    """Says which card is on top of the box, if a repair has changed that."""
    if (top := play.top_of_box()) and top != before.top_of_box():
        play.say(f"The top of the box is now {SpoilerFilter(play).number(top[0])}.", "read")


def _set_place(play: Play, card_id: str, place: Place) -> None:
    """Sets a card's place. One that was never seen stays hidden unless the player holds or has read it."""
    state = play.state_of(card_id)
    if place == state.place or (place == "box" and play.undiscovered(card_id)):
        return
    if place in UNDISCOVERED:
        _return_to_box(play, card_id, place)
        return
    if place in FLEET_PLACES and not play.on_voyage:
        raise Illegal("There is no fleet now.", offer("set sail", "sail"))
    if place not in (possible := possible_places(play, card_id)):
        ways = list_words((differences.PLACE_NAMES[one] for one in possible), "or")
        raise Illegal(f"{play.face(card_id)} cannot be {differences.PLACE_NAMES[place]}. It can be {ways}.")
    play.update_card(card_id, place=place, seen=state.seen or place in (*OWNED, "waiting"))


def _return_to_box(play: Play, card_id: str, place: Place) -> None:
    """Returns a card to its box with its stickers and marks. An added card has no box, and is removed."""
    if set_of(card_id) == OWN:
        del play.cards[card_id]
        return
    if any(one.phase not in ("base", "small") and _belongs_to(card_id, one) for one in play.played):
        place = "main_box"  # once an expansion is over, its cards go to the back of the base game's box
    play.update_card(card_id, place=place, stage=1, seen=False)
    if place == "box" and play.playing and _belongs_to(card_id, play.playing):
        play.update_progress(next_card=min(play.progress.next_card, number_of(card_id)))


def _belongs_to(card_id: str, expansion: Expansion) -> bool:
    return card_id in expansion.deck if expansion.deck else set_of(card_id) == expansion.set


def _set_markings(play: Play, face: Face, markings: MarkingsPatch) -> None:
    """Validates the new markings of a stage, and stores them."""
    markings = markings.copy()
    if max(len(markings.get("stickers", ())), len(markings.get("written", ()))) > limits.STICKERS:
        raise Malformed(f"A stage holds at most {limits.STICKERS} stickers or written numbers. Check them.")
    if Counter(markings.get("stickers", ())) == Counter(face.markings.stickers):  # their order means nothing
        markings.pop("stickers", None)
    if boxes := markings.get("boxes"):
        if any(not 1 <= box <= face.stage.box_count for box in boxes):
            raise Malformed(
                f"Stage {face.stage.stage} of {face} has {plural(face.stage.box_count, 'box', 'boxes')}, "
                f"so box {max(boxes)} cannot be marked. Check the marks and the stage."
            )
        premarked = {*face.marked} - {*face.markings.boxes}  # marked in print, so not stored
        markings["boxes"] = tuple(sorted({*boxes} - premarked))
    play.update_markings(face, **markings)


def _set_facts(play: Play, face: Face, facts: FactsPatch) -> None:
    """Changes the title, fame or other facts of a card that the player added, and refuses any other card."""
    if set_of(face.id) != OWN:
        raise Illegal(
            f"{face} is a printed card, and only an added one has facts to edit.",
            offer("give the fame written on it", "fix", card=face.id, written=""),
            offer("correct what it prints", "correct", card=face.id, fame=""),
        )
    own_cards.edit(play, face, **facts)
