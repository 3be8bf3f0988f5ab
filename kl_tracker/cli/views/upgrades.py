"""Draws the upgrades on offer, and each card's best path."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from rich.padding import Padding
from rich.text import Text

from kl_tracker.campaigns.advice.upgrades import UpgradePathRow, UpgradeRow, Upgrades
from kl_tracker.campaigns.card_rows import CardSummary
from kl_tracker.cli import screen
from kl_tracker.cli.screen import RenderedLine
from kl_tracker.cli.views.styles import colour
from kl_tracker.cli.views.tables import Cell, headings, table
from kl_tracker.text import format_amounts

Row = TypeVar("Row", UpgradeRow, UpgradePathRow)
Item = TypeVar("Item")
_RESERVED_LINES = 5  # for the command, the closing line, the prompt and its toolbar


def draw_upgrades(view: Upgrades, *, show_all: bool = False) -> None:
    """Draws the upgrades in groups. A terminal gets only the best of each, so that they fit one screen."""
    paid = "Upgrade" if view["resources"] is None else "Paid for"
    groups = [
        (title, _grouped_copies(rows))
        for title, rows in (
            (paid, view["upgrades"]),
            ("With cards too", view["with_cards"]),
            ("One resource short", view["one_short"]),
            ("Not possible now", view["barred"]),
        )
        if rows
    ]
    if view["warning"]:
        screen.say(f"! {view['warning']}", "yellow")
    if not view["upgrades"]:
        screen.say("No upgrade is paid for by that." if view["resources"] else "No card can be upgraded.")
    if not groups:
        return
    most_lines = _lines_available(show_all, bool(view["warning"]) * 2 + (not view["upgrades"]))
    paths = {path["id"]: path for path in view["paths"]}
    # Each row takes at least one line, so no more than `most_lines` of them need to be laid out.
    shown = _trimmed([rows for _, rows in groups], most_lines, lambda _: 1)
    cells: list[list[Cell]] = []
    for (title, _), rows in zip(groups, shown, strict=True):
        cells.append([("No.", "dim"), (title, "bold"), *headings("Cost", "Production", "Fame", "Path")])
        cells += [
            _upgrade_cells(row, paths[row["id"]], copies, short=row in view["one_short"])
            for row, *copies in rows
        ]
    rendered = iter(_rendered_rows(cells, right=[0, 4, 5]))
    blocks = []
    for rows in shown:
        heading = next(rendered)
        blocks.append([heading, *(next(rendered) + _remark_lines(row) for row, *_ in rows)])
    left_out = sum(len(rows) for _, rows in groups) - _draw_what_fits(blocks, most_lines)
    if left_out:
        screen.say(f"{left_out} more with --all. Path is the most that a card can gain; see --paths.", "dim")


def draw_paths(view: Upgrades, *, show_all: bool = False) -> None:
    if view["warning"]:
        screen.say(f"! {view['warning']}", "yellow")
    if not view["paths"]:
        screen.say("No card can be upgraded.")
        return
    most_lines = _lines_available(show_all, bool(view["warning"]) * 2)
    cells = [headings("No.", "Best path", "Cost in all", "Then produces", "Fame")]
    paths = _grouped_copies(view["paths"])
    for path, *copies in paths[:most_lines]:
        cells.append(
            [
                path["number"],
                (" > ".join([path["name"], *path["names"]]) + _other_numbers(copies), colour(path)),
                _price(path["cost"], path["also"]),
                _choices(path["production_after"]),
                _signed(path["fame_change"]),
            ]
        )
    if left_out := len(paths) - _draw_what_fits([_rendered_rows(cells, right=[0, 4])], most_lines):
        screen.say(f"{left_out} more with --all.", "dim")


def _grouped_copies(rows: Sequence[Row]) -> list[list[Row]]:
    """Groups the copies of a card that differ only in their number, so that they can share a line."""
    groups: dict[str, list[Row]] = {}
    for row in rows:
        groups.setdefault(repr({**row, "id": "", "number": ""}), []).append(row)
    return list(groups.values())


def _other_numbers(copies: Sequence[CardSummary]) -> str:
    return f" (also {', '.join(copy['number'] for copy in copies)})" if copies else ""


def _lines_available(show_all: bool, used_lines: int) -> int | None:
    """Returns how many lines a table may take, or None if it is drawn whole."""
    if show_all or not screen.is_terminal():
        return None
    return max(12, screen.console().height - _RESERVED_LINES - used_lines)


def _rendered_rows(cells: Sequence[Sequence[Cell]], right: Sequence[int]) -> list[list[RenderedLine]]:
    """Returns the lines of each row of a table. A row begins where its first column has a number or title."""
    rows: list[list[RenderedLine]] = []
    for line in screen.render(table(cells, right=right)):
        if line and line[0].text.strip():
            rows.append([])
        rows[-1].append(line)
    return rows


def _draw_what_fits(blocks: Sequence[Sequence[list[RenderedLine]]], most_lines: int | None) -> int:
    """Draws each block's heading and as many of its rows as fit, and returns the number of those rows."""
    kept = _trimmed([rows for _, *rows in blocks], most_lines, len)
    for (heading, *_), rows in zip(blocks, kept, strict=True):
        screen.draw_rendered(line for row in (heading, *rows) for line in row)
    return sum(map(len, kept))


def _trimmed(
    groups: Sequence[Sequence[Item]], most_lines: int | None, height: Callable[[Item], int]
) -> list[list[Item]]:
    """Drops rows from the ends of the groups until they fit. The first group gets a triple share."""
    kept = [list(group[:most_lines]) for group in groups]

    def lines_of(group: list[Item]) -> int:
        return 1 + sum(map(height, group))  # with its heading

    while most_lines and sum(map(lines_of, kept)) > most_lines:
        if not (reducible := [group for group in kept if len(group) > 1]):
            break
        max(reducible, key=lambda group: lines_of(group) * (1 if group is kept[0] else 3)).pop()
    return kept


def _upgrade_cells(
    row: UpgradeRow, path: UpgradePathRow, copies: Sequence[UpgradeRow], *, short: bool
) -> list[Cell]:
    cost = _price(row["cost"], [row["also"]])
    if short:
        cost += " (1 short)" if len(row["cost"]) == 1 else f" ({format_amounts(row['lacks'])} short)"
    on_the_path = path["stages"][0] == row["to"] and len(path["stages"]) > 1
    return [
        row["number"],
        (f"{row['name']} > {row['to_name']}{_other_numbers(copies)}", colour(row)),
        cost,
        _production(row),
        (_signed(row["fame_change"]), "bold yellow"),
        (_signed(path["fame_change"]) if on_the_path else "", "dim"),
    ]


def _remark_lines(row: UpgradeRow) -> list[RenderedLine]:
    """Returns the lines under an upgrade that say why it is barred, or what effects it triggers."""
    words = [row["barred"], *row["sets_off"]]
    lowest, highest = row["with_effects"] or (row["fame_change"], row["fame_change"])
    if lowest != highest:
        words.append(f"In all {lowest:+} to {highest:+} fame.")
    elif lowest != row["fame_change"]:
        words.append(f"In all {lowest:+} fame.")
    if not any(words):
        return []
    return screen.render(Padding.indent(Text(" ".join(filter(None, words)), "dim"), 5))


def _production(row: UpgradeRow) -> str:
    """Returns the change in production, or the new production where there is a choice."""
    before, after = row["production_before"], row["production_after"]
    if before != after and max(len(before), len(after)) > 1:
        return f"now {_choices(after) or 'none'}"
    return " ".join(f"{change:+} {resource}" for resource, change in row["production_change"].items())


def _choices(production: Sequence[dict[str, int]]) -> str:
    if len(production) > 1 and all(sum(choice.values()) == 1 for choice in production):
        return "/".join(resource for choice in production for resource in choice)
    return " or ".join(map(format_amounts, production))


def _price(cost: dict[str, int], also: Sequence[str]) -> str:
    return ", ".join(filter(None, [format_amounts(cost), *also])) or "free"


def _signed(fame: int) -> str:
    return f"{fame:+}" if fame else "0"
