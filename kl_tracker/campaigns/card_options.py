"""The moves that a held card offers. The rules alone decide: most are tried on a copy of the kingdom."""

from collections.abc import Sequence
from typing import TypedDict

from kl_tracker.campaigns.glossary import StickerFacts, known_stickers, sticker_facts
from kl_tracker.cards.ids import OWN
from kl_tracker.cards.steps import Step
from kl_tracker.errors import Refused
from kl_tracker.rules.actions import Action
from kl_tracker.rules.changes import markings, places, purge
from kl_tracker.rules.player.marking_moves import crossable
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Open
from kl_tracker.rules.state.face import BLANK, Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED, Crossed
from kl_tracker.rules.state.spoilers import Sight


class TurnOption(TypedDict):
    """`how` is the price or the cause in words. `price` and `also` are an upgrade's price as data."""

    to: int
    name: str
    how: str
    upgrade: bool
    price: dict[str, int]
    also: str


class UseOption(TypedDict):
    effect: int
    type: str
    does: str


class CrossOption(TypedDict):
    """`what` is the argument of the move `cross`."""

    what: str
    label: str


class CardMoves(TypedDict):
    """`boxes` are those that may be marked now, and `move` the places to which the card may be moved.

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


def moves_of(sight: Sight, face: Face) -> CardMoves:
    """What the printed card lets the player record now."""
    game, one, wear = sight.game, {"card": face.id}, face.wear
    boxes = [box.number for box in face.free_boxes() if allows(game, "mark", **one, boxes=[box.number])]
    return {
        "turn": _turns(game, face),
        "next_stage": face.card.set == OWN and not face.stage.upgrades and allows(game, "turn", **one),
        "use": _uses(game, face),
        "mark": bool(boxes) or (not face.stage.tally and allows(game, "mark", **one)),
        "boxes": boxes,
        "tally": face.stage.tally,
        "unmark": allows(game, "unmark", **one),
        "downgrade": bool(places.earlier_stages(face)),
        "reset": allows(game, "reset", **one),
        "stickers": [
            sticker_facts(game, sticker.number)
            for sticker in known_stickers(sight)
            if not markings.sticker_objection(game, face, sticker.number)
        ],
        "unsticker": [sticker_facts(game, stuck.number, stuck.fame) for stuck in wear.stickers],
        "write_fame": allows(game, "write", **one, text="1"),
        "write_name": BLANK in face.stage.name,
        "erase": bool(wear.name or markings.rosettes_of(game, face).wear.written),
        "cross": [
            {"what": what, "label": _crossing(face, what, game.catalogue.resources)}
            for what in crossable(face, game.catalogue.resources)
        ],
        "uncross": wear.crossed != Crossed(),
        "destroy": not game.protection(face),
        "purge": purge.takes(game, face),
        "undiscover": allows(game, "undiscover", cards=[face.id]),
        "move": [place for place in OWNED if allows(game, "move", cards=[face.id], place=place)],
    }


def allows(game: Game, kind: str, **args: object) -> bool:
    """Whether a move gets as far as its first question, or its end, without being refused."""
    return _tried(game, kind, **args) is not None


def _tried(game: Game, kind: str, **args: object) -> Play | None:
    play = Play(game.catalogue, game.kingdom, attended=True, earlier=game)
    try:
        Action(kind).procedure(play, **args)
    except Open:
        pass
    except Refused:
        return None
    return play


def _is_a_whole_move(game: Game, face: Face, to: int) -> bool:
    """A turn that is part of an effect, so that the rules offer to use that instead, is not."""
    play = _tried(game, "turn", card=face.id, stage=str(to))
    return play is not None and not any(one["do"] == "use" for line in play.lines for one in line.offers)


def _turns(game: Game, face: Face) -> list[TurnOption]:
    upgrades = {upgrade.to: upgrade for upgrade in face.stage.upgrades}
    return [
        {
            "to": to,
            "name": game.face(face.id, to).name,
            "how": how,
            "upgrade": to in upgrades,
            "price": face.cost(upgrades[to]) if to in upgrades else {},
            "also": upgrades[to].also if to in upgrades else "",
        }
        for to, how in places.ways_to_turn(game, face).items()
        if _is_a_whole_move(game, face, to)
    ]


def _uses(game: Game, face: Face) -> list[UseOption]:
    plain_mark = (Step(do="tally" if face.stage.tally else "mark", count=1),)  # offered as a mark already
    return [
        {"effect": number, "type": effect.type, "does": effect.does}
        for number, effect in face.effects()
        if effect.steps != plain_mark and allows(game, "use", card=face.id, effect=number)
    ]


def _crossing(face: Face, what: str, resources: Sequence[str]) -> str:
    """Something that can be crossed out, in a player's words."""
    labels = {
        **{resource: f"1 {resource} of its production" for resource in markings.resources_of(face)},
        **{f"effect {number}": effect.does for number, effect in face.effects()},
        **{
            f"cost {resource}": f"1 {resource} of an upgrade's cost"
            for _, resource in markings.costs_of(face, resources)
        },
        "fame": "Its fame",
        "stays in play": "Stays in play",
    }
    return labels.get(what, what)
