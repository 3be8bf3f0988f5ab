"""Tests special purges, and the cards that change a purge or react when another card is lost."""

import pytest
from helpers import catalogue, laid
from in_memory import FIRST_PRINTS

from kl_tracker.cards.steps import Step, Target
from kl_tracker.errors import Illegal
from kl_tracker.rules.procedure.answers import Answers
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state import fame
from kl_tracker.rules.steps import triggers

PILLARS = "fo:116:4 fo:117:4 fo:118:3 fo:119:2 fk:78"  # 15, 15, 10, 5 and 2 fame


def run_step(cards, *answers, **step):
    """Runs one step, a purge unless `do` is given, on those cards, and returns the play."""
    start = laid(cards)
    start.update_progress(kingdom_told=True, printings=FIRST_PRINTS)
    play = Play(catalogue(), start.kingdom, Answers(answers))
    triggers.run(play, [Step(**{"do": "purge", **step})], "fk:0")
    play.answers.refuse_leftovers()
    return play


def ids_in(play, place="purged"):
    return [face.id for face in play.faces(place)]


def test_special_picks_leave_the_deck_before_it_is_dealt_and_share_the_sticker():
    play = run_step(f"{PILLARS} fk:1", "fo:116,fk:78", "fk:1", count=3, target=Target(best=5, count=2))
    assert ids_in(play) == ["fk:1", "fk:78", "fo:116"]
    assert [entry.fame for entry in play.progress.path] == [15 + 2]
    with pytest.raises(Illegal, match="most fame"):
        run_step(f"{PILLARS} fk:1", "fo:116,fk:1", count=3, target=Target(best=5, count=2))


def test_only_one_of_a_tie_is_among_the_best():
    with pytest.raises(Illegal, match="tie"):
        run_step(
            "fo:116:4 fo:117:4 fo:118:3 fo:119:2 fk:1 fk:2",
            "fk:1,fk:2",
            count=8,
            target=Target(best=5, count=2),
        )


def test_each_permanent_card_kept_makes_the_deals_smaller():
    play = run_step("fk:25x2 fk:26x3 fk:108 fk:1 fk:2", "fk:25", "fk:1", count=3, every_permanent=True)
    assert ids_in(play) == ["fk:1", "fk:26"]
    assert [(entry.label, entry.fame) for entry in play.progress.path] == [("Purge 2", 3)]


def test_a_focus_cannot_be_passed_over():
    focus = Target(produces="wood", count=2)
    assert ids_in(run_step("fk:7 fk:1", "fk:7", count=2, focus=focus)) == ["fk:7"]
    with pytest.raises(Illegal, match="had to be taken"):
        run_step("fk:7 fk:1", "fk:1", count=2, focus=focus)


@pytest.mark.parametrize(
    ("cards", "answers", "value"),
    [
        ("rw:2:4", ["rw:2"], -4),
        ("rw:14", ["rw:14"], 9 * 5),
        ("ad:7:4+8", ["ad:7"], 2 * (5 + 2)),
        ("fo:40", ["fo:40"], -5),
        ("rw:29:4 fk:1 fk:2", ["rw:29", "fk:1", "fk:2"], 5 + 2 * 2),
        ("fo:134:4 fk:1 fo:118:3", ["fo:134", "fk:1", "fo:118"], 5 + 5 + 10),
        ("fk:78 rw:3:4 rw:6:4 rw:7:4", ["fk:78", "rw:3,rw:6"], 2 + 2 + 2),
    ],
)
def test_fame_in_a_purge(cards, answers, value):
    assert fame.purged_fame(run_step(cards, *answers, count=1)) == value


def test_a_card_that_stays_in_place_of_being_purged_still_gives_its_fame():
    play = run_step("fo:132", "fo:132", "yes", count=1)
    assert (ids_in(play), fame.total(play), play.face("fo:132").production) == ([], 5 + 5, ())
    assert ids_in(run_step("fo:132", "fo:132", "no", count=1)) == ["fo:132"]


def test_a_purge_can_be_raised():
    assert len(ids_in(run_step("fo:132:4 fk:1 fk:2 fk:3 fk:4", "yes", "fk:1", count=2))) == 1


def test_the_chosen_one_spares_an_earlier_pick_only():
    play = run_step("fo:44:4 fo:116:4 fo:118:3", "fo:116", "fo:44", "fo:118", count=1)
    assert (ids_in(play), fame.purged_fame(play)) == (["fo:44", "fo:118"], 2 + 10)


def test_tallies_and_a_shield_answer_a_purge():
    play = run_step("ad:2:4 am:5:4 ad:8:4 5:3 17", "dl:5", "dl:17", "yes", count=1)
    assert ids_in(play) == ["dl:5"]
    assert [play.face(card_id).marks for card_id in ("ad:2", "am:5", "ad:8")] == [1, 1, 1]


def test_a_shield_takes_the_blow_and_a_tally_counts_what_is_destroyed():
    ships = Target(tags=("ship",), every=True)
    play = run_step("ad:2:4 ad:5:4 5:3 6:3", "yes", "no", do="destroy", target=ships)
    assert ids_in(play, "destroyed") == ["dl:6"]
    assert [play.face(card_id).marks for card_id in ("ad:2", "ad:5")] == [1, 1]


def test_a_shields_last_box_destroys_it_unasked(kl):
    kl.table("kingdom: [{card: 'ad:8', stage: 4, marks: 3}, 17]")
    kl("purge 17 -a yes")
    assert (kl.place("dl:17"), kl.place("ad:8")) == ("kingdom", "destroyed")


def test_untracked_cards_of_a_box_that_was_played_can_change_a_purge(kl):
    kl.table("kingdom: ['fk:78', {name: Rest, fame: 10}]")
    kl("played", "Ridding the Woods")
    assert kl.asked("purge --deal 2 -a 2 -a 78")["name"] == "purge-rules"
    kl("purge --deal 2 -a purge-rules=rw:3:4 -a 2 -a 78 -a rw:3")
    assert kl.json("score")["purged_fame"] == 2 + 2


def test_cards_that_count_as_one_go_together():
    play = run_step("fo:72 fo:73 fo:74 fk:25", "fo:72", count=9, permanent=1)
    assert ids_in(play) == ["fo:72", "fo:73", "fo:74"]
