"""Tests what rare combinations of cards ask, offer and refuse."""

import pytest
from in_memory import keys

from kl_tracker.campaigns.card_rows import card_row
from kl_tracker.campaigns.lookup.card_view import describe_card
from kl_tracker.campaigns.unknowns import printing_warnings
from kl_tracker.rules.state.spoilers import SpoilerFilter


def shown_state(game, card_id):
    """Returns the state that a card's row and its own screen show, which must agree."""
    spoiler_filter = SpoilerFilter(game.play)
    state = card_row(spoiler_filter, game.face(card_id), [])["idle"]
    assert describe_card(spoiler_filter, card_id)["idle"] == state
    return state


def offered_arguments(game):
    return [one["args"] for line in game.messages for one in line.get("next", ())]


@pytest.mark.parametrize(("printing", "place"), [("first", "box"), ("later", "kingdom")])
def test_the_print_is_asked_for_when_another_card_defeats_the_changeling(game, printing, place):
    game.holding("fk:33:4 ad:3", prints={"fk": "first"})
    assert game.asked("use fk:33 1 -a in-play=ad:3").name == "print"
    game(f"use fk:33 1 -a print={printing}")
    assert game.place("ad:25") == place


def test_the_offer_to_say_a_print_names_its_box(game):
    game.holding("fk:40 ad:5:4", prints={})
    offers = [one["args"] for line in printing_warnings(SpoilerFilter(game.play)) for one in line["next"]]
    assert {"name": "later", "cards": ["ad"]} in offers and {"name": "first", "cards": ["fk"]} in offers
    game("printing later ad")
    assert game.play.progress.printings == {"ad": "later"}


def test_the_archbishops_that_are_left_still_take_turns(game):
    game.holding("fo:73 fo:74 fk:13")
    game("begin rw --round 2")
    game("round -a Arbrosius")
    assert (shown_state(game, "fo:73"), shown_state(game, "fo:74"), game.face("fo:73").marks) == (
        "blocked",
        "",
        0,
    )


def test_a_round_has_one_pick_of_an_archbishop(game):
    game.holding("fo:72 fo:73 fo:74 fk:13")
    game("begin rw --round 2")
    game("round -a Gregorius")
    game.needs_force("use fo:72 4 -a Arbrosius")


def test_a_tormented_merlin_is_shown_so_and_teaches_nobody(game):
    game.holding("ad:3 ad:4 ad:27")
    game("use ad:3 1 -a ad:4")
    assert (shown_state(game, "ad:4"), shown_state(game, "ad:27")) == ("tormented", "")
    game.needs_force("use ad:27 2")


@pytest.mark.parametrize(("cards", "herbs"), [("am:4", False), ("am:4 am:28", True), ("am:4 am:29", True)])
def test_herbs_are_offered_once_a_card_has_brought_them_in(game, cards, herbs):
    assert ("herbs" in keys(game.holding(cards).asked("use am:4 1"))) == herbs


@pytest.mark.parametrize(
    ("card", "sticker", "answers"),
    [("fo:144", 2, True), ("fo:144", 3, False), ("fo:144:4", 3, True), ("fo:144:4x3", 3, False)],
)
def test_a_card_that_answers_a_sticker_is_offered_but_not_for_its_own(game, card, sticker, answers):
    game.holding(card)(f"sticker fo:144 {sticker}")
    assert ({"card": "fo:144", "effect": 1} in offered_arguments(game)) == answers
    if answers:
        game("use fo:144 1", *(["-a", "1"] if sticker == 3 else []))
        assert len(game.face("fo:144").sticker_numbers) == 2 and not offered_arguments(game)


@pytest.mark.parametrize(
    ("card", "move", "marks"), [("am:14:4x149", "am:14", 150), ("am:21x60", "am:21", 60)]
)
def test_an_effect_tallies_no_further_than_its_fame_goes(game, card, move, marks):
    game.holding(card)(f"use {move} -a 3")
    assert game.face(move).marks == marks


def test_the_embassy_is_not_reset_for_nothing(game):
    game.holding("am:24:4").needs_force("use am:24 -a none")


@pytest.mark.parametrize(("card", "asked"), [("am:9:4", True), ("am:18x6", True), ("am:18x5", False)])
def test_a_purge_asks_for_the_cards_that_guards_and_vaults_hold(game, card, asked):
    assert (game.holding(f"{card} fk:1-12").asked("purge --deal 6").name == "blocked") == asked


def test_an_effect_at_the_rounds_end_reaches_the_whole_deck(game):
    game.holding("ad:12 fk:9:2 fk:18:4")
    game("begin rw --round 2")
    assert keys(game.asked("round")) == ["fk:9", "fk:18", "none"]


def test_the_later_dragon_and_ships(game):
    game.holding("ad:14 ad:21:4", prints={"ad": "later"})
    assert "dragon" in game.face("ad:14").tags
    assert game.face("ad:21").stage.effects[0].type == "optional"
