"""Takes back one earlier move while keeping all later ones. This is recorded as a new entry."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from kl_tracker.campaigns.history import entries
from kl_tracker.campaigns.history.logbook import last_entry_of, resolve_card
from kl_tracker.campaigns.history.undo import history_move_result
from kl_tracker.campaigns.results import MoveResult
from kl_tracker.campaigns.tracker import OpenCampaign, Tracker, rendering_refusals
from kl_tracker.deltas import JsonObject
from kl_tracker.errors import Illegal, Refused, Stale
from kl_tracker.messages import message
from kl_tracker.offers import Offer, offer
from kl_tracker.rules.actions import rerun
from kl_tracker.rules.procedure.answers import OpenQuestion
from kl_tracker.rules.repair.taking_back import DependentMove, MoveRemoval, RecordedMove
from kl_tracker.rules.state import invariants
from kl_tracker.rules.state.change import Change
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Kingdom
from kl_tracker.store.faults import report_unreadable_records

_SEE_HISTORY = offer("see the history", "log")
_FIX_LABEL = "say what is on the table"


def take_back(tracker: Tracker, entry: int, etag: str | None = None) -> MoveResult:
    """Takes back one entry, unless a later move changed the same thing or depended on it."""
    with tracker.open_campaign() as opened:
        opened.require_etag(etag)
        stored = _entries_from(opened, entry)
    return _take_back(tracker, opened, stored, etag)


def take_back_card(tracker: Tracker, card: str, etag: str | None = None) -> MoveResult:
    """Takes back the last move that changed a card, as `take_back` does."""
    with tracker.open_campaign() as opened:
        opened.require_etag(etag)
        card_id = resolve_card(opened, card, "undo")
        if not (last := last_entry_of(opened, card_id)):
            name = opened.spoiler_filter.label(card_id)
            raise Illegal(f"No move of {name} is left to take back.", offer(_FIX_LABEL, "fix", card=card_id))
        stored = _entries_from(opened, last["number"])
    return _take_back(tracker, opened, stored, etag)


def _take_back(
    tracker: Tracker, snapshot: OpenCampaign, stored: list[JsonObject], etag: str | None
) -> MoveResult:
    """Takes back the first of `stored`, the entries read with `snapshot` in an earlier transaction.

    The slow check runs outside any transaction. Then any moves that were made meanwhile are checked too.
    """
    mistake, number = stored[0], stored[0]["number"]
    with rendering_refusals(snapshot.spoiler_filter), report_unreadable_records(tracker.home):
        first, *later = _recorded_moves(snapshot, stored)
        removal = MoveRemoval(snapshot.kingdom, first, later)
        _carry_over(removal, mistake, stored[1:], later)
    with tracker.pinned(snapshot.campaign.id).open_campaign(write=True) as opened:
        opened.require_etag(etag)
        store, campaign = opened.store, opened.campaign
        if campaign.revision != snapshot.campaign.revision:
            current = store.entries(campaign, number, last=campaign.position, states=True)
            meanwhile = current[len(stored) :]
            if current[: len(stored)] != stored or any(entry["takes_back"] for entry in meanwhile):
                raise Stale(
                    "The history was changed meanwhile, so nothing was taken back. Look again.", _SEE_HISTORY
                )
            _carry_over(removal, mistake, meanwhile, _recorded_moves(opened, meanwhile))
        kingdom = removal.clean
        if problem := next(invariants.problems(Game(store.catalogue, kingdom)), None):
            raise Illegal(f"Without entry {number}, {problem}.", _offer_fix(mistake, later=mistake))
        if kingdom == opened.kingdom:
            raise Illegal(f"Nothing is left of entry {number} to take back.", _SEE_HISTORY)
        text = f"Took back entry {number}: {entries.summarise(mistake)}"
        new_entry = entries.build_entry("undo", [text], opened.kingdom, kingdom)
        store.record(campaign, new_entry | {"takes_back": number})
        return history_move_result(tracker, opened, kingdom, [message("did", text)])


def _entries_from(opened: OpenCampaign, number: int) -> list[JsonObject]:
    """Returns that entry and all later ones that are not undone. It refuses one that cannot be taken back."""
    position = opened.campaign.position
    if number == 1:
        raise Illegal(
            "Entry 1 starts the campaign, and cannot be taken back.", offer(_FIX_LABEL, "fix", card="")
        )
    if not 1 < number <= position:
        undone = 1 < number <= opened.store.history_length(opened.campaign)
        why = f"Entry {number} has been undone already." if undone else f"The history has no entry {number}."
        raise Illegal(why, _SEE_HISTORY)
    stored = opened.store.entries(opened.campaign, number, last=position, states=True)
    if taken_back_by := entries.taken_back(stored).get(number):
        restore = offer("put it in force again", "undo", entry=taken_back_by)
        raise Illegal(f"Entry {number} has been taken back already, by entry {taken_back_by}.", restore)
    return stored


def _recorded_moves(opened: OpenCampaign, stored: Sequence[JsonObject]) -> list[RecordedMove]:
    """Converts consecutive entries for the rules. A later move and its take-back cancel each other."""
    cancelled = set()
    for number, taken_back_by in entries.taken_back(stored).items():
        if number > stored[0]["number"]:
            cancelled |= {number, taken_back_by}
    return [
        RecordedMove(
            entry["number"],
            _move_kinds(entry),
            Change.model_validate(entry["before"]),
            Change.model_validate(entry["after"]),
            None if entry["takes_back"] else partial(_replay, opened.game, entry["move"]),
            entry["number"] in cancelled,
        )
        for entry in stored
    ]


def _move_kinds(entry: JsonObject) -> tuple[str, ...]:
    """Returns the kind of each move in an entry, or else the entry's command."""
    with suppress(LookupError, TypeError):
        return tuple(move["kind"] for move in entry["move"]["args"]["moves"])
    return (entry["command"],)


def _replay(game: Game, move: JsonObject | None, kingdom: Kingdom) -> Kingdom | None:
    """Makes a stored move again on another kingdom, and returns the result, or None if that fails."""
    if not move:
        return None
    # The present game's caches are worth copying only for a whole kingdom, not for a few cards.
    cache_source = game if 2 * len(kingdom.cards) > len(game.cards) else None
    try:
        return rerun(game.catalogue, kingdom, move, cache_source).kingdom
    except (Refused, OpenQuestion, LookupError, TypeError, ValueError):  # an imported move may hold anything
        return None


def _carry_over(
    removal: MoveRemoval, mistake: JsonObject, stored: Sequence[JsonObject], moves: Sequence[RecordedMove]
) -> None:
    """Applies later moves to the kingdom without the mistake, and refuses if one of them depends on it."""
    try:
        removal.carry_over(moves)
    except DependentMove as conflict:
        later = stored[conflict.number - stored[0]["number"]]
        why = "builds on it" if conflict.certain else "may build on it, and cannot be played again to check"
        raise Illegal(
            f"Entry {mistake['number']} cannot be taken back alone, since entry {conflict.number} {why}: "
            f"{entries.summarise(later)}",
            _offer_fix(mistake, later),
        ) from None


def _offer_fix(mistake: JsonObject, later: JsonObject) -> Offer:
    """Offers to correct a card of the mistaken entry by hand, preferably one that `later` changed too."""
    cards = list(mistake["after"].get("cards", ()))
    in_both = [card_id for card_id in cards if card_id in later["after"].get("cards", ())]
    return offer(_FIX_LABEL, "fix", card=next(iter(in_both or cards), ""))
