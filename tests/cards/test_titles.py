"""Tests that no text of the data gives away the title of an undiscovered card."""

import json
import re

import pytest
import yaml
from helpers import catalogue

from kl_tracker.campaigns.lookup.card_view import describe_card
from kl_tracker.cards.schema import Card
from kl_tracker.cards.titles import TitleChecker
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import CardState, empty_kingdom
from kl_tracker.rules.state.spoilers import SpoilerFilter

PROMO = """
id: promo
name: Promos
cards:
  - number: 1
    %s
    stages: [{stage: 1, name: Lighthouse, %s}]
"""


def card_as_shown(card_id, *others):
    cards = {one: CardState(place="kingdom") for one in (card_id, *others)}
    game = Game(catalogue(), empty_kingdom("1.0").model_copy(update={"cards": cards}))
    return json.dumps(describe_card(SpoilerFilter(game), card_id))


@pytest.mark.parametrize(
    ("held", "other", "title"),
    [
        ("dl:21", "dl:86", "Convoy"),
        ("dl:83", "dl:21", "Fleet Maneuvers"),
        ("dl:141", "dl:132", "Enraged Jaguar"),
        ("dl:155", "dl:26", "New Normal"),
        ("dl:159", "am:5", "Library"),
        ("dl:159", "ad:2", "Fiddler's Green"),
        ("rw:2", "rw:1", "Rogue Lady"),
    ],
)
def test_a_ruling_about_another_card_waits_until_that_is_discovered(held, other, title):
    assert not re.search(rf"{title}|\[\[[a-z]", card_as_shown(held))
    assert title in card_as_shown(held, other)


def write_own_set(kl, card="", stage=""):
    (kl.home / "sets").mkdir(exist_ok=True)
    (kl.home / "sets" / "promo.yaml").write_text(PROMO % (card, stage), encoding="utf-8")


@pytest.mark.parametrize(
    "stage",
    [
        "rulings: [Convoys count twice.]",
        "effects: [{type: text, does: Flip a skilled bandit.}]",
        "upgrades: [{to: 1, also: a Missionary}]",
        "effects: [{type: time, does: Go., steps: [{do: flip, target: {titles: [Bandit]}}]}]",
        "effects: [{type: time, does: Go., steps: [{do: remind, text: Find the Library.}]}]",
    ],
)
def test_a_title_is_found_in_any_free_text(stage):
    (data,) = yaml.safe_load(PROMO % ("", stage))["cards"]
    card = Card.model_validate({**data, "set": "promo"})
    assert [
        cause for _, cause in TitleChecker(catalogue()).problems(card, [card]) if "printed_titles" in cause
    ]


def test_a_title_without_its_capital_is_found_beside_its_cards_number():
    def problems(ruling):
        stages = [{"stage": 1, "name": "Lighthouse", "rulings": [ruling]}]
        card = Card.model_validate({"set": "dl", "number": 1, "stages": stages})
        return [cause for _, cause in TitleChecker(catalogue()).problems(card, [card])]

    assert '"Crate"' in problems("Items need crates, such as 87.")[0]
    assert problems("Items need crates, and persons need 83.") == []


@pytest.mark.slow
def test_the_data_check_fails_on_a_title_but_the_set_still_opens(kl):
    write_own_set(kl, stage="rulings: [Convoys count twice.]")
    result = kl.run("data check")
    assert result.code == 1 and "printed_titles" in result.out + result.err
    kl.table("kingdom: ['promo:1']")
    assert "promo:1" in kl.cards()


@pytest.mark.slow
def test_a_printed_title_and_a_reference_pass_the_check_and_the_reference_is_filtered(kl):
    write_own_set(
        kl, "printed_titles: [Bandit]", "effects: [{type: text, does: 'Flip a Bandit or [[fk:60/1]].'}]"
    )
    kl("data check")
    kl.table("kingdom: ['promo:1']")
    assert kl.json("card promo:1")["stages"][0]["effects"][0]["does"] == "Flip a Bandit or card fk:60."


@pytest.mark.slow
def test_a_reference_to_no_card_fails_the_check(kl):
    write_own_set(kl, stage="rulings: ['See [[fk:999/1]].']")
    assert kl.run("data check").code == 1
