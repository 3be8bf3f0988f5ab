"""Replays the history to gather a story's chapters, its fame by round and its best upgrades.

A chapter is the base game or one expansion, and a point is one round on the chart of fame. The "score path"
is the row of numbers on the game's box: each chapter's score, and the fame of the cards in each purge.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypedDict

from kl_tracker.campaigns.history.entries import old_path_indexes, taken_back
from kl_tracker.campaigns.tracker import OpenCampaign
from kl_tracker.deltas import JsonObject
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.change import Change, change_cards, changed_progress
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Kingdom, PathEntry
from kl_tracker.rules.state.spoilers import SpoilerFilter

# The commands that correct the saved game, or copy numbers from the box, and so are not play.
_REPAIRS = ("fix", "check", "undo", "swap", "type", "correct")
_TYPED_SCORES = ("path-add", "played")


class StoryPoint(TypedDict):
    """Holds the total at the end of a round, or now. Round 0 is the start. `chapter` indexes `chapters`."""

    chapter: int
    round: int
    fame: int


class StoryChapter(TypedDict):
    """Summarises the base game or one expansion, as far as it was tracked."""

    name: str
    rounds: int
    fame_before: int
    fame: int
    finished: bool
    discovered: int
    upgrades: int


class StoryUpgrade(TypedDict):
    """Describes an upgrade: the card's titles before and after, and the fame gained."""

    id: str
    was: str
    became: str
    gain: int
    point: int


@dataclass(frozen=True)
class PathOrigin:
    """Says how a score path entry came about. It is empty for one that did not come from tracked play."""

    point: int | None = None
    purged_titles: tuple[str, ...] = ()
    first_fame: int | None = None  # before any correction


@dataclass
class Chronicle:
    """Collects the chapters, chart points and upgrades while the history is replayed."""

    spoiler_filter: SpoilerFilter
    chapters: list[StoryChapter] = field(default_factory=list)
    points: list[StoryPoint] = field(default_factory=list)
    upgrades: dict[str, StoryUpgrade] = field(default_factory=dict)  # each card's best
    origins: list[PathOrigin] = field(default_factory=list)  # one for each score path entry
    open_expansion_id: str | None = None  # that of the chapter being played
    last_expansion_id: str | None = None  # that of the last chapter, even if it has ended

    def note_progress(self, before: Game, after: Game) -> None:
        """Starts a new point when a round begins, and a new chapter when an expansion does."""
        playing, round_number = after.playing, after.progress.round
        playing_id = playing.id if playing else None
        is_new_chapter = playing_id != self.open_expansion_id
        if self.open_expansion_id and is_new_chapter:
            self._end_chapter(is_finished=self.open_expansion_id in after.progress.played)
        self.open_expansion_id = playing_id
        if self.chapters and playing_id == self.last_expansion_id:  # it goes on, or its end was taken back
            self.chapters[-1]["finished"] = is_new_chapter = False
        if not playing or (not is_new_chapter and round_number == self.points[-1]["round"]):
            return
        total = fame.total(before)
        self.set_last_total(total)
        if is_new_chapter:
            self.last_expansion_id = playing_id
            self.chapters.append(
                {
                    "name": playing.name,
                    "rounds": 0,
                    "fame_before": total,
                    "fame": total,
                    "finished": False,
                    "discovered": 0,
                    "upgrades": 0,
                }
            )
        self.chapters[-1]["rounds"] = round_number
        self.points.append({"chapter": len(self.chapters) - 1, "round": round_number, "fame": total})

    def _end_chapter(self, *, is_finished: bool) -> None:
        """Ends the open chapter. A first one that was left before any round or fame is dropped."""
        chapter = self.chapters[-1]
        chapter["finished"] = is_finished
        if len(self.chapters) == 1 and not (is_finished or chapter["rounds"] or self.points[-1]["fame"]):
            self.chapters, self.points, self.upgrades = [], [], {}
            self.origins = [PathOrigin() for _ in self.origins]

    def set_starting_total(self, total: int) -> None:
        """Sets the starting total, so that a kingdom entered at the start does not count as fame gained."""
        if len(self.chapters) == 1 and self.points[-1]["round"] <= 1:
            self.points[0]["fame"] = self.chapters[0]["fame_before"] = total

    def set_last_total(self, total: int) -> None:
        """Sets the total of the last point and of its chapter."""
        if self.points:
            self.points[-1]["fame"] = self.chapters[-1]["fame"] = total

    def note_cards(self, before: Game, after: Game, change: Change) -> None:
        """Counts the discoveries and upgrades of one move."""
        if not self.points:
            return
        for card_id in change.cards:
            if before.undiscovered(card_id) and after.owns(card_id):
                self.chapters[-1]["discovered"] += 1
            if before.owns(card_id) and after.owns(card_id):
                self._note_upgrade(before, after, card_id)

    def _note_upgrade(self, before: Game, after: Game, card_id: str) -> None:
        """Counts a card's change if it is an upgrade, and keeps it if it is that card's best so far."""
        old, new = before.face(card_id), after.face(card_id)
        if new.stage.stage not in [upgrade.to for upgrade in old.stage.upgrades]:
            return
        self.chapters[-1]["upgrades"] += 1
        gain = fame.card_fame(after, card_id) - fame.card_fame(before, card_id)
        best = self.upgrades[card_id]["gain"] if card_id in self.upgrades else 0
        if gain > best and self.spoiler_filter.sees(card_id):
            point = len(self.points) - 1
            self.upgrades[card_id] = StoryUpgrade(
                id=card_id, was=old.name, became=new.name, gain=gain, point=point
            )

    def note_path(self, before: Game, after: Game, change: Change, *, is_play: bool) -> None:
        """Keeps `origins` in step with the score path, whose entries may be corrected, put in or removed."""
        old, new = before.progress.path, after.progress.path
        if len(old) == len(new):
            return
        titles = self._purged_titles(before, after, change)
        old_origins, self.origins = self.origins, []
        for entry, old_index in zip(new, old_path_indexes(old, new), strict=True):
            if old_index is not None:
                self.origins.append(old_origins[old_index])
            elif not is_play or not self.points or entry.earlier:
                self.origins.append(PathOrigin())
            elif entry.kind == "purge":
                self.origins.append(PathOrigin(len(self.points) - 1, titles, entry.fame))
                titles = ()  # a move's first purge gets all of its cards
            else:
                self.origins.append(PathOrigin(len(self.points) - 1, (), entry.fame))

    def _purged_titles(self, before: Game, after: Game, change: Change) -> tuple[str, ...]:
        """Lists the visible cards that a move purged, the one with the most fame first."""
        purged = [
            after.face(card_id)
            for card_id in change.cards
            if after.state_of(card_id).place == "purged" and before.state_of(card_id).place != "purged"
        ]
        purged.sort(key=lambda face: -fame.own_fame(face, purged=True))
        return tuple(face.name for face in purged if self.spoiler_filter.sees(face.id))

    def apply_corrections(self, path: Sequence[PathEntry]) -> None:
        """Shows each score that the player has corrected in place of the total recorded at the time."""
        for entry, origin in zip(path, self.origins, strict=True):
            is_changed_score = entry.kind == "score" and entry.fame != origin.first_fame
            if not is_changed_score or origin.point is None or entry.fame is None:
                continue
            self.points[origin.point]["fame"] = entry.fame
            index = self.points[origin.point]["chapter"]
            ends_chapter = all(later["chapter"] != index for later in self.points[origin.point + 1 :])
            if ends_chapter and self.chapters[index]["finished"]:
                self.chapters[index]["fame"] = entry.fame
                if index + 1 < len(self.chapters):
                    self.chapters[index + 1]["fame_before"] = entry.fame


def replay(opened: OpenCampaign, spoiler_filter: SpoilerFilter, entries: Sequence[JsonObject]) -> Chronicle:
    """Replays the entries from the first one, and returns the Chronicle gathered from them."""
    first, *moves = entries
    # Two games are moved on in place, one entry apart, so that a step does not copy the whole kingdom.
    before, after = (Game(opened.store.catalogue, Kingdom.model_validate(first["after"])) for _ in range(2))
    chronicle = Chronicle(spoiler_filter, origins=[PathOrigin() for _ in after.progress.path])
    chronicle.note_progress(after, after)
    taken_back_by = taken_back(entries)
    for entry in moves:
        change = Change.model_validate(entry["after"])
        after = _apply_in_place(after, change)
        chronicle.note_progress(before, after)
        if after.progress.kingdom_told and not before.progress.kingdom_told:
            chronicle.set_starting_total(fame.total(after))
        is_play = entry["command"] not in _REPAIRS and entry["number"] not in taken_back_by
        if is_play:
            chronicle.note_cards(before, after, change)
        chronicle.note_path(before, after, change, is_play=is_play and entry["command"] not in _TYPED_SCORES)
        before = _bring_level(before, after, change)
    chronicle.set_last_total(fame.total(after))
    if len(chronicle.points) > 1 and chronicle.points[0]["round"] == 0:  # a deck that was typed in is no gain
        chronicle.chapters[0]["fame_before"] = chronicle.points[0]["fame"]
    chronicle.apply_corrections(after.progress.path)
    return chronicle


def _apply_in_place(game: Game, change: Change) -> Game:
    """Changes a game's cards in place. It returns a new game only if the progress changes."""
    change_cards(game.cards, change)
    if not change.progress:
        return game
    progress = changed_progress(game.progress, change)
    return Game(game.catalogue, Kingdom.model_construct(progress=progress, cards=game.cards), game)


def _bring_level(before: Game, after: Game, change: Change) -> Game:
    """Makes `before` equal to `after`, which is one change ahead, and returns it."""
    if change.progress:
        before = Game(after.catalogue, after.kingdom, after)
    for card_id in change.cards:
        before.cards.pop(card_id, None)
        if card_id in after.cards:
            before.cards[card_id] = after.cards[card_id]
    return before
