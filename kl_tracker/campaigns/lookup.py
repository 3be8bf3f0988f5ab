"""Looking things up: cards, searches, keywords, leads-to trees, stickers and print changes."""

from collections.abc import Callable, Sequence
from typing import Literal, TypedDict

from kl_tracker.campaigns.desk import Desk
from kl_tracker.campaigns.overview import vocabulary
from kl_tracker.cards.catalogue import read_printing
from kl_tracker.cards.fields import Resource
from kl_tracker.cards.ids import in_order
from kl_tracker.cards.query import Subject, compile_query, split_line
from kl_tracker.cards.steps import Step
from kl_tracker.errors import Ambiguous
from kl_tracker.rules.changes import markings, places
from kl_tracker.rules.player import marking_moves
from kl_tracker.rules.procedure import card_names
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.text import listing, shown

__all__ = ["card", "changes", "glossary", "keyword", "search", "split_line", "stickers", "tree"]


class Mention(TypedDict):
    id: str
    number: str
    label: str
    hidden: bool


class UpgradeView(TypedDict):
    """`price` has the amounts, `cost` all of it in words."""

    to: int
    price: dict[str, int]
    cost: str


class EffectView(TypedDict):
    number: int
    type: str
    does: str
    in_force: bool


class BoxView(TypedDict):
    number: int
    marked: bool
    track: str
    cost: str
    gain: str
    fame: int


class StickerName(TypedDict):
    number: str
    name: str


class StageView(TypedDict):
    stage: int
    name: str
    tags: list[str]
    permanent: bool
    negative: bool
    fame: int
    fame_rule: str
    production: list[dict[Resource, int]]
    produces: str
    stays_in_play: bool
    keywords: list[str]
    leads_to: list[str]
    upgrades: list[UpgradeView]
    effects: list[EffectView]
    boxes: list[BoxView]
    tally: int
    stickers: list[StickerName]
    written: list[int]
    crossed_out: str
    corrected: list[str]
    rulings: list[str]


class Turn(TypedDict):
    to: int
    name: str
    how: str


class Use(TypedDict):
    effect: int
    does: str


class Moves(TypedDict):
    turn: list[Turn]
    use: list[Use]
    mark: bool
    tally: bool
    unmark: bool
    downgrade: bool
    reset: bool
    cross: bool
    stickers: list[StickerName]


class HiddenCard(TypedDict):
    id: str
    number: str
    hidden: Literal[True]
    stages: list[StageView]
    place: str


class SeenCard(TypedDict):
    id: str
    number: str
    hidden: Literal[False]
    stages: list[StageView]
    place: str
    name: str
    printing: str
    stage: int | None
    worth: int | None
    note: str
    notice: str
    parchment: bool
    choose_side: bool
    skull: bool
    leads_to: list[Mention]
    led_from: list[Mention]
    led_from_hidden: int
    moves: Moves | None


CardView = HiddenCard | SeenCard


class FoundCard(TypedDict):
    id: str
    number: str
    titles: list[str]
    place: str


class Found(TypedDict):
    cards: list[FoundCard]
    hidden: int


class Meaning(TypedDict):
    name: str
    means: str


class Glossary(TypedDict):
    keywords: list[Meaning]


class KeywordView(Meaning, Found):
    """A keyword with the cards that have it."""


class StickerRow(StickerName):
    gives: str


class Stickers(TypedDict):
    stickers: list[StickerRow]


class Branch(Mention):
    repeated: bool
    leads_to: list["Branch"]


class ChangeView(TypedDict):
    printing: str
    summary: str
    detail: str
    cards: list[Mention]
    hidden: int


class Changes(TypedDict):
    changes: list[ChangeView]
    printing: str


def card(desk: Desk, name: str, *, spoilers: bool | None = None, printing: str | None = None) -> CardView:
    with desk.looking(
        spoilers=spoilers, printing=None if printing is None else read_printing(printing)
    ) as sight:
        card_id, game = _one_card(sight, name), sight.game
        number = sight.number(card_id)
        if not (face := sight.face(card_id)):
            return {
                "id": card_id,
                "number": number,
                "hidden": True,
                "stages": [],
                "place": game.held(card_id).place,
            }
        sources = [other.id for other in game.catalogue.cards.values() if card_id in other.leads_to]
        owned = game.owns(card_id)
        return {
            "id": card_id,
            "number": number,
            "hidden": False,
            "name": face.name,
            "printing": game.progress.printing,
            "place": face.held.place,
            "stage": face.stage.stage if owned else None,
            "worth": fame.worth(face, game.side_of(card_id)) if owned else None,
            "note": face.held.note,
            "notice": face.card.notice,
            "parchment": face.card.parchment,
            "choose_side": face.card.choose_side,
            "skull": face.card.skull,
            "stages": [_stage(sight, game.face(card_id, number)) for number in face.card.stage_numbers],
            "leads_to": [_mention(sight, to) for to in face.card.leads_to],
            "led_from": [_mention(sight, source) for source in in_order(sources) if sight.sees(source)],
            "led_from_hidden": sum(not sight.sees(source) for source in sources),
            "moves": _moves(sight, face) if owned else None,
        }


def _one_card(sight: Sight, name: str) -> str:
    found = card_names.cards_meant(sight, name)
    if len(found) > 1:
        some = [*found[:8], *(["more"] if len(found) > 8 else [])]
        raise Ambiguous(f"{shown(name)} could be {listing(some, 'or')}. Give one of those.")
    return found[0]


def _mention(sight: Sight, card_id: str) -> Mention:
    return {
        "id": card_id,
        "number": sight.number(card_id),
        "label": sight.label(card_id),
        "hidden": not sight.sees(card_id),
    }


def _stage(sight: Sight, face: Face) -> StageView:
    stage, in_force = face.stage, dict(face.effects())
    known = sight.game.catalogue.stickers
    return {
        "stage": stage.stage,
        "name": face.name,
        "tags": list(face.tags),
        "permanent": stage.permanent,
        "negative": stage.negative,
        "fame": stage.fame,
        "fame_rule": fame.describe(stage.fame_rule) if stage.fame_rule else "",
        "production": list(face.production),
        "produces": face.production_in_words(),
        "stays_in_play": face.stays_in_play,
        "keywords": stage.all_keywords(),
        "leads_to": list(stage.leads_to),
        "upgrades": [
            {"to": up.to, "price": face.cost(up), "cost": face.cost_in_words(up)} for up in stage.upgrades
        ],
        "effects": [
            {"number": number, "type": effect.type, "does": effect.does, "in_force": number in in_force}
            for number, effect in enumerate(stage.effects, 1)
        ],
        "boxes": [
            {
                "number": box.number,
                "marked": box.number in face.wear.boxes,
                "track": box.track.name,
                "cost": box.cost or (f"a tally of {box.needs_tally}" if box.needs_tally else ""),
                "gain": box.gain,
                "fame": box.fame,
            }
            for box in stage.boxes()
        ],
        "tally": face.wear.tally,
        "stickers": [
            {
                "number": s.number,
                "name": f"{s.fame} fame"
                if s.fame is not None
                else known[s.number].name
                if s.number in known
                else "",
            }
            for s in face.wear.stickers
        ],
        "written": list(face.wear.written),
        "crossed_out": markings.crossed_out(face),
        "corrected": list(face.wear.corrected.plain()),
        "rulings": list(stage.rulings),
    }


def _moves(sight: Sight, face: Face) -> Moves:
    """What the printed card lets the player record now."""
    game = sight.game
    plain_mark = (Step(do="tally" if face.stage.tally else "mark", count=1),)  # offered as a mark already
    usable = face.effects() if face.held.place == game.active_place else []
    return {
        "turn": [
            {"to": to, "name": game.face(face.id, to).name, "how": how}
            for to, how in places.ways_to_turn(game, face).items()
        ],
        "use": [
            {"effect": number, "does": effect.does}
            for number, effect in usable
            if effect.steps not in ((), plain_mark)
        ],
        "mark": bool(face.free_boxes()),
        "tally": face.stage.tally,
        "unmark": bool(face.wear.boxes or face.wear.tally),
        "downgrade": bool(places.earlier_stages(face)),
        "reset": face.stage.stage != 1 and (face.stage.resets or 1 in face.stage.turns_to),
        "cross": bool(marking_moves.crossable(face)),
        "stickers": [
            {"number": sticker.number, "name": sticker.name}
            for sticker in game.catalogue.stickers.values()
            if not markings.sticker_objection(game, face, sticker.number)
        ],
    }


def search(desk: Desk, query: Sequence[str], *, spoilers: bool | None = None) -> Found:
    with desk.looking(spoilers=spoilers) as sight:
        return _found(sight, compile_query(query, vocabulary(sight)))


def _found(sight: Sight, matches: Callable[[Subject], bool]) -> Found:
    """Hidden cards are counted and never named."""
    game, hidden = sight.game, 0
    cards: list[FoundCard] = []
    for card_id in in_order({*game.catalogue.cards, *game.cards}):
        held, printed = game.held(card_id), game.card(card_id)
        stages = [game.face(card_id, n).stage for n in printed.stage_numbers] if held.wear else printed.stages
        if not matches(Subject(printed, stages, held.place, held.note)):
            continue
        if sight.sees(card_id):
            titles = list(dict.fromkeys(stage.name for stage in stages))
            cards.append(
                {"id": card_id, "number": sight.number(card_id), "titles": titles, "place": held.place}
            )
        else:
            hidden += 1
    return {"cards": cards, "hidden": hidden}


def glossary(desk: Desk) -> Glossary:
    with desk.looking() as sight:
        return {
            "keywords": [
                {"name": entry.name, "means": entry.means} for entry in sight.game.catalogue.keywords
            ]
        }


def keyword(desk: Desk, name: str, *, spoilers: bool | None = None) -> KeywordView:
    with desk.looking(spoilers=spoilers) as sight:
        entry = sight.game.catalogue.keyword(name)
        found = _found(sight, lambda subject: any(entry.name in s.all_keywords() for s in subject.stages))
        return {"name": entry.name, "means": entry.means, **found}


def stickers(desk: Desk) -> Stickers:
    with desk.looking() as sight:
        return {
            "stickers": [
                {"number": s.number, "name": s.name, "gives": s.gives}
                for s in sight.game.catalogue.stickers.values()
            ]
        }


def tree(desk: Desk, name: str, *, spoilers: bool | None = None) -> Branch:
    """A hidden card is a leaf, and so is one that is drawn higher up."""
    with desk.looking(spoilers=spoilers) as sight:
        drawn: set[str] = set()

        def node(card_id: str) -> Branch:
            printed, again = sight.card(card_id), card_id in drawn
            drawn.add(card_id)
            below = printed.leads_to if printed and not again else []
            repeated = again and bool(printed and printed.leads_to)
            return {**_mention(sight, card_id), "repeated": repeated, "leads_to": [node(to) for to in below]}

        return node(_one_card(sight, name))


def changes(desk: Desk, *, spoilers: bool | None = None) -> Changes:
    with desk.looking(spoilers=spoilers) as sight:
        listed: list[ChangeView] = []
        for change in sight.game.catalogue.changes:
            seen = [_mention(sight, card_id) for card_id in change.cards if sight.sees(card_id)]
            hidden = len(change.cards) - len(seen)
            detail = "" if hidden else change.detail
            listed.append(
                {
                    "printing": change.printing,
                    "summary": change.summary,
                    "detail": detail,
                    "cards": seen,
                    "hidden": hidden,
                }
            )
        return {"changes": listed, "printing": sight.game.progress.printing}
