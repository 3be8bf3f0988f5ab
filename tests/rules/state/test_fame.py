"""Tests the fame of cards. Kingdoms are given in the short notation of `rules/deck/notation.py`."""

from dataclasses import replace

import pytest
from helpers import laid

from kl_tracker.rules.changes import own_cards
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.kingdom import Crossed


@pytest.mark.parametrize(
    ("cards", "worth"),
    [
        ("21x7", 21),
        ("25x9+10", 18 + 5),
        ("121x60", 100),
        ("50:4=11=7", 18),
        ("66 135:4 137:4 136:2 73:4x2", 5 * 4),
        ("66:4 83:3 15 14:2", 2 * 2),
        ("fk:25:4", 50),
        ("fk:134x1", -15),
        ("fk:38 fk:73:2 17", 2 * 3),
        ("fk:38:4 fk:9:2+5 5:4", 2 * 3),
        ("fk:39 fk:1-10 fk:25", -2 * 60),
        ("fk:39:4 fk:1 fk:2+8 fk:14 fk:25 25", -2),
        ("fk:40 fk:1", 35),
        ("fk:40 fk:14", 0),
        ("fk:40:4 fk:1+6+6+6+6 fk:2+6+6+6", 0),
        ("fk:40:4 fk:1+6+6+6+6 fk:2+6+6+6+6", 25),
        ("fk:130:3 68:2 fk:1", 4 * 2),
        ("fk:135:2=20=20", 40),
    ],
)
def test_the_first_card_is_worth(cards, worth):
    game = laid(cards)
    first = next(iter(game.cards))
    assert fame.worth(game.face(first), game.faces("kingdom")) == worth
    assert sum(part.fame for part in fame.parts(game.face(first), game.faces("kingdom"))) == worth


@pytest.mark.parametrize(
    ("card", "left"), [("fk:109:4=12=7", 0), ("fk:109:4=12=7+8", 2), ("am:18:4=100=100", 0)]
)
def test_crossing_out_fame_takes_the_rosettes_and_leaves_the_stickers(card, left):
    game = laid(card)
    (face,) = game.faces("kingdom")
    assert fame.own_fame(game.update_markings(face, crossed=Crossed(fame=True))) == left


def test_the_inspired_inventor_counts_the_marks_of_stage_1():
    game = laid("fk:34x3")
    assert fame.own_fame(game.update_card("fk:34", stage=4)) == 15


def test_the_temple_is_worth_more_when_purged():
    face = laid("fk:125:4x3").face("fk:125")
    assert fame.own_fame(face, purged=True) - fame.own_fame(face) == 30


def test_while_apart_each_side_counts_itself():
    assert fame.total(laid("fk:38 fk:10", "17 66:4 18")) == 2 + 2


def test_a_pile_counts_as_its_cards():
    game = laid("fk:39")
    own_cards.add(game, "The rest", pile=68)
    assert fame.total(game) == -4


@pytest.mark.parametrize(
    ("card", "growth"), [("57", 10), ("57:4", 0), ("25x9", 14), ("21x7", 29), ("137:2", 12), ("5:3+10", 0)]
)
def test_growth_is_the_fame_still_to_gain(card, growth):
    game = laid(card)
    assert fame.fame_still_to_gain(game, game.faces("kingdom")[0]) == growth


def test_a_rule_is_counted_once_a_side(monkeypatch):
    goals = laid("fk:38 fk:39 fo:115:4 fk:10 fk:9").active()
    side = [replace(face, shares={}) for _ in range(50) for face in goals]
    looked_at = []
    share = fame.share
    monkeypatch.setattr(fame, "share", lambda rule, face: looked_at.append(face) or share(rule, face))
    assert fame.fame_of(side) == 50 * (2 * 50 + 3 * 50)
    assert len(looked_at) == 3 * len(side)
