"""Workbooks, read by a process of their own as on a computer, and in this one as in the phone app."""

import pytest
from importing import FILES, told

from kl_tracker.campaigns.importers import workbook_to_sheets

pytestmark = pytest.mark.filterwarnings("error:.*load_merged_cells:DeprecationWarning")

TABLE = "{kingdom: [{card: 'fk:74:2', stickers: 8}], fleet: [12, '83:3', {card: 121, marks: 10}]}"


@pytest.fixture(autouse=True, params=["phone", pytest.param("computer", marks=pytest.mark.slow)])
def _reader(request, monkeypatch):
    if request.param == "phone":
        monkeypatch.setattr(workbook_to_sheets, "_has_no_processes", lambda: True)
        monkeypatch.delattr(workbook_to_sheets.subprocess, "run")


def places(kl):
    return {card_id: state.place for card_id, state in kl.kingdom().cards.items()}


@pytest.mark.parametrize("name", ["cards.xlsx", "cards.xls", "cards.ods", "sheets.xlsx"])
def test_each_format_gives_the_table(kl, name):
    kl.table(TABLE)
    expected = kl.kingdom()
    summary = told(kl, name, tone="read")
    assert kl.kingdom() == expected
    parts = ['"Old" is hidden', '"Notes" has no'] if name == "sheets.xlsx" else ["totals"]
    assert all(part in summary for part in parts)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("error-cell.xlsx", 'cell C3 holds "#DIV/0!"'),
        ("error-cell.xls", 'cell B2 holds "#DIV/0!"'),
        ("error-cell.ods", 'cell A3 holds "#DIV/0!"'),
        ("no-result.xlsx", 'cell B2 holds "a formula without its result"'),
        ("date.xlsx", 'row 3: "the date 2026-08-13" is not a card'),
        ("far-cell.xlsx", "far too large"),
        ("merged-marks.xlsx", "row 3: the marks cell is merged"),
        ("sheet-name-unclear.xlsx", '"Home and fleet" leaves open'),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_cause(kl, name, message):
    assert message in kl.refused("import", FILES / name)


@pytest.mark.parametrize(
    ("name", "total"),
    [("merged-purge.xlsx", 88), ("merged-purged-cards.xlsx", 9), ("total-no-result.xlsx", 12)],
)
def test_fame_counts_once(kl, name, total):
    assert told(kl, name) == "" and kl.total() == total


def test_a_merged_card_is_one_card_with_both_stickers(kl):
    told(kl, "merged-card.xlsx")
    assert {card_id: card["stickers"] for card_id, card in kl.cards().items()} == {"dl:83": ["8", "1"]}


@pytest.mark.parametrize("name", ["merged-place.ods", "merged-place.xls"])
def test_a_merged_place_is_that_of_each_of_its_rows(kl, name):
    told(kl, name)
    assert places(kl) == {"dl:66": "fleet", "dl:83": "fleet", "dl:84": "fleet"}


def test_a_row_of_unticked_boxes_is_empty(kl):
    told(kl, "unticked-row.xlsx")
    assert places(kl) == {"dl:83": "fleet"}


def test_a_sheet_is_called_after_a_place_or_a_set(kl):
    told(kl, "sheet-names.xlsx")
    assert places(kl) == {
        "fk:9": "kingdom", "me:4": "kingdom", "dl:83": "fleet", "dl:97": "destroyed", "dl:5": "kingdom",
    }  # fmt: skip
