"""A campaign that goes to another device and comes back."""

import shutil

import pytest

from kl_tracker.campaigns.history import logbook, undo
from kl_tracker.campaigns.play import moves
from kl_tracker.campaigns.questions import Unanswered
from kl_tracker.campaigns.saves import transfers
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.rules.actions import Action
from kl_tracker.rules.procedure.answers import Answers


def mark(tracker, *counts):
    for count in counts:
        moves.run_scripted(tracker, Action("mark", {"card": "121", "count": count}))


def marks(kl):
    return kl.cards()["dl:121"]["marks"]


def names(kl):
    return [row["name"] for row in kl.json("campaigns")["campaigns"]]


@pytest.fixture
def phone(kl, loaded_home):
    """Another home, with a copy of the campaign after its first two moves."""
    kl.table("kingdom: [121]")
    kl("rename Avalon")
    mark(kl.tracker, 1, 2)
    tracker = Tracker(shutil.copytree(loaded_home, kl.folder / "phone"))
    transfers.import_bytes(tracker, "a.yaml", transfers.export_download(kl.tracker)["content"])
    return tracker


def sent(kl, phone):
    return kl.file("back.json", transfers.export_download(phone, "json")["content"])


def test_a_later_copy_continues_the_campaign_only_if_told_to(kl, phone):
    mark(phone, 10, 20)
    file, identity = sent(kl, phone), kl.tracker.campaign_id()
    with pytest.raises(Unanswered) as asked:
        transfers.import_file(kl.tracker, file, answers=Answers(ask_optional=True))
    assert asked.value.question["name"] == "continue" and names(kl) == ["Avalon"]
    for answer in ("", "-a continue=no"):
        result = kl.json(f"import {answer}", file)
        assert (result["continued"], result["name"]) == (False, "Avalon (2)")
        kl("delete 'Avalon (2)'")
    result = kl.json("import -a continue=yes", file)
    assert (result["continued"], result["campaign_id"], marks(kl)) == (True, identity, 33)
    kl("undo 3")
    assert marks(kl) == 1 and kl.json("doctor")["problems"] == []


def test_continuing_keeps_what_either_side_undid(kl, phone):
    mark(kl.tracker, 100)
    kl("undo")
    mark(kl.tracker, 200, 300)
    kl("undo 2")
    undo.undo(phone)
    mark(phone, 10)
    assert kl.json("import -a continue=yes", sent(kl, phone))["continued"] and marks(kl) == 11
    reached = set()
    for line in logbook.list_abandoned_lines(kl.tracker)["abandoned"]:
        undo.return_to_line(kl.tracker, line["number"])
        reached.add(marks(kl))
    assert reached == {103, 503} and kl.json("doctor")["problems"] == []


def test_where_both_have_moved_on_both_are_kept(kl, phone):
    mark(phone, 10, 20)
    mark(kl.tracker, 100)
    result = kl.json("import -a continue=yes", sent(kl, phone))
    (warning,) = [line["text"] for line in result["lines"] if line["tone"] == "warning"]
    assert "after entry 3" in warning and (names(kl), marks(kl)) == (["Avalon", "Avalon (2)"], 33)
    kl("switch Avalon")
    assert marks(kl) == 103


def test_an_earlier_copy_and_a_stranger_continue_nothing(kl, phone):
    mark(kl.tracker, 100)
    asking = Answers(ask_optional=True)
    assert not transfers.import_file(kl.tracker, sent(kl, phone), answers=asking)["continued"]
    assert "No question" in kl.refused("import -a continue=yes", kl.file("t.yaml", "kingdom: ['dl:121']"))
    kl("switch Avalon")
    assert marks(kl) == 103
