"""Tests a move's messages, and its chores: what it tells the player to do to the real cards."""

import pytest

FLEET = "'5:3', '6:3', '14:2', 18"


@pytest.mark.parametrize(
    ("card", "to", "motion"),
    [("fk:1", 2, "Rotate"), ("fk:1:2", 3, "Flip"), ("fk:1:3", 4, "Rotate"), ("fk:7", 4, "Flip")],
)
def test_a_turn_says_whether_to_rotate_or_flip(game, card, to, motion):
    game.holding(card)
    game("turn", card[:4], to)
    assert game.messages[0]["chore"]["text"].startswith(f"{motion} ")


def test_a_choice_of_stages_says_how_each_is_reached(game):
    game.holding("fk:7")
    motions = {option.key: option.detail.split("; ")[-1] for option in game.asked("turn fk:7").options}
    assert motions == {"2": "rotate", "4": "flip"}


def test_setting_sail_lists_each_chore(game):
    game.table("{kingdom: ['5:3', '6:3', 18, 14, {card: 8, marks: 5}, 'fk:7'], next_card: 19}")
    game("round -a 1")
    chores = game.chores()
    assert {("turn", "dl:14"), ("destroy", "fk:7"), ("turn", "dl:8"), ("fetch", "dl:5")} <= {
        (deed, card_id) for deed, card_ids in chores for card_id in card_ids
    }
    assert ("stow", []) in chores


def test_landfall_has_the_ships_stowed_and_the_score_written(game):
    game.table("{fleet: ['5:3', 17], next_card: 56}")
    game("round -a yes")
    assert {"stow", "write", "discover", "destroy"} <= {deed for deed, _ in game.chores()}
    assert ("stow", ["dl:5"]) in game.chores()


def test_a_purge_names_the_cards_to_destroy_and_the_number_to_write(game):
    game.holding("fk:9:4 fk:1")
    game("purge fk:9")
    assert game.chores() == [("destroy", ["fk:9"]), ("write", [])]
    assert "Write 12 " in [line["chore"]["text"] for line in game.messages if "chore" in line][-1]


def test_a_card_that_is_taken_on_its_back_is_laid_so(game):
    game.table("kingdom: []")
    game("discover 17 -a back")
    assert game.chores() == [("discover", ["dl:17"]), ("turn", ["dl:17"])]


def test_the_side_of_each_card_is_asked_and_the_print_waits_for_a_number(game):
    game.table("kingdom: []", base=True, prints={})
    assert game.asked("discover 39 40 -a front").name == "side"
    game("discover 39 40 -a front -a back")
    assert ([card["stage"] for card in game.cards().values()], game.play.progress.printings) == ([1, 4], {})


def test_sailing_says_which_card_changes_the_fame(game):
    game.table(f"{{kingdom: [{FLEET}, 'fk:38', 'fk:13', 'fk:10'], next_card: 19}}")
    assert "from 4 to 2" in game("sail -a fk:13 -a 1")


def test_four_ships_are_not_told_what_to_do_with_fewer(game):
    game.table(f"{{kingdom: [{FLEET}], next_card: 19}}")
    said = game("round -a 1")
    assert "4 ships, which is enough" in said and "at no cost" not in said


def test_the_crew_is_listed_with_its_fame_stickers(game):
    game.table(f"{{kingdom: [{FLEET}, 'fk:29:4+10', 'fk:13'], next_card: 19}}")
    (prelate,) = [option for option in game.asked("sail").offered if option.key == "fk:29"]
    assert prelate.detail.endswith(f"{game.face('fk:29').stage.fame + 5} fame")


def test_a_purge_is_headed_by_the_size_that_is_dealt(game):
    game.holding("fk:25 fk:26 fk:1-9")
    game("round -a Ambitions -a fk:25,fk:26 -a fk:1 -a front -a front -a front -a am:3")
    assert [line["text"] for line in game.messages if line["tone"] == "heading"] == ["Purge 9"]


def test_a_victim_from_the_discard_pile_is_not_said_to_be_in_play(game):
    game.holding("ad:7 fk:1")
    question = game.asked("use ad:7 2")
    assert "in play" not in " ".join([question.text, *(option.label for option in question.options)])


def test_an_empty_run_of_the_box_is_not_mentioned_round_after_round(game):
    game.table("{fleet: [121, 122-131], next_card: 63}")
    assert "nothing is left" not in game("round -a none")


def test_a_forced_loss_of_all_is_not_worded_as_a_free_choice(game):
    game.holding("fo:41 fk:1 fk:2")
    assert "every one in play" in game.asked("use fo:41").text


def test_a_frame_that_a_sticker_covers_is_not_inked_out(game):
    game.holding("ad:4")
    game("use ad:4 3 -a 86a")
    assert game.chores() == [("sticker", ["ad:4"])]


def test_a_bare_mark_says_that_its_price_is_not_recorded(game):
    game.holding("am:13 fk:25")
    assert "Only the mark" in game("mark am:13")
    assert "Only the mark" not in game("mark fk:25")


def test_stickers_of_boxes_that_were_not_opened_are_not_named(game):
    game.holding("ad:25:4x4 fk:1 fk:2", prints={"ad": "later"})
    assert "herbs" not in game.asked("use ad:25 3").text
