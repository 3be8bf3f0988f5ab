"""Taking back one old move, as a new entry, and keeping all later ones."""

from collections.abc import Iterator, Sequence
from functools import partial

from kl_tracker.campaigns import acting
from kl_tracker.campaigns.desk import Desk, Seat
from kl_tracker.campaigns.history import arrived
from kl_tracker.campaigns.logbook import in_brief, taken_back
from kl_tracker.campaigns.results import Moved, said
from kl_tracker.errors import Illegal, Refused
from kl_tracker.offers import Offer, offer
from kl_tracker.rules.procedure.questions import Open
from kl_tracker.rules.repair.taking_back import BuiltOn, LaterMove, without
from kl_tracker.rules.state import invariants
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Change, Kingdom, difference, with_change
from kl_tracker.store.faults import decoding
from kl_tracker.store.shelf import Plain

_LOG = offer("see the history", "log")
_PUT_RIGHT = "say what is on the table"


def take_back(desk: Desk, entry: int, ticket: str | None = None) -> Moved:
    """Refused where a later move changed the same thing, or would have gone otherwise without this one."""
    with desk.seat(write=True) as seat:
        seat.check(ticket)
        slip, *later = _from(seat, entry)
        with decoding(desk.home):
            moves = list(_moves(seat, later))
            before = Change.model_validate(slip["before"])
        slipped = seat.kingdom
        for move in reversed(moves):
            slipped = with_change(slipped, move.before)
        try:
            kingdom = without(seat.shelf.catalogue, slipped, before, moves)
        except BuiltOn as built:
            raise _built_on(slip, later[built.number - entry - 1]) from None
        if problem := next(invariants.problems(Game(seat.shelf.catalogue, kingdom)), None):
            raise Illegal(f"Without entry {entry}, {problem}.", _fix(slip, slip))
        was, now = difference(seat.kingdom, kingdom)
        if was == now:
            raise Illegal(f"Nothing is left of entry {entry} to take back.", _LOG)
        did = f"Took back entry {entry}: {in_brief(slip)}"
        seat.shelf.record(seat.campaign, acting.entry("undo", [did], was, now) | {"takes_back": entry})
        return arrived(desk, seat, kingdom, [said("did", did)])


def _from(seat: Seat, number: int) -> list[Plain]:
    """That entry and all later ones in force."""
    position = seat.campaign.position
    if number == 1:
        raise Illegal(
            "Entry 1 starts the campaign, and cannot be taken back.", offer(_PUT_RIGHT, "fix", card="")
        )
    if not 1 < number <= position:
        undone = 1 < number <= seat.shelf.length(seat.campaign)
        why = f"Entry {number} has been undone already." if undone else f"The history has no entry {number}."
        raise Illegal(why, _LOG)
    entries = seat.shelf.entries(seat.campaign, number, last=position, states=True)
    if by := taken_back(entries).get(number):
        again = offer("put it in force again", "undo", entry=by)
        raise Illegal(f"Entry {number} has been taken back already, by entry {by}.", again)
    return entries


def _moves(seat: Seat, later: Sequence[Plain]) -> Iterator[LaterMove]:
    pairs = [pair for pair in taken_back(later).items() if pair[0] >= later[0]["number"]]
    cancelled = {number for pair in pairs for number in pair}
    for entry in later:
        yield LaterMove(
            entry["number"],
            entry["command"],
            Change.model_validate(entry["before"]),
            Change.model_validate(entry["after"]),
            partial(_again, seat, entry["move"]),
            entry["number"] in cancelled,
        )


def _again(seat: Seat, move: Plain | None, kingdom: Kingdom) -> Kingdom | None:
    if not move:
        return None
    try:
        return acting.rerun(seat.shelf.catalogue, kingdom, move, seat.game).kingdom
    except (Refused, Open, LookupError, TypeError, ValueError):  # an imported move may hold anything
        return None


def _built_on(slip: Plain, later: Plain) -> Illegal:
    return Illegal(
        f"Entry {slip['number']} cannot be taken back alone, since entry {later['number']} builds on it: "
        f"{in_brief(later)}",
        _fix(slip, later),
    )


def _fix(slip: Plain, later: Plain) -> Offer:
    cards = list(slip["after"].get("cards", ()))
    in_both = [card_id for card_id in cards if card_id in later["after"].get("cards", ())]
    return offer(_PUT_RIGHT, "fix", card=next(iter(in_both or cards), ""))
