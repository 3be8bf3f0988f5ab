"""Lists the moves that a held card allows now, mostly by trying each on a copy of the kingdom.

A card has up to four stages, and is turned from one to another by an upgrade or an effect. The player also
changes cards for good, by marking check boxes, adding stickers, writing on them and crossing things out.
"""

from collections.abc import Sequence
from typing import TypedDict

from kl_tracker.campaigns.lookup.glossary import StickerFacts, known_stickers, sticker_facts
from kl_tracker.cards.ids import OWN
from kl_tracker.cards.schema import describe_turn
from kl_tracker.cards.steps import Step
from kl_tracker.errors import Refused
from kl_tracker.rules.actions import Action
from kl_tracker.rules.changes import markings, places, purge_picks
from kl_tracker.rules.deck.notation import stage_with_written_fame
from kl_tracker.rules.player.card_moves import ONLY_TURN
from kl_tracker.rules.player.marking_moves import crossable
from kl_tracker.rules.procedure.answers import Answers, OpenQuestion
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.face import BLANK, Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED, Crossed
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.rules.steps import conditions


class TurnOption(TypedDict):
    """Describes a stage that the card can be turned to.

    `motion` says how the real card is turned, and `how` gives the price or the cause in words. For an
    upgrade, `price` is the resources that it costs, and `also` any other cost.
    """

    to: int
    name: str
    motion: str
    how: str
    upgrade: bool
    price: dict[str, int]
    also: str


class UseOption(TypedDict):
    """Describes an effect that the player may use now."""

    effect: int
    type: str
    does: str


class CrossOption(TypedDict):
    """Describes something that can be crossed out. `what` is the argument of the move `cross`."""

    what: str
    label: str


class CardMoves(TypedDict):
    """Lists the moves that one card allows now.

    `boxes` are those that may be marked now, and `move` the places to which the card may be moved.
    With `next_stage`, turning an added card asks what its new stage shows.
    """

    turn: list[TurnOption]
    next_stage: bool
    use: list[UseOption]
    mark: bool
    boxes: list[int]
    tally: bool
    unmark: bool
    downgrade: bool
    reset: bool
    stickers: list[StickerFacts]
    unsticker: list[StickerFacts]
    write_fame: bool
    write_name: bool
    erase: bool
    cross: list[CrossOption]
    uncross: bool
    destroy: bool
    purge: bool
    undiscover: bool
    move: list[str]


def allowed_moves(spoiler_filter: SpoilerFilter, face: Face) -> CardMoves:
    """Returns the moves that the player may record for a card now."""
    game, this_card = spoiler_filter.game, {"card": face.id}
    boxes = [
        box.number for box in face.free_boxes() if _allows(game, "mark", **this_card, boxes=[box.number])
    ]
    uses = _use_options(spoiler_filter, face)
    return {
        "turn": _turn_options(spoiler_filter, face, uses),
        "next_stage": face.card.set == OWN and not face.stage.upgrades and _allows(game, "turn", **this_card),
        "use": uses,
        "mark": bool(boxes) or (not face.stage.tally and _allows(game, "mark", **this_card)),
        "boxes": boxes,
        "tally": face.stage.tally,
        "unmark": _allows(game, "unmark", **this_card),
        "downgrade": bool(places.earlier_stages(face)),
        "reset": _allows(game, "reset", **this_card),
        "stickers": [
            sticker_facts(spoiler_filter, sticker.number)
            for sticker in known_stickers(spoiler_filter)
            if not markings.sticker_objection(game, face, sticker.number)
        ],
        "unsticker": [
            sticker_facts(spoiler_filter, sticker.number, sticker.fame) for sticker in face.markings.stickers
        ],
        "write_fame": _allows(game, "write", **this_card, text="1"),
        "write_name": BLANK in face.stage.name,
        "erase": bool(face.markings.name or stage_with_written_fame(game, face).markings.written),
        "cross": _cross_options(spoiler_filter, face),
        "uncross": face.markings.crossed != Crossed(),
        "destroy": not game.why_protected(face),
        "purge": purge_picks.can_be_purged(game, face),
        "undiscover": _allows(game, "undiscover", cards=[face.id]),
        "move": [place for place in OWNED if _allows(game, "move", cards=[face.id], place=place)],
    }


def _allows(game: Game, kind: str, **args: object) -> bool:
    """Tells whether a move gets as far as its first question, or its end, without being refused."""
    return _first_question(game, kind, **args) is not None


def _first_question(game: Game, kind: str, **args: object) -> str | None:
    """Returns the name of a move's first question: empty without one, and None if the move is refused."""
    play = Play(game.catalogue, game.kingdom, Answers(ask_optional=True), earlier=game)
    try:
        Action(kind).procedure(play, **args)
    except OpenQuestion as stop:
        return stop.question.name
    except Refused:
        return None
    return ""


def _is_standalone_turn(game: Game, face: Face, to: int) -> bool:
    """Tells whether a turn is allowed, and is not just a part of an effect."""
    return _first_question(game, "turn", card=face.id, stage=str(to)) not in (None, ONLY_TURN)


def _turn_options(spoiler_filter: SpoilerFilter, face: Face, uses: Sequence[UseOption]) -> list[TurnOption]:
    """Returns the turns to offer, leaving out those that an offered effect already makes."""
    game, effects = spoiler_filter.game, dict(face.effects())
    reached_by_effects = {
        to for use in uses for to in conditions.stages_turned_to(effects[use["effect"]].steps, face)
    }
    upgrades = {upgrade.to: upgrade for upgrade in face.stage.upgrades}
    return [
        {
            "to": to,
            "name": game.face(face.id, to).name,
            "motion": describe_turn(face.stage.stage, to),
            "how": spoiler_filter.render(how),
            "upgrade": to in upgrades,
            "price": face.cost(upgrades[to]) if to in upgrades else {},
            "also": spoiler_filter.render(upgrades[to].also) if to in upgrades else "",
        }
        for to, how in places.ways_to_turn(game, face).items()
        if (to in upgrades or to not in reached_by_effects) and _is_standalone_turn(game, face, to)
    ]


def _use_options(spoiler_filter: SpoilerFilter, face: Face) -> list[UseOption]:
    """Returns the effects that can be used now, except one that only makes a mark."""
    plain_mark = (Step(do="tally" if face.stage.tally else "mark", count=1),)  # offered as a mark already
    return [
        {"effect": number, "type": effect.type, "does": spoiler_filter.render(effect.does)}
        for number, effect in face.effects()
        if effect.steps != plain_mark and _allows(spoiler_filter.game, "use", card=face.id, effect=number)
    ]


def _cross_options(spoiler_filter: SpoilerFilter, face: Face) -> list[CrossOption]:
    """Returns what can be crossed out, each with a label in a player's words."""
    resources = spoiler_filter.game.catalogue.resources
    labels = {
        **{resource: f"1 {resource} of its production" for resource in markings.resources_of(face)},
        **{f"effect {number}": effect.does for number, effect in face.effects()},
        **{
            f"cost {resource}": f"1 {resource} of an upgrade's cost"
            for _, resource in markings.crossable_costs(face, resources)
        },
        "fame": "Its fame",
        "stays in play": "Stays in play",
    }
    return [
        {"what": what, "label": spoiler_filter.render(labels.get(what, what))}
        for what in crossable(face, resources)
    ]
