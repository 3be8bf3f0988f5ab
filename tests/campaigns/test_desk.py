import pytest

from kl_tracker.campaigns import acting, history, managing, overview
from kl_tracker.campaigns.acting import Action
from kl_tracker.campaigns.desk import CampaignGone, Desk
from kl_tracker.cli import session
from kl_tracker.store.peek import peek

MARK = Action("mark", {"card": "121"})


def start(kl, name):
    return kl.json("new", name, "--from", kl.file("table.yaml", "kingdom: [121]"))["campaign_id"]


def totals(kl):
    return {row["name"]: row["total"] for row in kl.json("campaigns")["campaigns"]}


def test_a_pinned_desk_stays_whatever_is_switched(kl):
    mine = kl.desk.pinned(start(kl, "Mine"))
    start(kl, "Friend")
    acting.act(mine, MARK)
    acting.act(mine, MARK)
    history.undo(mine)
    managing.switch(mine, "Friend")
    assert overview.status(mine)["name"] == "Mine" and mine.ticket() == overview.status(mine)["ticket"]
    assert totals(kl) == {"Mine": 2, "Friend": 0}


def test_a_prompt_follows_only_its_own_switches(kl):
    start(kl, "Mine")
    elsewhere = Desk(kl.home)
    with session.staying():
        managing.new(elsewhere, "Friend", table=kl.file("table.yaml", "kingdom: [121, 5]"))
        kl("mark 121")
        assert [card for card, _ in peek(kl.home, "cards", session.campaign_id())] == ["dl:121"]
        kl("copy Trial")
        kl.refused("switch Nowhere")
        managing.switch(elsewhere, "Mine")
        kl("mark 121")
        kl("import", kl.file("Guest.yaml", "kingdom: [121]"))
        managing.switch(elsewhere, "Mine")
        kl("mark 121 3")
    assert totals(kl) == {"Mine": 2, "Friend": 0, "Trial": 4, "Guest": 6}


def test_a_prompt_opened_without_a_campaign_stays_with_the_first_that_it_meets(kl):
    elsewhere = Desk(kl.home)
    with session.staying():
        managing.new(elsewhere, "First")
        assert kl.json("status")["name"] == "First"
        managing.new(elsewhere, "Second")
        assert kl.json("status")["name"] == "First"


@pytest.mark.parametrize("lost", [False, True])
def test_no_new_campaign_takes_the_place_of_one_that_a_restore_took_away(kl, lost):
    mine = kl.desk.pinned(start(kl, "Mine"))
    backup = kl.json("backup")["file"]
    later = kl.desk.pinned(start(kl, "Later"))
    if lost:
        (kl.home / "kl.sqlite").unlink()
    kl("restore", backup)
    start(kl, "Newcomer")
    acting.act(mine, MARK)
    with pytest.raises(CampaignGone):
        acting.act(later, MARK)
    assert totals(kl) == {"Mine": 2, "Newcomer": 0}


def test_a_deleted_campaign_takes_no_move(kl):
    mine = kl.desk.pinned(start(kl, "Mine"))
    start(kl, "Friend")
    kl("delete Mine")
    for desk in (mine, kl.desk.pinned(0), kl.desk.pinned(10**30)):
        with pytest.raises(CampaignGone):
            acting.act(desk, MARK)
