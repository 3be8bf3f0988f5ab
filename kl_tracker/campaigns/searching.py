"""Searching all stages of the cards, without telling anything of one that is undiscovered."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypedDict

from kl_tracker.campaigns.desk import Desk
from kl_tracker.cards.ids import set_of
from kl_tracker.cards.query import Query, Subject, Vocabulary, compile_query
from kl_tracker.cards.schema import Card
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.spoilers import Sight

_A_CROWD = 10  # among fewer hidden cards of a set, a count would all but point at one


class StageTitle(TypedDict):
    stage: int
    name: str


class FoundCard(TypedDict):
    """`name` and `stage` are what it shows now, or showed last. `stages` are those that match alone."""

    id: str
    number: str
    titles: list[str]
    place: str
    held: bool
    name: str
    stage: int
    stages: list[StageTitle]


class Found(TypedDict):
    """`hidden` counts the undiscovered cards that match, but for the `unsearched` ones."""

    cards: list[FoundCard]
    hidden: int
    unsearched: int


def search(desk: Desk, query: Sequence[str], *, spoilers: bool | None = None) -> Found:
    with desk.looking(spoilers=spoilers) as sight:
        return found(sight, compile_query(query, vocabulary(sight)))


@dataclass(frozen=True)
class VisibleCards:
    """The cards that may be seen. None is built until they are gone through."""

    sight: Sight

    def __iter__(self) -> Iterator[Card]:
        return map(self.sight.game.card, self.sight.ids())


def vocabulary(sight: Sight) -> Vocabulary:
    game = sight.game
    altered = [game.face(c) for c, held in game.cards.items() if held.seen and _may_differ(game, c)]
    tags = {tag for face in altered for stage in face.card.stages for tag in (*face.tags, *stage.tags)}
    cards = game.catalogue.cards.values()
    return Vocabulary(game.catalogue, cards, VisibleCards(sight), game.progress.set, frozenset(tags))


def found(sight: Sight, query: Query) -> Found:
    cards = [
        _found_card(sight, card_id, query) for card_id in sight.ids() if _matches(sight.game, card_id, query)
    ]
    hidden, unsearched = _count_hidden(sight, query)
    return {"cards": cards, "hidden": hidden, "unsearched": unsearched}


def _may_differ(game: Game, card_id: str) -> bool:
    """Whether a card can have facts that the catalogue's index lacks."""
    held = game.held(card_id)
    return bool(held.wear or held.facts or card_id in game.catalogue.changes_of)


def _matches(game: Game, card_id: str, query: Query) -> bool:
    return (_may_differ(game, card_id) or query.may_match(card_id)) and query(_subject(game, card_id))


def _subject(game: Game, card_id: str) -> Subject:
    held, printed = game.held(card_id), game.card(card_id)
    if not held.wear:
        return Subject(printed, printed.stages, held.place, held.note)
    return Subject(
        printed, [game.face(card_id, n).stage for n in printed.stage_numbers], held.place, held.note
    )


def _found_card(sight: Sight, card_id: str, query: Query) -> FoundCard:
    face, subject = sight.game.face(card_id), _subject(sight.game, card_id)
    return {
        "id": card_id,
        "number": sight.number(card_id),
        "titles": list(dict.fromkeys(stage.name for stage in subject.stages)),
        "place": subject.place,
        "held": sight.game.owns(card_id),
        "name": face.name,
        "stage": face.stage.stage,
        "stages": [
            {"stage": stage.stage, "name": stage.name}
            for stage in subject.stages
            if query(replace(subject, stages=[stage]))
        ],
    }


def _count_hidden(sight: Sight, query: Query) -> tuple[int, int]:
    """How many hidden cards match, and how many were not searched.

    A count gives a card away once a query can narrow it to a few, by any term or by the difference of two
    queries. So the faces of hidden cards are read only for one broad fact, and only in a crowd.
    """
    game = sight.game
    by_set: dict[str, list[str]] = defaultdict(list)
    for card_id in {*game.catalogue.cards, *game.cards}:
        if not sight.sees(card_id):
            by_set[set_of(card_id)].append(card_id)
    hidden = unsearched = 0
    for card_set, card_ids in by_set.items():
        if not query.may_match_in(card_set):
            continue
        if not query.reads_faces or (query.is_broad and len(card_ids) >= _A_CROWD):
            hidden += sum(_matches(game, card_id, query) for card_id in card_ids)
        else:
            unsearched += len(card_ids)
    return hidden, unsearched
