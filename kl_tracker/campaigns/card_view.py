"""One card with all its stages, as data for either front to draw."""

from typing import Literal, TypedDict

from kl_tracker.campaigns.card_options import CardMoves, moves_of
from kl_tracker.campaigns.desk import Desk
from kl_tracker.campaigns.stage_view import StageView, stage_view
from kl_tracker.cards.catalogue import read_printing
from kl_tracker.cards.ids import OWN, in_order, set_of
from kl_tracker.errors import Ambiguous
from kl_tracker.rules.procedure import card_names
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.text import listing, shown

_NAMED_IN_A_REFUSAL = 8


class Mention(TypedDict):
    """Another card. `label` has its title only if it may be seen."""

    id: str
    number: str
    label: str
    hidden: bool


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
    namesakes: list[Mention]
    moves: CardMoves | None


CardView = HiddenCard | SeenCard


def card(
    desk: Desk,
    name: str,
    *,
    spoilers: bool | None = None,
    printing: str | None = None,
    likeliest: bool = False,
) -> CardView:
    """The card with that number, or with that title on any stage.

    Where several fit, it is refused; with `likeliest`, one is shown and the rest are its `namesakes`.
    """
    with desk.looking(
        spoilers=spoilers, printing=None if printing is None else read_printing(printing)
    ) as sight:
        return card_in(sight, name, likeliest=likeliest)


def card_in(sight: Sight, name: str, *, likeliest: bool = False) -> CardView:
    game = sight.game
    card_id, *namesakes = _likeliest_first(sight, name) if likeliest else [one_card(sight, name)]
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
        "worth": _worth(sight, face) if owned else None,
        "note": face.held.note,
        "notice": printed.notice,
        "parchment": printed.parchment,
        "choose_side": printed.choose_side,
        "skull": printed.skull,
        "stages": [stage_view(sight, game.face(card_id, n), moves) for n in printed.stage_numbers],
        "leads_to": [mention(sight, to) for to in printed.leads_to],
        "led_from": [mention(sight, source) for source in sources if sight.sees(source)],
        "led_from_hidden": sum(not sight.sees(source) for source in sources),
        "namesakes": [mention(sight, other) for other in namesakes],
        "moves": moves,
    }


def one_card(sight: Sight, name: str) -> str:
    found = card_names.cards_meant(sight, name)
    if len(found) > _NAMED_IN_A_REFUSAL:
        found = [*found[:_NAMED_IN_A_REFUSAL], "more"]
    if len(found) > 1:
        raise Ambiguous(f"{shown(name)} could be {listing(found, 'or')}. Give one of those.")
    return found[0]


def _likeliest_first(sight: Sight, name: str) -> list[str]:
    """An active card before one in the box, and then the set being played before the others."""
    game = sight.game

    def rank(card_id: str) -> tuple[bool, ...]:
        is_active = game.held(card_id).place == game.active_place
        return sight.sees(card_id), is_active, set_of(card_id) == game.progress.set

    return sorted(card_names.cards_meant(sight, name), key=rank, reverse=True)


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


def _worth(sight: Sight, face: Face) -> int:
    return fame.worth(face, sight.game.side_of(face.id) if fame.counting_rule(face) else [])


def _sources(sight: Sight, card_id: str) -> list[str]:
    """The cards that can discover this one."""
    game = sight.game
    found = {other for other, held in game.cards.items() if held.facts and card_id in held.facts.leads_to}
    for kind in ("leads_to", "sticker_leads_to"):
        found |= game.catalogue.linking(kind).get(card_id, set())
    return in_order(found)
