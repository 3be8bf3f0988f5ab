"""Tests replacing a card that the player described with the same card from the database."""

from helpers import catalogue

from kl_tracker.cards.schema import Card
from kl_tracker.rules.actions import Action
from kl_tracker.rules.player import swapping
from kl_tracker.rules.procedure.answers import Answers
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state import fame, invariants
from kl_tracker.rules.state.kingdom import CardState, empty_kingdom


def title(card_id, stage=1):
    return catalogue().cards[card_id].stage(stage).name


def with_a_set_of_their_own(**titles):
    """Returns a kingdom as it is stored with cards of a player's set that has the id `me`."""
    play = Play(catalogue(), empty_kingdom("1.1"))
    play.update_progress(phase="between")
    for key, name in titles.items():
        card = Card(set="me", number=int(key[1:]), stages=[{"stage": 1, "name": name, "fame": 40}])
        play.cards[card.id] = CardState(place="kingdom", facts=card)
    return play


def test_an_added_card_keeps_its_fame_until_it_is_swapped(kl):
    kl("new Mine")
    kl("add", title("me:2"), "--fame", 33)
    kl("sticker own:1 10")
    kl("note own:1 mine")
    assert [offer["args"] for offer in kl.json("expansions")["swaps"]] == [{"card": "own:1"}]
    assert kl.total() == 38
    assert "from 38 to" in kl("swap own:1 --stage 1 -a 2")
    (card,) = kl.cards().values()
    assert (card["id"], card["stickers"], card["note"]) == ("me:2", ["10"], "mine")
    assert kl.json("expansions")["swaps"] == []
    kl("undo")
    kl("swap own:1 --keep")
    assert (kl.json("expansions")["swaps"], kl.total()) == ([], 38)


def test_a_card_with_no_bundled_twin_is_not_offered_and_needs_a_number(kl):
    kl.table("kingdom: [{name: Dragon, fame: 3}, 'me:3']")
    assert kl.json("expansions")["swaps"] == []
    assert "--to" in kl.refused("swap Dragon")
    assert "me:3" in kl.refused("swap Dragon --to me:3")
    assert "nothing to swap" in kl.refused("swap me:3")


def test_a_stage_in_the_number_of_the_bundled_card_counts(kl):
    kl("new Mine")
    kl("add", title("ad:12", 1))
    assert "no stage 9" in kl.refused("swap own:1 --to ad:12:9")
    assert "one of the two" in kl.refused("swap own:1 --to ad:12:4 --stage 1")
    kl("swap own:1 --to ad:12:4")
    assert kl.cards()["ad:12"]["stage"] == 4


def test_cards_of_an_own_set_whose_id_is_now_bundled_keep_their_facts():
    play = with_a_set_of_their_own(n1="Dragon", n2=title("me:3"), n3=title("me:2"))
    assert (fame.total(play), play.face("me:1").name) == (120, "Dragon")
    swapping.swap(play, "me:2", stage=1)
    assert (play.state_of("me:3").facts, play.face("own:1").name, play.owns("me:2")) == (
        None,
        title("me:2"),
        False,
    )
    assert not list(invariants.problems(play))


def test_they_make_room_when_the_bundled_set_is_played():
    before = with_a_set_of_their_own(n1="Dragon")
    before.update_progress(kingdom_told=True)
    play = Play(catalogue(), before.kingdom, Answers(["Merchants"]))
    Action("round").run(play)
    assert [face.name for face in play.active()] == ["Merchants", "Dragon"]
    assert fame.total(play) == 40
