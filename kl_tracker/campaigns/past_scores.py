"""Which scores and purges on the box were worked out from a record that a repair has now changed."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from kl_tracker.campaigns.desk import Seat
from kl_tracker.cards.ids import OWN, set_of
from kl_tracker.offers import offer
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import (
    IN_THE_BOX,
    UNWORN,
    Change,
    Held,
    Kingdom,
    PathEntry,
    Wear,
    difference,
    with_change,
)
from kl_tracker.text import listing

T = TypeVar("T")
Plain = dict[str, Any]
_AT_A_TIME = 100  # entries
_TYPED_IN = ("path-add", "played", "type", "undo")  # their numbers were not worked out from the record


@dataclass(frozen=True)
class _Moment:
    """The game on either side of the move that put some numbers on the score path."""

    before: Game
    after: Game
    added: list[PathEntry]


def warn_of_past_scores(seat: Seat, play: Play) -> None:
    """Adds a warning to the repair in `play` for each number on the score path that would have differed.

    The numbers stay, since they are on the box in ink, and nobody knows when the slip was made.
    """
    changed = list(difference(seat.kingdom, play.kingdom)[1].cards)
    unexplained = {c for c in changed if "purged" in (seat.game.held(c).place, play.held(c).place)}
    purges_differ_by = 0
    for moment in reversed(list(_moments(seat, play, changed))):
        before, after = (_repaired(game, seat.game, play, changed) for game in (moment.before, moment.after))
        purged = _purged(moment.before, moment.after)
        by_purge = _purge_fame(before, _purged(before, after)) - _purge_fame(moment.before, purged)
        for entry in sorted(moment.added, key=lambda entry: entry.kind == "score"):
            if entry.kind == "purge":
                more, by_purge = by_purge, 0
                purges_differ_by += more
                if not more and unexplained.isdisjoint(purged):
                    continue
                unexplained -= {*purged, *_purged(before, after)}
            elif not (more := fame.total(after) - fame.total(moment.after) + purges_differ_by):
                continue
            _warn(play, entry, more)
    if unexplained:
        cards = listing(str(play.face(c)) for c in sorted(unexplained) if play.exists(c)) or "that card"
        play.say(
            f"The purged fame stays as it was. Check what your purges count for {cards}.",
            "warning",
            offer("see the score path", "path"),
        )


def _warn(play: Play, entry: PathEntry, more: int) -> None:
    if entry.fame is None or entry not in play.progress.path:
        return
    name = f'The {entry.kind} "{entry.label}", {entry.fame},'
    if not more:
        play.say(f"{name} took this card, and would have been the same.", "warning")
        return
    number = play.progress.path.index(entry) + 1
    play.say(
        f"{name} depended on this. If the slip was made before it, it should be {entry.fame + more}.",
        "warning",
        offer("correct it", "path-set", entry=number, value=str(entry.fame + more)),
    )


def _moments(seat: Seat, play: Play, changed: list[str]) -> Iterator[_Moment]:
    """Newest first, back to the move that gave the cards the values that are now mended.

    The history stays plain data except at these moments, since it may be long.
    """
    game, progress = seat.game, seat.kingdom.progress.plain()
    passed: dict[str, Plain | None] = {}  # the cards that have been stepped back since `game`
    mended = {card_id: game.held(card_id) for card_id in changed}  # as they were at the entry reached
    brought = _path_at_the_start(seat) if changed and progress.get("path") else []
    if not changed or all(one in brought for one in progress.get("path", [])):
        return
    for entry in _backwards(seat):
        earlier, cards = entry["before"].get("progress") or progress, entry["before"].get("cards", {})
        added = len(progress.get("path", [])) - len(earlier.get("path", []))
        if added > 0 and entry["command"] not in _TYPED_IN:
            after = _with(game, progress, passed)
            game, passed = _with(after, earlier, cards), {}
            yield _Moment(game, after, [one for one in after.progress.path[-added:] if not one.earlier])
        else:
            passed.update(cards)
        progress = earlier
        if added and all(one in brought for one in progress.get("path", [])):
            return
        if touched := cards.keys() & mended.keys():
            mended |= {c: Held.model_validate(cards[c]) if cards[c] else IN_THE_BOX for c in touched}
            if all(_merged(then, seat.game.held(c), play.held(c)) == then for c, then in mended.items()):
                return


def _path_at_the_start(seat: Seat) -> list[Plain]:
    """These numbers came with the kingdom, and were not worked out from its record."""
    first = seat.shelf.entry(seat.campaign, 1)
    path: list[Plain] = first.after["progress"].get("path", []) if first else []
    return path


def _backwards(seat: Seat) -> Iterator[Plain]:
    """The entries in force but the first, newest first."""
    for last in range(seat.campaign.position, 1, -_AT_A_TIME):
        first = max(2, last - _AT_A_TIME + 1)
        yield from reversed(seat.shelf.entries(seat.campaign, first, last=last, states=True))


def _with(game: Game, progress: Plain, cards: dict[str, Plain | None]) -> Game:
    change = Change.model_validate({"progress": progress, "cards": cards})
    return Game(game.catalogue, with_change(game.kingdom, change), game)


def _repaired(then: Game, old: Game, new: Game, changed: list[str]) -> Game:
    """The game of that time, with each part of the repair that finds the same wrong value there."""
    cards, begun = dict(then.cards), {set_of(card_id) for card_id in then.cards}
    for card_id in changed:
        if card_id in then.cards or set_of(card_id) in begun - {OWN}:
            cards[card_id] = _merged(then.held(card_id), old.held(card_id), new.held(card_id))
    kept = {card_id: held for card_id, held in cards.items() if held != IN_THE_BOX}
    return Game(then.catalogue, Kingdom.model_construct(progress=then.progress, cards=kept), then)


def _merged(then: Held, old: Held, new: Held) -> Held:
    if new == IN_THE_BOX and old.place == then.place:
        return new
    wear: dict[int, Wear] = {}
    for stage in {*then.wear, *new.wear}:
        was, wrong, right = (held.wear.get(stage, UNWORN) for held in (then, old, new))
        if (merged := _merged_wear(was, wrong, right)) != UNWORN:
            wear[stage] = merged
    mended = {key: value for key, value in new if getattr(then, key) == getattr(old, key)}
    return then.model_copy(update=mended | {"wear": wear, "facts": mended.get("facts") or then.facts})


def _merged_wear(was: Wear, wrong: Wear, right: Wear) -> Wear:
    """What piles up on a stage was off by as much before the later marks and stickers came."""
    boxes = {*was.boxes} - ({*wrong.boxes} - {*right.boxes})
    if wrong.boxes == tuple(range(1, len(wrong.boxes) + 1)) and len(right.boxes) == max(
        right.boxes, default=0
    ):
        boxes = {*range(1, len(was.boxes) + len(right.boxes) - len(wrong.boxes) + 1)}
    piled = {
        "boxes": tuple(sorted(boxes)),
        "tally": max(0, was.tally + right.tally - wrong.tally),
        "stickers": _off_by(was.stickers, wrong.stickers, right.stickers),
        "written": _off_by(was.written, wrong.written, right.written),
    }
    changed = {key: value for key, value in piled.items() if getattr(wrong, key) != getattr(right, key)}
    return was.model_copy(update=changed | {k: v for k, v in right if getattr(was, k) == getattr(wrong, k)})


def _off_by(was: tuple[T, ...], wrong: tuple[T, ...], right: tuple[T, ...]) -> tuple[T, ...]:
    too_many, too_few = Counter(wrong) - Counter(right), Counter(right) - Counter(wrong)
    if too_many and not too_many & Counter(was):
        return was  # the wrong ones had not been put there yet
    return tuple((Counter(was) - too_many + too_few).elements())


def _purged(before: Game, after: Game) -> list[str]:
    return [c for c, held in after.cards.items() if held.place == "purged" and before.owns(c)]


def _purge_fame(game: Game, card_ids: list[str]) -> int:
    faces = [game.face(card_id) for card_id in card_ids]
    return sum(fame.purge_worths(faces, game.side_of(card_ids[0]))) if faces else 0
