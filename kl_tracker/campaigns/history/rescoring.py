"""Finds the moves that wrote a score or a purge, and works them out again with later repairs applied.

A "repair" is a command that corrects a card's saved state. Its mistake may be older than a score, so the
history is rewound, and each repair is carried back for as long as the card still shows that mistake.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from kl_tracker.campaigns.history.entries import old_path_indexes
from kl_tracker.campaigns.tracker import OpenCampaign
from kl_tracker.cards.ids import OWN, set_of
from kl_tracker.deltas import JsonObject, apply_delta
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.repair.catching_up import could_follow_from_play
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.change import Change, changed_progress, merged, merged_multiset
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import UNTOUCHED_CARD, CardState, Kingdom, PathEntry, Progress

_REPAIR_COMMANDS = ("fix", "check")
_TYPED_IN_COMMANDS = ("path-add", "played", "type", "undo")  # their numbers were not computed from the cards
_UNDISCOVERED_CARD = UNTOUCHED_CARD.as_json()


class _CardRepair(NamedTuple):
    """Holds a card's state before (`wrong`) and after (`right`) the repair in entry `number`."""

    number: int
    wrong: JsonObject
    right: JsonObject


@dataclass(frozen=True)
class Scoring:
    """Holds a move that added numbers to the score path, and the later repairs that may affect it.

    `number` is its history entry, and `path_indexes` says where on the path its numbers are now.
    """

    number: int
    before: Game
    after: Game
    path_indexes: list[int]
    repairs: dict[str, list[_CardRepair]]

    def total(self, up_to: int) -> int:
        """Returns the total fame after the move, with the repairs up to entry `up_to` applied."""
        return fame.total(self._with_repairs(self.after, up_to))

    def purged(self, up_to: int) -> tuple[list[str], int]:
        """Returns the cards that the move purged and their fame, with the repairs up to that entry."""
        before, after = self._with_repairs(self.before, up_to), self._with_repairs(self.after, up_to)
        card_ids = [
            card_id
            for card_id, state in after.cards.items()
            if state.place == "purged" and before.owns(card_id)
        ]
        if not card_ids:
            return [], 0
        faces = [before.face(card_id) for card_id in card_ids]
        return card_ids, sum(fame.fame_in_purge(faces, before.cards_counted_with(card_ids[0])))

    def _with_repairs(self, game: Game, up_to: int) -> Game:
        cards, sets_in_use = dict(game.cards), {set_of(card_id) for card_id in game.cards} - {OWN}
        for card_id, repairs in self.repairs.items():
            if card_id in game.cards or set_of(card_id) in sets_in_use:
                card = game.state_of(card_id).as_json()
                for repair in repairs:
                    if repair.number <= up_to:
                        card = _apply_repair(card, repair)
                cards[card_id] = CardState.model_validate(card)
        kept = {card_id: state for card_id, state in cards.items() if state != UNTOUCHED_CARD}
        return Game(game.catalogue, Kingdom.model_construct(progress=game.progress, cards=kept), game)


class ScoringFinder:
    """Rewinds the history from the repair in `play`, which is not recorded yet and changes `card_ids`.

    After `scorings` has run, `last_corrected` maps a path index to the entry that last corrected its number.
    """

    def __init__(self, opened: OpenCampaign, play: Play, card_ids: Sequence[str]) -> None:
        self.last_corrected: dict[int, int] = {}
        self._opened, self._new_entry = opened, opened.campaign.position + 1
        self._repairs = {
            card_id: [
                _CardRepair(
                    self._new_entry, opened.game.state_of(card_id).as_json(), play.state_of(card_id).as_json()
                )
            ]
            for card_id in card_ids
        }
        # The history may be long, so a game is built only for a scoring. In between, cards stay plain data.
        self._game = opened.game
        self._rewound_cards: dict[str, JsonObject | None] = {}
        # For each number whose move is not found yet: its path index at the entry reached -> its index now.
        self._traced: dict[int, int] = {}
        self._cancelled: set[int] = set()  # the moves that were taken back, and the entries that did so

    def scorings(self) -> Iterator[Scoring]:
        """Yields the moves that added to the score path, newest first, as far back as the repairs apply."""
        opened, progress = self._opened, self._opened.kingdom.progress
        if not (self._repairs and progress.path):
            return
        self._traced = {index: index for index in _indexes_written_in_play(opened)}
        has_found_one = False  # until then, only the new repair is a reason to go further back
        for entry in opened.store.newest_first(opened.campaign):
            number = entry["number"]
            if number == 1 or not (self._traced and self._has_repairs(only_new=not has_found_one)):
                return
            if entry["takes_back"] and number not in self._cancelled:
                self._cancelled |= {number, entry["takes_back"]}
            old_progress = progress
            if "progress" in entry["before"]:
                old_progress = changed_progress(progress, Change.model_validate(entry["before"]))
            added_indexes = self._rewind_path(number, old_progress.path, progress.path)
            if added_indexes and entry["command"] not in _TYPED_IN_COMMANDS:
                has_found_one = True
                self._game, self._rewound_cards = self._rewound_game(progress), {}
                later_repairs = {card_id: list(repairs) for card_id, repairs in self._repairs.items()}
                self._rewind_cards(entry)
                before = self._rewound_game(old_progress)
                yield Scoring(number, before, self._game, added_indexes, later_repairs)
            else:
                self._rewind_cards(entry)
            progress = old_progress

    def _has_repairs(self, *, only_new: bool) -> bool:
        """Tells whether a repair still applies at the entry reached. `only_new` ignores recorded ones."""
        numbers = {repair.number for repairs in self._repairs.values() for repair in repairs}
        return self._new_entry in numbers if only_new else bool(numbers)

    def _rewind_path(self, number: int, old: Sequence[PathEntry], new: Sequence[PathEntry]) -> list[int]:
        """Traces the path back over entry `number`, and returns the present indexes of what it added."""
        if old == new:
            return []
        old_indexes, added, still_traced = old_path_indexes(old, new), [], {}
        for index, present_index in self._traced.items():
            old_index = old_indexes[index]
            if old_index is None:
                added.append(present_index)
                continue
            still_traced[old_index] = present_index
            if old[old_index].fame != new[index].fame:
                self.last_corrected.setdefault(present_index, number)
        self._traced = still_traced
        return added

    def _rewind_cards(self, entry: JsonObject) -> None:
        """Steps the cards back over an entry. A repair is collected, and any other move may rule some out."""
        number, is_repair = entry["number"], entry["command"] in _REPAIR_COMMANDS
        may_be_play = may_catch_up(self._opened, number, entry["command"])
        for card_id, delta in entry["before"].get("cards", {}).items():
            after = self._rewound_card(card_id)
            before = None if delta is None else apply_delta(after or {}, delta)
            self._rewound_cards[card_id] = before
            if number in self._cancelled:
                continue
            before, after = before or _UNDISCOVERED_CARD, after or _UNDISCOVERED_CARD
            is_play_entered_late = may_be_play and play_explains(
                self._game, card_id, CardState.model_validate(before), CardState.model_validate(after)
            )
            if is_repair and not is_play_entered_late:
                self._repairs.setdefault(card_id, []).insert(0, _CardRepair(number, before, after))
            elif card_id in self._repairs:
                self._repairs[card_id] = list(_applicable_repairs(before, self._repairs[card_id]))

    def _rewound_card(self, card_id: str) -> JsonObject | None:
        if card_id in self._rewound_cards:
            return self._rewound_cards[card_id]
        state = self._game.cards.get(card_id)
        return state.as_json() if state else None

    def _rewound_game(self, progress: Progress) -> Game:
        game, rewound = self._game, self._rewound_cards
        cards = {card_id: state for card_id, state in game.cards.items() if card_id not in rewound}
        cards |= {card_id: CardState.model_validate(card) for card_id, card in rewound.items() if card}
        return Game(game.catalogue, Kingdom.model_construct(progress=progress, cards=cards), game)


def may_catch_up(opened: OpenCampaign, number: int, command: str) -> bool:
    """Tells whether an entry may record play that went unrecorded, rather than correct a mistake.

    That is true of any deck check, except one made right after a change to the score path, which is taken
    to verify that number.
    """
    if command != "check":
        return False
    (previous,) = opened.store.entries(opened.campaign, number - 1, last=number - 1, states=True)
    return "path" not in previous["before"].get("progress", ())


def play_explains(game: Game, card_id: str, before: CardState, after: CardState) -> bool:
    """Tells whether normal play could have changed a card in this way."""
    return game.exists(card_id) and could_follow_from_play(game.card(card_id), before, after)


def _indexes_written_in_play(opened: OpenCampaign) -> list[int]:
    """Lists the path's indexes, except those of numbers that date from before the campaign was tracked."""
    (first,) = opened.store.entries(opened.campaign, 1, last=1, states=True)
    at_start, path = Progress.model_validate(first["after"]["progress"]).path, opened.kingdom.progress.path
    return [index for index, entry in enumerate(path) if not entry.earlier and entry not in at_start]


def _applicable_repairs(card: JsonObject, repairs: Sequence[_CardRepair]) -> Iterator[_CardRepair]:
    """Yields the repairs that would change the card as it was then. The others fix later mistakes."""
    for repair in repairs:
        if (repaired := _apply_repair(card, repair)) != card:
            card = repaired
            yield repair


def _apply_repair(card: JsonObject, repair: _CardRepair) -> JsonObject:
    """Applies a repair to an earlier state of the card, wherever that has the same wrong value."""
    if repair.right == _UNDISCOVERED_CARD and repair.wrong["place"] == card["place"]:
        return _UNDISCOVERED_CARD
    repaired: JsonObject = merged(repair.wrong, repair.right, card, resolve_conflict=_resolve_conflict)
    return {"facts": card["facts"]} | repaired if "facts" in card else repaired


def _resolve_conflict(wrong: Any, right: Any, then: Any, field: str) -> Any:
    """Returns the repaired value of a field that was `then`, and that later moves changed to `wrong`.

    Boxes and written fame accumulate, so they are assumed to have been wrong by the same amount earlier.
    """
    if field == "written" and (numbers := merged_multiset(wrong or [], right or [], then or [])) is not None:
        return numbers or None
    if field == "tally":
        return None
    if field != "boxes":
        return then
    wrong, right, then = wrong or [], right or [], then or []
    if all(boxes == list(range(1, len(boxes) + 1)) for boxes in (wrong, right)):  # marked in order
        return list(range(1, len(then) + len(right) - len(wrong) + 1)) or None
    return sorted({*then} - ({*wrong} - {*right})) or None
