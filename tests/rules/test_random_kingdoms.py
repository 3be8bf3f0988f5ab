"""The random player fills the score path, with the expansions in any order. KL_KINGDOMS says how often."""

import os
from functools import cache

import pytest
from helpers import any_title, catalogue, on_the_card
from random_player import whole_kingdom

from kl_tracker.rules.state import fame, invariants
from kl_tracker.rules.state.kingdom import Kingdom
from kl_tracker.rules.state.spoilers import SpoilerFilter

BATCHES = 10
KINGDOMS = int(os.environ.get("KL_KINGDOMS", 20))
LONG_RUNS = [pytest.param(range(at, KINGDOMS, BATCHES), marks=pytest.mark.slow) for at in range(BATCHES)]
GONE = ("destroyed", "purged")


@cache
def told_by(card_id):
    """What a card gives away: its own titles, and those in its text."""
    return set(any_title().findall(on_the_card(card_id)))


@cache
def titles_in(text):
    return set(any_title().findall(text))


def check_nothing_is_spoiled(game, known):
    spoiler_filter = SpoilerFilter(game)
    texts = [*game.shown, *(spoiler_filter.render(line["text"]) for line in game.messages)]
    shown = {title for text in texts for line in text.split("\n") for title in titles_in(line)}
    for card_id in game.met if shown <= known else [*game.met, *spoiler_filter.ids()]:
        known |= told_by(card_id)
    assert shown <= known, [text for text in texts if titles_in(text) - known]


@pytest.mark.parametrize("seeds", [[KINGDOMS], *LONG_RUNS], ids=str)
def test_a_random_kingdom_fills_its_ten_places_with_each_card_in_one_and_none_spoiled(seeds):
    on_the_boxes = titles_in(" ".join(one.name for one in catalogue().expansions.values()))
    for seed in seeds:
        before, known = {}, {*on_the_boxes}
        for game in whole_kingdom(seed):
            for card_id, state in game.cards.items():
                if state is not (was := before.get(card_id)):
                    assert not list(invariants.card_problems(game, card_id, state)), seed
                    assert not (was and was.place in GONE and state.place != was.place), (seed, card_id)
            before = game.cards
            check_nothing_is_spoiled(game, known)
        assert not list(invariants.problems(game)), seed
        assert not game.faces("waiting", "fleet", "stowed"), seed
        for one in game.played:
            whole_box = len(catalogue().sets[one.set].expansions) == 1
            ours = [
                c for c in catalogue().cards if c in one.deck or (whole_box and c.startswith(f"{one.set}:"))
            ]
            assert [card_id for card_id in ours if game.state_of(card_id).place == "box"] == [], (
                seed,
                one.name,
            )
        scores = [entry for entry in game.progress.path if entry.kind == "score"]
        assert (len(scores), scores[-1].fame) == (1 + 10, fame.total(game)), seed
        assert Kingdom.model_validate(game.kingdom.as_json()) == game.kingdom, seed
