"""Draws the upgrades on offer, and each card's best path: the run of upgrades that gains it most fame."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from rich.padding import Padding
from rich.text import Text

from kl_tracker.campaigns.advice.upgrades import UpgradePathRow, UpgradeRow, Upgrades
from kl_tracker.campaigns.card_rows import CardSummary
from kl_tracker.cli import screen
from kl_tracker.cli.screen import RenderedLine
from kl_tracker.cli.views.styles import colour, draw_warning
from kl_tracker.cli.views.tables import Cell, headings, table
from kl_tracker.text import format_amounts

Row = TypeVar("Row", UpgradeRow, UpgradePathRow)
Item = TypeVar("Item")
_RESERVED_LINES = 5  # for the command, the closing line, the prompt and its toolbar


def draw_upgrades(view: Upgrades, *, show_all: bool = False) -> None:
    """Draws the upgrades in groups. A terminal gets only the best of each, so that they fit one screen."""
    first_title = "Upgrade" if view["resources"] is None else "Paid for"
    groups = [
        (title, _grouped_copies(rows))
        for title, rows in (
            (first_title, view["upgrades"]),
            ("With cards too", view["with_cards"]),
            ("One resource short", view["one_short"]),
            ("Not possible now", view["barred"]),
        )
        if rows
    ]
    draw_warning(view["warning"])
    if not view["upgrades"]:
        screen.say("No upgrade is paid for by that." if view["resources"] else "No card can be upgraded.")
    if not groups:
        return
    max_lines = _lines_available(view, show_all, used_lines=0 if view["upgrades"] else 1)
    paths = {path["id"]: path for path in view["paths"]}
    # Each row takes at least one line, so no more than `max_lines` of them need to be laid out.
    shown = _trimmed([rows for _, rows in groups], max_lines, height=lambda _: 1)
    cells: list[list[Cell]] = []
    for (title, _), rows in zip(groups, shown, strict=True):
        cells.append([("No.", "dim"), (title, "bold"), *headings("Cost", "Production", "Fame", "Path")])
        cells += [
            _upgrade_cells(row, paths[row["id"]], copies, one_short=row in view["one_short"])
            for row, *copies in rows
        ]
    rendered = iter(_rendered_rows(cells, right=[0, 4, 5]))
    blocks = []
    for rows in shown:
        heading = next(rendered)
        blocks.append([heading, *(next(rendered) + _remark_lines(row) for row, *_ in rows)])
    left_out = sum(len(rows) for _, rows in groups) - _draw_what_fits(blocks, max_lines)
    if left_out:
        screen.say(f"{left_out} more with --all. Path is the most that a card can gain; see --paths.", "dim")


def draw_paths(view: Upgrades, *, show_all: bool = False) -> None:
    draw_warning(view["warning"])
    if not view["paths"]:
        screen.say("No card can be upgraded.")
        return
    max_lines = _lines_available(view, show_all)
    cells = [headings("No.", "Best path", "Cost in all", "Then produces", "Fame")]
    paths = _grouped_copies(view["paths"])
    for path, *copies in paths[:max_lines]:
        cells.append(
            [
                path["number"],
                (" > ".join([path["name"], *path["names"]]) + _other_numbers(copies), colour(path)),
                _price(path["cost"], path["also"]),
                _choices(path["production_after"]),
                _signed(path["fame_change"]),
            ]
        )
    if left_out := len(paths) - _draw_what_fits([_rendered_rows(cells, right=[0, 4])], max_lines):
        screen.say(f"{left_out} more with --all.", "dim")


def _grouped_copies(rows: Sequence[Row]) -> list[list[Row]]:
    """Groups the copies of a card that differ only in their number, so that they can share a line."""
    groups: dict[str, list[Row]] = {}
    for row in rows:
        groups.setdefault(repr({**row, "id": "", "number": ""}), []).append(row)
    return list(groups.values())


def _other_numbers(copies: Sequence[CardSummary]) -> str:
    return f" (also {', '.join(copy['number'] for copy in copies)})" if copies else ""


def _lines_available(view: Upgrades, show_all: bool, used_lines: int = 0) -> int | None:
    """Returns how many lines a table may take, or None if it is drawn whole."""
    if show_all or not screen.prints_to_terminal():
        return None
    warning_lines = 2 if view["warning"] else 0
    return max(12, screen.console().height - _RESERVED_LINES - warning_lines - used_lines)


def _rendered_rows(cells: Sequence[Sequence[Cell]], right: Sequence[int]) -> list[list[RenderedLine]]:
    """Returns the lines of each row of a table. A row begins where its first column has a number or title."""
    rows: list[list[RenderedLine]] = []
    for line in screen.render(table(cells, right=right)):
        if line and line[0].text.strip():
            rows.append([])
        rows[-1].append(line)
    return rows


def _draw_what_fits(blocks: Sequence[Sequence[list[RenderedLine]]], max_lines: int | None) -> int:
    """Draws each block's heading and as many of its rows as fit, and returns the number of those rows."""
    kept = _trimmed([rows for _, *rows in blocks], max_lines, height=len)
    for (heading, *_), rows in zip(blocks, kept, strict=True):
        screen.draw_rendered(line for row in (heading, *rows) for line in row)
    return sum(map(len, kept))


def _trimmed(
    groups: Sequence[Sequence[Item]], max_lines: int | None, height: Callable[[Item], int]
) -> list[list[Item]]:
    """Drops rows from the ends of the groups until they fit. The first group gets a triple share."""
    kept = [list(group[:max_lines]) for group in groups]

    def lines_of(group: list[Item]) -> int:
        return 1 + sum(map(height, group))  # with its heading

    while max_lines and sum(map(lines_of, kept)) > max_lines:
        if not (reducible := [group for group in kept if len(group) > 1]):
            break
        max(reducible, key=lambda group: lines_of(group) * (1 if group is kept[0] else 3)).pop()
    return kept


def _upgrade_cells(
    row: UpgradeRow, path: UpgradePathRow, copies: Sequence[UpgradeRow], *, one_short: bool
) -> list[Cell]:
    cost = _price(row["cost"], [row["also"]])
    if one_short:
        cost += " (1 short)" if len(row["cost"]) == 1 else f" ({format_amounts(row['lacks'])} short)"
    begins_longer_path = path["stages"][0] == row["to"] and len(path["stages"]) > 1
    return [
        row["number"],
        (f"{row['name']} > {row['to_name']}{_other_numbers(copies)}", colour(row)),
        cost,
        _production(row),
        (_signed(row["fame_change"]), "bold yellow"),
        (_signed(path["fame_change"]) if begins_longer_path else "", "dim"),
    ]


def _remark_lines(row: UpgradeRow) -> list[RenderedLine]:
    """Returns the lines under an upgrade that say why it is barred, or what effects it triggers."""
    sentences = [row["barred"], *row["sets_off"]]
    lowest, highest = row["with_effects"] or (row["fame_change"], row["fame_change"])
    if lowest != highest:
        sentences.append(f"In all {lowest:+} to {highest:+} fame.")
    elif lowest != row["fame_change"]:
        sentences.append(f"In all {lowest:+} fame.")
    if not any(sentences):
        return []
    return screen.render(Padding.indent(Text(" ".join(filter(None, sentences)), "dim"), 5))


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
