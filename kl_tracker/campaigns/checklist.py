"""What card 159 leaves to do with the real cards, when it is carried out and at any time after."""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from kl_tracker.campaigns.desk import Desk, Seat
from kl_tracker.campaigns.homecoming import Chore, HomecomingView, SortedCard
from kl_tracker.campaigns.results import Said, said
from kl_tracker.cards.ids import number_of, set_of
from kl_tracker.errors import Illegal
from kl_tracker.offers import offer
from kl_tracker.rules.distant_lands import card_159
from kl_tracker.rules.distant_lands.card_159 import Homecoming, ids
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Change, Kingdom, with_change
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.store.faults import decoding
from kl_tracker.text import listing


class Checklist(TypedDict):
    """`key` names this journey home among all others, so that ticks can be kept for it."""

    key: str
    at: str
    checklist: list[Chore]
    purge_fame: int
    kingdom_fame: int
    total: int
    lines: list[Said]


def checklist(desk: Desk) -> Checklist:
    """The checklist of the journey home as it was recorded, whatever has happened to the cards since."""
    with desk.seat() as seat:
        if not seat.game.came_home:
            raise Illegal(
                "There is no checklist until card 159 has been carried out.",
                offer("carry it out", "finish"),
            )
        at, before, after = _journey_home(seat)
        then = Game(seat.shelf.catalogue, after)
        result = card_159.recalled(Game(seat.shelf.catalogue, before), then)
        lines = []
        if any(entry not in seat.game.progress.path for entry in then.progress.path):
            text = "The score path has been corrected since. These are the numbers as first recorded."
            lines.append(said("warning", text, offer("see the score path", "path")))
        return {
            "key": f"{seat.campaign.id}.{at}",
            "at": at,
            "checklist": _chores(result, Sight(then, spoilers=seat.sight.spoilers)),
            "purge_fame": result.purge_fame,
            "kingdom_fame": result.kingdom_fame,
            "total": result.total,
            "lines": lines,
        }


def _journey_home(seat: Seat) -> tuple[str, Kingdom, Kingdom]:
    """When card 159 was carried out, and the kingdom just before and after."""
    position = seat.campaign.position
    finishes = [
        entry["number"]
        for entry in seat.shelf.entries(seat.campaign)
        if entry["command"] == "finish" and entry["number"] <= position
    ]
    if not finishes:
        raise Illegal(
            "Card 159 was not carried out in this campaign's history, so its checklist is not known.",
            offer("see the numbers for the box", "path"),
        )
    since = [
        e for e in seat.shelf.entries(seat.campaign, finishes[-1], states=True) if e["number"] <= position
    ]
    before = after = seat.kingdom
    with decoding(seat.shelf.home):
        for entry in reversed(since):
            before, after = with_change(before, Change.model_validate(entry["before"])), before
    return since[0]["at"], before, after


def homecoming_view(result: Homecoming, sight: Sight) -> HomecomingView:
    return {
        "joined": ids(result.joined),
        "purged": ids(result.purged),
        "destroyed": ids(result.destroyed),
        "to_main_box": list(result.kept_in_box),
        "referred_by": {card_id: ids(faces) for card_id, faces in result.kept_in_box.items()},
        "purge_fame": result.purge_fame,
        "kingdom_fame": result.kingdom_fame,
        "total": result.total,
        "plan": {
            "purge_goal": result.plan.purge_goal,
            "trade": list(result.plan.trade),
            "crates": list(result.plan.crates),
            "join": list(result.plan.join),
        },
        "warnings": [sight.sentence(warning) for warning in result.warnings],
        "checklist": _chores(result, sight),
    }


def sorted_cards(pile: str, card_ids: Iterable[str], sight: Sight) -> list[SortedCard]:
    """By the number in the corner, which is all that the sets have in common."""
    cards: list[SortedCard] = []
    for card_id in sorted(card_ids, key=lambda card_id: (number_of(card_id), card_id)):
        face, card_set = sight.face(card_id), sight.game.catalogue.sets.get(set_of(card_id))
        set_name = card_set.name if card_set else "added by you"
        cards.append(
            {
                "key": f"{pile}/{card_id}",
                "id": card_id,
                "number": number_of(card_id),
                "card_set": "" if set_of(card_id) == sight.game.voyage.set else set_name,
                "title": face.name if face else "",
                "label": sight.label(card_id),
                "fame": None,
                "named_on": [],
            }
        )
    return cards


def _chores(result: Homecoming, sight: Sight) -> list[Chore]:
    purged = sorted_cards("purge", result.purged_worth, sight)
    for card in purged:
        card["fame"] = result.purged_worth[card["id"]]
    piles = [
        _pile("join", "Join to your kingdom", sorted_cards("join", ids(result.joined), sight)),
        _pile("purge", "Purge", purged),
        _pile("crates", "Destroy the crates used", sorted_cards("crates", ids(result.destroyed), sight)),
        _to_main_box(result, sight),
    ]
    sums = (
        f"kingdom {result.kingdom_fame} + this purge {result.purge_fame} "
        f"+ earlier purges {result.earlier_purges}"
    )
    return [
        *(pile for pile in piles if pile["cards"]),
        _chore("destroy", f"Destroy all other undiscovered {sight.game.voyage.name} cards"),
        _chore("purge_fame", "Write on sticker 16, under Purged Fame", number=result.purge_fame),
        _chore(
            "total",
            "Add two stickers 13a to the score path, and write beside the second",
            [sums],
            number=result.total,
        ),
    ]


def _chore(key: str, do: str, items: Sequence[str] = (), *, number: int | None = None) -> Chore:
    return {"key": key, "do": do, "items": list(items), "cards": [], "number": number, "pile": False}


def _pile(key: str, do: str, cards: list[SortedCard]) -> Chore:
    items = [card["label"] + (f" {card['fame']:+}" if card["fame"] else "") for card in cards]
    return {**_chore(key, f"{do} ({len(cards)})", items), "cards": cards, "pile": True}


def _to_main_box(result: Homecoming, sight: Sight) -> Chore:
    cards = sorted_cards("main_box", result.kept_in_box, sight)
    referrers: dict[str, list[str]] = {}
    for card in cards:
        card["named_on"] = [sight.label(face.id) for face in result.kept_in_box[card["id"]]]
        referrers.setdefault(listing(card["named_on"]), []).append(card["id"])
    items = [f"{sight.numbers(card_ids)}, named on {by}" for by, card_ids in referrers.items()]
    do = f"Move to the back of the main box, unseen ({len(cards)})"
    return {**_chore("main_box", do, items), "cards": cards}
