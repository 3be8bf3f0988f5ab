import os

import pytest
from helpers import catalogue
from random_player import campaign

from kl_tracker.rules.state import invariants
from kl_tracker.rules.state.kingdom import Kingdom

BATCHES = 10
CAMPAIGNS = int(os.environ.get("KL_CAMPAIGNS", 200))
GONE = ("destroyed", "purged")
LONG_RUNS = [pytest.param(range(at, CAMPAIGNS, BATCHES), marks=pytest.mark.slow) for at in range(BATCHES)]


@pytest.mark.parametrize("seeds", [[CAMPAIGNS], *LONG_RUNS], ids=str)
def test_a_random_player_reaches_the_end_with_every_card_in_one_place(seeds):
    for seed in seeds:
        before = {}
        for game in campaign(seed):
            for card_id, state in game.cards.items():
                was = before.get(card_id)
                if state is not was:
                    assert not list(invariants.card_problems(game, card_id, state)), seed
                    assert not (was and was.place in GONE and state.place != was.place), (seed, card_id)
                    assert state.place not in ("fleet", "stowed") or game.on_voyage, (seed, card_id)
            assert before.keys() <= game.cards.keys() or not game.cards or game.progress.set == "dl", seed
            before = game.cards
        assert not list(invariants.problems(game)), seed
        piles = [[face.id for face in game.faces(place)] for place in ("kingdom", "main_box", *GONE)]
        ours = sorted(card_id for pile in piles for card_id in pile if card_id.startswith("dl:"))
        assert ours == sorted(card_id for card_id in catalogue().cards if card_id.startswith("dl:")), seed
        assert Kingdom.model_validate(game.kingdom.as_json()) == game.kingdom, seed
