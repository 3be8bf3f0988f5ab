"""Table files, plans, spreadsheets and exports are read as people type them and as programs save them."""

import csv
import json

import pytest
import yaml
from helpers import FULL_VOYAGE

from kl_tracker.campaigns.exporters import export_file

CLEAN = """printing: "1.1"
purged_fame: [88, 61]
kingdom:
  - {card: "fk:74", stage: 2, stickers: [8]}
fleet:
  - {card: 12}
  - {card: 83, stage: 3}
  - {card: 121, marks: 10}
destroyed: [97, 103-106]
"""
CSV = "card,place,stage,stickers,marks\nfk:74,kingdom,2,8,\n12,fleet,,,\n83,fleet,3,,\n121,fleet,,,10\n"
MARKUP_LIKE_TEXTS = ["=1+1", "<b>x</b>", "[red]x[/red]", "@sum", ":smile:"]


def imported_kingdom(kl, name, content):
    kl("import", kl.file(name, content))
    return kl.kingdom()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(
            ("{card: 12}", typed)
            for typed in (
                "12",
                "#12",
                "{card: #12}",
                "DL 12",
                "012",
                "dl: 12",
                "Card: dl:012",
                "12 # 2 left",
                "DL #12",
            )
        ),
        *(
            ("{card: 83, stage: 3}", typed)
            for typed in ("83:3", "83: 3", "{card: 83:3}", "#83:3", "{CARD: 83, Stage: 3.0}")
        ),
        ("card: 121", "card: Nin’Gari"),
        ('"1.1"', "1.10"),
        ("103-106", "103–106"),
        ("[97, 103-106]", "[#97, #103 - #106]"),
        ("[97, 103-106]", "97, 103-106"),
        ("purged_fame: [88, 61]", "Purged Fame: 88; 61"),
        ("[8]", "2 fame"),
        ('"fk:74"', "“fk:74”"),
        ("fleet:\n", "# the #1 fleet\nFLEET:\n\n  -\n"),
        ("\n", "\r\n"),
        ("printing", "\ufeff---\nprinting"),
    ],
)
def test_a_table_as_people_type_it(kl, old, new):
    typed = CLEAN.replace(old, new)
    assert imported_kingdom(kl, "typed.yaml", typed) == imported_kingdom(kl, "clean.yaml", CLEAN)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-8-sig", "cp1252"])
def test_encodings(kl, encoding):
    typed = CLEAN.replace("card: 121", "card: Nin’Gari").encode(encoding)
    assert imported_kingdom(kl, "typed.yaml", typed) == imported_kingdom(kl, "clean.yaml", CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{card: 12}", "{card: 83}", "line 7: card dl:83 is listed twice"),
        ("[97, ", "[12, ", "line 9: card dl:12 is listed twice"),
        ("stage: 3", "stage: 3, stage: 2", 'line 7: the key "stage" is given twice'),
        ("destroyed", "Fleet", 'line 9: the key "Fleet" is given twice'),
        ("marks", "makrs", 'line 8: there is no key "makrs". Did you mean marks?'),
        ("stage: 3", "stage: 4", "line 7: Card dl:83 has no stage 4"),
        ("{card: 12}", "{card: 12, marks: 15}", "line 6: Stage 1 of card dl:12 has 14 boxes"),
        ("{card: 12}", "160", "line 6: there is no card dl:160"),
        ("{card: 12}", "{card: 12, fame: 3}", "line 6: `fame` is for a card that the database lacks"),
        ("[88, 61]", "88,161", 'line 2: "88,161" could be one number or two'),
        ("[88, 61]", "1 212", 'Write "1212" or "1; 212".'),
        ("marks: 10", "written: '1,200'", 'line 8: "1,200" could be one number or two'),
        ("103-106", "1-99999999", "line 9:"),
        ("marks: 10", "marks: 1e9", "line 8: Give the marks as a whole number"),
        ("  - {card: 12}", "\t- {card: 12}", "line 6"),
    ],
)
def test_an_unclear_table_is_refused_with_its_line(kl, old, new, message):
    assert message in kl.refused("new Bad --from", kl.file("bad.yaml", CLEAN.replace(old, new)))


def test_every_key_of_a_table(kl):
    kl.table("""
        fleet:
          - {card: "fk:109", stage: 4, written: 12}
          - {card: "fk:34", stage: 4, stages: {1: {marks: 3}}}
          - {card: 84, stage: 4, stowed: true}
          - {card: 145, boxes: [1, 4]}
          - {name: Promo, tags: [Person], fame: 3, stickers: [8, 16=20]}
        next_card: 71
    """)
    cards = kl.cards()
    assert [cards[card]["fame"] for card in ("fk:34", "dl:84", "own:1")] == [15, 5, 25]
    assert kl.kingdom().cards["fk:109"].markings[4].written == (12,)
    assert (cards["dl:84"]["place"], cards["dl:84"]["stowed"], cards["dl:145"]["marks"]) == ("fleet", True, 2)
    assert (kl.place("dl:70"), kl.place("dl:71"), kl.json("status")["top_of_box"]) == (
        "destroyed",
        "box",
        "dl:71",
    )


@pytest.mark.parametrize(
    "plan",
    [
        "Purge Goal: Yes\nTRADE: #83\njoin: [DL 017, Historian]",
        "{purge_goal: true, trade: '83:3', join: '17; 25', crates: none}",
        "purge_goal: on\ntrade:\n- #83\njoin:\n- 17\n- dl: 25\ncrates:",
    ],
)
def test_a_plan_as_people_type_it(kl, plan):
    kl.table("fleet: [66, '83:3', 17, 25]")
    result = kl.json("finish --plan", kl.file("plan.yaml", plan))
    assert (result["joined"], result["purged"]) == (["dl:17", "dl:25"], ["dl:66", "dl:83"])


@pytest.mark.parametrize(
    "typed",
    [
        CSV.replace(",", ";"),
        CSV.replace(",", "\t"),
        "My kingdom,,,,\n,,,,\n" + CSV.replace("\n12", "\n,,,,\n\n#12") + ",,,,\n",
        "sep=;\n" + CSV.upper().replace(",", " ; "),
        CSV.replace(",3,", ",3.0,")
        .replace("card,", "No.,")
        .replace("kingdom", "Home")
        .replace("\n", ",\r\n"),
        CSV.encode("utf-16"),
        f"```csv\n{CSV}```\n",
        CSV.replace("marks\n", "marks,Remarks\n").replace("10\n", "10,mine\n"),
    ],
)
def test_a_spreadsheet_as_programs_save_it(kl, typed):
    table = CLEAN.replace("[88, 61]", "").replace("[97, 103-106]", "").replace('"1.1"', "")
    expected = imported_kingdom(kl, "clean.yaml", table)
    assert imported_kingdom(kl, "sheet.csv", typed) == expected


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("marks", "makrs", "line 1: there is no column"),
        ("121", "12", "line 5: card dl:12 is listed twice"),
        ("2,8,", "2,8,,1", "line 2"),
        ("card,", "x,", "no header"),
    ],
)
def test_an_unclear_spreadsheet_is_refused(kl, old, new, message):
    assert message in kl.refused("import", kl.file("bad.csv", CSV.replace(old, new)))


def test_a_title_beside_a_number_gives_the_stage_unless_one_is_given(kl):
    kl("import", kl.file("titles.csv", "no.,name,stage\n83,convoy,\ndl:86,Bay,3\ndl:5,,\n"))
    assert {card: row["stage"] for card, row in kl.cards().items()} == {"dl:83": 3, "dl:86": 3, "dl:5": 1}
    kl("import", kl.file("table.yaml", "kingdom: [{card: 83, name: Convoy}]"))
    assert kl.cards()["dl:83"]["stage"] == 3


def test_a_translated_title_does_no_harm_when_the_number_gives_the_stage(kl):
    kl("import", kl.file("titles.csv", "card,title\ndl:83:3,Geleitzug\n"))
    assert kl.cards()["dl:83"]["stage"] == 3


@pytest.mark.parametrize(
    ("name", "typed"),
    [("sheet.csv", "card,title\n9,Castle\n"), ("table.yaml", "kingdom:\n- {card: 9, name: Castle}")],
)
def test_a_title_from_the_other_set_stops_a_wrong_card_from_being_shown(kl, name, typed):
    assert 'line 2: 9 alone means dl:9, but "Castle" is fk:9' in kl.refused("import", kl.file(name, typed))


def test_in_a_base_game_a_bare_number_is_a_base_game_card(kl):
    kl.table("{kingdom: ['9:4', 12], destroyed: [14], next_card: 15}", "--base")
    assert list(kl.cards()) == ["fk:9", "fk:12"] and kl.total() == 12
    assert (kl.place("fk:14"), kl.json("status")["top_of_box"]) == ("destroyed", "fk:15")


@pytest.mark.parametrize("row", [",Total,,,7", "TOTAL:,,,4,7", ",Sum,all,,7"])
def test_a_row_of_totals_is_no_card(kl, row):
    typed = f"card,title,place,stage,fame\n84,,fleet,4,5\n5,,fleet,3,2\n{row}\n"
    assert "row of totals" in kl("import", kl.file("sums.csv", typed))
    assert (list(kl.cards()), kl.total()) == (["dl:5", "dl:84"], 7)


def test_our_own_csv_comes_back_with_the_same_cards(kl):
    kl("new Voyage --from", FULL_VOYAGE / "table.yaml")
    kl("note 5 '=1+1, \"so\"'")
    kl("note 21", "'12")
    before = kl.cards()
    kl("export", kl.folder / "cards.csv")
    kl("import", kl.folder / "cards.csv")
    assert kl.cards() == before and before["dl:21"]["note"] == "'12"


@pytest.mark.parametrize("name", ["whole.yaml", "whole.json"])
def test_an_export_comes_back_the_same_with_its_history(kl, name):
    kl("new No --from", FULL_VOYAGE / "table.yaml")
    for line in (
        "note 5 012",
        "note 6 null",
        "write 18 'Nin’Gari: #1'",
        "cross 5 sword",
        "correct 6 --tags none",
        "add ~ --rule '1 per card'",
        "mark 21",
        "undo",
    ):
        kl(line)
    kingdom, log = kl.kingdom(), kl.json("log")
    kl("export", kl.folder / name)
    assert yaml.safe_load((kl.folder / name).read_text(encoding="utf-8"))["version"] == export_file.VERSION
    assert kl.json("import", kl.folder / name)["name"] == "No (2)"
    assert (kl.kingdom(), kl.json("log")) == (kingdom, log)
    kl("redo")
    kl("undo 7")
    assert kl.total() == 723 and kl.json("doctor")["problems"] == []


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda d: d.update(version=export_file.VERSION + 1), "newer release"),
        (lambda d: d["kingdom"]["cards"]["dl:83"].update(stage=4), "has no stage 4"),
        (lambda d: d["kingdom"]["cards"]["dl:83"].update(stage=1), "does not lead to the kingdom"),
        (lambda d: d["kingdom"]["cards"].update({"dl:999": {"place": "fleet"}}), "not in the database"),
        (lambda d: d["history"][1]["before"].update(cards={}), "entry 2 does not follow"),
        (lambda d: d.update(position=9), "lacks its beginning or its end"),
        (lambda d: d.update(colour="blue"), "colour: unknown key"),
    ],
)
def test_a_damaged_export_is_refused(kl, damage, message):
    kl.table("kingdom: [83]")
    kl("turn 83")
    kl("export", path := kl.folder / "whole.json")
    damage(document := json.loads(path.read_text(encoding="utf-8")))
    assert message in kl.refused("import", kl.file("whole.json", json.dumps(document, indent=1)))


@pytest.mark.parametrize("text", MARKUP_LIKE_TEXTS)
def test_names_and_notes_stay_text(kl, text):
    kl("new", text)
    kl("add", text)
    kl("note own:1", text)
    for line in ("status", "list", "card own:1", "campaigns", "log", "tree own:1", "search set:own"):
        assert text in kl(line), line
    kl("export", kl.folder / "x.html")
    assert "<b>x" not in (kl.folder / "x.html").read_text(encoding="utf-8")
    kl("export", kl.folder / "x.csv")
    with (kl.folder / "x.csv").open(encoding="utf-8-sig") as file:
        (row,) = csv.DictReader(file)
    assert row["title"] == row["note"] == ("'" + text if text[0] in "=@" else text)


def test_control_characters_never_reach_the_terminal(kl):
    kl("new", "a\x1b[2Jb")
    assert "\x1b" not in kl("status") + kl.refused("card", "\x1b[2J") + kl.refused("import", "\x1b[2J")


def test_an_export_never_overwrites_the_database(kl):
    kl("new Game")
    assert "its own data" in kl.refused("export", kl.home / "kl.sqlite")
    assert "Cannot write" in kl.refused("export", kl.folder / "nowhere" / "x.yaml")


def test_a_spreadsheets_thousands_and_an_empty_one(kl):
    kl("import", kl.file("rest.csv", 'card,title,fame\n,The rest,"1,212"\n,More,1\u00a0000\n'))
    assert kl.total() == 2212
    assert "no cards" in kl.refused("import", kl.file("empty.csv", "card,stage\n"))


def test_unicode_line_breaks_count_as_lines_in_a_message(kl):
    typed = "fleet:\u2028- 5\u2028- 6\x85oops\u2028- 8"
    assert "line 5: this is not valid YAML" in kl.refused("import", kl.file("table.yaml", typed))
