"""The checklist of card 159: how it is laid out, and opening it again."""

import json

import pytest
from helpers import FULL_VOYAGE

from kl_tracker.rules.state.kingdom import Progress


def come_home(kl):
    kl("new Voyage --from", FULL_VOYAGE / "table.yaml")
    return kl.plainly("finish --plan", FULL_VOYAGE / "plan.yaml")


def piles(view):
    return {chore["key"]: [card["id"] for card in chore["cards"]] for chore in view["checklist"]}


def test_it_opens_again_as_it_was_whatever_came_after(kl):
    first = come_home(kl)
    kl("destroy 134")
    kl("turn fk:98 --force")
    kl("discover dl:93 --stage 1")
    again = kl.json("checklist")
    assert again["checklist"] == first["checklist"] and again["lines"] == []
    expected = json.loads((FULL_VOYAGE / "expected.json").read_text())
    assert (again["purge_fame"], again["total"]) == (expected["purge_fame"], expected["total"])
    for pile, name in (
        ("join", "joined"),
        ("purge", "purged"),
        ("crates", "destroyed"),
        ("main_box", "to_main_box"),
    ):
        assert sorted(piles(again)[pile]) == sorted(expected[name])


def test_a_card_takes_a_line_by_number_and_the_sums_come_last(kl):
    come_home(kl)
    lines = [line.strip() for line in kl("checklist").splitlines()]
    assert lines[8:11] == [
        "48  Ambassador (Feudal Kingdom)",
        "58  Workshop",
        "66  Educated Princess (Feudal Kingdom)",
    ]
    assert [line.split() for line in lines if "Steep Cliffs" in line] == [["77", "Steep", "Cliffs", "-5"]]
    assert lines[-3].endswith("Purged Fame: 117") and lines[-2].endswith("733")
    chores = kl.json("checklist")["checklist"]
    keys = [item["key"] for chore in chores for item in (chore, *chore["cards"])]
    assert len(keys) == len(set(keys))
    assert {card["title"] for chore in chores if chore["key"] == "main_box" for card in chore["cards"]} == {
        ""
    }


def test_there_is_none_before_card_159_or_once_it_is_undone(kl):
    come_home(kl)
    kl("undo")
    assert "until card 159" in kl.refused("checklist")


def test_a_corrected_score_path_is_pointed_out(kl):
    come_home(kl)
    entries = kl.json("path")["entries"]
    kl(f"path --correct {len(entries) - 1} 120")
    again = kl.json("checklist")
    assert again["purge_fame"] == 117 and "corrected since" in again["lines"][0]["text"]


@pytest.mark.parametrize("tracked", [True, False])
def test_a_record_from_before_the_fleet_was_listed(kl, monkeypatch, tracked):
    copy = Progress.model_copy
    monkeypatch.setattr(
        Progress, "model_copy", lambda self, update: copy(self, update={**update, "fleet": ()})
    )
    if tracked:
        first = come_home(kl)
    else:
        kl("new Untracked")
        answers = [
            "18 58:4 fk:48 88 134",
            "fk:38",
            "200",
            "30",
            "myself",
            "18",
            "58",
            "88",
            "134",
            "115 116",
        ]
        first = kl.json("finish", *(word for answer in answers for word in ("-a", answer)))
        assert piles(first)["join"] == ["dl:58", "dl:134"]
    assert kl.kingdom().progress.fleet == ()
    assert kl.json("checklist")["checklist"] == first["checklist"]


def test_it_is_that_of_the_journey_in_force_after_another_was_taken_back(kl):
    kl.table("kingdom: [fk:38]\nfleet: [18, 17, 148, 57]")
    kl("finish --plan", kl.file("persons.yaml", "trade: [18]\njoin: [17, 148]"))
    kl("undo --entry 2")
    kl("finish --plan", kl.file("land.yaml", "trade: [18]\njoin: [57]"))
    kl("undo --entry 4")
    kl("undo --entry 3")
    again = kl.json("checklist")
    # The two persons came home, and Strength in Numbers gives 2 fame for each.
    assert (piles(again)["join"], again["total"], again["lines"]) == (["dl:17", "dl:148"], 4, [])
