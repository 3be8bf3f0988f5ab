import pytest
from helpers import sample

from kl_tracker.campaigns.history import undo
from kl_tracker.campaigns.kingdom import status
from kl_tracker.campaigns.play import moves
from kl_tracker.campaigns.saves import campaign_list
from kl_tracker.campaigns.tracker import CampaignGone, Tracker
from kl_tracker.cli import session
from kl_tracker.rules.actions import Action
from kl_tracker.store.peek import completion_words

MARK = Action("mark", {"card": "121"})


def start(kl, name):
    return kl.json("new", name, "--from", kl.file("table.yaml", "kingdom: [dl:121]"))["campaign_id"]


def totals(kl):
    return {row["name"]: row["total"] for row in kl.json("campaigns")["campaigns"]}


def test_a_pinned_tracker_stays_whatever_is_switched(kl):
    mine = kl.tracker.pinned(start(kl, "Mine"))
    start(kl, "Friend")
    moves.run_scripted(mine, MARK)
    moves.run_scripted(mine, MARK)
    undo.undo(mine)
    campaign_list.switch(mine, "Friend")
    assert status.status(mine)["name"] == "Mine" and mine.etag() == status.status(mine)["etag"]
    assert totals(kl) == {"Mine": 2, "Friend": 0}


def test_a_prompt_follows_only_its_own_switches(kl):
    start(kl, "Mine")
    elsewhere = Tracker(kl.home)
    with session.prompt_session():
        campaign_list.new(elsewhere, "Friend", table=kl.file("table.yaml", "kingdom: [dl:121, fk:5]"))
        kl("mark 121")
        assert [card for card, _ in completion_words(kl.home, "cards", session.campaign_id())] == ["dl:121"]
        kl("copy Trial")
        kl.refused("switch Nowhere")
        campaign_list.switch(elsewhere, "Mine")
        kl("mark 121")
        kl("import", kl.file("Guest.yaml", "kingdom: [dl:121]"))
        campaign_list.switch(elsewhere, "Mine")
        kl("mark 121 3")
    assert totals(kl) == {"Mine": 2, "Friend": 0, "Trial": 4, "Guest": 6}


def test_a_prompt_opened_without_a_campaign_stays_with_the_first_that_it_meets(kl):
    elsewhere = Tracker(kl.home)
    with session.prompt_session():
        campaign_list.new(elsewhere, "First")
        assert kl.json("status")["name"] == "First"
        campaign_list.new(elsewhere, "Second")
        assert kl.json("status")["name"] == "First"


@pytest.mark.parametrize("lost", sample([False, True]))
@pytest.mark.slow
def test_no_new_campaign_takes_the_place_of_one_that_a_restore_took_away(kl, lost):
    mine = kl.tracker.pinned(start(kl, "Mine"))
    backup = kl.json("backup")["file"]
    later = kl.tracker.pinned(start(kl, "Later"))
    if lost:
        (kl.home / "kl.sqlite").unlink()
    kl("restore", backup)
    start(kl, "Newcomer")
    moves.run_scripted(mine, MARK)
    with pytest.raises(CampaignGone):
        moves.run_scripted(later, MARK)
    assert totals(kl) == {"Mine": 2, "Newcomer": 0}


def test_a_deleted_campaign_takes_no_move(kl):
    mine = kl.tracker.pinned(start(kl, "Mine"))
    start(kl, "Friend")
    kl("delete Mine")
    for tracker in (mine, kl.tracker.pinned(0), kl.tracker.pinned(10**30)):
        with pytest.raises(CampaignGone):
            moves.run_scripted(tracker, MARK)
