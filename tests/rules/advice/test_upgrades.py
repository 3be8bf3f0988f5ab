"""The advice must equal what making the move does to the score."""

from collections import Counter
from random import Random

import pytest
from helpers import catalogue
from random_player import random_answer

from kl_tracker.errors import Refused
from kl_tracker.rules.actions import Action
from kl_tracker.rules.advice.upgrades import UpgradeAdviser
from kl_tracker.rules.procedure.answers import Answers, OpenQuestion, SavedAnswer
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.setup import table
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import PlacedSticker, empty_kingdom

KINGDOMS = [40, pytest.param(300, marks=pytest.mark.slow)]


def stages(wanted):
    cards = [card for card in catalogue().cards.values() if not card.parchment]
    return [(card.id, stage.stage) for card in cards for stage in card.stages if wanted(stage)]


def seeded_kingdoms(kingdoms):
    """Cards of every set on any stage, rich in goals and in upgrades that do more than turn a card."""
    anything = stages(bool)
    goals = stages(lambda stage: stage.fame_rule and stage.fame_rule.counts_cards)
    eventful = stages(
        lambda stage: (
            any(up.also for up in stage.upgrades) or any(e.when == "upgraded" for e in stage.effects)
        )
    )
    for seed in range(kingdoms):
        random, play = Random(seed), Play(catalogue(), empty_kingdom("1.1"))
        chosen = dict([*random.sample(anything, 30), *random.sample(goals, 4), *random.sample(eventful, 3)])
        if seed % 2:
            chosen["fk:12"] = 3  # the price of fk:49's upgrade
        for card_id, stage in chosen.items():
            table.place_card(
                play,
                card_id,
                random.choice(["fleet", "fleet", "kingdom"]) if seed % 3 == 0 else "kingdom",
                stage,
            )
            if random.random() < 0.3:
                face = play.face(card_id, random.choice(play.card(card_id).stage_numbers))
                play.update_markings(
                    face, stickers=(PlacedSticker(number=random.choice(["1", "5", "6", "8", "11"])),)
                )
        table.infer_progress(play)
        yield random, Game(catalogue(), play.kingdom)


def turning(card_id, stage):
    return Action("turn", {"card": card_id, "stage": str(stage)})


def as_a_script(game, action, answers=()):
    """Every total that the move can end in, without what it sets off."""
    play = Play(catalogue(), game.kingdom, Answers(answers), earlier=game)
    try:
        action.run(play)
    except OpenQuestion as stop:
        keys = [option.key for option in stop.question.offered if option.key != "none"]
        keys = keys or [{"follow-up": "no", "price": "yes"}.get(stop.question.name, "none")]
        return [
            total
            for key in keys
            for total in as_a_script(game, action, [*answers, f"{stop.question.name}={key}"])
        ]
    return [fame.total(play)]


def as_a_player(kingdom, action, random):
    """The total for a player who says yes to all that a move sets off, and owns the first print."""
    given = {}
    while True:
        play = Play(catalogue(), kingdom, Answers(given=given, ask_optional=True))
        try:
            action.run(play)
        except OpenQuestion as stop:
            asked = stop.question
            answer = (
                "first" if asked.name == "print" else asked.kind == "confirm" or random_answer(random, asked)
            )
            if asked.name == "in-play" and asked.kind == "one":
                answer = asked.offered[0].key
            given[stop.key] = SavedAnswer(answer)
        else:
            return fame.total(play)


@pytest.mark.parametrize("kingdoms", KINGDOMS)
def test_the_advice_equals_what_the_move_does_to_the_score(kingdoms):
    met = Counter()
    for random, game in seeded_kingdoms(kingdoms):
        adviser, before = UpgradeAdviser(game), fame.total(game)
        for face in adviser.upgradable:
            for upgrade in face.stage.upgrades:
                advice, action = adviser.evaluate(face, upgrade), turning(face.id, upgrade.to)
                if advice.barred:
                    met["barred"] += 1
                    with pytest.raises(Refused):
                        as_a_script(game, action)
                    continue
                assert advice.fame == max(as_a_script(game, action)) - before, (face.id, upgrade.to)
                met["unlike the print"] += advice.fame != advice.to.stage.fame - face.stage.fame
                met["priced in a card"] += bool(upgrade.destroys)
                if advice.triggered_effects and advice.with_effects:
                    least, most = advice.with_effects
                    assert least <= as_a_player(game.kingdom, action, random) - before <= most, (
                        face.id,
                        upgrade.to,
                    )
                    met["with effects"] += most != advice.fame
    assert len(+met) == 4, met


@pytest.mark.parametrize("kingdoms", KINGDOMS)
def test_a_best_path_gains_what_it_says(kingdoms):
    for _, game in seeded_kingdoms(kingdoms):
        adviser = UpgradeAdviser(game)
        for path in map(adviser.best_path, adviser.upgradable[::4]):
            if path.also:
                continue
            play = Play(catalogue(), game.kingdom, Answers(["follow-up=no"] * 9), earlier=game)
            for face in path.stages:
                turning(face.id, face.stage.stage).carry_out(play)
            assert fame.total(play) - fame.total(game) == path.fame, path.face.id
