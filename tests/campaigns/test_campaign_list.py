"""Campaigns are started, copied, deleted and brought back without affecting each other."""

import pytest

from kl_tracker.campaigns.play import moves
from kl_tracker.campaigns.saves import campaign_list
from kl_tracker.errors import Malformed, Stale
from kl_tracker.rules.actions import Action


def names(kl):
    return [(row["name"], row["current"], row["deleted"]) for row in kl.json("campaigns")["campaigns"]]


def test_campaigns_are_kept_apart_and_deletion_is_recoverable(kl):
    assert "kl new" in kl.refused("status")
    kl("new No")
    kl("discover 1")
    kl("new Second")
    assert "already" in kl.refused("new no") and kl.cards() == {}
    assert "Did you mean Second?" in kl.refused("switch Secnod")
    kl("rename Third")
    kl("delete no")
    kl("new No")
    kl("undelete No")
    assert names(kl) == [("No (2)", True, False), ("Third", False, False), ("No", False, False)]
    assert list(kl.cards()) == ["dl:1"]


def test_typing_a_table_gives_the_same_as_the_file(kl):
    kl.table("""
        purged_fame: [88, 61]
        kingdom: [{card: "fk:74", stage: 2, stickers: [8]}, {name: The rest of the kingdom, fame: 212}]
        fleet: [66, {card: 21, marks: 7}, {card: 50, stage: 4, written: 12}, 8-9]
        next_card: 71
    """)
    from_file = kl.kingdom()
    kl("new Typed")
    # The whole home fame is the pile's 212, the Shipyard's 3 and its sticker's 2.
    kl("type -a 'FK 74:2+8' -a whole=no -a 217 -a '66, 21x7 50:4=12 8 - 9' -a '88 61' -a 71")
    typed = kl.kingdom()
    assert typed.progress == from_file.progress
    # A file can tell of every stage; a typed card's earlier ones are asked about when they turn up.
    cards = {card_id: state.model_copy(update={"unseen": ()}) for card_id, state in typed.cards.items()}
    assert {**cards, "own:1": None} == {**from_file.cards, "own:1": None}
    pile = typed.cards["own:1"]
    assert (pile.place, pile.facts.pile, pile.facts.size) == ("kingdom", True, 0)
    assert pile.facts.stages == from_file.cards["own:1"].facts.stages


def test_answers_are_saved_as_they_come_and_go_stale_with_the_kingdom(kl):
    kl.table("fleet: [66, 18, 17]")
    before = kl.kingdom()
    finish = Action("finish")
    step = moves.advance(kl.tracker, finish)
    while not step["question"]["last"]:
        asked = step["question"]
        answer = {"confirm": False, "many": []}.get(
            asked["kind"], asked["options"] and asked["options"][0]["key"]
        )
        step = moves.advance(kl.tracker, finish, (asked["key"], answer))
    assert kl.kingdom() == before and kl.json("status")["unfinished"] == ["finish"]
    assert moves.current_step(kl.tracker, finish)["question"] == step["question"]
    kl("sticker 66 8")
    with pytest.raises(Stale):
        moves.advance(kl.tracker, finish, (step["question"]["key"], True), etag=step["etag"])


def test_a_script_is_told_the_open_question_as_data(kl):
    kl.table("kingdom: [79]")
    result = kl.run("turn 79 --json")
    assert result.code == 1 and '"key": "4"' in result.out
    assert "No question was left" in kl.refused("turn 79 2 -a 4")


def test_a_deleted_campaign_is_brought_back_by_its_id(kl):
    older = kl.json("new Twin")["campaign_id"]
    kl("delete Twin")
    newer = kl.json("new Twin")["campaign_id"]
    (back,) = campaign_list.delete(kl.tracker, "Twin")["lines"][0]["next"]
    assert back["args"] == {"name": "Twin", "id": newer}
    assert campaign_list.undelete(kl.tracker, campaign_id=older)["campaign_id"] == older
    with pytest.raises(Malformed):
        campaign_list.undelete(kl.tracker, campaign_id=older)


def test_a_copy_of_a_copy_takes_the_next_number(kl):
    kl("new Avalon")
    assert [campaign_list.copy(kl.tracker, "")["name"] for _ in range(2)] == ["Avalon (2)", "Avalon (3)"]
    assert campaign_list.suggest_copy_name(kl.tracker) == "Avalon (4)"
