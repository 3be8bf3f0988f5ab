"""Builds the checklist of what to do with the real cards after card 159.

That card ends the Distant Lands voyage, and its outcome is the "homecoming". A fleet card joins the kingdom
or is purged (removed, with its fame counting for good). A crate card may instead be destroyed, to bring
items home. The player then writes two sums on the game's box, in ink.
"""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from kl_tracker.campaigns.card_159.homecoming import ChecklistItem, HomecomingView, SortedCard
from kl_tracker.campaigns.tracker import OpenCampaign, Tracker
from kl_tracker.cards.ids import number_of, set_of
from kl_tracker.errors import Illegal
from kl_tracker.messages import Message, message
from kl_tracker.offers import offer
from kl_tracker.rules.distant_lands.card_159 import Homecoming, ids
from kl_tracker.rules.distant_lands.past_homecoming import reconstruct_homecoming
from kl_tracker.rules.state.change import Change, change_cards, changed_progress, with_change
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Kingdom
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.store.faults import report_unreadable_records
from kl_tracker.text import list_words, plural


class Checklist(TypedDict):
    """Lists what to do with the real cards."""

    key: str  # identifies this homecoming, so that ticked items can be saved
    at: str  # when it was recorded
    checklist: list[ChecklistItem]
    purge_fame: int
    kingdom_fame: int
    total: int
    lines: list[Message]


def checklist(tracker: Tracker) -> Checklist:
    """Returns the checklist of the homecoming as it was recorded, whatever has happened since."""
    with tracker.open_campaign() as opened:
        if not opened.game.came_home:
            raise Illegal(
                "There is no checklist until card 159 has been carried out.",
                offer("carry it out", "finish"),
            )
        recorded_at, before, after = _find_in_history(opened)
        game_after = Game(opened.store.catalogue, after)
        homecoming = reconstruct_homecoming(Game(opened.store.catalogue, before), game_after)
        spoiler_filter = SpoilerFilter(game_after, spoilers=opened.spoiler_filter.spoilers)
        lines = []
        if any(entry not in opened.game.progress.path for entry in game_after.progress.path):
            text = "The score path has been corrected since. These are the numbers as first recorded."
            lines.append(message("warning", text, offer("see the score path", "path")))
        return {
            "key": f"{opened.campaign.id}.{recorded_at}",
            "at": recorded_at,
            "checklist": _checklist_items(homecoming, spoiler_filter),
            "purge_fame": homecoming.purge_fame,
            "kingdom_fame": homecoming.kingdom_fame,
            "total": homecoming.total,
            "lines": lines,
        }


def _find_in_history(opened: OpenCampaign) -> tuple[str, Kingdom, Kingdom]:
    """Returns when card 159 was carried out, and the kingdom just before and after, by undoing entries."""
    cards, progress = dict(opened.kingdom.cards), opened.kingdom.progress
    taken_back = set()
    for entry in opened.store.newest_first(opened.campaign):
        with report_unreadable_records(opened.store.home):
            undo = Change.model_validate(entry["before"])
            is_in_force = entry["number"] not in taken_back
            if is_in_force and entry["takes_back"]:
                taken_back.add(entry["takes_back"])
            if is_in_force and entry["command"] == "finish":
                after = Kingdom.model_construct(progress=progress, cards=cards)
                return entry["at"], with_change(after, undo), after
            change_cards(cards, undo)
            progress = changed_progress(progress, undo)
    raise Illegal(
        "Card 159 was not carried out in this campaign's history, so its checklist is not known.",
        offer("see the numbers for the box", "path"),
    )


def homecoming_view(homecoming: Homecoming, spoiler_filter: SpoilerFilter) -> HomecomingView:
    """Converts a homecoming into plain data, with its checklist."""
    return {
        "joined": ids(homecoming.joined),
        "purged": ids(homecoming.purged),
        "destroyed": ids(homecoming.destroyed),
        "to_main_box": list(homecoming.to_main_box),
        "referred_by": {card_id: ids(faces) for card_id, faces in homecoming.to_main_box.items()},
        "purge_fame": homecoming.purge_fame,
        "kingdom_fame": homecoming.kingdom_fame,
        "total": homecoming.total,
        "plan": {
            "purge_goal": homecoming.plan.purge_goal,
            "trade": list(homecoming.plan.trade),
            "crates": list(homecoming.plan.crates),
            "join": list(homecoming.plan.join),
        },
        "warnings": [spoiler_filter.sentence(warning) for warning in homecoming.warnings],
        "checklist": _checklist_items(homecoming, spoiler_filter),
    }


def sorted_cards(key_prefix: str, card_ids: Iterable[str], spoiler_filter: SpoilerFilter) -> list[SortedCard]:
    """Returns rows for the cards, by printed number whatever their set."""
    cards: list[SortedCard] = []
    for card_id in sorted(card_ids, key=lambda card_id: (number_of(card_id), card_id)):
        face, card_set = spoiler_filter.face(card_id), spoiler_filter.game.catalogue.sets.get(set_of(card_id))
        set_name = card_set.name if card_set else "added by you"
        cards.append(
            {
                "key": f"{key_prefix}/{card_id}",
                "id": card_id,
                "number": number_of(card_id),
                "card_set": "" if set_of(card_id) == spoiler_filter.game.voyage.set else set_name,
                "title": face.name if face else "",
                "label": spoiler_filter.label(card_id),
                "fame": None,
                "named_on": [],
            }
        )
    return cards


def _checklist_items(homecoming: Homecoming, spoiler_filter: SpoilerFilter) -> list[ChecklistItem]:
    """Returns the checklist: the piles to sort the cards into, and then the numbers to write."""
    joined = sorted_cards("join", ids(homecoming.joined), spoiler_filter)
    used_crates = sorted_cards("crates", ids(homecoming.destroyed), spoiler_filter)
    purged = sorted_cards("purge", homecoming.purge_fame_by_card, spoiler_filter)
    for card in purged:
        card["fame"] = homecoming.purge_fame_by_card[card["id"]]
    piles = [
        _pile_item("join", "Join to your kingdom", joined),
        _pile_item("purge", "Purge", purged),
        _pile_item("crates", "Destroy the crates used", used_crates),
        _main_box_item(homecoming, spoiler_filter),
    ]
    sums = (
        f"kingdom {homecoming.kingdom_fame} + this purge {homecoming.purge_fame} "
        f"+ earlier purges {homecoming.earlier_purge_fame}"
    )
    return [
        *(pile for pile in piles if pile["cards"]),
        _item("destroy", f"Destroy all other undiscovered {spoiler_filter.game.voyage.name} cards"),
        _item("purge_fame", "Write on sticker 16, under Purged Fame", number=homecoming.purge_fame),
        _item(
            "total",
            "Add two stickers 13a to the score path, and write beside the second",
            [sums],
            number=homecoming.total,
        ),
    ]


def _item(key: str, text: str, details: Sequence[str] = (), *, number: int | None = None) -> ChecklistItem:
    return {"key": key, "do": text, "items": list(details), "cards": [], "number": number, "pile": False}


def _pile_item(key: str, text: str, cards: list[SortedCard]) -> ChecklistItem:
    details = [card["label"] + (f" {card['fame']:+}" if card["fame"] else "") for card in cards]
    return {**_item(key, f"{text}, {plural(len(cards), 'card')}", details), "cards": cards, "pile": True}


def _main_box_item(homecoming: Homecoming, spoiler_filter: SpoilerFilter) -> ChecklistItem:
    """Returns the item for the undiscovered cards that are kept because a joined card names them."""
    cards = sorted_cards("main_box", homecoming.to_main_box, spoiler_filter)
    groups: dict[str, list[str]] = {}  # the ids of the cards that are named on the same joined cards
    for card in cards:
        card["named_on"] = [spoiler_filter.label(face.id) for face in homecoming.to_main_box[card["id"]]]
        groups.setdefault(list_words(card["named_on"]), []).append(card["id"])
    details = [f"{spoiler_filter.numbers(group)}, named on {named_on}" for named_on, group in groups.items()]
    text = f"Move to the back of the main box, unseen, {plural(len(cards), 'card')}"
    return {**_item("main_box", text, details), "cards": cards}
