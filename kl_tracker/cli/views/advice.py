"""The upgrades on offer, and each card's best path."""

from collections.abc import Sequence
from typing import TypeVar

from kl_tracker.campaigns.advising import PathRow, UpgradeRow, Upgrades
from kl_tracker.campaigns.rows import Named
from kl_tracker.cli import screen
from kl_tracker.cli.screen import Line
from kl_tracker.cli.views.columns import Cell, headings, laid_out
from kl_tracker.cli.views.styles import colour
from kl_tracker.text import amounts

Row = TypeVar("Row", UpgradeRow, PathRow)
_AROUND = 5  # lines of the screen that go to the command, the closing line, the prompt and its toolbar


def draw_upgrades(view: Upgrades, *, whole: bool = False) -> None:
    """At a terminal, only the best of each group, so that one screen holds them all."""
    paid = "Upgrade" if view["resources"] is None else "Paid for"
    groups = [
        (title, _alike(rows))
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
    room = _room(whole, bool(view["warning"]) * 2 + (not view["upgrades"]))
    paths = {path["id"]: path for path in view["paths"]}
    table: list[list[Cell]] = []
    for title, rows in groups:
        table.append([("No.", "dim"), (title, "bold"), *headings("Cost", "Production", "Fame", "Path")])
        table += [
            _cells(row, paths[row["id"]], twins, short=row in view["one_short"])
            for row, *twins in rows[:room]
        ]
    folded = iter(laid_out(table, right=[0, 4, 5]))
    blocks = [
        [next(folded), *([*next(folded), *_remark(row)] for row, *_ in rows[:room])] for _, rows in groups
    ]
    left_out = sum(len(rows) + 1 for _, rows in groups) - _draw_what_fits(blocks, room)
    if left_out:
        screen.say(f"{left_out} more with --all. Path is the most that a card can gain; see --paths.", "dim")


def draw_paths(view: Upgrades, *, whole: bool = False) -> None:
    if view["warning"]:
        screen.say(f"! {view['warning']}", "yellow")
    if not view["paths"]:
        screen.say("No card can be upgraded.")
        return
    room = _room(whole, bool(view["warning"]) * 2)
    table = [headings("No.", "Best path", "Cost in all", "Then produces", "Fame")]
    paths = _alike(view["paths"])
    for path, *twins in paths[:room]:
        table.append(
            [
                path["number"],
                (" > ".join([path["name"], *path["names"]]) + _also(twins), colour(path)),
                _price(path["cost"], path["also"]),
                _choices(path["production_after"]),
                _signed(path["fame_change"]),
            ]
        )
    if left_out := len(paths) + 1 - _draw_what_fits([laid_out(table, right=[0, 4])], room):
        screen.say(f"{left_out} more with --all.", "dim")


def _alike(rows: Sequence[Row]) -> list[list[Row]]:
    """Copies of a card that differ in nothing but their number share a line."""
    groups: dict[str, list[Row]] = {}
    for row in rows:
        groups.setdefault(repr({**row, "id": "", "number": ""}), []).append(row)
    return list(groups.values())


def _also(twins: Sequence[Named]) -> str:
    return f" (also {', '.join(twin['number'] for twin in twins)})" if twins else ""


def _room(whole: bool, taken: int) -> int | None:
    return None if whole or not screen.is_terminal() else max(12, screen.size().lines - _AROUND - taken)


def _draw_what_fits(blocks: Sequence[Sequence[list[Line]]], room: int | None) -> int:
    """Each block is a heading and rows. The first block gets three lines for each of another's.

    Returns how many headings and rows were drawn.
    """
    kept = [list(block) for block in blocks]

    def crowding(at: int) -> int:
        return sum(map(len, kept[at])) * (3 if at else 1) if len(kept[at]) > 2 else 0

    while room and sum(len(row) for block in kept for row in block) > room:
        if not crowding(fullest := max(range(len(kept)), key=crowding)):
            break
        kept[fullest].pop()
    screen.draw([line for block in kept for row in block for line in row])
    return sum(map(len, kept))


def _cells(row: UpgradeRow, path: PathRow, twins: Sequence[UpgradeRow], *, short: bool) -> list[Cell]:
    cost = _price(row["cost"], [row["also"]])
    if short:
        cost += " (1 short)" if len(row["cost"]) == 1 else f" ({amounts(row['lacks'])} short)"
    on_the_path = path["stages"][0] == row["to"] and len(path["stages"]) > 1
    return [
        row["number"],
        (f"{row['name']} > {row['to_name']}{_also(twins)}", colour(row)),
        cost,
        _production(row),
        (_signed(row["fame_change"]), "bold yellow"),
        (_signed(path["fame_change"]) if on_the_path else "", "dim"),
    ]


def _remark(row: UpgradeRow) -> list[Line]:
    words = [row["barred"], *row["sets_off"]]
    if (span := row["with_effects"]) and span != [row["fame_change"]] * 2:
        words.append(f"In all {span[0]:+}{f' to {span[1]:+}' if span[1] != span[0] else ''} fame.")
    if not any(words):
        return []
    return laid_out([["   ", (" ".join(filter(None, words)), "dim")]], fixed=[0])[0]


def _production(row: UpgradeRow) -> str:
    """A choice cannot be told as a difference."""
    before, after = row["production_before"], row["production_after"]
    if before != after and max(len(before), len(after)) > 1:
        return f"now {_choices(after) or 'none'}"
    return " ".join(f"{change:+} {resource}" for resource, change in row["production_change"].items())


def _choices(production: Sequence[dict[str, int]]) -> str:
    if len(production) > 1 and all(sum(choice.values()) == 1 for choice in production):
        return "/".join(resource for choice in production for resource in choice)
    return " or ".join(map(amounts, production))


def _price(cost: dict[str, int], also: Sequence[str]) -> str:
    return ", ".join(filter(None, [amounts(cost), *also])) or "free"


def _signed(fame: int) -> str:
    return f"{fame:+}" if fame else "0"
