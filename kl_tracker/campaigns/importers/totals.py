"""Decides what a spreadsheet's row with fame but no card number stands for.

It may be a total of other rows, a pile (many cards that are entered as one sum), or a purge (the fame of
cards that have left the game, which still counts towards the score).
"""

import re
from collections.abc import Mapping
from typing import Literal

from kl_tracker.campaigns.importers.sheet_rows import SheetRow
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.text import fold, quoted

_TOTAL_WORDS = (
    r"sub ?totals?|total[es]?|totaal|sums?|summe|suma|somme|gesamt\w*|insgesamt|razem|итого|scores?|average"
)
_FAME_WORDS = r"fame|points?|pts|vps?|purge[ds]?|punkte|ruhm|puntos|punti|punten"
_FILLERS = r"final|grand|overall|kingdom|fleet|home|my|the|of|all|in|cards|so far|fame|points"
# A title that can mean nothing but a total.
_SURELY_A_TOTAL = re.compile(
    rf"(?:(?:{_FILLERS})\W+){{0,3}}(?:{_TOTAL_WORDS})(?:\W+(?:{_TOTAL_WORDS}|{_FILLERS})){{0,3}}\W*"
    r"|(?:fame|points|punkte|result|count|overall|all|in all|altogether|together|łącznie|всего|合計|[σ∑=])\W*"
)
_MAYBE_A_TOTAL = re.compile(rf"\b(?:{_TOTAL_WORDS}|{_FAME_WORDS})\b")
_MAX_LIKELY_CARD_FAME = 50  # two rows with the same fame above this may be a pile and its total

Meaning = Literal["total", "pile", "purge"]


def label_of(row: SheetRow) -> str:
    return row.values.get("card", row.values.get("title", ""))


def is_called_a_total(row: SheetRow) -> bool:
    return bool(_SURELY_A_TOTAL.fullmatch(fold(label_of(row))))


def meaning_of(play: Play, row: SheetRow, fame_by_row: Mapping[SheetRow, int]) -> Meaning:
    """Decides whether a row with fame and no card is a total, a pile or a purge, and asks if unclear.

    `fame_by_row` has what each row of the sheet adds to the score, in order, this one among them.
    """
    title, is_purged = row.values.get("title", ""), row.place == "purged"
    equals_a_sum = fame_by_row[row] in _possible_totals(row, fame_by_row)
    looks_like_a_total = not is_purged and (not title or _MAYBE_A_TOTAL.search(fold(title)))
    if not (equals_a_sum or looks_like_a_total or is_called_a_total(row)):
        return "purge" if is_purged else "pile"
    if equals_a_sum and not (title or is_purged):
        return "total"
    meanings: dict[Meaning, str] = {
        "total": "A total of other rows, which adds nothing",
        "pile": "A card or a pile of cards",
        "purge": "An earlier purge",
    }
    if is_purged:
        del meanings["pile"]
    key = play.ask_one(
        f"{row}: what is the row {quoted(title) + ' ' if title else ''}with {fame_by_row[row]} fame?",
        [Option(key, label) for key, label in meanings.items()],
        name="row",
        notes=("That is the sum of other rows.",) if equals_a_sum else (),
    )
    return next(meaning for meaning in meanings if meaning == key)


def _possible_totals(row: SheetRow, fame_by_row: Mapping[SheetRow, int]) -> set[int]:
    """Works out the sums that a row of totals in this row's position might hold."""
    rows = list(fame_by_row)
    index = rows.index(row)
    above, below = rows[:index], rows[index + 1 :]
    groups = []
    for others in (above, below, above + below):
        groups.append([other for other in others if other.place == row.place])
        if row.place != "purged":
            groups += [others, [other for other in others if other.place != "purged"]]
    fames = ([fame_by_row[other] for other in group if fame_by_row[other]] for group in groups)
    return {sum(addends) for addends in fames if len(addends) > 1 or sum(addends) > _MAX_LIKELY_CARD_FAME}
