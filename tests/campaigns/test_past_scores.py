"""Correcting a card warns of each earlier score or purge that the mistake may have changed."""

import pytest

from kl_tracker.campaigns.play import moves
from kl_tracker.rules.actions import Action


def warnings(kl, line):
    return [one["text"] for one in kl.json(line)["lines"] if one["tone"] == "warning"]


def test_a_purge_and_the_score_after_it_are_named_with_their_right_numbers(kl):
    kl.table("{kingdom: ['9:4', '1:4', 2], next_card: 71}", "--base")
    kl("sticker 9 10")
    kl("purge 9")
    kl("round")
    assert [entry.fame for entry in kl.kingdom().progress.path] == [12 + 5, 17 + 3]
    purge, score = warnings(kl, "fix 9 --stickers none")
    assert "17" in purge and "should be 12" in purge and "20" in score and "should be 15" in score
    assert kl.total() == 20
    (purge,) = warnings(kl, "fix 9 --to kingdom")[:1]
    assert "purge" in purge


def test_a_slip_that_is_newer_than_the_score_is_not_blamed_for_it(kl):
    kl.table("{kingdom: ['9:4', '1:4'], next_card: 71}", "--base")
    kl("round")
    kl("sticker 9 10")
    assert warnings(kl, "fix 9 --stickers none") == []
    assert warnings(kl, "fix 1 --stickers coin") == []
    (score,) = warnings(kl, "fix 1 --stage 1")
    assert "should be 12" in score


def test_a_goal_that_counted_the_card_counts_too(kl):
    kl.table("{kingdom: [40, 14], next_card: 71}", "--base")
    kl("round -a print=first")
    # Loyalty gives 35 without an enemy, and the Bandit is worth -2.
    (score,) = warnings(kl, "fix 14 --to destroyed")
    assert "-2" in score and "should be 35" in score


def test_a_card_that_turns_out_purged_is_in_no_purge(kl):
    kl.table("kingdom: ['9:4', 1]", "--base")
    (warning,) = warnings(kl, "fix 9 --to purged")
    assert "purged fame stays" in warning


def test_a_mark_that_was_forgotten_before_later_ones(kl):
    kl.table("{kingdom: [{card: 26, marks: 3}], next_card: 71}", "--base")
    kl("round")
    kl("mark 26 2")
    # The Treasury's third box gives 3, and its fourth 5.
    (score,) = warnings(kl, "fix 26 --marks 6")
    assert ", 3," in score and "should be 5" in score


def advised(kl, line):
    """The path entry and the value of each correction that a repair offers."""
    offers = [offer for one in kl.json(line)["lines"] for offer in one["next"] if offer["do"] == "path-set"]
    return [(offer["args"]["entry"], int(offer["args"]["value"])) for offer in offers]


@pytest.mark.parametrize("corrects_at_once", [False, True])
def test_late_fixes_add_up(kl, corrects_at_once):
    kl.table("{kingdom: ['9:4', '1:3'], next_card: 71}", "--base")
    kl("sticker 9 10")
    kl("round")
    # The Castle's 12 and the sticker's 5. Food Barns would have added 3.
    assert advised(kl, "fix 9 --stickers none") == [(1, 12)]
    if corrects_at_once:
        moves.run_scripted(kl.tracker, Action("path-set", {"entry": 1, "value": "12"}))
    assert advised(kl, "fix 1 --stage 4") == [(1, 15)]


def test_a_second_fix_of_one_card_starts_from_the_first(kl):
    kl.table("{kingdom: ['9:2'], next_card: 71}", "--base")
    kl("round")
    # Card 9 is worth 3, 7 and 12 on its stages 2, 3 and 4.
    assert advised(kl, "fix 9 --stage 3") == [(1, 7)]
    assert advised(kl, "fix 9 --stage 4") == [(1, 12)]
    assert advised(kl, "fix 9 --stage 2") == []


def test_catching_up_on_later_play_is_no_slip(kl):
    kl.table("{kingdom: ['9:2', '1:3'], next_card: 71}", "--base")
    kl("round")
    kl("note 9 Later")
    assert advised(kl, "check -a '9:3 1:3'") == []
    # The score was card 9's 3 on stage 2. Food Barns would have added 3, and the catch-up adds nothing.
    assert advised(kl, "fix 1 --stage 4") == [(1, 6)]


def test_a_check_straight_after_a_score_checks_that_score(kl):
    kl.table("{kingdom: ['9:2', '1:3'], next_card: 71}", "--base")
    kl("round")
    assert advised(kl, "check -a '9:3 1:3'") == [(1, 7)]


def test_of_two_equal_purges_the_one_that_took_the_card_is_offered(kl):
    kl.table("kingdom: ['9:4', '1:4', '2:4']", "--base")
    kl("purge 1")
    kl("purge 2")
    # Each Food Barns gives 3, and sticker 10 adds 5.
    assert advised(kl, "fix 2 --stickers 10") == [(2, 3 + 5)]
