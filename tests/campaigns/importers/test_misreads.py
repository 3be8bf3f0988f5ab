"""A file is read as it was meant, or refused with the cause, or the player is asked."""

from pathlib import Path

import pytest
from importing import FILES, asked, told

from kl_tracker import limits
from kl_tracker.campaigns.saves import transfers
from kl_tracker.errors import Malformed

TABLE = "{kingdom: [{card: 'fk:74:2', stickers: 8}], fleet: [12, '83:3', {card: 121, marks: 10}]}"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ((FILES / "indent.yaml").read_text(encoding="utf-8"), "line 3: this item runs on"),
        ("fleet:\n -5\n -9", "line 3: this item runs on"),
        ("fleet:\n- card: 5\n  note: mine\n   - 9", "line 4: this item runs on"),
        ("fleet: #3\n  - 5", "line 2"),
        ((FILES / "thousands.yaml").read_text(encoding="utf-8"), '"1,088" could be one number or two'),
        ("purged_fame: [1,212]", '"1,212" could be one number or two'),
        ("purged_fame: [61, 12,345]", '"12,345" could be one number or two'),
        ("fleet:\n- {card: 50, stage: 4, written: [1,200]}", 'line 2: "1,200"'),
        ("kingdom:\n- {name: X, fame_rule: 2 per purged card}", "cannot be counted"),
        ("kingdom: [{name: Rest, fame: 1,212}]", "a comma ends the value"),
        ("base_printing: newest", "first or later"),
        ("next_card: me:3", "cannot be the top"),
        ("fleet: 83 #84", '"#84" could be a comment or a number'),
        ("fleet: # 83", '"# 83" could be a comment or a number'),
        ("fleet: #83 (the raft)", "could be a comment"),
        ("fleet:\n  #83 Raft\n  #84 Boat", "line 2"),
        ("fleet:\n- card: 21\n  stickers: #8 coin", "line 3"),
        ("next_card: #71 on top", "could be a comment"),
        ("purged_fame:\n -88", "could be a minus"),
        ("kingdom: [{card: 'fk:9', name: Shipyard}]", "not the title of card fk:9"),
        ("kingdom: [{name: X, fame_rule: 2 per landd}]", "Did you mean land?"),
        ("kingdom: [{card: 'fk:9', stickers: 16}]", "16=FAME"),
        ("kingdom: [{card: 'fk:9', stickers: 44}]", "44=FAME"),
    ],
)
def test_what_is_unclear_is_refused(kl, typed, message):
    assert message in kl.refused("import", kl.file("table.yaml", typed))


@pytest.mark.parametrize(
    ("typed", "fleet"),
    [
        ((FILES / "hash-fleet.yaml").read_text(encoding="utf-8"), {"dl:83": 1}),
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


def test_an_import_says_what_it_understood(kl):
    typed = "{purged_fame: [88, 61], kingdom: [5, {name: Rest, fame: 212, cards: 60}], fleet: ['dl:84:4']}"
    output = told(kl, ("table.yaml", typed), tone="read")
    for part in (
        "61 cards at home with 212",
        "149 fame from 2 purges",
        "366 fame in all",
        "Site (5)",
        "85 on top",
    ):
        assert part in output
    assert told(kl, ("table.json", '{"purged_fame":[5,161],"fleet":[83]}')) == ""


@pytest.mark.parametrize(
    "title", ["Total score", "Final Score:", "Kingdom total", "Fame", "Gesamt", "Sum of all", "Σ"]
)
def test_a_row_of_totals_in_other_words(kl, title):
    typed = (FILES / "total-score.csv").read_text(encoding="utf-8").replace("Total score", title)
    assert "row of totals" in told(kl, ("sums.csv", typed), tone="read")
    assert (list(kl.cards()), kl.total()) == (["dl:5"], 0)


@pytest.mark.parametrize("name", ["cards.csv", "cards.tsv"])
def test_our_own_csv_brings_back_the_score_and_the_progress(kl, name):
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


def test_a_table_can_stand_in_a_later_expansion(kl):
    kl.table("{kingdom: [fk:9, me:4, rw:3], next_card: 'rw:11'}")
    status = kl.json("status")
    assert "not tracked" not in kl("status")
    assert [status[key] for key in ("playing", "round", "top_of_box", "expansions_played")] == [
        "Ridding the Woods", 2, "rw:11", 1,
    ]  # fmt: skip


@pytest.mark.slow
def test_a_table_holds_a_thousand_cards(kl):
    rows = "card,title\ndl:5,\n" + ",x\n" * (limits.CARDS_AT_ONCE - 1)
    assert "at most 1,000" in kl.refused("import", kl.file("many.csv", rows + "dl:6,\n"))
    assert "1000 cards" in kl("import", kl.file("many.csv", rows))


def test_a_campaign_goes_out_and_comes_in_as_bytes(kl, monkeypatch):
    kl("new 'My / kingdom' --from", kl.file("table.yaml", TABLE))
    before = kl.kingdom()
    file = transfers.export_download(kl.tracker, "json")
    assert (file["name"], file["media_type"]) == ("My-kingdom.json", "application/json")
    assert transfers.import_bytes(kl.tracker, file["name"], file["content"])["campaign_id"] == 2
    assert kl.kingdom() == before
    assert (
        transfers.import_bytes(kl.tracker, r"C:\Games\mine.xlsx", (FILES / "cards.xlsx").read_bytes())["name"]
        == "mine"
    )
    monkeypatch.setattr(limits, "EXPORT_FILE_BYTES", 3_000_000)
    for size, limit in ((limits.HANDWRITTEN_FILE_BYTES, "1 MB"), (limits.EXPORT_FILE_BYTES, "3 MB")):
        with pytest.raises(Malformed, match=limit):
            transfers.import_bytes(kl.tracker, "big.yaml", b" " * (size + 1))


def test_a_number_with_a_hash_may_have_a_comment(kl):
    assert told(kl, ("table.yaml", "fleet: #83 # my ship")) == "" and kl.place("dl:83") == "fleet"


@pytest.mark.parametrize("typed", ["purged_fame:\n  [1,088, 61]", "purged_fame: [ # the box\n  1,088]"])
def test_thousands_on_a_later_line(kl, typed):
    assert 'line 2: "1,088" could be one number or two' in kl.refused("import", kl.file("t.yaml", typed))


def test_what_is_usual_in_a_spreadsheet_gets_no_warning(kl):
    typed = "My kingdom;2026\ncard;title;stage;stickers\nfk:9;Headquarters;4,0;8,00"
    assert told(kl, ("rows.csv", typed)) == "" and kl.total() == 12 + 2


def test_a_decimal_comma_does_not_separate_cards(kl):
    told(kl, ("rows.csv", "card;place\n83,0;fleet\n84,00;fleet"))
    assert list(kl.cards()) == ["dl:83", "dl:84"]


@pytest.mark.parametrize("heading", ["Fleet", "The fleet:", "Purged cards", "--- DESTROYED ---"])
def test_a_heading_that_names_a_place_is_no_card_and_no_title(kl, heading):
    between, above = f"card,title\ndl:5,\n,{heading}\nfk:9,", f"{heading}\ncard,stage\nfk:9,4"
    assert f'line 3: "{heading}" looks like a heading' in kl.refused("import", kl.file("rows.csv", between))
    assert "line 1 is above the header" in kl.refused("import", kl.file("rows.csv", above))


def test_a_set_is_that_of_every_number_in_its_row(kl):
    told(kl, ("rows.csv", 'card,set\n"9, 10 12-13, dl:5",Feudal Kingdom'))
    assert {*kl.cards()} == {"fk:9", "fk:10", "fk:12", "fk:13", "dl:5"}


@pytest.mark.parametrize("later", ["fewer boxes", "gone"])
@pytest.mark.slow
def test_our_own_csv_outlives_a_players_set(kl, later):
    promo = kl.tracker.database.own_sets / "promo.yaml"
    promo.parent.mkdir(parents=True, exist_ok=True)
    stages = "stages: [{stage: 1, name: Lighthouse, fame: 2, tracks: [{boxes: 6}]}]"
    promo.write_text(f"id: promo\nname: P\ncards: [{{number: 1, {stages}}}, {{number: 2, {stages}}}]")
    for line in ("new A", "discover promo:1 promo:2", "mark promo:1 5", "destroy promo:2"):
        kl(line)
    if later == "gone":
        promo.unlink()
    else:
        promo.write_text(promo.read_text(encoding="utf-8").replace("boxes: 6", "boxes: 3 "))
    kl("export", kl.folder / "cards.csv")
    output = told(kl, ("cards.csv", (kl.folder / "cards.csv").read_bytes()))
    assert (kl.kingdom().cards["promo:1"].markings[1].boxes, kl.total()) == ((1, 2, 3, 4, 5), 2)
    assert ("The marks are kept" in output) == (later == "fewer boxes")


def test_a_no_break_space_in_a_players_set_is_named(kl):
    kl.tracker.database.own_sets.mkdir(parents=True, exist_ok=True)
    (kl.tracker.database.own_sets / "promo.yaml").write_bytes("id:\u00a0promo\nname: P\n".encode())
    output = kl.refused("data check")
    assert "line 1" in output and "no-break space" in output


@pytest.mark.parametrize(
    ("typed", "warning"),
    [
        ("kingdom: [fk:23]", "a parchment is held"),
        ("kingdom: [dl:38]", "discovered on the voyage is at home"),
        ("{kingdom: ['dl:5:3'], fleet: [6]}", "did not sail"),
        ("{kingdom: [fk:59], next_card: 'fk:20'}", "further down the box"),
        ("kingdom: [{card: 'fk:1', stickers: 13a}]", "belongs elsewhere"),
        ("kingdom: [{card: 'fk:1', written: 4}]", "no rosette"),
        ("kingdom: [{card: 'fk:25', boxes: [3]}]", "a box is skipped"),
        ("fleet:\n- card: 83\n  note: ship #2 is best", '"#2 is best" was taken for a comment'),
        ((FILES / "hash-note.yaml").read_text(encoding="utf-8"), '"#keep" was taken for a comment'),
    ],
)
def test_what_is_clear_but_odd_is_taken_with_a_warning(kl, typed, warning):
    assert warning in told(kl, ("table.yaml", typed))


def test_a_comma_separates_two_purges_that_cannot_be_one_number(kl):
    assert told(kl, ("table.yaml", "# 2026-08-13\npurged_fame: [88,161]")) == "" and kl.total() == 88 + 161


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("card,title\ndl:38,Shipyard", '"Shipyard" is not the title of card dl:38'),
        ("card,title,place\n38,Shipyard,destroyed", '"Shipyard" is not the title of card dl:38'),
        ("card,title,stage\nfk:9,Castle,2", "the title of another stage"),
        ("Purged fame,149\ncard,stage\ndl:5,1", "line 1 is above the header"),
        ("fk:9,4\ncard,stage\ndl:5,1", "line 1 is above the header"),
        ("card,fame,place\nfk:9:4,12,\n84:4,9,fleet", "line 3: card dl:84 has 5 fame at stage 4, not 9"),
        ("card,title,fame\n,Rest,1.2E+03", "may have been rounded"),
        ("card,stage\nfk:9,#N/A", "cell B2"),
        ((FILES / "thousand-de.csv").read_bytes(), '"1.212"'),
    ],
)
def test_an_unclear_row_is_refused(kl, typed, message):
    assert message in kl.refused("import", kl.file("rows.csv", typed))


@pytest.mark.parametrize(
    ("typed", "name", "totals"),
    [
        ("card,title,fame\nfk:9:4,,\nfk:1:4,,\n,Alles,15", "row", {"total": 15, "pile": 30}),
        ("card,title,fame\n,Alles,15\nfk:9:4,,\nfk:1:4,,", "row", {"total": 15, "pile": 30}),
        ("card,title,fame,marks\nfk:9:4,,,0\nfk:1:4,,,0\n,Alles,15,0", "row", {"total": 15, "pile": 30}),
        (
            "card,title,fame,cards\n,A,20,9\n,B,30,7\n,Total (2 piles),50,16",
            "row",
            {"total": 50, "pile": 100},
        ),
        ("card,title,fame\nfk:9:4,,\n,Victory points,212", "row", {"total": 12, "pile": 224}),
        ("card,title,fame\nfk:9:4,,\n,Total of the rest,212", "row", {"total": 12, "pile": 224}),
        ("card,title,fame\nfk:9:4,,\n,Purge 1,88", "row", {"total": 12, "purge": 100}),
        (
            "card,title,place,fame\n,A,purged,8\n,B,purged,6\n,Beide,purged,14",
            "row",
            {"total": 14, "purge": 28},
        ),
        ("card,place\nfk:1,destroyed\nfk:9:4,", "place", {"home": 12, "above": 0}),
        ("card,Stufe\nfk:9,4", "column", {"yes": 12, "no": 0}),
        ("card,Current stage\nfk:9,4", "column", {"yes": 12, "no": 0}),
        ("card,place\nfk:9:4,home\nfk:1,purged", "purges", {"3": 15}),
    ],
)
def test_what_a_sheet_leaves_open_is_asked(kl, typed, name, totals):
    file = "rows.csv", typed
    assert asked(kl, file)["name"] == name
    assert "leaves something open" in kl.refused("new A --from", kl.file(*file))
    for answer, total in totals.items():
        told(kl, file, f"{name}={answer}")
        assert kl.total() == total


@pytest.mark.parametrize(
    ("file", "total"),
    [
        ("sum-de.csv", 7 + 3 + 30),
        ("hdr-newline.csv", 7),
        (("rows.csv", "card,fame\nfk:9:4,12\nfk:1:4,3\n,15"), 15),
        (("rows.csv", "card,place,fame\nfk:9:4,purged,12\nfk:1:4,purged,3"), 15),
        (("rows.csv", "card,title,place,fame\n,Total,purged,149"), 149),
        (("rows.csv", "card,title,place,fame,cards\n,First,purged,30,6\n,Second,purged,40,"), 30 + 40),
        (("rows.csv", "card,stage\nfk 9,4E+00"), 12),
        (("rows.csv", "card,title\nfk:9,Casstle"), 12),
        (("rows.csv", "card,title,stage,marks\nfk:9,Burg,4,-"), 12),
        (("rows.csv", "card,title\nfk:1,\n,Castle"), 12),
        (("rows.csv", "card,stage,Seen\nfk:9,4,TRUE\n,,FALSE"), 12),
    ],
)
def test_a_sheet_gives_the_score_of_its_cards(kl, file, total):
    assert told(kl, file) == "" and kl.total() == total


def test_tick_boxes_in_another_language(kl):
    told(kl, "stowed-de.csv")
    assert (kl.place("dl:84"), kl.place("dl:66")) == ("stowed", "fleet")


@pytest.mark.parametrize(
    ("file", "encoding", "card_id", "note"),
    [
        ("cp1251.csv", "Windows-1251", "dl:5", "привет"),
        (
            ("a.csv", "card,note\ndl:5,Größe für Élan\n".encode("cp1252")),
            "Windows-1252",
            "dl:5",
            "Größe für Élan",
        ),
        ("mac-roman.csv", "Mac Roman", "fk:9", "niño"),
        ("pl-cp1250.csv", "Windows-1250", "fk:9", "żółć, gęś i Świętosław"),
    ],
)
def test_a_code_page_is_named_with_a_word_that_depends_on_it(kl, file, encoding, card_id, note):
    summary = told(kl, file, tone="read")
    assert encoding in summary and f'"{note.split()[0].rstrip(",")}"' in summary
    assert kl.kingdom().cards[card_id].note == note


def test_unicode_and_plain_text_get_no_word_about_their_encoding(kl):
    for content in (b"kingdom: [fk:9]", "kingdom: [{name: Łódź}]".encode("utf-16")):
        assert "UTF-8" not in told(kl, ("table.yaml", content), tone="read")


@pytest.mark.parametrize("text", ["# nothing\n", "{}"])
def test_a_plan_without_keys_purges_no_goal(kl, text):
    kl.table("{kingdom: [], fleet: [66]}")
    assert kl.json("finish --dry-run --plan", kl.file("plan.yaml", text))["purged"] == []


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("other-tool.json", (FILES / "other-tool.json").read_bytes()),
        ("cut.json", (FILES / "ledger.json").read_bytes()[:300]),
        ("cut.xlsx", (FILES / "cards.xlsx").read_bytes()[:900]),
        ("list.json", "[1, 2]"),
        ("letter.txt", "Dear Ada,\nit rains: again: today."),
        ("photo.png", b"\x89PNG\r\n\x1a\n" + bytes(99)),
    ],
)
def test_refusing_an_unknown_format_lists_the_known_ones(kl, name, content):
    refusal = kl.refused("import", kl.file(name, content))
    assert "is no file that kl reads" in refusal and ".xlsx" in refusal


@pytest.mark.parametrize("command", ["export", "story --out"])
def test_our_own_pages_are_no_files_to_import(kl, command):
    kl.table("{kingdom: [fk:9], fleet: [83]}")
    kl(command, page := kl.folder / "page.html")
    assert "is no file that kl reads" in kl.refused("import", page)


def test_a_tilde_is_the_home_folder(kl, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(kl.folder))
    kl.file("mine.yaml", "kingdom: ['fk:9:4']")
    assert transfers.import_file(kl.tracker, Path("~/mine.yaml"))["total"] == 12


def test_the_total_of_purged_cards_is_not_added_to_them(kl):
    told(kl, ("rows.csv", "card,place,fame\nfk:9:4,purged,12\nfk:1:4,purged,3\n,purged,15"), "row=total")
    assert kl.total() == 12 + 3


def test_subtotals_that_are_the_only_purged_fame_are_asked_about(kl):
    file = "rows.csv", "card,place,fame\nfk:9,purged,\nSum,purged,30\nSum,purged,40\nTotal,purged,70"
    assert asked(kl, file)["name"] == "row"
    told(kl, file, "row=purge", "row=purge", "row=total")
    assert kl.total() == 30 + 40
