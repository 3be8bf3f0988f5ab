"""Builds a campaign's story: its fame (the game's score) round by round, and its highlights."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import pairwise
from typing import TypedDict

from kl_tracker.campaigns import card_rows
from kl_tracker.campaigns.history.chronicle import (
    PathOrigin,
    StoryChapter,
    StoryPoint,
    StoryUpgrade,
    replay,
)
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.rules.state import expansions, fame
from kl_tracker.rules.state.kingdom import OWNED, PathEntry
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.store.faults import report_unreadable_records

_MAX_UPGRADES, _MAX_FINEST_CARDS = 5, 6
_LONGEST_PAUSE = timedelta(hours=3)  # a longer pause starts a new sitting


class PathLine(TypedDict):
    """Describes a number on the score path. `point` indexes `points`, or is None if it was not tracked."""

    label: str
    fame: int | None
    point: int | None
    cards: list[str]


class StoryCard(card_rows.CardSummary):
    """Describes a card that the story mentions."""

    fame: int  # 0 unless the player still owns it
    place: str
    note: str


class StoryNote(TypedDict):
    """Holds a note on a round or, without a `round`, on the campaign."""

    text: str
    during: str
    round: int | None


class Story(TypedDict):
    """Summarises a campaign."""

    name: str
    standing: str  # the expansion and round reached, in words
    total: int
    began: str
    last_played: str
    sittings: int
    moves: int
    cards: int
    chapters: list[StoryChapter]
    points: list[StoryPoint]
    scores: list[PathLine]
    purges: list[PathLine]
    upgrades: list[StoryUpgrade]
    finest: list[StoryCard]  # those with the most fame
    named: list[StoryCard]  # those on which the player wrote a name
    noted: list[StoryCard]  # those with a note
    notes: list[StoryNote]


def build_story(tracker: Tracker) -> Story:
    """Tells the campaign's story. It is made to be shared, so it hides cards even when spoilers are on."""
    with tracker.open_campaign() as opened:
        entries = opened.store.entries(opened.campaign, last=opened.campaign.position, states=True)
    with report_unreadable_records(tracker.home):
        game, spoiler_filter = opened.game, SpoilerFilter(opened.game)
        chronicle = replay(opened, spoiler_filter, entries)
        times = [datetime.fromisoformat(entry["at"]).astimezone() for entry in entries]
        cards = list(_visible_cards(spoiler_filter))
        famous = [card for card in cards if card["fame"] > 0 and not game.card(card["id"]).pile]
        path = list(zip(game.progress.path, chronicle.origins, strict=True))
        upgrades = sorted(chronicle.upgrades.values(), key=lambda upgrade: -upgrade["gain"])
        return {
            "name": opened.campaign.name,
            "standing": expansions.describe_progress(game),
            "total": fame.total(game),
            "began": entries[0]["at"],
            "last_played": entries[-1]["at"],
            "sittings": 1 + sum(later - earlier > _LONGEST_PAUSE for earlier, later in pairwise(times)),
            "moves": len(entries) - 1,
            "cards": sum(face.card.size for face in game.faces(*OWNED)),
            "chapters": chronicle.chapters,
            "points": chronicle.points,
            "scores": [_path_line(entry, origin) for entry, origin in path if entry.kind == "score"],
            "purges": [_path_line(entry, origin) for entry, origin in path if entry.kind == "purge"],
            "upgrades": upgrades[:_MAX_UPGRADES],
            "finest": sorted(famous, key=lambda card: -card["fame"])[:_MAX_FINEST_CARDS],
            "named": [card for card in cards if game.face(card["id"]).markings.name],
            "noted": [card for card in cards if card["note"]],
            "notes": [
                {"text": note.text, "during": note.during, "round": note.round}
                for note in game.progress.notes
            ],
        }


def _visible_cards(spoiler_filter: SpoilerFilter) -> Iterator[StoryCard]:
    for face in spoiler_filter.game.faces(*OWNED, "purged", "destroyed"):
        if spoiler_filter.sees(face.id):
            worth = fame.card_fame(spoiler_filter.game, face.id) if face.state.place in OWNED else 0
            yield {
                **card_rows.card_summary(spoiler_filter, face),
                "fame": worth,
                "place": face.state.place,
                "note": face.state.note,
            }


def _path_line(entry: PathEntry, origin: PathOrigin) -> PathLine:
    titles = list(origin.purged_titles)
    return {"label": entry.label, "fame": entry.fame, "point": origin.point, "cards": titles}


def describe_point(story: Story, point: int | None) -> str:
    """Names the time of a point, such as `Merchants, round 2`."""
    if point is None:
        return "before this record"
    found = story["points"][point]
    name = story["chapters"][found["chapter"]]["name"]
    return f"{name}, round {found['round']}" if found["round"] else f"{name}, at the start"
