"""Replays the history to gather a story's chapters, its fame by round and its best upgrades."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypedDict

from kl_tracker.campaigns.history.entries import earlier_places, taken_back
from kl_tracker.campaigns.tracker import OpenCampaign
from kl_tracker.deltas import JsonObject
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.change import Change, change_cards, changed_progress
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import Kingdom, PathEntry
from kl_tracker.rules.state.spoilers import SpoilerFilter

_REPAIRS = ("fix", "check", "undo", "swap", "type", "correct")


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
class Origin:
    """Records where a number on the score path came from, and its `fame` as first written."""

    point: int | None = None
    cards: tuple[str, ...] = ()
    fame: int | None = None


@dataclass
class Chronicle:
    """Collects the chapters, chart points and upgrades while the history is replayed."""

    spoiler_filter: SpoilerFilter
    chapters: list[StoryChapter] = field(default_factory=list)
    points: list[StoryPoint] = field(default_factory=list)
    upgrades: dict[str, StoryUpgrade] = field(default_factory=dict)
    origins: list[Origin] = field(default_factory=list)
    playing: str | None = None

    def follow(self, before: Game, after: Game) -> None:
        """Starts a new point, and chapter if needed, when a round begins.

        That fixes the last point's total.
        """
        playing, number = after.playing, after.progress.round
        begins = playing is not None and playing.id != self.playing
        if self.playing and (not playing or begins):
            self.chapters[-1]["finished"] = self.playing in after.progress.played
            if not self.chapters[-1]["rounds"] and len(self.chapters) == 1 and not self.points[-1]["fame"]:
                self._forget_the_false_start()
        self.playing = playing.id if playing else None
        if not playing or not (begins or number != self.points[-1]["round"]):
            return
        total = fame.total(before)
        self.close(total)
        if begins:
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
        self.chapters[-1]["rounds"] = number
        self.points.append({"chapter": len(self.chapters) - 1, "round": number, "fame": total})

    def _forget_the_false_start(self) -> None:
        """Drops the default expansion's chapter, where the player left it before its first round."""
        if not self.chapters[-1]["finished"]:
            self.chapters, self.points, self.upgrades = [], [], {}
            self.origins = [Origin() for _ in self.origins]

    def start_from(self, total: int) -> None:
        """Sets the starting total, so that a kingdom entered at the start does not count as fame gained."""
        if len(self.chapters) == 1 and self.points[-1]["round"] <= 1:
            self.points[0]["fame"] = self.chapters[0]["fame_before"] = total

    def close(self, total: int) -> None:
        if self.points:
            self.points[-1]["fame"] = self.chapters[-1]["fame"] = total

    def note_cards(self, before: Game, after: Game, change: Change) -> None:
        for card_id in change.cards if self.points else ():
            if before.undiscovered(card_id) and after.owns(card_id):
                self.chapters[-1]["discovered"] += 1
            if not (before.owns(card_id) and after.owns(card_id)):
                continue
            was, now = before.face(card_id), after.face(card_id)
            if now.stage.stage not in [upgrade.to for upgrade in was.stage.upgrades]:
                continue
            self.chapters[-1]["upgrades"] += 1
            gain = worth_of(after, card_id) - worth_of(before, card_id)
            best = self.upgrades[card_id]["gain"] if card_id in self.upgrades else 0
            if gain > best and self.spoiler_filter.sees(card_id):
                point = len(self.points) - 1
                self.upgrades[card_id] = StoryUpgrade(
                    id=card_id, was=was.name, became=now.name, gain=gain, point=point
                )

    def note_path(self, before: Game, after: Game, change: Change, *, played: bool) -> None:
        """Keeps `origins` in step with the score path, whose entries may be corrected, put in or removed."""
        old, new = before.progress.path, after.progress.path
        if len(old) == len(new):
            return
        purged = [
            c for c in change.cards if after.held(c).place == "purged" and before.held(c).place != "purged"
        ]
        purged.sort(key=lambda card_id: -fame.own_fame(after.face(card_id), purged=True))
        names = tuple(after.face(card_id).name for card_id in purged if self.spoiler_filter.sees(card_id))
        earlier, self.origins = self.origins, []
        for entry, was in zip(new, earlier_places(old, new), strict=True):
            if was is not None:
                self.origins.append(earlier[was])
            elif played and self.points and not entry.earlier:
                cards = names if entry.kind == "purge" else ()
                self.origins.append(Origin(len(self.points) - 1, cards, entry.fame))
                names = () if entry.kind == "purge" else names
            else:
                self.origins.append(Origin())

    def take_corrections(self, path: Sequence[PathEntry]) -> None:
        """Shows each score that the player has corrected in place of the total recorded at the time."""
        for entry, origin in zip(path, self.origins, strict=True):
            if (
                entry.kind != "score"
                or origin.point is None
                or entry.fame is None
                or entry.fame == origin.fame
            ):
                continue
            point = self.points[origin.point]
            point["fame"] = entry.fame
            number, later = point["chapter"], self.points[origin.point + 1 :]
            if self.chapters[number]["finished"] and all(one["chapter"] != number for one in later):
                self.chapters[number]["fame"] = entry.fame
                for following in self.chapters[number + 1 : number + 2]:
                    following["fame_before"] = entry.fame


def replay(opened: OpenCampaign, spoiler_filter: SpoilerFilter, entries: Sequence[JsonObject]) -> Chronicle:
    """Replays the entries from the first one, and returns the Chronicle gathered from them."""
    first, *moves = entries
    # Two games are moved on in place, one entry apart, so that a step does not copy the whole kingdom.
    before, game = (Game(opened.store.catalogue, Kingdom.model_validate(first["after"])) for _ in range(2))
    chronicle = Chronicle(spoiler_filter, origins=[Origin() for _ in game.progress.path])
    chronicle.follow(game, game)
    slips = taken_back(entries)
    for entry in moves:
        game = _moved_on(game, change := Change.model_validate(entry["after"]))
        chronicle.follow(before, game)
        if game.progress.kingdom_told and not before.progress.kingdom_told:
            chronicle.start_from(fame.total(game))
        played = entry["command"] not in _REPAIRS and entry["number"] not in slips
        if played:
            chronicle.note_cards(before, game, change)
        typed_in = entry["command"] in ("path-add", "played")
        chronicle.note_path(before, game, change, played=played and not typed_in)
        if change.progress:
            before = Game(game.catalogue, game.kingdom, game)
        for card_id in change.cards:
            before.cards.pop(card_id, None)
        before.cards.update((c, game.cards[c]) for c in change.cards if c in game.cards)
    chronicle.close(fame.total(game))
    if len(chronicle.points) > 1 and chronicle.points[0]["round"] == 0:  # a deck that was typed in is no gain
        chronicle.chapters[0]["fame_before"] = chronicle.points[0]["fame"]
    chronicle.take_corrections(game.progress.path)
    return chronicle


def _moved_on(game: Game, change: Change) -> Game:
    change_cards(game.cards, change)
    if not change.progress:
        return game
    progress = changed_progress(game.progress, change)
    return Game(game.catalogue, Kingdom.model_construct(progress=progress, cards=game.cards), game)


def worth_of(game: Game, card_id: str) -> int:
    """Returns a card's fame where it lies."""
    face = game.face(card_id)
    return fame.worth(face, game.side_of(card_id) if fame.counting_rule(face) else ())
