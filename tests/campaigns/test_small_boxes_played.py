"""A recorded campaign through each of the four small boxes, by the public commands."""

import pytest
from helpers import FIXTURES, replay

# Where the cards that were never discovered lie afterwards.
LEFT_OVER = {
    "ridding-the-woods": {"main_box": "rw:27 rw:28"},
    "merchants": {"main_box": "me:25", "destroyed": "me:3 me:18 me:20 me:22"},
    "adventures": {"main_box": "ad:7 ad:25 ad:28"},
    "ambitions": {"main_box": "am:21 am:29"},
}


@pytest.mark.parametrize(
    "name",
    [name if name == "adventures" else pytest.param(name, marks=pytest.mark.slow) for name in LEFT_OVER],
)
def test_a_recorded_campaign(kl, name):
    replay(kl, FIXTURES / "campaigns" / "small-boxes" / f"{name}.txt")
    for place, card_ids in LEFT_OVER[name].items():
        assert {kl.place(card_id) for card_id in card_ids.split()} == {place}
    assert kl.json("doctor")["problems"] == []


def test_the_lady_is_safe_once_the_woods_are_rid(kl):
    kl.table("kingdom: [fk:1]")
    kl("begin rw")
    for _ in range(6):
        kl("round")
    assert kl.json("status")["playing"] is None
    assert kl.kingdom().cards["rw:1"].markings[1].crossed.effects == (1,)


def test_the_merchants_offers_may_be_looked_at_and_no_others(kl):
    kl.table("kingdom: [fk:1]")
    kl("begin me")
    kl("round")
    assert "Pair of Camels" in kl("card me:2")
    assert "Grain" not in kl.run("card me:6").out
