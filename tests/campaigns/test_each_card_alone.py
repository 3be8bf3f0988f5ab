"""Each card is held alone, and nothing that it shows, asks or refuses names a card that is still hidden."""

import json
from random import Random

import pytest
from helpers import any_title, catalogue, on_the_card
from random_player import RandomPlay

from kl_tracker.campaigns.lookup.card_view import describe_card
from kl_tracker.errors import Refused
from kl_tracker.rules.actions import Action
from kl_tracker.rules.changes import own_cards
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state.kingdom import empty_kingdom
from kl_tracker.rules.state.spoilers import SpoilerFilter

ONCE_SPOILING = ["fk:103", "dl:21", "dl:159"]


def holding(card, stage, printing):
    """An unknown rest of the kingdom lies beside the card, so that each of its picks is asked."""
    play = Play(catalogue(), empty_kingdom(printing, base_printing="later" if printing == "1.1" else "first"))
    play.update_progress(kingdom_told=True, phase="between")
    own_cards.new_card(play, "kingdom", "the rest", pile=True, size=20)
    play.update_card(
        card.id, place="destroyed" if card.parchment else "kingdom", seen=True, stage=stage.stage
    )
    return play


def all_that_is_shown(card, stage, printing):
    """Yields each text, with the cards that the player has met by then."""
    start = holding(card, stage, printing)
    met = {card.id, *stage.shows, *(card.stage(1).shows if card.parchment else ())}
    yield json.dumps(describe_card(SpoilerFilter(start), card.id), ensure_ascii=False), met
    moves = [Action("discover", {"cards": [card.id]}, force=True)] if card.parchment else []
    if not card.parchment:
        moves += [Action(kind, {"card": card.id}) for kind in ("turn", "mark", "use")]
        moves += [Action("purge", {"cards": [card.id]})]
        used = [number for number, effect in enumerate(stage.effects, 1) if effect.steps]
        moves += [Action("use", {"card": card.id, "effect": number}, force=True) for number in used]
    for move in moves:
        play = RandomPlay(catalogue(), start.kingdom, force=move.force)
        play.random, play.shown, play.met = Random(0), [], set(met)
        try:
            move.run(play)
        except Refused as refusal:
            play.shown.append(SpoilerFilter(play).render(str(refusal)))
        lines = [SpoilerFilter(play).message(line) for line in play.messages]
        seen = play.met | {shown for face in play.active() for shown in face.stage.shows}
        yield json.dumps([play.shown, lines], ensure_ascii=False), seen


def spoilers(card_ids):
    boxes = " | ".join(one.name for one in (*catalogue().sets.values(), *catalogue().expansions.values()))
    for card in map(catalogue().cards.get, card_ids):
        printings = ("1.0", "1.1") if card.id in catalogue().changes_of else ("1.1",)
        for stage, printing in ((stage, one) for stage in card.stages for one in printings):
            for text, met in all_that_is_shown(card, stage, printing):
                known = " | ".join([boxes, *map(on_the_card, met & catalogue().cards.keys())])
                titles = any_title().findall(text.replace('"Keep ', '"'))  # there it is the verb
                hidden = {title for title in titles if title.lower() not in known.lower()}
                yield from ((card.id, stage.stage, title) for title in hidden)


def test_a_sample_of_cards_shows_no_hidden_title():
    assert set(spoilers([*ONCE_SPOILING, *list(catalogue().cards)[::15]])) == set()


@pytest.mark.slow
def test_no_card_shows_a_hidden_title():
    assert set(spoilers(catalogue().cards)) == set()


def test_the_sweep_finds_a_title_that_passes_no_filter(monkeypatch):
    monkeypatch.setattr(SpoilerFilter, "sees", lambda self, card_id: True)
    assert ("dl:21", 1, "Convoy") in set(spoilers(["dl:21"]))
