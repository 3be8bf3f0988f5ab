"""Warns when a repair changes the cards that an earlier score or purge was computed from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from kl_tracker.campaigns.history.entries import earlier_places
from kl_tracker.campaigns.tracker import OpenCampaign
from kl_tracker.cards.ids import OWN, set_of
from kl_tracker.deltas import JsonObject, applied
from kl_tracker.offers import offer
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.repair.catching_up import is_progress
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.change import Change, changed_progress, difference, merged, merged_bag
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import IN_THE_BOX, HeldCard, Kingdom, PathEntry, Progress
from kl_tracker.store.faults import decoding
from kl_tracker.text import listing, literal

_REPAIRS = ("fix", "check")
_TYPED_IN = ("path-add", "played", "type", "undo")  # their numbers were not worked out from the record
_UNLISTED = IN_THE_BOX.plain()


class _CardRepair(NamedTuple):
    """Holds a card's plain record before (`wrong`) and after (`right`) the repair in entry `number`."""

    number: int
    wrong: JsonObject
    right: JsonObject


@dataclass(frozen=True)
class _Scoring:
    """Holds a move that added numbers to the score path, and the later repairs that may affect it.

    `places` has the present index on the path of each number that it added.
    """

    number: int
    before: Game
    after: Game
    places: list[int]
    repairs: dict[str, list[_CardRepair]]

    def repaired(self, game: Game, up_to: int) -> Game:
        """Returns `before` or `after`, given as `game`, with the repairs up to entry `up_to` applied."""
        cards, begun = dict(game.cards), {set_of(card_id) for card_id in game.cards} - {OWN}
        for card_id, repairs in self.repairs.items():
            if card_id in game.cards or set_of(card_id) in begun:
                card = game.held(card_id).plain()
                for repair in repairs:
                    card = _repaired(card, repair) if repair.number <= up_to else card
                cards[card_id] = HeldCard.model_validate(card)
        kept = {card_id: held for card_id, held in cards.items() if held != IN_THE_BOX}
        return Game(game.catalogue, Kingdom.model_construct(progress=game.progress, cards=kept), game)

    def purged(self, up_to: int) -> tuple[list[str], int]:
        """Returns the cards that it purged and their fame, with the repairs up to that entry."""
        before, after = self.repaired(self.before, up_to), self.repaired(self.after, up_to)
        card_ids = [c for c, held in after.cards.items() if held.place == "purged" and before.owns(c)]
        faces = [before.face(card_id) for card_id in card_ids]
        return card_ids, sum(fame.purge_worths(faces, before.side_of(card_ids[0]))) if faces else 0


def warn_of_past_scores(opened: OpenCampaign, play: Play, command: str) -> None:
    """Adds a warning to the repair in `play` for each number on the score path that would have differed.

    The numbers are not changed, since they are inked on the box and nobody knows when the mistake was
    made. The suggested value includes all repairs made since the number was written or last corrected.
    """
    path, now = opened.kingdom.progress.path, opened.campaign.position + 1
    catches_up = _may_catch_up(opened, now, command)
    changed = [
        c
        for c in difference(opened.kingdom, play.kingdom)[1].cards
        if not (catches_up and _is_later_play(opened.game, c, opened.game.held(c), play.held(c)))
    ]
    unexplained = {c for c in changed if "purged" in (opened.game.held(c).place, play.held(c).place)}
    corrected: dict[int, int] = {}
    with decoding(opened.store.home):
        scorings = list(_scorings(opened, play, changed, corrected))
    purges: list[_Scoring] = []
    for scoring in reversed(scorings):
        purge = next((place for place in scoring.places if path[place].kind == "purge"), None)
        scores = [place for place in scoring.places if path[place].kind == "score"]
        if purge is not None:
            purges.append(scoring)
            (old_cards, old), (cards, new) = scoring.purged(now - 1), scoring.purged(now)
            if new != old or not unexplained.isdisjoint(old_cards):
                unexplained -= {*old_cards, *cards}
                _warn(
                    play,
                    path[purge],
                    new - scoring.purged(corrected.get(purge, scoring.number))[1],
                    new != old,
                )
        for score in scores:
            if (new := _total(scoring, purges, now)) != _total(scoring, purges, now - 1):
                _warn(play, path[score], new - _total(scoring, purges, corrected.get(score, scoring.number)))
    if unexplained:
        names = listing(str(play.face(c)) for c in sorted(unexplained) if play.exists(c)) or "that card"
        play.say(
            f"The purged fame stays as it was. Check what your purges count for {names}.",
            "warning",
            offer("see the score path", "path"),
        )


def _may_catch_up(opened: OpenCampaign, number: int, command: str) -> bool:
    """Tells whether an entry may record play that went unrecorded, rather than correct a mistake.

    That is true of any deck check, except one made right after a change to the score path, which is taken
    to verify that number.
    """
    if command != "check":
        return False
    (previous,) = opened.store.entries(opened.campaign, number - 1, last=number - 1, states=True)
    return "path" not in previous["before"].get("progress", ())


def _is_later_play(game: Game, card_id: str, before: HeldCard, after: HeldCard) -> bool:
    return game.exists(card_id) and is_progress(game.card(card_id), before, after)


def _total(scoring: _Scoring, purges: Sequence[_Scoring], up_to: int) -> int:
    """Returns a stand-in for the score with repairs up to entry `up_to`. Only differences are meaningful."""
    return fame.total(scoring.repaired(scoring.after, up_to)) + sum(one.purged(up_to)[1] for one in purges)


def _warn(play: Play, entry: PathEntry, more: int, matters: bool = True) -> None:
    """Warns that a score path entry may be wrong by `more`, and offers to correct it."""
    if entry.fame is None or entry not in play.progress.path:
        return
    name = f'The {entry.kind} "{literal(entry.label)}", {entry.fame},'
    if not matters:
        play.say(f"{name} took this card, and would have been the same.", "warning")
    elif not more:
        play.say(f"{name} depended on this, and is right again as it stands.", "warning")
    else:
        number = play.progress.path.index(entry) + 1
        play.say(
            f"{name} depended on this. If the slip was made before it, it should be {entry.fame + more}.",
            "warning",
            offer("correct it", "path-set", entry=number, value=str(entry.fame + more)),
        )


def _scorings(
    opened: OpenCampaign, play: Play, changed: list[str], corrected: dict[int, int]
) -> Iterator[_Scoring]:
    """Yields the moves that added to the score path, newest first, as far back as the repairs apply.

    It notes in `corrected` the entry that last corrected each place of the path. The cards stay plain data
    between scorings, since the history may be long.
    """
    game, progress, now = opened.game, opened.kingdom.progress, opened.campaign.position + 1
    if not (changed and progress.path):
        return
    (first,) = opened.store.entries(opened.campaign, 1, last=1, states=True)
    brought = Progress.model_validate(first["after"]["progress"]).path
    # For each number still to be traced: its index at the entry reached, and its index now.
    traced = {at: at for at, one in enumerate(progress.path) if not one.earlier and one not in brought}
    repairs = {c: [_CardRepair(now, game.held(c).plain(), play.held(c).plain())] for c in changed}
    passed: dict[str, JsonObject | None] = {}  # the cards that have been stepped back since `game`
    cancelled: set[int] = set()
    found = False
    for entry in opened.store.newest_first(opened.campaign):
        number = entry["number"]
        reaching = [one for ones in repairs.values() for one in ones if found or one.number == now]
        if number == 1 or not (traced and reaching):
            return
        if entry["takes_back"] and number not in cancelled:
            cancelled |= {number, entry["takes_back"]}
        earlier, added = progress, []
        if "progress" in entry["before"]:
            earlier = changed_progress(progress, Change.model_validate(entry["before"]))
        if earlier.path != progress.path:
            places = earlier_places(earlier.path, progress.path)
            for at, place in traced.items():
                if (was := places[at]) is None:
                    added.append(place)
                elif earlier.path[was].fame != progress.path[at].fame:
                    corrected.setdefault(place, number)
            traced = {was: place for at, place in traced.items() if (was := places[at]) is not None}
        if scored := added and entry["command"] not in _TYPED_IN:
            game, passed = _with(game, progress, passed), {}
        later_repairs = {card_id: list(ones) for card_id, ones in repairs.items()} if scored else {}
        catches_up = _may_catch_up(opened, number, entry["command"])
        for card_id, delta in entry["before"].get("cards", {}).items():
            held = game.cards.get(card_id)
            after = passed[card_id] if card_id in passed else held.plain() if held else None
            before = passed[card_id] = None if delta is None else applied(after or {}, delta)
            if number in cancelled:
                continue
            repair = _CardRepair(number, before or _UNLISTED, after or _UNLISTED)
            if entry["command"] in _REPAIRS and not (
                catches_up and _is_later_play(game, card_id, *map(HeldCard.model_validate, repair[1:]))
            ):
                repairs.setdefault(card_id, []).insert(0, repair)
            elif card_id in repairs:
                repairs[card_id] = list(_still_apply(before or _UNLISTED, repairs[card_id]))
        if scored:
            found = True
            yield _Scoring(number, _with(game, earlier, passed), game, added, later_repairs)
        progress = earlier


def _with(game: Game, progress: Progress, changed: dict[str, JsonObject | None]) -> Game:
    cards = {card_id: held for card_id, held in game.cards.items() if card_id not in changed}
    cards |= {card_id: HeldCard.model_validate(card) for card_id, card in changed.items() if card}
    return Game(game.catalogue, Kingdom.model_construct(progress=progress, cards=cards), game)


def _still_apply(card: JsonObject, repairs: Sequence[_CardRepair]) -> Iterator[_CardRepair]:
    """Yields the repairs that would change the card as it was then. The others fix later mistakes."""
    for repair in repairs:
        if (mended := _repaired(card, repair)) != card:
            card = mended
            yield repair


def _repaired(card: JsonObject, repair: _CardRepair) -> JsonObject:
    """Applies a repair to an earlier state of the card, wherever that has the same wrong value."""
    if repair.right == _UNLISTED and repair.wrong["place"] == card["place"]:
        return _UNLISTED
    mended: JsonObject = merged(repair.wrong, repair.right, card, settle=_off_by_as_much)
    return {"facts": card["facts"]} | mended if "facts" in card else mended


def _off_by_as_much(wrong: Any, right: Any, then: Any, field: str) -> Any:
    """Resolves a merge conflict in a field that later moves changed.

    Boxes and written fame accumulate, so they are assumed to have been wrong by the same amount earlier.
    """
    if field == "written" and (numbers := merged_bag(wrong or [], right or [], then or [])) is not None:
        return numbers or None
    if field == "tally":
        return None
    if field != "boxes":
        return then
    wrong, right, then = wrong or [], right or [], then or []
    if all(boxes == list(range(1, len(boxes) + 1)) for boxes in (wrong, right)):
        return list(range(1, len(then) + len(right) - len(wrong) + 1)) or None
    return sorted({*then} - ({*wrong} - {*right})) or None
