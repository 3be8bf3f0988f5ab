"""Describes one stage of a card as the player has marked it, for the terminal or the page to draw.

A stage is one of a card's printed halves. The player may have added stickers, marked its check boxes or its
tally, written fame in its blank rosettes (fame icons), or crossed things out.
"""

from collections.abc import Sequence
from typing import Literal, TypedDict

from kl_tracker.campaigns.lookup.card_options import CardMoves
from kl_tracker.campaigns.lookup.glossary import StickerFacts, sticker_facts
from kl_tracker.rules.changes import markings
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import Crossed, PlacedSticker
from kl_tracker.rules.state.spoilers import SpoilerFilter

Banner = Literal["negative", "permanent", "seafaring", "person", "building", "land", "other"]
_BANNERS_BY_TAG: tuple[Banner, ...] = ("seafaring", "person", "building", "land")


class UpgradeView(TypedDict):
    """Describes an upgrade. `cost` is all of it in words, `price` the resources, and `also` the rest."""

    to: int
    name: str
    cost: str
    price: dict[str, int]
    also: str


class EffectView(TypedDict):
    """Describes a printed effect. `in_force` is False if it is crossed out or otherwise disabled."""

    number: int
    type: str
    does: str
    in_force: bool
    once: bool


class BoxView(TypedDict):
    """Describes a check box printed on a stage.

    `needs_tally` is a threshold, not a cost; `can_mark` is True if it can be marked now.
    """

    number: int
    marked: bool
    track: str
    cost: str
    gain: str
    fame: int
    needs_tally: int
    can_mark: bool


class CrossedOutView(TypedDict):
    """Lists what is crossed out on a stage. `cost` is keyed by the stage that the upgrade leads to."""

    production: dict[str, int]
    cost: dict[int, dict[str, int]]
    effects: list[int]
    fame: bool
    stays_in_play: bool


class PlacedStickerView(StickerFacts):
    """Describes a sticker on a stage. `marks` says how many of the sticker's own `boxes` are marked."""

    boxes: int
    marks: int


class StageView(TypedDict):
    """Describes a stage with all that the player has put on it.

    `production` lists the choices, after stickers and crossings-out; `produces` is that in words.
    Equipment is held by a card with one of the tags in `equip`, and only then has `equipped_production`.
    `corrected` names the facts of the card data that the player has overridden.
    """

    stage: int
    name: str
    banner: Banner
    tags: list[str]
    permanent: bool
    negative: bool
    fame: int
    fame_rule: str
    produces: str
    production: list[dict[str, int]]
    equip: list[str]
    equipped_production: list[dict[str, int]]
    stays_in_play: bool
    keywords: list[str]
    leads_to: list[str]
    upgrades: list[UpgradeView]
    effects: list[EffectView]
    boxes: list[BoxView]
    takes_tally: bool
    tally: int
    stickers: list[PlacedStickerView]
    rosettes: int
    written: list[int]
    crossed: CrossedOutView
    crossed_out: str
    corrected: list[str]
    rulings: list[str]


def stage_view(spoiler_filter: SpoilerFilter, face: Face, moves: CardMoves | None) -> StageView:
    """Describes a stage. `moves` are those that its card allows now, or None if it is not held."""
    stage = face.stage
    markable_boxes = moves["boxes"] if moves and stage.stage == face.state.stage else []
    return {
        "stage": stage.stage,
        "name": face.name,
        "banner": _banner(face),
        "tags": list(face.tags),
        "permanent": stage.permanent,
        "negative": stage.negative,
        "fame": stage.fame,
        "fame_rule": fame.describe(stage.fame_rule) if stage.fame_rule else "",
        "produces": face.production_in_words(),
        "production": list(face.production),
        "equip": list(stage.equip),
        "equipped_production": list(stage.equipped_produces),
        "stays_in_play": face.stays_in_play,
        "keywords": stage.all_keywords(),
        "leads_to": list(stage.leads_to),
        "upgrades": _upgrade_views(spoiler_filter, face),
        "effects": _effect_views(spoiler_filter, face),
        "boxes": _box_views(spoiler_filter, face, markable_boxes),
        "takes_tally": stage.tally,
        "tally": face.markings.tally,
        "stickers": [_placed_sticker_view(spoiler_filter, placed) for placed in face.markings.stickers],
        "rosettes": stage.rosettes,
        "written": list(face.markings.written),
        "crossed": _crossed_out_view(face.markings.crossed),
        "crossed_out": markings.describe_crossed_out(face),
        "corrected": list(face.markings.corrected.as_json()),
        "rulings": spoiler_filter.rulings(stage),
    }


def _upgrade_views(spoiler_filter: SpoilerFilter, face: Face) -> list[UpgradeView]:
    return [
        {
            "to": upgrade.to,
            "name": spoiler_filter.game.face(face.id, upgrade.to).name,
            "cost": spoiler_filter.render(face.cost_in_words(upgrade)),
            "price": face.cost(upgrade),
            "also": spoiler_filter.render(upgrade.also),
        }
        for upgrade in face.stage.upgrades
    ]


def _effect_views(spoiler_filter: SpoilerFilter, face: Face) -> list[EffectView]:
    in_force = dict(face.effects())
    return [
        {
            "number": number,
            "type": effect.type,
            "does": spoiler_filter.render(effect.does),
            "in_force": number in in_force,
            "once": effect.once,
        }
        for number, effect in enumerate(face.stage.effects, 1)
    ]


def _box_views(spoiler_filter: SpoilerFilter, face: Face, markable_boxes: Sequence[int]) -> list[BoxView]:
    return [
        {
            "number": box.number,
            "marked": box.number in face.marked,
            "track": box.track.name,
            "cost": spoiler_filter.render(box.cost),
            "gain": spoiler_filter.render(box.gain),
            "fame": box.fame,
            "needs_tally": box.needs_tally,
            "can_mark": box.number in markable_boxes,
        }
        for box in face.stage.boxes()
    ]


def _crossed_out_view(crossed: Crossed) -> CrossedOutView:
    return {
        "production": dict(crossed.production),
        "cost": dict(crossed.cost),
        "effects": list(crossed.effects),
        "fame": crossed.fame,
        "stays_in_play": crossed.stays_in_play,
    }


def _banner(face: Face) -> Banner:
    """Returns the kind of card that decides a stage's colour."""
    if face.stage.negative:
        return "negative"
    if face.stage.permanent:
        return "permanent"
    return next((tag for tag in _BANNERS_BY_TAG if tag in face.tags), "other")


def _placed_sticker_view(spoiler_filter: SpoilerFilter, placed: PlacedSticker) -> PlacedStickerView:
    known = spoiler_filter.game.catalogue.stickers.get(placed.number)
    facts = sticker_facts(spoiler_filter, placed.number, placed.fame)
    return {**facts, "boxes": known.boxes if known else 0, "marks": placed.marks}
