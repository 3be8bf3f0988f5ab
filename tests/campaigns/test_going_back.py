"""Going back in card 159, changing answers, leaving and coming back: no answer is lost or moves."""

from random import Random

import pytest
from helpers import Player, sample

from kl_tracker.errors import Refused

FLEET = "66 83:3 5:3 6:3 17 25 57 87 88 137:4 135:4"
FACTS = {"fame": 99, "count": 3, "purges": "30", "scores": ""}
LISTS = {"fleet": FLEET, "home": "fk:38:1"}


def fresh_answer(random, question):
    """Any answer that fits. Facts get their own values, so that one in another's place is seen."""
    name, keys = question["name"], [option["key"] for option in question["options"]]
    if name in LISTS or name in FACTS:
        return (LISTS | FACTS)[name]
    if question["kind"] == "text":
        return ""
    if name == "list":
        return "yes"
    if question["kind"] == "one":
        return random.choice(keys)
    picked, room = [], question["most"]
    for option in random.sample(question["options"], len(keys)):
        if option["weight"] <= room and random.random() < (0.1 if name == "wanted" else 0.6):
            picked.append(option["key"])
            room -= option["weight"]
    return sorted(picked, key=keys.index)


def fitting(question, answer):
    keys = [option["key"] for option in question["options"]]
    return [key for key in keys if key in answer] if isinstance(answer, list) else answer


@pytest.mark.parametrize("seed", sample(range(30)))
def test_no_answer_is_lost_that_still_fits_and_none_moves(kl, seed):
    random, given, detours = Random(seed), {}, 0
    kl("new Untracked --base-printing first")
    player = Player(kl, "finish")

    def answer(value):
        key = player.question["key"]
        try:
            player.answers(value)
        except Refused:
            return
        given[key] = value

    def check_that_each_question_has_its_own_answer():
        here, rows = player.question["key"], player.step["answered"]
        for row in rows:
            question = player.reopens(row["key"]).question
            assert question["earlier"] and question["suggested"] == given[row["key"]], row
        player.reopens(here)

    while detours < 12 or not player.question["last"]:
        question = player.question
        if question["key"] in given and not question["last"]:
            assert question["suggested"] == fitting(question, given[question["key"]])
        else:
            assert not question["earlier"]
        if player.step["answered"] and detours < 12 and (question["last"] or random.random() < 0.2):
            detours += 1
            check_that_each_question_has_its_own_answer()
            player.reopens(random.choice(player.step["answered"])["key"])
            if random.random() < 0.7:
                answer(fresh_answer(random, player.question))
            if random.random() < 0.5:
                player = Player(kl, "finish")
        else:
            answer(fresh_answer(random, question))
    check_that_each_question_has_its_own_answer()
    assert kl.json("status")["kingdom_fame"] == 99 and kl.json("status")["purged_fame"] == 30


def test_a_card_added_to_the_fleet_later_leaves_the_home_fame_alone(kl):
    kl("new Untracked")
    player = Player(kl, "finish").answers([], "83:3 17", "", "yes", "", 99, "", "30", ["dl:17"], "yes")
    assert player.question["last"]
    player.goes_back_to("in your fleet").answers("more", "5:3", "", "yes")
    assert (player.question["name"], player.question["suggested"]) == ("wanted", ["dl:17"])
    assert player.answers(["dl:17"]).step["total"] == 99 + 30 + 2


def test_the_crates_stay_ticked_when_every_trade_is_unticked(kl):
    kl.table("{kingdom: [], fleet: ['5:3', 17, 87, '137:4']}")
    player = Player(kl, "finish").answers([], "1", ["dl:5"], ["dl:17"], ["dl:87"], ["dl:137"])
    player.goes_back_to("which seafaring cards").answers([])
    assert (player.question["last"], player.step["joined"]) == (True, ["dl:5", "dl:137"])
    Player(kl, "finish").goes_back_to("which seafaring cards").answers(["dl:5"])
    assert Player(kl, "finish").step["joined"] == ["dl:17", "dl:137"]
