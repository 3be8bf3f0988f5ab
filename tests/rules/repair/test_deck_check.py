import pytest

from kl_tracker.campaigns import acting
from kl_tracker.campaigns.acting import Action


@pytest.fixture
def base(kl):
    kl.table("{kingdom: [1, 2, '9:2', {card: 25, marks: 2}], next_card: 26}", "--base")
    return kl


def texts(result, tone):
    return [line["text"] for line in result["lines"] if line["tone"] == tone]


def test_a_deck_that_agrees_changes_nothing(base):
    result = base.json("check -a '25x2 9:2 2 1'")
    assert result["recorded"] is False and "agrees with your 4 cards" in texts(result, "read")[0]


def test_each_difference_comes_with_its_fame_and_all_is_one_entry(base):
    base("sticker 2 10")
    before, entries = base.kingdom(), base.json("log")["count"]
    result = base.json("check -a '9:4+8 2 25x2 31'")
    one, two, nine, new = texts(result, "did")
    assert "only in the record" in one and "destroyed" in one and "taken to be" in texts(result, "warning")[0]
    assert "stickers none (was 10 [5 fame]). -5 fame" in two
    # The Castle's 12 and a sticker's 2, in place of 3.
    assert "stage 4 (was 2)" in nine and "+11 fame" in nine
    assert "only in your deck" in new and "(31)" in new
    assert base.json("log")["count"] == entries + 1 and set(base.cards()) == {
        "fk:2",
        "fk:9",
        "fk:25",
        "fk:31",
    }
    base("undo")
    assert base.kingdom() == before


def test_a_dry_run_only_tells(base):
    result = base.json("check --dry-run -a '1 2 9:4 25x2'")
    assert result["recorded"] is False and "+9 fame" in texts(result, "read")[0]


def test_a_card_that_was_never_taken_goes_back_hidden(base):
    base("discover")
    result = base.json("check -a '1 2 9:2 25x2 26' -a box")
    assert texts(result, "did")[0].startswith("Card 27") and base.json("status")["top_of_box"] == "fk:27"


def test_what_entry_cannot_say_stays(kl):
    kl.table("""
        kingdom:
          - {card: "fk:9", stage: 4, stickers: [16=20], name: Keep, note: mine, stages: {1: {stickers: [1]}}}
          - {card: 145, boxes: [1, 4]}
          - {card: "fk:34", stage: 4, stages: {1: {marks: 3}}}
    """)
    kl("cross fk:9 fame")
    assert kl.json("check -a 'fk:9:4+16 145x2 34:4x3'")["recorded"] is False


def test_wear_on_a_stage_that_was_wrong_is_asked_about(base):
    base("sticker 9 8")
    assert "stage 2: stickers 8 [2 fame]" in texts(base.json("check -a '1 2 9:1+8 25x2'"), "read")[0]
    base("undo")
    base("check -a '1 2 9:1+8 25x2' -a 1")
    assert list(base.kingdom().cards["fk:9"].wear) == [1]


def test_home_and_fleet_are_checked_apart(kl):
    kl.table("{kingdom: [fk:5, fk:13], fleet: [5, {card: 84, stowed: true}]}")
    kl("check -a '5:2 fk:13'")
    assert {c: (held.place, held.stage) for c, held in kl.kingdom().cards.items()} == {
        "fk:5": ("kingdom", 1), "fk:13": ("fleet", 1), "dl:5": ("fleet", 2), "dl:84": ("stowed", 1),
    }  # fmt: skip
    kl("check --home -a '5:2 9'")
    assert [c for c, row in kl.cards().items() if row["place"] == "kingdom"] == ["fk:5", "fk:9"]


def test_cards_come_out_of_a_pile_or_take_its_place(kl):
    kl.table("kingdom: [1, {name: Rest, fame: 20, cards: 3}]", "--base")
    kl("check -a '1 9:4'")
    pile = kl.kingdom().cards["own:1"].facts
    assert (kl.total(), pile.size, pile.stages[0].fame) == (20, 2, 8)
    assert "-2 fame" in kl("check -a '1 9:4 2:4 3:4' -a yes")
    assert (kl.total(), list(kl.cards())) == (12 + 3 + 3, ["fk:1", "fk:2", "fk:3", "fk:9"])


def test_a_player_enters_card_by_card_and_picks_what_to_mend(base):
    answers = ["9cas", "1", "", "2:2", "25arm", 2, ""]
    step = acting.act(base.desk, Action("check"), answers, attended=True)
    assert [(one["key"], one["detail"]) for one in step["question"]["options"]] == [
        ("fk:2", "same fame: stage 2 (was 1)"),
        ("fk:9", "+9 fame: stage 4 (was 2)"),
    ]
    acting.act(base.desk, Action("check"), [*answers, ["fk:9"], True], attended=True)
    assert [row["stage"] for row in base.cards().values()] == [1, 1, 4, 1]


def test_an_empty_or_mistyped_list_is_refused(base):
    assert "No card was entered" in base.refused("check -a none")
    assert "no card" in base.refused("check -a '1 2 999'")
