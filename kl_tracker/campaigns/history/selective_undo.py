"""Takes back one earlier move while keeping all later ones. This is recorded as a new entry."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from kl_tracker.campaigns.history import entries
from kl_tracker.campaigns.history.logbook import card_meant, last_entry_of
from kl_tracker.campaigns.history.undo import result_after
from kl_tracker.campaigns.results import MoveResult
from kl_tracker.campaigns.tracker import OpenCampaign, Tracker, spelt_out
from kl_tracker.deltas import JsonObject
from kl_tracker.errors import Illegal, Refused, Stale
from kl_tracker.messages import message
from kl_tracker.offers import Offer, offer
from kl_tracker.rules.actions import rerun
from kl_tracker.rules.procedure.answers import OpenQuestion
from kl_tracker.rules.repair.taking_back import BuiltOn, RecordedMove, TakingBack
from kl_tracker.rules.state import invariants
from kl_tracker.rules.state.change import Change
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Kingdom
from kl_tracker.store.faults import decoding

_LOG = offer("see the history", "log")
_PUT_RIGHT = "say what is on the table"


def take_back(tracker: Tracker, entry: int, etag: str | None = None) -> MoveResult:
    """Takes back one entry, unless a later move changed the same thing or depended on it."""
    with tracker.open_campaign() as opened:
        opened.check(etag)
        since = _from(opened, entry)
    return _take_back(tracker, opened, since, etag)


def take_back_card(tracker: Tracker, card: str, etag: str | None = None) -> MoveResult:
    """Takes back the last move that changed a card, as `take_back` does."""
    with tracker.open_campaign() as opened:
        opened.check(etag)
        card_id = card_meant(opened, card, "undo")
        if not (last := last_entry_of(opened, card_id)):
            name = opened.spoiler_filter.label(card_id)
            raise Illegal(f"No move of {name} is left to take back.", offer(_PUT_RIGHT, "fix", card=card_id))
        since = _from(opened, last["number"])
    return _take_back(tracker, opened, since, etag)


def _take_back(tracker: Tracker, read: OpenCampaign, since: list[JsonObject], etag: str | None) -> MoveResult:
    """Does the slow check outside any transaction, and then checks any moves that were made meanwhile."""
    slip, number = since[0], since[0]["number"]
    with spelt_out(read.spoiler_filter), decoding(tracker.home):
        first, *later = _moves(read, since)
        taking_back = TakingBack(read.kingdom, first, later)
        _carry_over(taking_back, slip, since[1:], later)
    with tracker.pinned(read.campaign.id).open_campaign(write=True) as opened:
        opened.check(etag)
        store, campaign = opened.store, opened.campaign
        if campaign.revision != read.campaign.revision:
            now = store.entries(campaign, number, last=campaign.position, states=True)
            meanwhile = now[len(since) :]
            if now[: len(since)] != since or any(one["takes_back"] for one in meanwhile):
                raise Stale("The history was changed meanwhile, so nothing was taken back. Look again.", _LOG)
            _carry_over(taking_back, slip, meanwhile, _moves(opened, meanwhile))
        kingdom = taking_back.clean
        if problem := next(invariants.problems(Game(store.catalogue, kingdom)), None):
            raise Illegal(f"Without entry {number}, {problem}.", _fix(slip, slip))
        if kingdom == opened.kingdom:
            raise Illegal(f"Nothing is left of entry {number} to take back.", _LOG)
        did = f"Took back entry {number}: {entries.in_brief(slip)}"
        store.record(campaign, entries.entry("undo", [did], opened.kingdom, kingdom) | {"takes_back": number})
        return result_after(tracker, opened, kingdom, [message("did", did)])


def _from(opened: OpenCampaign, number: int) -> list[JsonObject]:
    """Returns that entry and all later ones that are not undone. It refuses one that cannot be taken back."""
    position = opened.campaign.position
    if number == 1:
        raise Illegal(
            "Entry 1 starts the campaign, and cannot be taken back.", offer(_PUT_RIGHT, "fix", card="")
        )
    if not 1 < number <= position:
        undone = 1 < number <= opened.store.length(opened.campaign)
        why = f"Entry {number} has been undone already." if undone else f"The history has no entry {number}."
        raise Illegal(why, _LOG)
    since = opened.store.entries(opened.campaign, number, last=position, states=True)
    if by := entries.taken_back(since).get(number):
        again = offer("put it in force again", "undo", entry=by)
        raise Illegal(f"Entry {number} has been taken back already, by entry {by}.", again)
    return since


def _moves(opened: OpenCampaign, run: Sequence[JsonObject]) -> list[RecordedMove]:
    pairs = [pair for pair in entries.taken_back(run).items() if pair[0] > run[0]["number"]]
    cancelled = {number for pair in pairs for number in pair}
    return [
        RecordedMove(
            entry["number"],
            _kinds(entry),
            Change.model_validate(entry["before"]),
            Change.model_validate(entry["after"]),
            None if entry["takes_back"] else partial(_replay, opened.game, entry["move"]),
            entry["number"] in cancelled,
        )
        for entry in run
    ]


def _kinds(entry: JsonObject) -> tuple[str, ...]:
    """Returns the kind of each move in an entry, or else the entry's command."""
    with suppress(LookupError, TypeError):
        return tuple(move["kind"] for move in entry["move"]["args"]["moves"])
    return (entry["command"],)


def _replay(game: Game, move: JsonObject | None, kingdom: Kingdom) -> Kingdom | None:
    if not move:
        return None
    # What the present game has worked out is worth copying only for a whole kingdom, not for a few cards.
    earlier = game if 2 * len(kingdom.cards) > len(game.cards) else None
    try:
        return rerun(game.catalogue, kingdom, move, earlier).kingdom
    except (Refused, OpenQuestion, LookupError, TypeError, ValueError):  # an imported move may hold anything
        return None


def _carry_over(
    taking_back: TakingBack, slip: JsonObject, run: Sequence[JsonObject], moves: Sequence[RecordedMove]
) -> None:
    try:
        taking_back.carry_over(moves)
    except BuiltOn as built:
        later = run[built.number - run[0]["number"]]
        why = "builds on it" if built.certain else "may build on it, and cannot be played again to check"
        raise Illegal(
            f"Entry {slip['number']} cannot be taken back alone, since entry {built.number} {why}: "
            f"{entries.in_brief(later)}",
            _fix(slip, later),
        ) from None


def _fix(slip: JsonObject, later: JsonObject) -> Offer:
    cards = list(slip["after"].get("cards", ()))
    in_both = [card_id for card_id in cards if card_id in later["after"].get("cards", ())]
    return offer(_PUT_RIGHT, "fix", card=next(iter(in_both or cards), ""))
