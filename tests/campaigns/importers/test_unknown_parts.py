"""A column or a sheet that kl cannot read is passed over only if it cannot change the result."""

import pytest
from importing import asked, told

from kl_tracker.campaigns.importers import workbook_to_sheets
from kl_tracker.errors import Ambiguous


@pytest.mark.parametrize(
    "text",
    [
        "card,owned\nfk:1,x\nfk:74,",
        "card,have\nfk:1,TRUE\nfk:74,FALSE",
        "card,destroyed\nfk:1,\nfk:2,x",
        "card,destroyed in round\nfk:1,\nfk:2,5",
        "card,purged on\nfk:1,\nfk:2,2026-01-02",
        "card,purged\nfk:1,nein\nfk:2,ja",
        "card,upgraded\nfk:1,yes\nfk:2,yes",
        "card,status\nfk:1,in deck\nfk:2,destroyed",
        "card,side\nfk:1,front\nfk:2,back",
        "card,bonus\nfk:1,+5 fame\nfk:2,",
        "card,title,fame,qty\nfk:1,,,\n,Sheep,2,5",
    ],
)
def test_a_column_that_speaks_of_the_cards_is_asked_about(kl, text):
    file = ("cards.csv", text)
    assert asked(kl, file)["name"] == "leave-out"
    with pytest.raises(Ambiguous):
        told(kl, file, "leave-out=no")
    told(kl, file, "leave-out=yes")
    assert len(kl.cards()) == 2


@pytest.mark.parametrize(
    "text",
    [
        "card,comment\nfk:1,back when I first played this was the best card\nfk:2,nice",
        "card,owned\nfk:1,x\nfk:2,x",
        "card,destroyed\nfk:1,FALSE\nfk:2,FALSE",
        "card,since\nfk:1,2026-01-02\nfk:2,",
    ],
)
def test_another_column_is_passed_over(kl, text):
    told(kl, ("cards.csv", text))
    assert {*kl.cards()} == {"fk:1", "fk:2"}


@pytest.mark.parametrize("heading", ["VP", "Ruhm", "Points"])
def test_numbers_beside_no_card_may_be_the_fame(kl, heading):
    file = ("cards.csv", f"card,name,{heading}\nfk:1,,\n,The others,200")
    assert asked(kl, file)["name"] == "column"
    told(kl, file, "column=yes")
    assert kl.total() == 200


@pytest.mark.parametrize(
    ("name", "rows"), [("Fleet", [["66"]]), ("Purges", [["First", "88"]]), ("Sheet2", [["66"], ["83", "3"]])]
)
def test_a_sheet_without_a_header_that_holds_cards_or_fame_is_asked_about(kl, monkeypatch, name, rows):
    sheets = [
        {"name": called, "hidden": False, "rows": cells, "merged": [], "broken": []}
        for called, cells in (("Home", [["card"], ["fk:1"]]), (name, rows))
    ]
    monkeypatch.setattr(workbook_to_sheets, "_read_in_a_process", lambda content: sheets)
    assert asked(kl, ("cards.xlsx", b"PK\x03\x04\0\0\xff"))["name"] == "leave-out"


def test_a_new_campaign_takes_answers_about_its_file(kl):
    file = kl.file("cards.csv", "card,name,VP\nfk:1,,\n,The others,200")
    assert "column=" in kl.refused("new A --from", file)
    assert "No question" in kl.refused("new A -a column=yes -a row=pile --from", file)
    assert kl.json("new A -a column=yes --from", file)["total"] == 200


def test_a_misspelt_title_is_not_taken_for_a_card_of_the_player_s(kl):
    assert "misspelt" in kl.refused("import", kl.file("cards.csv", "card,title\nfk:2,\n,Wild Gras"))


def test_the_total_of_one_pile_is_asked_about_in_any_language(kl):
    assert asked(kl, ("cards.csv", "card,title,fame\n,Muut,100\n,Yhteensä,100"))["name"] == "row"
