"""A file is read as it was meant, or the player is told."""

import pytest
from helpers import FIXTURES

from kl_tracker import limits
from kl_tracker.campaigns import exchange
from kl_tracker.errors import Malformed

FILES = FIXTURES / "files"
SHEET = "{kingdom: [{card: 'fk:74:2', stickers: 8}], fleet: [12, '83:3', {card: 121, marks: 10}]}"


def told(kl, file, tone="warning"):
    path = FILES / file if isinstance(file, str) else kl.file(*file)
    return " ".join(line["text"] for line in kl.json("import", path)["lines"] if line["tone"] == tone)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ((FILES / "indent.yaml").read_text(), "line 3: this item runs on"),
        ("fleet:\n -5\n -9", "line 3: this item runs on"),
        ("fleet:\n- card: 5\n  note: mine\n   - 9", "line 4: this item runs on"),
        ("fleet: #3\n  - 5", "line 2"),
        ((FILES / "thousands.yaml").read_text(), '"1,088" could be one number or two'),
        ("purged_fame: [1,212]", '"1,212" could be one number or two'),
        ("purged_fame: [61, 12,345]", '"12,345" could be one number or two'),
        ("fleet:\n- {card: 50, stage: 4, written: [1,200]}", 'line 2: "1,200"'),
        ("kingdom:\n- {name: X, fame_rule: 2 per purged card}", "cannot be counted"),
        ("base_printing: newest", "first or later"),
        ("next_card: me:3", "cannot be the top"),
    ],
)
def test_what_is_unclear_is_refused(kl, typed, message):
    assert message in kl.refused("import", kl.file("table.yaml", typed))


@pytest.mark.parametrize(
    ("typed", "fleet"),
    [
        ((FILES / "hash-fleet.yaml").read_text(), {"dl:83": 1}),
        ("fleet: #83:3", {"dl:83": 3}),
        ("fleet: #83, #84", {"dl:83": 1, "dl:84": 1}),
        ("fleet:\n- card: 83\n  stage: #3", {"dl:83": 3}),
        ("fleet: [rw #5, Merchants 4, 8.3E+01]", {"rw:5": 1, "me:4": 1, "dl:83": 1}),
        ("fleet: # 2 ships\n- 83 # the #1 ship", {"dl:83": 1}),
    ],
)
def test_a_hash_before_a_number_is_no_comment(kl, typed, fleet):
    assert "comment" not in told(kl, ("table.yaml", typed))
    assert {c: row["stage"] for c, row in kl.cards().items() if row["place"] == "fleet"} == fleet


@pytest.mark.parametrize(
    ("typed", "warning"),
    [
        ("fleet: 83 #84", '"#84" was taken for a comment'),
        ("fleet: # 83", '"# 83" was taken for a comment'),
        ("purged_fame: [88,161]", "read as two numbers"),
        ("purged_fame:\n -88", "was read as -88"),
        ("kingdom: [{card: 'fk:9', name: Tower}]", "not the title of"),
        ("kingdom: [{name: X, fame_rule: 2 per landd}]", "Did you mean land?"),
        ("kingdom: [fk:23]", "a parchment is held"),
        ("kingdom: [38]", "discovered on the voyage is at home"),
        ("{kingdom: ['5:3'], fleet: [6]}", "did not sail"),
        ("{kingdom: [fk:59], next_card: 'fk:20'}", "further down the box"),
        ("kingdom: [{card: 'fk:1', stickers: 13a}]", "belongs elsewhere"),
        ("kingdom: [{card: 'fk:1', written: 4}]", "no rosette"),
        ("kingdom: [{card: 'fk:25', boxes: [3]}]", "a box is skipped"),
    ],
)
def test_what_is_odd_is_taken_with_a_warning(kl, typed, warning):
    assert warning in told(kl, ("table.yaml", typed))


def test_an_import_says_what_it_understood(kl):
    typed = "{purged_fame: [88, 61], kingdom: [5, {name: Rest, fame: 212, cards: 60}], fleet: ['84:4']}"
    said = told(kl, ("table.yaml", typed), "read")
    for part in (
        "61 cards at home with 212",
        "149 fame from 2 purges",
        "366 fame in all",
        "Site (5)",
        "85 on top",
    ):
        assert part in said
    assert told(kl, ("table.json", '{"purged_fame":[5,161],"fleet":[83]}')) == ""


@pytest.mark.parametrize(
    "title", ["Total score", "Final Score:", "Kingdom total", "Fame", "Gesamt", "Sum of all"]
)
def test_a_row_of_totals_in_other_words(kl, title):
    typed = (FILES / "total-score.csv").read_text().replace("Total score", title)
    assert "row of totals" in told(kl, ("sums.csv", typed))
    assert (list(kl.cards()), kl.total()) == (["dl:5"], 0)


def test_a_spreadsheet_tells_of_what_it_did_not_read(kl):
    assert '"Shipyard" is not the title' in told(kl, "wrong-title.csv")
    said = told(kl, ("fames.csv", "card,title,fame,place\nfk:9:4,,12,\n84:4,,9,fleet\n,Everything,21,\n"))
    assert "has 5, not 9" in said and "sum of those above" in said and "without a place" in said
    assert "may have been rounded" in told(
        kl, ("e.csv", "card,stage,title,fame\n8.3E+01,3E+00,,\n,,Rest,1.2E+03\n")
    )
    assert (kl.cards()["dl:83"]["stage"], kl.cards()["own:1"]["fame"]) == (3, 1200)


def test_a_guessed_encoding_is_named(kl):
    assert "Cyrillic" in told(kl, "cp1251.csv") and kl.kingdom().cards["dl:5"].note == "привет"
    assert "Western" in told(kl, ("west.csv", "card,note\n5,Größe für Élan\n".encode("cp1252")))
    assert kl.kingdom().cards["dl:5"].note == "Größe für Élan"


@pytest.mark.parametrize("name", ["cards.csv", "cards.tsv"])
def test_our_own_csv_brings_back_the_score_and_the_place(kl, name):
    kl("new Round --base --from", FILES / "csv-round-trip.yaml")
    kl("export", kl.folder / name)
    kl("import", kl.folder / name)
    assert (kl.total(), kl.json("status")["playing"]) == (46, "Base game")
    for line in (
        "fix 34:4x3 --to kingdom --named Ada",
        "fix 9 --crossed fame --on 2 --stickers 16=4,61x1",
        "correct 1 --fame 5",
        "add Tower --rule '2 per land'",
        "add Rest --pile 9 --fame 30",
        "sticker own:1 8",
    ):
        kl(line)
    before = kl.kingdom()
    kl("export", kl.folder / name)
    assert "not" not in told(kl, (name, (kl.folder / name).read_bytes()))
    after = kl.kingdom()
    assert (after.progress, after.cards) == (before.progress, before.cards)


def test_the_base_games_print_is_a_key_of_a_table(kl):
    typed = (FILES / "later-print.yaml").read_text()
    assert "later print" in told(kl, ("t.yaml", typed)) and kl.total() == -99
    assert told(kl, ("t.yaml", f"base_printing: Later\n{typed}")) == "" and kl.total() == -111
    assert "Keep one" in kl.refused(
        "new X --base-printing first --from", kl.file("t.yaml", "base_printing: later")
    )


def test_a_table_can_stand_in_a_later_expansion(kl):
    kl.table("{kingdom: [fk:9, me:4, rw:3], next_card: 'rw:11'}")
    status = kl.json("status")
    assert "not tracked" not in kl("status")
    assert [status[key] for key in ("playing", "round", "top_of_box", "expansions_played")] == [
        "Ridding the Woods", 2, "rw:11", 1,
    ]  # fmt: skip


def test_an_empty_plan_is_remarked_on(kl):
    kl.table("fleet: [66]")
    assert "empty plan" in kl("finish --dry-run --plan", kl.file("plan.yaml", "# nothing\n"))


def test_a_table_holds_a_thousand_cards(kl):
    rows = "card,title\n5,\n" + ",x\n" * (limits.CARDS_AT_ONCE - 1)
    assert "at most 1,000" in kl.refused("import", kl.file("many.csv", rows + "6,\n"))
    assert "1000 cards" in kl("import", kl.file("many.csv", rows))


@pytest.mark.parametrize("name", ["cards.xlsx", "cards.xls", "cards.ods", "sheets.xlsx"])
def test_workbooks(kl, name):
    kl.table(SHEET)
    expected = kl.kingdom()
    said = told(kl, name)
    assert kl.kingdom() == expected
    assert (
        ('"Old" is hidden' in said and '"Notes" has no' in said)
        if name == "sheets.xlsx"
        else "totals" in said
    )


def test_a_cell_without_a_value_is_told_of(kl):
    assert "2 cells with an error" in told(kl, "errors.xlsx")


def test_a_workbook_that_cannot_be_read(kl):
    assert 'row 3: "the date 2026-08-13" is not a card' in kl.refused("import", FILES / "date.xlsx")
    assert "far too large" in kl.refused("import", FILES / "far-cell.xlsx")
    assert "damaged" in kl.refused("import", kl.file("cut.xlsx", (FILES / "cards.xlsx").read_bytes()[:900]))


def test_a_campaign_goes_out_and_comes_in_as_bytes(kl):
    kl("new 'My / kingdom' --from", kl.file("table.yaml", SHEET))
    before = kl.kingdom()
    file = exchange.exported(kl.desk, "json")
    assert (file["name"], file["media_type"]) == ("My-kingdom.json", "application/json")
    assert exchange.import_bytes(kl.desk, file["name"], file["content"])["campaign_id"] == 2
    assert kl.kingdom() == before
    assert (
        exchange.import_bytes(kl.desk, r"C:\Games\mine.xlsx", (FILES / "cards.xlsx").read_bytes())["name"]
        == "mine"
    )
    for size, limit in ((limits.TYPED_FILE_BYTES, "1 MB"), (limits.EXPORT_FILE_BYTES, "30 MB")):
        with pytest.raises(Malformed, match=limit):
            exchange.import_bytes(kl.desk, "big.yaml", b" " * (size + 1))


@pytest.mark.parametrize(
    "typed",
    [
        "fleet: #83 (the raft)",
        "fleet:\n  #83 Raft\n  #84 Boat",
        "fleet:\n- card: 21\n  stickers: #8 coin",
        "next_card: #71 on top",
        "fleet:\n- card: 83\n  note: ship #2 is best",
    ],
)
def test_a_comment_that_begins_with_a_number_is_told_of(kl, typed):
    assert "taken for a comment" in told(kl, ("table.yaml", typed))


def test_a_number_with_a_hash_may_have_a_comment(kl):
    assert told(kl, ("table.yaml", "fleet: #83 # my ship")) == "" and kl.place("dl:83") == "fleet"


@pytest.mark.parametrize("typed", ["purged_fame:\n  [1,088, 61]", "purged_fame: [ # the box\n  1,088]"])
def test_thousands_on_a_later_line(kl, typed):
    assert 'line 2: "1,088" could be one number or two' in kl.refused("import", kl.file("t.yaml", typed))


@pytest.mark.parametrize(
    ("typed", "warning"),
    [
        ("card,title,fame\n5,,\n,Σ,212", "row of totals"),
        ("card,title,fame\n5,,\n,Victory points,212", "its fame counts"),
        ("card,title,fame\n5,,\n,Purge 1,88", "give a purge the place"),
        ("card,title,stage\nfk:9,Castle,2", "the title of another stage"),
        ("card,title,place\n38,Shipyard,destroyed", '"Shipyard" is not the title of card dl:38'),
        ("Purged fame,149\ncard,stage\n5,1", "line 1 is above the header"),
    ],
)
def test_an_odd_row_is_told_of(kl, typed, warning):
    assert warning in told(kl, ("rows.csv", typed))


def test_what_is_usual_in_a_spreadsheet_gets_no_warning(kl):
    typed = "My kingdom;2026\ncard;title;stage;stickers\nfk:9;Headquarters;4,0;8,00"
    assert told(kl, ("rows.csv", typed)) == "" and kl.total() == 12 + 2


def test_a_decimal_comma_parts_no_cards(kl):
    told(kl, ("rows.csv", "card;place\n83,0;fleet\n84,00;fleet"))
    assert list(kl.cards()) == ["dl:83", "dl:84"]


def test_a_heading_between_rows_is_no_card(kl):
    typed = "card,title\n5,\n,Fleet\n83,"
    assert 'line 3: "Fleet" looks like a heading' in kl.refused("import", kl.file("rows.csv", typed))


def test_a_set_is_that_of_every_number_in_its_row(kl):
    told(kl, ("rows.csv", 'card,set\n"9, 10 12-13, dl:5",Feudal Kingdom'))
    assert {*kl.cards()} == {"fk:9", "fk:10", "fk:12", "fk:13", "dl:5"}


def test_a_sheet_is_called_after_a_place_or_a_set(kl):
    said = told(kl, "sheet-names.xlsx")
    places = {card_id: held.place for card_id, held in kl.kingdom().cards.items()}
    assert places == {
        "fk:9": "kingdom", "me:4": "kingdom", "dl:83": "fleet", "dl:97": "destroyed", "dl:5": "kingdom",
    }  # fmt: skip
    assert '"Home and fleet" were taken to be at home' in said and "row 1 is above the header" in said


@pytest.mark.parametrize("later", ["fewer boxes", "gone"])
def test_our_own_csv_outlives_a_players_set(kl, later):
    promo = kl.desk.database.own_sets / "promo.yaml"
    promo.parent.mkdir(parents=True, exist_ok=True)
    stages = "stages: [{stage: 1, name: Lighthouse, fame: 2, tracks: [{boxes: 6}]}]"
    promo.write_text(f"id: promo\nname: P\ncards: [{{number: 1, {stages}}}, {{number: 2, {stages}}}]")
    for line in ("new A", "discover promo:1 promo:2", "mark promo:1 5", "destroy promo:2"):
        kl(line)
    if later == "gone":
        promo.unlink()
    else:
        promo.write_text(promo.read_text().replace("boxes: 6", "boxes: 3 "))
    kl("export", kl.folder / "cards.csv")
    said = told(kl, ("cards.csv", (kl.folder / "cards.csv").read_bytes()))
    assert (kl.kingdom().cards["promo:1"].wear[1].boxes, kl.total()) == ((1, 2, 3, 4, 5), 2)
    assert ("The marks are kept" in said) == (later == "fewer boxes")


def test_a_no_break_space_in_a_players_set_is_named(kl):
    kl.desk.database.own_sets.mkdir(parents=True, exist_ok=True)
    (kl.desk.database.own_sets / "promo.yaml").write_bytes("id:\u00a0promo\nname: P\n".encode())
    said = kl.refused("data check")
    assert "line 1" in said and "no-break space" in said
