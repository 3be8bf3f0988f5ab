"""Distinguishes a spreadsheet's total rows from piles and purges, which also have a title and fame."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from kl_tracker.campaigns.importers.sheet_rows import Row
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Option
from kl_tracker.text import fold, shown

_TOTAL = (
    r"sub ?totals?|total[es]?|totaal|sums?|summe|suma|somme|gesamt\w*|insgesamt|razem|итого|scores?|average"
)
_FIGURE = r"fame|points?|pts|vps?|purge[ds]?|punkte|ruhm|puntos|punti|punten"
_BESIDE_A_TOTAL = r"final|grand|overall|kingdom|fleet|home|my|the|of|all|in|cards|so far|fame|points"
# A title that can mean nothing but a total.
_ONLY_A_TOTAL = re.compile(
    rf"(?:(?:{_BESIDE_A_TOTAL})\W+){{0,3}}(?:{_TOTAL})(?:\W+(?:{_TOTAL}|{_BESIDE_A_TOTAL})){{0,3}}\W*"
    r"|(?:fame|points|punkte|result|count|overall|all|in all|altogether|together|łącznie|всего|合計|[σ∑=])\W*"
)
_MAYBE_A_TOTAL = re.compile(rf"\b(?:{_TOTAL}|{_FIGURE})\b")
_MOST_OF_A_CARD = 50  # equal fame in two rows is plausible up to this; above it one may be a total

Meaning = Literal["total", "pile", "purge"]


class Counted(NamedTuple):
    """Holds a row with the fame that it adds to the score."""

    row: Row
    fame: int


def is_called_a_total(row: Row) -> bool:
    return bool(_ONLY_A_TOTAL.fullmatch(fold(row.values.get("card", row.values.get("title", "")))))


def meaning_of(play: Play, one: Counted, counted: Sequence[Counted]) -> Meaning:
    """Decides whether a row with fame and no card is a total, a pile or a purge, and asks if unclear.

    `counted` holds all the rows that add fame, this one among them.
    """
    title, is_purged = one.row.values.get("title", ""), one.row.place == "purged"
    is_a_sum = one.fame in _sums_around(one, counted)
    may_be_a_figure = not is_purged and (not title or _MAYBE_A_TOTAL.search(fold(title)))
    if not (is_a_sum or may_be_a_figure):
        return "purge" if is_purged else "pile"
    if is_a_sum and not (title or is_purged):
        return "total"
    meanings: dict[Meaning, str] = {
        "total": "A total of other rows, which adds nothing",
        "pile": "A card or a pile of cards",
        "purge": "An earlier purge",
    }
    if is_purged:
        del meanings["pile"]
    key = play.ask_one(
        f"{one.row}: what is the row {shown(title) + ' ' if title else ''}with {one.fame} fame?",
        [Option(key, label) for key, label in meanings.items()],
        name="row",
        notes=("That is the sum of other rows.",) if is_a_sum else (),
    )
    return next(meaning for meaning in meanings if meaning == key)


def _sums_around(one: Counted, counted: Sequence[Counted]) -> set[int]:
    """Works out the sums that a row of totals in this row's position might hold."""
    at = next(at for at, other in enumerate(counted) if other is one)
    above, below = counted[:at], counted[at + 1 :]
    groups = []
    for rows in (above, below, [*above, *below]):
        groups.append([other for other in rows if other.row.place == one.row.place])
        if one.row.place != "purged":
            groups += [[*rows], [other for other in rows if other.row.place != "purged"]]
    fames = ([other.fame for other in group if other.fame] for group in groups)
    return {sum(addends) for addends in fames if len(addends) > 1 or sum(addends) > _MOST_OF_A_CARD}
