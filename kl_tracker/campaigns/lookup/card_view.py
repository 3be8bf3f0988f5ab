"""Describes one card with all its stages, for the terminal or the page to draw.

A card has up to four stages (two on each side), of which one is face up. It stays hidden until the player
discovers it, and its effects may "lead to" the discovery of other cards.
"""

from typing import Literal, TypedDict

from kl_tracker.campaigns.card_rows import set_name_of
from kl_tracker.campaigns.lookup.card_options import CardMoves, allowed_moves
from kl_tracker.campaigns.lookup.stage_view import StageView, stage_view
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.cards.catalogue import read_printing
from kl_tracker.cards.ids import OWN, set_of, sort_ids
from kl_tracker.rules.state import card_refs, fame
from kl_tracker.rules.state.card_refs import NamedCard
from kl_tracker.rules.state.spoilers import SpoilerFilter


class Mention(TypedDict):
    """Refers to another card. `label` has its title only if it may be seen."""

    id: str
    number: str
    label: str
    hidden: bool


class Reprint(TypedDict):
    """Describes what a stage shows in the first printing, and in a later one."""

    stage: int | None
    printing: str
    was: str
    now: str


class HiddenCard(TypedDict):
    """Describes a card that the player may not see, by its number and place alone."""

    id: str
    number: str
    hidden: Literal[True]
    stages: list[StageView]
    place: str


class SeenCard(TypedDict):
    """Describes a card that the player may see. `stage`, `worth` and `moves` are None unless it is held."""

    id: str
    number: str
    hidden: Literal[False]
    stages: list[StageView]
    place: str
    name: str
    set: str
    set_name: str
    printed_number: int
    own: bool  # the player added the card
    pile: bool  # it stands for `size` untracked cards
    size: int
    printing: str
    own_printing: str  # that of the player's copy of this card
    reprints: list[Reprint]
    stage: int | None
    named_stages: list[int]  # those asked for, by a title or as in `9:2`
    face_up: int  # the stage that it last showed
    worth: int | None
    idle: str  # `tormented` or `blocked` while the card can do nothing
    note: str
    notice: str
    parchment: bool  # it is a card of instructions
    choose_side: bool
    skull: bool
    leads_to: list[Mention]
    led_from: list[Mention]
    led_from_hidden: int
    namesakes: list[Mention]  # the other cards that the name asked for fits
    moves: CardMoves | None


CardView = HiddenCard | SeenCard


def card(
    tracker: Tracker,
    name: str,
    *,
    spoilers: bool | None = None,
    printing: str | None = None,
    likeliest: bool = False,
) -> CardView:
    """Returns the card with that number, or with that title on any stage.

    Where several fit, it is refused; with `likeliest`, one is shown and the rest are its `namesakes`.
    """
    as_printed = None if printing is None else read_printing(printing)
    with tracker.open_for_lookup(spoilers=spoilers, printing=as_printed) as spoiler_filter:
        return describe_card(spoiler_filter, name, likeliest=likeliest)


def describe_card(spoiler_filter: SpoilerFilter, name: str, *, likeliest: bool = False) -> CardView:
    """Describes the card with that name, as `card` does, for a caller that has a spoiler filter already."""
    game = spoiler_filter.game
    if likeliest:
        (card_id, named_stages), *namesakes = _likeliest_first(spoiler_filter, name)
    else:
        (card_id, named_stages), namesakes = card_refs.resolve_one(spoiler_filter, name), []
    number, place = spoiler_filter.number(card_id), game.state_of(card_id).place
    if not (face := spoiler_filter.face(card_id)):
        return {"id": card_id, "number": number, "hidden": True, "stages": [], "place": place}
    printed, owned, sources = face.card, game.owns(card_id), _cards_leading_to(spoiler_filter, card_id)
    moves = allowed_moves(spoiler_filter, face) if owned else None
    return {
        "id": card_id,
        "number": number,
        "hidden": False,
        "place": place,
        "name": face.name,
        "set": printed.set,
        "set_name": set_name_of(game, card_id),
        "printed_number": printed.number,
        "own": printed.set == OWN,
        "pile": printed.pile,
        "size": printed.size,
        "printing": game.progress.printing,
        "own_printing": printing_of_card(spoiler_filter, card_id),
        "reprints": [
            {"stage": change.stage, "printing": change.printing, "was": change.was, "now": change.now}
            for change in game.catalogue.changes_of.get(card_id, [])
            if change.now
        ],
        "stage": face.stage.stage if owned else None,
        "named_stages": list(named_stages),
        "face_up": face.stage.stage,
        "worth": fame.card_fame(game, card_id) if owned else None,
        "idle": face.idle_state,
        "note": face.state.note,
        "notice": spoiler_filter.render(printed.notice),
        "parchment": printed.parchment,
        "choose_side": printed.choose_side,
        "skull": printed.skull,
        "stages": [stage_view(spoiler_filter, game.face(card_id, n), moves) for n in printed.stage_numbers],
        "leads_to": [mention(spoiler_filter, to) for to in printed.leads_to],
        "led_from": [mention(spoiler_filter, source) for source in sources if spoiler_filter.sees(source)],
        "led_from_hidden": sum(not spoiler_filter.sees(source) for source in sources),
        "namesakes": [mention(spoiler_filter, other.id) for other in namesakes],
        "moves": moves,
    }


def _likeliest_first(spoiler_filter: SpoilerFilter, name: str) -> list[NamedCard]:
    """Returns the cards that a name fits: active ones first, and then those of the set being played."""
    game = spoiler_filter.game

    def rank(card: NamedCard) -> tuple[bool, ...]:
        is_active = game.state_of(card.id).place == game.active_place
        return spoiler_filter.sees(card.id), is_active, set_of(card.id) == game.progress.set

    candidates = card_refs.candidate_cards(spoiler_filter, card_refs.parse_single(game, name))
    return sorted(candidates, key=rank, reverse=True)


def mention(spoiler_filter: SpoilerFilter, card_id: str) -> Mention:
    return {
        "id": card_id,
        "number": spoiler_filter.number(card_id),
        "label": spoiler_filter.label(card_id),
        "hidden": not spoiler_filter.sees(card_id),
    }


def printing_of_card(spoiler_filter: SpoilerFilter, card_id: str) -> str:
    """Returns a card's printing: its own if the player has given one, or else its set's."""
    return spoiler_filter.game.state_of(card_id).printing or spoiler_filter.game.printing_of(set_of(card_id))


def _cards_leading_to(spoiler_filter: SpoilerFilter, card_id: str) -> list[str]:
    """Returns the cards that can discover this one."""
    game = spoiler_filter.game
    found = {other for other, state in game.cards.items() if state.facts and card_id in state.facts.leads_to}
    for kind in ("leads_to", "sticker_leads_to"):
        found |= game.catalogue.cards_by(kind).get(card_id, set())
    return sort_ids(found)
