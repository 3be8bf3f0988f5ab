"""Tests card effects and guided moves that take several steps."""

import pytest
from helpers import answer_with, catalogue, laid

from kl_tracker.errors import Illegal
from kl_tracker.rules.actions import Action
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state import invariants
from kl_tracker.rules.state.kingdom import PlacedSticker


def test_a_purge_counts_its_picks_and_refuses_unfit_ones(kl):
    kl.table("kingdom: [fk:1-6, 'fk:14', 'fk:125:4', 'fk:130:3', 'fk:25']")
    kl("mark 125 2")
    temple = kl.cards()["fk:125"]["fame"]
    assert "Deal 1 of 2" in kl.refused("purge --deal 4")
    assert "negative" in kl.refused("purge --deal 4 -a 14")
    assert "permanent" in kl.refused("purge --deal 4 -a 25")
    assert "picked already" in kl.refused("purge --deal 4 -a 1 -a 1")
    kl("purge --deal 4 -a 125 -a 130")
    assert kl.json("score")["purged_fame"] == temple + 20 + 4


def test_the_estate_spares_others(kl):
    kl.table("kingdom: ['fk:81:2', 'fk:9:4', 'fk:1:4']")
    kl("purge --deal 1 -a 81 -a 9 -a 1 -a 9")
    assert (list(kl.cards()), kl.json("score")["purged_fame"]) == (["fk:9"], 3 + 3)


def test_untracked_cards_can_be_purged_from_a_pile(kl):
    kl.table("kingdom: [{name: The rest, fame: 200}]")
    kl("round -a 13 -a other -a 12 -a other -a 7 -a permanent=none -a permanent-fame=25 -a untracked=none")
    score = kl.json("score")
    assert (score["purged_fame"], score["total"]) == (44, 200)


def test_card_0_crosses_out_stays_in_play_twice(kl):
    kl.table("kingdom: ['fk:1:4', 'fk:2:4', 'fk:3:4', 'fk:56']")
    assert "does not fit" in kl.refused("round -a 1,56")
    kl("round -a 1,3")
    assert [card["id"] for card in kl.json("list keyword:stays")["cards"]] == ["fk:2", "fk:56"]
    assert kl.json("status")["rounds_left"] == 6


SAILING = (
    "{kingdom: ['5:3', '6:3', '14:2', %s, 15, {card: 8, marks: "
    "5}, fk:29, fk:31-34, fk:36, fk:42-43, fk:1], next_card: 19}"
)


@pytest.mark.parametrize(("ship", "room"), [("18", 7), ("'18:4'", 6)])
def test_setting_sail(kl, ship, room):
    kl.table(SAILING % ship)
    assert f"Up to {room}" in kl.refused("sail")
    assert "0 to" in kl.refused("sail -a all")
    assert "takes no place" in kl.refused("sail -a 15")
    kl("sail -a 29,31 -a 1")
    cards = kl.cards()
    assert [card for card in cards if cards[card]["place"] == "fleet"] == [
        *(f"dl:{number}" for number in (5, 6, 8, 15, 18, *range(21, 28))), "fk:29", "fk:31",
    ]  # fmt: skip
    assert (cards["dl:8"]["stage"], kl.kingdom().cards["dl:8"].markings[4].boxes) == (4, tuple(range(6, 15)))
    assert "inactive" in kl.refused("use fk:32") and "already" in kl.refused("sail")


def test_sailing_early_needs_force(kl):
    kl.table("kingdom: [1, 2]")
    assert "card 19" in kl.refused("sail")


def test_landfall_stows_the_pier_fetches_and_card_82_returns_all(kl):
    kl.table("{fleet: ['5:3', 15, 17, {card: 22, marks: 3}, 28, 31], next_card: 56}")
    kl("round -a yes")
    assert [kl.place(f"dl:{n}") for n in (5, 15, 17, 28, 31)] == [
        "stowed",
        "stowed",
        "fleet",
        "destroyed",
        "fleet",
    ]
    assert (kl.cards()["dl:22"]["marks"], kl.json("path")["entries"][0]["fame"]) == (5, 2)
    kl("round")
    kl("turn 61")
    kl("use 61 -a 15")
    assert (kl.place("dl:5"), kl.place("dl:15")) == ("stowed", "fleet")
    kl("discover 82 -a yes")
    assert (kl.place("dl:5"), kl.json("status")["rounds_left"]) == ("fleet", 4)


def test_gossip_purges_the_home_kingdom(kl):
    kl.table("{fleet: [156], kingdom: [fk:1-8, 'fk:9:4', 'fk:10'], next_card: 51}")
    kl("round -a 9")
    assert (kl.place("fk:9"), kl.cards()["dl:156"]["stage"], kl.total()) == ("purged", 4, 12 + 10)


def test_the_rounds_end(kl):
    kl.table("{fleet: [121, 24, 35, 109, 17, 123], next_card: 63}")
    kl("destroy 123")
    kl("round -a 109 -a 17")
    cards = kl.cards()
    assert list(cards) == ["dl:24", "dl:63", "dl:64", "dl:109", "dl:121", "dl:122", "dl:124"]
    assert cards["dl:24"]["stage"] == cards["dl:109"]["stage"] == 4


def test_use_records_an_effect_in_one_go(kl):
    kl.table("kingdom: ['1:4', '5:3', '50:4', '68:4', 'fk:5:4']")
    kl("use 1 2 -a dl:5 -a wood")
    kl("use 50 -a 68")
    kl("use fk:5 -a 85")
    kingdom = kl.kingdom().cards
    assert (kingdom["dl:1"].stage, kingdom["dl:1"].markings[4].boxes, kl.cards()["dl:5"]["stickers"]) == (
        1,
        (1,),
        ["2"],
    )
    assert (kl.cards()["dl:50"]["fame"], kl.place("dl:68")) == (8 + 5, "destroyed")
    assert (kl.place("fk:5"), kl.place("fk:84"), kl.place("fk:85")) == ("destroyed", "box", "kingdom")


def test_a_cargo_that_sailed_empty_goes_when_used(kl):
    kl.table("fleet: [{card: 8, stage: 4, marks: 14}]")
    kl("use 8")
    assert kl.place("dl:8") == "destroyed"


@pytest.mark.parametrize(
    ("card", "answers", "total"),
    [("137", ["", "", "", "-a fk:1"], 0), ("138", ["", "", "-a fk:1 -a wood", "-a 130 -a fk:2"], 100)],
)
def test_a_small_expansion_lasts_four_rounds(kl, card, answers, total):
    kl.table("{kingdom: [fk:1-3], next_card: 'fk:71'}")
    kl("round")
    kl(f"round -a fk:{card}")
    for left, answer in zip((4, 3, 2, 1), answers, strict=True):
        assert kl.json("status")["rounds_left"] == left
        kl(f"round {answer}")
    assert kl.json("path")["entries"][-1] == {
        "number": 2,
        "kind": "score",
        "label": f"Expansion {card}",
        "fame": total,
    }
    assert f"fk:{card}" not in kl.refused("round")


def test_the_score_path_can_be_corrected(kl):
    kl.table("purged_fame: [88, 61]")
    kl("path --score 150 --label 'Base game' --at 1")
    kl("path --correct 2 80")
    assert kl.total() == 141
    kl("path --remove 3")
    assert [(entry["kind"], entry["fame"]) for entry in kl.json("path")["entries"]] == [
        ("score", 150),
        ("purge", 80),
    ]
    assert "no 9" in kl.refused("path --remove 9")


class EagerPlay(Play):
    """Says yes to every question, and picks as much as may be picked."""

    def ask(self, question):
        keys = [option.key for option in question.offered]
        answers = {
            "confirm": True,
            "number": min(question.most, 3),
            "text": "Ada",
            "many": keys[: question.most],
        }
        return answer_with(self, question, keys[0] if question.kind == "one" else answers[question.kind])


def test_every_effect_of_every_card_can_be_recorded_or_is_refused_for_its_moment_or_its_condition():
    others = laid(
        "",
        "5:4+61 8 9:4 17 68:4+38 70:4 122:4 123:4+57 81 31 32:4 21 fk:1:4 fk:2 fk:7:3 fk:9:4 fk:14 fk:22:3 "
        "fk:115 fk:25 77 29 fk:46:3 fk:66:4 fk:78:4 fk:79:2+1+2+3 fk:62:3+59a+59c+59d fo:99:4",
    )
    others.update_card("dl:6", place="stowed", stage=3, seen=True)
    refused = {}
    for card in catalogue().cards.values():
        for stage in card.stages if not card.parchment else ():
            for number, effect in enumerate(stage.effects, 1):
                if not effect.steps or effect.needs_sticker or effect.when in ("crossed", "destroyed"):
                    continue
                waits = (
                    effect.when in ("end_of_round", "purged", "upgraded") or effect.only_if or effect.unless
                )
                play = EagerPlay(catalogue(), others.kingdom, force=bool(waits), earlier=others)
                play.cards = {c: state for c, state in play.cards.items() if c not in stage.leads_to}
                play.update_markings(
                    play.update_card(card.id, place="fleet", stage=stage.stage, seen=True),
                    tally=300 * stage.tally,
                    stickers=(PlacedSticker(number="1"),),
                )
                try:
                    Action("use", {"card": card.id, "effect": number}).run(play)
                except Illegal as refusal:
                    refused[card.id, stage.stage, number] = str(refusal)
                assert not list(invariants.problems(play)), (card.id, stage.stage, number)
    assert refused == {}
