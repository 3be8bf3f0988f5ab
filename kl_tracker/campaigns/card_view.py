"""One card with all its stages, as data for either front to draw."""

from typing import Literal, TypedDict

from kl_tracker.campaigns.card_options import CardMoves, moves_of
from kl_tracker.campaigns.desk import Desk
from kl_tracker.campaigns.glossary import StickerFacts, sticker_facts
from kl_tracker.cards.catalogue import read_printing
from kl_tracker.cards.ids import OWN, in_order, set_of
from kl_tracker.errors import Ambiguous
from kl_tracker.rules.changes import markings
from kl_tracker.rules.procedure import card_names
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.kingdom import Stuck
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.text import listing, shown

Banner = Literal["negative", "permanent", "seafaring", "person", "building", "land", "other"]
_BANNERS_BY_TAG: tuple[Banner, ...] = ("seafaring", "person", "building", "land")
_NAMED_IN_A_REFUSAL = 8


class Mention(TypedDict):
    """Another card. `label` has its title only if it may be seen."""

    id: str
    number: str
    label: str
    hidden: bool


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


class Reprint(TypedDict):
    """What a stage shows on the first print, and on a later one."""

    stage: int | None
    printing: str
    was: str
    now: str


class HiddenCard(TypedDict):
    id: str
    number: str
    hidden: Literal[True]
    stages: list[StageView]
    place: str


class SeenCard(TypedDict):
    """`stage`, `worth` and `moves` are None unless it is held; `face_up` is the stage that it last showed."""

    id: str
    number: str
    hidden: Literal[False]
    stages: list[StageView]
    place: str
    name: str
    set: str
    set_name: str
    printed_number: int
    own: bool
    pile: bool
    size: int
    printing: str
    own_printing: str
    reprints: list[Reprint]
    stage: int | None
    face_up: int
    worth: int | None
    note: str
    notice: str
    parchment: bool
    choose_side: bool
    skull: bool
    leads_to: list[Mention]
    led_from: list[Mention]
    led_from_hidden: int
    moves: CardMoves | None


CardView = HiddenCard | SeenCard


def card(desk: Desk, name: str, *, spoilers: bool | None = None, printing: str | None = None) -> CardView:
    """The card with that number, or with that title on any stage."""
    with desk.looking(
        spoilers=spoilers, printing=None if printing is None else read_printing(printing)
    ) as sight:
        card_id, game = one_card(sight, name), sight.game
        number, place = sight.number(card_id), game.held(card_id).place
        if not (face := sight.face(card_id)):
            return {"id": card_id, "number": number, "hidden": True, "stages": [], "place": place}
        printed, owned, sources = face.card, game.owns(card_id), _sources(sight, card_id)
        moves = moves_of(sight, face) if owned else None
        return {
            "id": card_id,
            "number": number,
            "hidden": False,
            "place": place,
            "name": face.name,
            "set": printed.set,
            "set_name": set_name(sight, card_id),
            "printed_number": printed.number,
            "own": printed.set == OWN,
            "pile": printed.pile,
            "size": printed.size,
            "printing": game.progress.printing,
            "own_printing": print_of(sight, card_id),
            "reprints": [
                {"stage": change.stage, "printing": change.printing, "was": change.was, "now": change.now}
                for change in game.catalogue.changes_of.get(card_id, [])
                if change.now
            ],
            "stage": face.stage.stage if owned else None,
            "face_up": face.stage.stage,
            "worth": fame.worth(face, game.side_of(card_id)) if owned else None,
            "note": face.held.note,
            "notice": printed.notice,
            "parchment": printed.parchment,
            "choose_side": printed.choose_side,
            "skull": printed.skull,
            "stages": [_stage(sight, game.face(card_id, n), moves) for n in printed.stage_numbers],
            "leads_to": [mention(sight, to) for to in printed.leads_to],
            "led_from": [mention(sight, source) for source in sources if sight.sees(source)],
            "led_from_hidden": sum(not sight.sees(source) for source in sources),
            "moves": moves,
        }


def one_card(sight: Sight, name: str) -> str:
    found = card_names.cards_meant(sight, name)
    if len(found) > _NAMED_IN_A_REFUSAL:
        found = [*found[:_NAMED_IN_A_REFUSAL], "more"]
    if len(found) > 1:
        raise Ambiguous(f"{shown(name)} could be {listing(found, 'or')}. Give one of those.")
    return found[0]


def mention(sight: Sight, card_id: str) -> Mention:
    return {
        "id": card_id,
        "number": sight.number(card_id),
        "label": sight.label(card_id),
        "hidden": not sight.sees(card_id),
    }


def set_name(sight: Sight, card_id: str) -> str:
    card_set = sight.game.catalogue.sets.get(set_of(card_id))
    return card_set.name if card_set else ""


def print_of(sight: Sight, card_id: str) -> str:
    """The print that a card is taken for: its own if the player has said, or else its set's."""
    return sight.game.held(card_id).printing or sight.game.printing_of(set_of(card_id))


def banner(face: Face) -> Banner:
    """The kind of card that a stage is at a glance."""
    if face.stage.negative:
        return "negative"
    if face.stage.permanent:
        return "permanent"
    return next((tag for tag in _BANNERS_BY_TAG if tag in face.tags), "other")


def _sources(sight: Sight, card_id: str) -> list[str]:
    """The cards that can discover this one."""
    game = sight.game
    found = {other for other, held in game.cards.items() if held.facts and card_id in held.facts.leads_to}
    for kind in ("leads_to", "sticker_leads_to"):
        found |= game.catalogue.linking(kind).get(card_id, set())
    return in_order(found)


def _stuck(sight: Sight, stuck: Stuck) -> StuckView:
    known = sight.game.catalogue.stickers.get(stuck.number)
    facts = sticker_facts(sight.game, stuck.number, stuck.fame)
    return {**facts, "boxes": known.boxes if known else 0, "marks": stuck.marks}


def _stage(sight: Sight, face: Face, moves: CardMoves | None) -> StageView:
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
