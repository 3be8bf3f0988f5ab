"""What a table file says, what it leaves unknown, and what it may not leave open."""

import pytest
from helpers import catalogue
from importing import FILES, told

from kl_tracker.rules.deck import piles
from kl_tracker.rules.state.game import Game


def start(kl, table, *options):
    return kl.json("new", f"Kingdom {len(kl.stored()[0])}", "--from", kl.file("table.yaml", table), *options)


@pytest.mark.parametrize(
    ("file", "is_unknown"),
    [
        (("table.yaml", 'fleet: [66, "83:3", 25]'), True),
        (("table.yaml", "kingdom:\nfleet: [66, fk:74]"), True),
        (("table.yaml", "purged_fame: [88]"), True),
        (("table.yaml", "next_card: rw:11"), True),
        (("rows.csv", "card,place\n66,fleet"), True),
        (("table.yaml", "kingdom: []\nfleet: [66]"), False),
        (("rows.csv", "card,place\nfk:9,home\n66,fleet"), False),
    ],
)
def test_a_home_kingdom_that_is_left_out_is_unknown(kl, file, is_unknown):
    summary = told(kl, file, tone="read")
    assert piles.kingdom_unknown(Game(catalogue(), kl.kingdom())) == is_unknown
    assert ("leaves open your home kingdom" in summary) == is_unknown


def test_a_piles_fame_is_known_only_beside_a_fleet(kl):
    for fleet, is_known in (("[66]", True), ("[]", False)):
        start(kl, f"{{kingdom: [{{name: Rest, fame: 200}}], fleet: {fleet}}}")
        pile = kl.kingdom().cards["own:1"]
        assert (pile.as_filed, pile.surveyed, pile.counted) == (is_known, False, {})


def test_the_base_games_print_is_unknown_unless_it_is_given(kl):
    typed = (FILES / "later-print.yaml").read_text(encoding="utf-8")
    assert "the print of" in told(kl, ("t.yaml", typed), tone="read")
    assert "fk" not in kl.kingdom().progress.printings
    for printing, total in (("first", -99), ("Later", -111)):
        assert start(kl, f"base_printing: {printing}\n{typed}")["total"] == total
    later = kl.file("t.yaml", "base_printing: later")
    assert "Keep one" in kl.refused("new X --base-printing first --from", later)


def test_the_base_games_print_can_be_given_with_our_own_csv(kl):
    kl("new A --from", FILES / "later-print.yaml")
    kl("export", kl.folder / "cards.csv")
    assert kl.json("new B --base-printing later --from", kl.folder / "cards.csv")["total"] == -111


@pytest.mark.parametrize(
    "table",
    [
        "kingdom: [9, 25, 74]",
        "kingdom: [9]",
        "kingdom: [Headquarters, 9]",
        "kingdom: [fk:9, 74]",
        "kingdom: [fk:9, 7]",
        "kingdom: [fk:9, {card: 25, stage: 9}]",
        "{kingdom: [fk:9, '5:3'], fleet: [66]}",
        "{kingdom: [9], next_card: 'fk:20'}",
    ],
)
def test_a_bare_number_at_home_is_refused_without_a_title(kl, table):
    refusal = kl.refused("new A --from", kl.file("table.yaml", table))
    assert "could be of several sets" in refusal
    cards = (catalogue().cards[f"dl:{number}"] for number in (5, 7, 9, 25, 74))
    assert not [stage.name for card in cards for stage in card.stages if stage.name in refusal]


@pytest.mark.parametrize(
    ("table", "options", "card_id"),
    [
        ("kingdom: [3, fk:9]", [], "dl:3"),
        ("kingdom: [fk:9, 103]", [], "dl:103"),
        ("kingdom: [3]", ["--base"], "fk:3"),
        ("fleet: [74]", [], "dl:74"),
        ("kingdom: [fk:9, Cathedral]", [], "fk:17"),
        ("kingdom: [Cathedral]", ["--base"], "fk:17"),
    ],
)
def test_the_rest_of_the_file_settles_a_set(kl, table, options, card_id):
    start(kl, table, *options)
    assert card_id in kl.cards()


@pytest.mark.parametrize(
    "table", ["kingdom: [Cathedral]", "kingdom: [fk:9, Cathedral, fo:46]", "fleet: [66, Wood Carving]"]
)
def test_a_title_of_several_cards_is_refused(kl, table):
    assert "several cards are called" in kl.refused("new A --from", kl.file("table.yaml", table))


@pytest.mark.parametrize(
    ("table", "options", "stands", "played"),
    [
        ("kingdom: [fk:1]", ["--between"], "Between expansions", 0),
        ("kingdom: [fk:1, ad:1]", ["--between"], "Between expansions", 1),
        ("kingdom: [fk:1, dl:83]", ["--between"], "Distant Lands is finished", 2),
        (
            "kingdom: [fk:1, ad:1, ad:2]",
            ["--expansion", "Adventures", "--round", "2"],
            "Adventures, round 2",
            0,
        ),
        ("kingdom: [fk:1, me:4]", ["--expansion", "Adventures"], "Adventures", 1),
        ("{kingdom: [fk:1], next_card: 'rw:11'}", ["--expansion", "rw"], "Ridding the Woods, round 2", 0),
    ],
)
def test_the_options_say_where_a_table_stands(kl, table, options, stands, played):
    lines = [line["text"] for line in start(kl, table, *options)["lines"]]
    assert any(line.startswith(f"The campaign stands at: {stands}") for line in lines), lines
    assert kl.json("status")["expansions_played"] == played


@pytest.mark.parametrize(("pile", "first"), [("cards: 40", "fame"), ("cards: 40, fame: 0", "count")])
def test_a_pile_without_a_fame_is_not_worth_nothing(kl, pile, first):
    kl("new A --from", kl.file("table.yaml", f"kingdom: [{{name: Rest, {pile}}}]\nfleet: [66, 17]"))
    assert kl.asked("finish --dry-run -a goals=none")["name"] == first


def test_none_is_an_empty_list(kl):
    kl("new A --from", kl.file("table.yaml", "kingdom: none\nfleet: [66]\ndestroyed: None"))
    assert kl.json("finish --dry-run")["question"] is None
