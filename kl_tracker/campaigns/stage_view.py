"""One stage of a card as it lies on the table, as data for either front to draw."""

from typing import Literal, TypedDict

from kl_tracker.campaigns.card_options import CardMoves
from kl_tracker.campaigns.glossary import StickerFacts, sticker_facts
from kl_tracker.rules.changes import markings
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import Stuck
from kl_tracker.rules.state.spoilers import Sight

Banner = Literal["negative", "permanent", "seafaring", "person", "building", "land", "other"]
_BANNERS_BY_TAG: tuple[Banner, ...] = ("seafaring", "person", "building", "land")


class UpgradeView(TypedDict):
    """`cost` is the whole price in words; `price` is what is not crossed out of it, and `also` the rest."""

    to: int
    name: str
    cost: str
    price: dict[str, int]
    also: str


class EffectView(TypedDict):
    number: int
    type: str
    does: str
    in_force: bool
    once: bool


class BoxView(TypedDict):
    """`needs_tally` is a threshold and is not paid. `can_mark` says whether the box may be marked now."""

    number: int
    marked: bool
    track: str
    cost: str
    gain: str
    fame: int
    needs_tally: int
    can_mark: bool


class CrossedView(TypedDict):
    """`cost` is by the stage that the upgrade leads to."""

    production: dict[str, int]
    cost: dict[int, dict[str, int]]
    effects: list[int]
    fame: bool
    stays_in_play: bool


class StuckView(StickerFacts):
    """A sticker on a stage. `marks` of its own `boxes` are marked."""

    boxes: int
    marks: int


class StageView(TypedDict):
    """`production` has an item a choice, with stickers and crossings-out; `produces` is that in words.

    Equipment is held by a card with one of the tags in `equip`, and only then has `equipped_production`.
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
    stickers: list[StuckView]
    rosettes: int
    written: list[int]
    crossed: CrossedView
    crossed_out: str
    corrected: list[str]
    rulings: list[str]


def stage_view(sight: Sight, face: Face, moves: CardMoves | None) -> StageView:
    stage, wear, in_force = face.stage, face.wear, dict(face.effects())
    open_boxes = moves["boxes"] if moves and stage.stage == face.held.stage else []
    return {
        "stage": stage.stage,
        "name": face.name,
        "banner": banner(face),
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
        "upgrades": [
            {
                "to": upgrade.to,
                "name": sight.game.face(face.id, upgrade.to).name,
                "cost": face.cost_in_words(upgrade),
                "price": face.cost(upgrade),
                "also": upgrade.also,
            }
            for upgrade in stage.upgrades
        ],
        "effects": [
            {
                "number": number,
                "type": effect.type,
                "does": effect.does,
                "in_force": number in in_force,
                "once": effect.once,
            }
            for number, effect in enumerate(stage.effects, 1)
        ],
        "boxes": [
            {
                "number": box.number,
                "marked": box.number in face.marked,
                "track": box.track.name,
                "cost": box.cost,
                "gain": box.gain,
                "fame": box.fame,
                "needs_tally": box.needs_tally,
                "can_mark": box.number in open_boxes,
            }
            for box in stage.boxes()
        ],
        "takes_tally": stage.tally,
        "tally": wear.tally,
        "stickers": [_stuck(sight, stuck) for stuck in wear.stickers],
        "rosettes": stage.rosettes,
        "written": list(wear.written),
        "crossed": {
            "production": dict(wear.crossed.production),
            "cost": dict(wear.crossed.cost),
            "effects": list(wear.crossed.effects),
            "fame": wear.crossed.fame,
            "stays_in_play": wear.crossed.stays_in_play,
        },
        "crossed_out": markings.crossed_out(face),
        "corrected": list(wear.corrected.plain()),
        "rulings": list(stage.rulings),
    }


def banner(face: Face) -> Banner:
    """The kind of card that a stage is at a glance."""
    if face.stage.negative:
        return "negative"
    if face.stage.permanent:
        return "permanent"
    return next((tag for tag in _BANNERS_BY_TAG if tag in face.tags), "other")


def _stuck(sight: Sight, stuck: Stuck) -> StuckView:
    known = sight.game.catalogue.stickers.get(stuck.number)
    facts = sticker_facts(sight.game, stuck.number, stuck.fame)
    return {**facts, "boxes": known.boxes if known else 0, "marks": stuck.marks}
