"""Searches all stages of the cards, without revealing anything about an undiscovered one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypedDict

from kl_tracker.campaigns.lookup.owned_sets import owned_sets
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.cards.ids import set_of
from kl_tracker.cards.query import QueriedCard, Query, Vocabulary, compile_query
from kl_tracker.cards.schema import Card
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.spoilers import SpoilerFilter

_MIN_HIDDEN_TO_COUNT = 10  # with fewer hidden cards in a set, a count could identify one


class StageTitle(TypedDict):
    """Holds a stage's number and title."""

    stage: int
    name: str


class FoundCard(TypedDict):
    """Describes a match. `name` and `stage` are of its face-up stage; `stages` are those that match."""

    id: str
    number: str
    titles: list[str]
    place: str
    held: bool
    name: str
    stage: int
    stages: list[StageTitle]


class SearchResult(TypedDict):
    """Lists the matches. `hidden` counts undiscovered matches, and `unsearched` the cards not searched."""

    cards: list[FoundCard]
    hidden: int
    unsearched: int


def search(tracker: Tracker, query: Sequence[str], *, spoilers: bool | None = None) -> SearchResult:
    """Parses the words of a query, and returns the cards that match it."""
    with tracker.open_for_lookup(spoilers=spoilers) as spoiler_filter:
        return run_query(spoiler_filter, compile_query(query, vocabulary(spoiler_filter)))


@dataclass(frozen=True)
class VisibleCards:
    """Iterates over the cards that may be seen, and loads each only when it is reached."""

    spoiler_filter: SpoilerFilter

    def __iter__(self) -> Iterator[Card]:
        return map(self.spoiler_filter.game.card, self.spoiler_filter.ids())


def vocabulary(spoiler_filter: SpoilerFilter) -> Vocabulary:
    """Returns what the words of a query may mean in this campaign."""
    game = spoiler_filter.game
    altered = [
        game.face(card_id)
        for card_id, state in game.cards.items()
        if state.seen and _may_be_altered(game, card_id)
    ]
    tags = {tag for face in altered for stage in face.card.stages for tag in (*face.tags, *stage.tags)}
    return Vocabulary(game.catalogue, VisibleCards(spoiler_filter), game.progress.set, frozenset(tags))


def run_query(spoiler_filter: SpoilerFilter, query: Query) -> SearchResult:
    """Returns the visible cards that match a query, with a count of the hidden ones."""
    cards = [
        _found_card(spoiler_filter, card_id, query)
        for card_id in spoiler_filter.ids()
        if _matches(spoiler_filter, card_id, query)
    ]
    hidden, unsearched = _count_hidden(spoiler_filter, query)
    return {"cards": cards, "hidden": hidden, "unsearched": unsearched}


def _may_be_altered(game: Game, card_id: str) -> bool:
    """Tells whether a card may differ from its first printing, by which the catalogue indexes it."""
    state = game.state_of(card_id)
    return bool(state.markings or state.facts or card_id in game.catalogue.changes_of)


def _matches(spoiler_filter: SpoilerFilter, card_id: str, query: Query) -> bool:
    may_match = _may_be_altered(spoiler_filter.game, card_id) or query.may_match(card_id)
    return may_match and query(_queried_card(spoiler_filter, card_id))


def _queried_card(spoiler_filter: SpoilerFilter, card_id: str) -> QueriedCard:
    """Returns a card as it is searched: with its corrections, and only the rulings that may be read."""
    game = spoiler_filter.game
    state, printed = game.state_of(card_id), game.card(card_id)
    stages = printed.stages
    if state.markings:
        faces = [game.face(card_id, number) for number in printed.stage_numbers]
        stages = tuple(face.stage.model_copy(update={"name": face.name}) for face in faces)
    filtered = [
        stage.model_copy(update={"rulings": spoiler_filter.rulings(stage)}) if stage.rulings else stage
        for stage in stages
    ]
    return QueriedCard(printed, filtered, state.place, state.note)


def _found_card(spoiler_filter: SpoilerFilter, card_id: str, query: Query) -> FoundCard:
    face, queried = spoiler_filter.game.face(card_id), _queried_card(spoiler_filter, card_id)
    return {
        "id": card_id,
        "number": spoiler_filter.number(card_id),
        "titles": list(dict.fromkeys(stage.name for stage in queried.stages)),
        "place": queried.place,
        "held": spoiler_filter.game.owns(card_id),
        "name": face.name,
        "stage": face.stage.stage,
        "stages": [
            {"stage": stage.stage, "name": stage.name}
            for stage in queried.stages
            if query(replace(queried, stages=[stage]))
        ],
    }


def _count_hidden(spoiler_filter: SpoilerFilter, query: Query) -> tuple[int, int]:
    """Counts the hidden cards that match, and those that were not searched.

    Even a count could reveal a hidden card, if a query (or the difference of two) narrowed it to a few. So
    what is printed on hidden cards is searched only for one broad fact, and only in a set with many of them.
    A set that the player is not known to own is searched only if the query names it.
    """
    game = spoiler_filter.game
    searched_sets = owned_sets(spoiler_filter) | query.sets
    hidden_by_set: dict[str, list[str]] = defaultdict(list)
    for card_id in {*game.catalogue.cards, *game.cards}:
        if not spoiler_filter.sees(card_id):
            hidden_by_set[set_of(card_id)].append(card_id)
    hidden = unsearched = 0
    for card_set, card_ids in hidden_by_set.items():
        if not query.may_match_in(card_set):
            continue
        reveals_nothing = query.is_broad and len(card_ids) >= _MIN_HIDDEN_TO_COUNT
        if not query.reads_faces or (reveals_nothing and card_set in searched_sets):
            hidden += sum(_matches(spoiler_filter, card_id, query) for card_id in card_ids)
        else:
            unsearched += len(card_ids)
    return hidden, unsearched
