import pytest

from kl_tracker.campaigns import acting
from kl_tracker.campaigns.acting import Action
from kl_tracker.errors import Stale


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
    kl("type -a 'FK 74:2+8' -a 217 -a '66, 21x7 50:4=12 8 - 9' -a '88 61' -a 71")
    typed = kl.kingdom()
    assert typed.progress == from_file.progress
    # A file can tell of every stage; a typed card's earlier ones are asked about when they turn up.
    cards = {card_id: held.model_copy(update={"unseen": ()}) for card_id, held in typed.cards.items()}
    assert {**cards, "own:1": None} == {**from_file.cards, "own:1": None}
    pile = typed.cards["own:1"]
    assert (pile.place, pile.facts.pile, pile.facts.size) == ("kingdom", True, 0)
    assert pile.facts.stages == from_file.cards["own:1"].facts.stages


def test_answers_are_saved_as_they_come_and_go_stale_with_the_kingdom(kl):
    kl.table("fleet: [66, 18, 17]")
    before = kl.kingdom()
    step = acting.act(kl.desk, Action("finish"), ["1", "purge"], attended=True)
    assert step["question"]["text"].startswith("Step 3") and kl.kingdom() == before
    assert kl.json("status")["unfinished"] == ["finish"]
    assert acting.resume(kl.desk, "finish")["answers"] == ["1", "purge"]
    kl("sticker 17 8")
    assert acting.resume(kl.desk, "finish")["stale"]
    with pytest.raises(Stale):
        acting.act(
            kl.desk, Action("finish"), ["1", "purge", "none", "yes"], ticket=step["ticket"], attended=True
        )


def test_a_script_is_told_the_open_question_as_data(kl):
    kl.table("kingdom: [79]")
    result = kl.run("turn 79 --json")
    assert result.code == 1 and '"key": "4"' in result.out
    assert "No question was left" in kl.refused("turn 79 2 -a 4")
