"""Looking back: a campaign's fame round by round, and what is worth telling of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import pairwise
from typing import TypedDict

from kl_tracker.campaigns import rows
from kl_tracker.campaigns.desk import Desk, Seat
from kl_tracker.campaigns.logbook import taken_back
from kl_tracker.rules.state import expansions, fame
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED, Change, PathEntry, with_change
from kl_tracker.rules.state.spoilers import Sight
from kl_tracker.store.faults import decoding
from kl_tracker.store.shelf import Plain

_BEST_UPGRADES, _FINEST_CARDS = 5, 6
_BETWEEN_SITTINGS = timedelta(hours=3)
_REPAIRS = ("fix", "check", "undo", "swap", "type", "correct")


class Point(TypedDict):
    """The total at the end of a round, or now. Round 0 is the start. `chapter` indexes `chapters`."""

    chapter: int
    round: int
    fame: int


class Chapter(TypedDict):
    """The base game or an expansion, as far as it was tracked."""

    name: str
    rounds: int
    fame_before: int
    fame: int
    finished: bool
    discovered: int
    upgrades: int


class PathLine(TypedDict):
    """A score or a purge. `point` indexes `points`, and is None for one that was not played here."""

    label: str
    fame: int | None
    point: int | None
    cards: list[str]


class Upgrade(TypedDict):
    id: str
    was: str
    became: str
    gain: int
    point: int


class StoryCard(rows.Named):
    fame: int
    place: str
    note: str


class StoryNote(TypedDict):
    """Without a `round`, the note is on the campaign."""

    text: str
    during: str
    round: int | None


class Story(TypedDict):
    """`named` holds the cards that the player wrote a name on, and `noted` those with a note."""

    name: str
    standing: str
    total: int
    began: str
    last_played: str
    sittings: int
    moves: int
    cards: int
    chapters: list[Chapter]
    points: list[Point]
    scores: list[PathLine]
    purges: list[PathLine]
    upgrades: list[Upgrade]
    finest: list[StoryCard]
    named: list[StoryCard]
    noted: list[StoryCard]
    notes: list[StoryNote]


def story(desk: Desk) -> Story:
    """Made to be shown around, so it names no undiscovered card even when spoilers are on."""
    with desk.seat() as seat, decoding(desk.home):
        game, sight = seat.game, Sight(seat.game)
        entries = seat.shelf.entries(seat.campaign, last=seat.campaign.position, states=True)
        told = _retell(seat, sight, entries)
        times = [datetime.fromisoformat(entry["at"]).astimezone() for entry in entries]
        cards = list(_cards(sight))
        held = [card for card in cards if card["place"] in OWNED]
        famous = [card for card in held if card["fame"] > 0 and not game.card(card["id"]).pile]
        path = list(zip(game.progress.path, told.origins, strict=True))
        return {
            "name": seat.campaign.name,
            "standing": expansions.standing(game),
            "total": fame.total(game),
            "began": entries[0]["at"],
            "last_played": entries[-1]["at"],
            "sittings": 1 + sum(later - earlier > _BETWEEN_SITTINGS for earlier, later in pairwise(times)),
            "moves": len(entries) - 1,
            "cards": sum(face.card.size for face in game.faces(*OWNED)),
            "chapters": told.chapters,
            "points": told.points,
            "scores": [_path_line(*one) for one in path if one[0].kind == "score"],
            "purges": [_path_line(*one) for one in path if one[0].kind == "purge"],
            "upgrades": sorted(told.upgrades.values(), key=lambda one: -one["gain"])[:_BEST_UPGRADES],
            "finest": sorted(famous, key=lambda card: -card["fame"])[:_FINEST_CARDS],
            "named": [card for card in cards if game.face(card["id"]).wear.name],
            "noted": [card for card in cards if card["note"]],
            "notes": [{"text": n.text, "during": n.during, "round": n.round} for n in game.progress.notes],
        }


@dataclass(frozen=True)
class _Origin:
    """Where a number on the score path came from."""

    point: int | None = None
    cards: tuple[str, ...] = ()


@dataclass
class _Telling:
    sight: Sight
    chapters: list[Chapter] = field(default_factory=list)
    points: list[Point] = field(default_factory=list)
    upgrades: dict[str, Upgrade] = field(default_factory=dict)
    origins: list[_Origin] = field(default_factory=list)
    playing: str | None = None

    def follow(self, before: Game, after: Game) -> None:
        """Opens a point for each new round. The last point takes its total when the next one opens."""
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
        """A campaign opens on the default expansion, which a player may leave before its first round."""
        if not self.chapters[-1]["finished"]:
            self.chapters, self.points, self.upgrades = [], [], {}
            self.origins = [_Origin() for _ in self.origins]

    def start_from(self, total: int) -> None:
        """A kingdom that is brought along is no gain."""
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
            gain = _worth(after, card_id) - _worth(before, card_id)
            best = self.upgrades[card_id]["gain"] if card_id in self.upgrades else 0
            if gain > best and self.sight.sees(card_id):
                point = len(self.points) - 1
                self.upgrades[card_id] = Upgrade(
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
        names = tuple(after.face(card_id).name for card_id in purged if self.sight.sees(card_id))
        known = list(zip(old, self.origins, strict=True))
        self.origins = []
        for entry in new:
            same = next((pair for pair in known if pair[0] == entry), None)
            if same:
                known.remove(same)
                self.origins.append(same[1])
            elif played and self.points and not entry.earlier:
                self.origins.append(_Origin(len(self.points) - 1, names if entry.kind == "purge" else ()))
                names = () if entry.kind == "purge" else names
            else:
                self.origins.append(_Origin())


def _retell(seat: Seat, sight: Sight, entries: Sequence[Plain]) -> _Telling:
    first, *moves = entries
    start = Change.model_validate(first["after"])
    kingdom = with_change(seat.kingdom.model_copy(update={"cards": {}}), start)
    game = Game(seat.shelf.catalogue, kingdom)
    told = _Telling(sight, origins=[_Origin() for _ in game.progress.path])
    told.follow(game, game)
    slips = taken_back(entries)
    for entry in moves:
        change = Change.model_validate(entry["after"])
        kingdom = with_change(kingdom, change)
        before, game = game, Game(seat.shelf.catalogue, kingdom, game)
        told.follow(before, game)
        if game.progress.kingdom_told and not before.progress.kingdom_told:
            told.start_from(fame.total(game))
        played = entry["command"] not in _REPAIRS and entry["number"] not in slips
        if played:
            told.note_cards(before, game, change)
        told.note_path(before, game, change, played=played and entry["command"] not in ("path-add", "played"))
    told.close(fame.total(game))
    if len(told.points) > 1 and told.points[0]["round"] == 0:  # a deck that was typed in is no gain
        told.chapters[0]["fame_before"] = told.points[0]["fame"]
    return told


def _worth(game: Game, card_id: str) -> int:
    face = game.face(card_id)
    return fame.worth(face, game.side_of(card_id) if fame.counting_rule(face) else ())


def _cards(sight: Sight) -> Iterator[StoryCard]:
    for face in sight.game.faces(*OWNED, "purged", "destroyed"):
        if sight.sees(face.id):
            worth = _worth(sight.game, face.id) if face.held.place in OWNED else 0
            yield {**rows.named(sight, face), "fame": worth, "place": face.held.place, "note": face.held.note}


def _path_line(entry: PathEntry, origin: _Origin) -> PathLine:
    return {"label": entry.label, "fame": entry.fame, "point": origin.point, "cards": list(origin.cards)}


def when(story: Story, point: int | None) -> str:
    """Such as `Merchants, round 2`."""
    if point is None:
        return "before this record"
    at = story["points"][point]
    name = story["chapters"][at["chapter"]]["name"]
    return f"{name}, round {at['round']}" if at["round"] else f"{name}, at the start"
