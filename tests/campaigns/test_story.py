"""The story of a campaign: its chapters, its fame round by round, and its page."""

import re

import pytest

from kl_tracker.campaigns.play import moves
from kl_tracker.rules.actions import Action


def play(kl, *lines):
    for line in lines:
        kl(line)


@pytest.fixture
def told(kl):
    """Food Barns is worth 3, card 9 first 3 and as a Keep 7, and round 3's Bandit -2."""
    play(
        kl, "new Avalon --base", "round", "turn 1 2", "turn 1 3", "turn 1 4", "round", "turn 9 2", "turn 9 3"
    )
    play(kl, "round -a front", "purge 1", "note 9 '<b>Home</b>'")
    return kl


def test_fame_round_by_round(told):
    story = told.json("story")
    assert [(point["round"], point["fame"]) for point in story["points"]] == [
        (0, 0),
        (1, 3),
        (2, 10),
        (3, 8),
    ]
    (chapter,) = story["chapters"]
    assert (chapter["name"], chapter["rounds"], chapter["upgrades"], chapter["finished"]) == (
        "Base game",
        3,
        5,
        False,
    )
    assert [(one["became"], one["gain"], one["point"]) for one in story["upgrades"]] == [
        ("Keep", 4, 2),
        ("Food Barns", 3, 1),
    ]
    assert [(one["fame"], one["cards"], one["point"]) for one in story["purges"]] == [(3, ["Food Barns"], 3)]
    assert [card["name"] for card in story["finest"]] == ["Keep"]


def test_a_corrected_purge_keeps_its_place_and_its_cards(told):
    play(told, "path --purge 40 --at 1", "path --correct 2 5")
    assert [(one["fame"], one["cards"], one["point"]) for one in told.json("story")["purges"]] == [
        (40, [], None),
        (5, ["Food Barns"], 3),
    ]


def test_each_expansion_is_a_chapter(kl):
    kl.table("{kingdom: ['fk:9:3'], next_card: 71}", "--base")
    play(kl, "round", "begin 136 --round 2", "sticker fk:9 10")
    story = kl.json("story")
    assert [(one["name"], one["fame_before"], one["fame"], one["finished"]) for one in story["chapters"]] == [
        ("Base game", 7, 7, True),
        ("Expansion 136", 7, 12, False),
    ]
    assert [(one["fame"], one["point"]) for one in story["scores"]] == [(7, 0)]


def test_the_terminal_chart_fits_the_screen(told):
    lines = told("story").splitlines()
    assert len(lines) <= 23 and max(map(len, lines)) <= 80
    assert lines[1].startswith("10 ") and lines[7].startswith(" 0 ") and "Keep +4" in " ".join(lines)


def test_the_page_stands_alone_and_holds_the_players_words_as_text(told):
    told("rename '<i>Avalon'")
    told("story --out", path := told.folder / "story.html")
    page = path.read_text(encoding="utf-8")
    assert "&lt;b&gt;Home" in page and "<i>Avalon" not in page and "Food Barns passed into legend" in page
    assert not re.search(r"<script|src=|href=|url\(|@import", page)


def test_an_undiscovered_card_is_left_out_even_with_spoilers_on(told):
    play(told, "config spoilers on", "fix 9 --to box")
    told("story --out", path := told.folder / "story.html")
    assert "Keep" not in path.read_text(encoding="utf-8") + told("story") + told("story --json")


@pytest.mark.parametrize("start", ["", "--base", "--between", "--expansion Merchants --round 2"])
def test_a_story_that_has_hardly_begun(kl, start):
    kl(f"new Young {start}")
    assert kl("story").startswith("Young: 0 fame.") and kl("story --out", kl.folder / "story.html")


def test_kingdoms_are_compared_at_the_same_point_of_the_score_path(kl):
    play(kl, "new Old", "path --score 150", "path --purge 30", "path --score 240", "path --score 400")
    play(kl, "new Young", "path --score 170", "path --score 228")
    (comparison,) = kl.json("campaigns")["comparisons"]
    assert [comparison[key] for key in ("other", "point", "fame", "other_fame")] == ["Old", 2, 228, 240]
    assert "12 behind Old" in kl("campaigns")


def test_a_kingdom_that_is_brought_along_is_no_gain_and_its_purges_are_on_the_box(kl):
    kl("new Avalon --base-printing first")
    kingdom = "-a kingdom=cards -a 'cards=9:4 1-5 25 26' -a whole=yes -a scores=32 -a purges=20"
    kl(f"round {kingdom} -a fk:9 -a yes")
    story = kl.json("story")
    assert [(one["fame"], one["point"], len(one["cards"])) for one in story["purges"]] == [
        (20, None, 0),
        (12, 1, 3),  # the Castle, and the Army and the Treasury with no marks
    ]
    assert story["chapters"][0]["fame_before"] == story["total"]


def test_a_corrected_score_is_the_one_that_the_story_tells(kl):
    kl.table("{kingdom: ['9:4'], next_card: 71}", "--base")
    kl("round")
    moves.run_scripted(kl.tracker, Action("path-set", {"entry": 1, "value": "15"}))
    story = kl.json("story")
    assert [story[part][-1]["fame"] for part in ("scores", "chapters", "points")] == [15, 15, 15]


def test_a_chapter_whose_end_was_taken_back_goes_on(kl):
    kl.table("kingdom: [fk:38]\nfleet: [18, 17, 148, 57]")
    kl("finish --plan", kl.file("land.yaml", "trade: [18]\njoin: [57]"))
    kl("undo --entry 2")
    assert [chapter["finished"] for chapter in kl.json("story")["chapters"]] == [False]
    kl("finish --plan", kl.file("persons.yaml", "trade: [18]\njoin: [17, 148]"))
    # The two persons came home, and Strength in Numbers gives 2 fame for each.
    assert [(chapter["finished"], chapter["fame"]) for chapter in kl.json("story")["chapters"]] == [(True, 4)]


def test_an_option_that_would_be_ignored_changes_no_score(kl):
    play(kl, "new Old", "path --score 150")
    for options in ("--remove 1 --at 1", "--remove 1 --label Base", "--correct 1 7 --at 1"):
        assert kl.run(f"path {options}").code == 2
    assert [entry.fame for entry in kl.kingdom().progress.path] == [150]
